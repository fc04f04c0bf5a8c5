#pragma once

#include <QCoreApplication>
#include <string_view>

namespace lockscope::monitor {

/// The translation context of sentences that the core composes.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Lockscope)
};

/// Anyone's bytes as one line that can neither drive a terminal nor reorder the text around it.
QString inert(std::string_view bytes, qsizetype maxCharacters = 4096);

/// "1 client" or "5 clients", from two translated forms that contain %1.
QString counted(qint64 count, const QString& one, const QString& many);

} // namespace lockscope::monitor

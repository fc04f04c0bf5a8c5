#pragma once

#include <QJsonValue>
#include <QList>

namespace lockscope {

/// One row, with its line end. Text stays text: a spreadsheet will not run it, nor a terminal obey it.
QByteArray csvRow(const QList<QJsonValue>& cells);
/// For names that need no quotes.
QByteArray csvHeader(const QStringList& names);

} // namespace lockscope

#pragma once

#include <QStringList>

/// Keeps text from nodes from acting as markup in a report.
namespace lockscope::analysis::markdown {

QString escaped(QString text);
/// As a code span.
QString quoted(const QString& text);
QString tableRow(QStringList cells);

} // namespace lockscope::analysis::markdown

#pragma once

#include <QJsonValue>
#include <QList>

namespace lockscope {

/// One row, with its line end. Cells are escaped, so that they cannot act as formulas in a spreadsheet or as
/// commands to a terminal.
QByteArray csvRow(const QList<QJsonValue>& cells);
/// For names that need no quotes.
QByteArray csvHeader(const QStringList& names);

} // namespace lockscope

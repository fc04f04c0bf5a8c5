#include "lockscope/base/csv.h"

#include "lockscope/base/text.h"

#include <QRegularExpression>

namespace lockscope {
namespace {

QString cellOf(const QJsonValue& value)
{
    if (!value.isString())
        return value.toVariant().toString();
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    auto text = escapeForDisplay(value.toString().toStdString());
    if (formula.match(text).hasMatch())
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QByteArray csvRow(const QList<QJsonValue>& cells)
{
    QStringList texts;
    for (const auto& cell : cells)
        texts << cellOf(cell);
    return csvHeader(texts);
}

QByteArray csvHeader(const QStringList& names)
{
    return names.join(',').toUtf8() + "\r\n";
}

} // namespace lockscope

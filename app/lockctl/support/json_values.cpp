#include "support/json_values.h"

#include "lockscope/base/csv.h"
#include "lockscope/base/text.h"

namespace lockscope::cli {

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue textOrNull(const std::string& text)
{
    return textOrNull(fromUtf8(text));
}

QJsonValue millisecondsOrNull(std::optional<Micros> time)
{
    return time ? qint64{time->count() / 1000} : QJsonValue();
}

QJsonValue hexOrNull(std::uint64_t id)
{
    return id != 0 ? hexText(id) : QJsonValue();
}

QJsonValue czxidOrNull(const analysis::Node& node)
{
    return node.hasStat() ? hexText(node.stat.czxid) : QJsonValue();
}

QJsonArray pathsAsJson(const std::vector<std::string>& paths)
{
    QJsonArray list;
    for (const auto& path : paths)
        list.append(fromUtf8(path));
    return list;
}

QLatin1StringView stateId(analysis::State state)
{
    constexpr std::array ids{"holding", "waiting", "unknown"};
    return QLatin1StringView(ids.at(static_cast<std::size_t>(state)));
}

QLatin1StringView modeId(Mode mode)
{
    return QLatin1StringView(mode == Mode::Shared ? "shared" : "exclusive");
}

QByteArray csvRowOf(const QJsonObject& fields, const QStringList& names)
{
    QList<QJsonValue> cells;
    for (const auto& name : names)
        cells << fields[name];
    return csvRow(cells);
}

} // namespace lockscope::cli

#pragma once

#include "lockscope/analysis/locks/lock_view.h"
#include "lockscope/base/times.h"

#include <QJsonArray>
#include <QJsonObject>

/// The values that several commands' JSON has. Whatever is empty or not known is null.
namespace lockscope::cli {

QJsonValue textOrNull(const QString& text);
QJsonValue textOrNull(const std::string& text);
QJsonValue millisecondsOrNull(std::optional<Micros> time);
/// For a session or a zxid, of which 0 means none.
QJsonValue hexOrNull(std::uint64_t id);
QJsonValue czxidOrNull(const analysis::Node& node);
QJsonArray pathsAsJson(const std::vector<std::string>& paths);
QLatin1StringView stateId(analysis::State state);
QLatin1StringView modeId(Mode mode);

/// The named fields as a row of CSV.
QByteArray csvRowOf(const QJsonObject& fields, const QStringList& names);

} // namespace lockscope::cli

#include "lockscope/history/recording/recorded_settings.h"

#include "lockscope/base/text.h"

namespace lockscope::history {

using namespace analysis;

void checkRecordingHeader(const QString& file, const QJsonObject& header)
{
    if (header["lockscope"] != "recording")
        throw FileError(file, Text::tr("not a Lockscope recording."));
    if (header["version"].toInt() > newestRecordingVersion)
        throw FileError(file, Text::tr("the recording is from a newer Lockscope; this one reads up to version %1.")
                                  .arg(newestRecordingVersion));
}

QJsonObject settingsAsJson(const Tracker& tracker)
{
    QJsonArray paths;
    for (const auto& root : tracker.roots())
        paths.append(fromUtf8(root));
    QJsonObject settings;
    tracker.rules().writeTo(settings);
    return {{"settings", settings},
            {"roots", paths},
            {"longHoldMs", qint64{tracker.longHold() / std::chrono::milliseconds(1)}}};
}

void playSettings(const QJsonObject& event, Playback& playback)
{
    std::vector<std::string> roots;
    for (const auto root : event["roots"].toArray())
        roots.emplace_back(checkedPath(root.toString().toStdString()));
    if (const auto threshold = event["longHoldMs"].toInteger(); threshold > 0)
        playback.setRecordedLongHold(std::chrono::milliseconds(std::min<qint64>(threshold, qint64{1} << 40)));
    playback.setSettings(std::move(roots),
                         readRecordedRules(event["settings"].toObject(), playback.coverage.missingDialects));
}

Rules readRecordedRules(const QJsonObject& settings, QStringList& missingDialects)
{
    try {
        Fields fields({}, settings);
        auto rules = Rules::read(fields, &missingDialects);
        missingDialects.removeDuplicates();
        return rules;
    } catch (const FileError&) {
        // The user's own dialects cannot be read, perhaps because they are like one that is not installed.
        for (const auto dialect : settings["dialects"].toArray())
            missingDialects << dialect.toObject()["id"].toString();
        return settings.contains("dialects") ? readRecordedRules({{"rules", settings["rules"]}}, missingDialects)
                                             : Rules();
    }
}

std::string_view checkedPath(std::string_view path)
{
    if (!zk::pathProblem(path).empty())
        refuse(Text::tr("a path is not valid."));
    return path;
}

Time checkedTime(std::int64_t microseconds)
{
    return Time(std::clamp<std::int64_t>(microseconds, 0, std::int64_t{1} << 57));
}

} // namespace lockscope::history

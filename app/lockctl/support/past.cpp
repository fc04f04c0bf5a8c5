#include "support/past.h"

#include "support/terminal.h"

#include "lockscope/base/text.h"

namespace lockscope::cli {

void addLogsOption(Options& command, Typed& logs)
{
    command.text("--logs", logs, Text::tr("The server's dataLogDir, if its logs are not beside its snapshots"),
                 "DIR");
}

Time timeOf(const char* flag, const std::string& typed)
{
    try {
        return parseTime(fromUtf8(typed), now());
    } catch (const Error& error) {
        refuseUsage(QString(flag) + ": " + error.what());
    }
}

history::PlaybackOptions playbackOptionsOf(const ReadingArguments& arguments)
{
    if (arguments.dialect && arguments.paths.empty())
        refuseUsage(Text::tr("--dialect needs the PATH that it is for."));
    Target target;
    if (arguments.connection.profile)
        target.profile = admin::profileNamed(fromUtf8(*arguments.connection.profile));
    auto options = arguments.monitorOptions(target);
    if (arguments.paths.empty())
        options.roots = target.profile.roots;
    const auto onProgress = [shown = -1](double share) mutable {
        const auto percent = static_cast<int>(share * 100);
        if (percent != shown)
            showProgress(Text::tr("Reading: %1%").arg(percent));
        shown = percent;
    };
    return {.roots = options.roots, .rules = options.rules, .onProgress = onProgress};
}

void playSource(const std::string& source, const Typed& logs, history::Playback& playback)
{
    history::play({fromUtf8(source), fromUtf8(logs.value_or(""))}, playback);
    showProgress({});
}

QJsonValue millisecondsOrNull(std::optional<Micros> time)
{
    return time ? qint64{time->count() / 1000} : QJsonValue();
}

QJsonArray gapsAsJson(const history::Coverage& coverage)
{
    QJsonArray gaps;
    for (const auto& gap : coverage.gaps)
        gaps.append(QJsonObject{
            {"from", millisecondsOrNull(gap.from)}, {"to", millisecondsOrNull(gap.to)}, {"message", gap.text()}});
    return gaps;
}

QStringList notesOn(const history::Coverage& coverage)
{
    QStringList notes;
    for (const auto& note : coverage.notes())
        notes << "! " + note;
    return notes;
}

} // namespace lockscope::cli

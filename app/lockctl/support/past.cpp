#include "support/past.h"

#include "support/json_values.h"
#include "support/terminal.h"

#include "lockscope/base/text.h"

#include <QDir>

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
        refuse(QString(flag) + ": " + error.what());
    }
}

Period periodOf(const Typed& from, const Typed& to)
{
    using namespace std::chrono_literals;
    Period period;
    if (from)
        period.from = timeOf("--from", *from);
    if (to) {
        period.to = timeOf("--to", *to) + 999us;
        // At half past three, "--from 03:00 --to 04:00" does not mean yesterday's four o'clock.
        if (period.to + 12h < period.from && to->find('-') == std::string::npos)
            period.to = parseTime(fromUtf8(*to), now() + 24h) + 999us;
    }
    if (period.to < period.from)
        refuse(Text::tr("--from is later than --to."));
    return period;
}

void checkPeriod(Period period, const history::Coverage& coverage)
{
    const auto begin = coverage.begin.value_or(Time());
    const auto covered =
        Text::tr("These files cover %1 to %2.").arg(dateAndTime(begin), dateAndTime(coverage.end));
    if (period.to < begin)
        refuse(covered + ' ' + Text::tr("The period ends before that, at %1.").arg(dateAndTime(period.to)));
    if (period.from > coverage.end && !coverage.isFromServer)
        refuse(covered + ' ' + Text::tr("The period begins after that, at %1.").arg(dateAndTime(period.from)));
    // An idle server writes nothing, so its log may end before the period does.
    if (period.from > coverage.end)
        remark(covered + ' ' + Text::tr("This is right only if nothing changed after that."));
}

void refuseToWriteIntoSource(const std::string& source, const Typed& logs, const Typed& output)
{
    const QFileInfo file(fromUtf8(output.value_or("")));
    for (const auto& path : {source, logs.value_or(source)}) {
        const QFileInfo read(fromUtf8(path));
        if (output && (file == read || (file.dir().dirName() == "version-2" &&
                                        file.dir().canonicalPath().startsWith(read.canonicalFilePath()))))
            refuse(Text::tr("%1 is among the files that are read. Choose another place.").arg(file.filePath()));
    }
}

history::PlaybackOptions playbackOptionsOf(const ReadingArguments& arguments)
{
    if (arguments.dialect && arguments.paths.empty())
        refuse(Text::tr("--dialect needs the PATH that it is for."));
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
    return {.roots = options.roots,
            .rules = options.rules,
            .longHold = arguments.longHold ? std::optional(options.longHold) : std::nullopt,
            .onProgress = onProgress};
}

void playSource(const std::string& source, const Typed& logs, history::Playback& playback)
{
    history::play({fromUtf8(source), fromUtf8(logs.value_or(""))}, playback);
    showProgress({});
}

QJsonArray gapsAsJson(const history::Coverage& coverage)
{
    QJsonArray gaps;
    for (const auto& gap : coverage.gaps)
        gaps.append(QJsonObject{
            {"from", millisecondsOrNull(gap.from)}, {"to", millisecondsOrNull(gap.to)}, {"message", gap.text()}});
    return gaps;
}

QStringList notesOn(const history::Coverage& coverage, Period period)
{
    QStringList notes;
    for (const auto& note : coverage.notes(period))
        notes << "! " + note;
    return notes;
}

} // namespace lockscope::cli

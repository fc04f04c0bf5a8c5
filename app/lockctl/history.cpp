#include "commands.h"
#include "support/history_report.h"
#include "support/past.h"
#include "support/terminal.h"

#include "lockscope/analysis/locks/non_locks.h"
#include "lockscope/base/text.h"

#include <QDir>

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

struct HistoryArguments : ReadingArguments {
    std::string source;
    Typed logs;
    Typed from;
    Typed to;
    Typed csv;
    Typed trace;
    bool turns = false;
};

Chronicle::Options chronicleOptionsOf(const HistoryArguments& arguments)
{
    Chronicle::Options options{.keep = arguments.turns   ? Chronicle::Keep::TurnsInDetail
                                       : arguments.trace ? Chronicle::Keep::Turns
                                                         : Chronicle::Keep::Summaries,
                               .longHold = durationOf("--long-hold", arguments.longHold, defaultLongHold)};
    if (arguments.from)
        options.from = timeOf("--from", *arguments.from);
    if (arguments.to) {
        options.to = timeOf("--to", *arguments.to) + 999us;
        // At half past three, "--from 03:00 --to 04:00" does not mean yesterday's four o'clock.
        if (options.to + 12h < options.from && arguments.to->find('-') == std::string::npos)
            options.to = parseTime(fromUtf8(*arguments.to), now() + 24h) + 999us;
    }
    if (options.to < options.from)
        refuseUsage(Text::tr("--from is later than --to."));
    return options;
}

void refuseToWriteIntoSource(const HistoryArguments& arguments, const Typed& output)
{
    const QFileInfo file(fromUtf8(output.value_or("")));
    for (const auto& source : {arguments.source, arguments.logs.value_or(arguments.source)}) {
        const QFileInfo read(fromUtf8(source));
        if (output && (file == read || (file.dir().dirName() == "version-2" &&
                                        file.dir().canonicalPath().startsWith(read.canonicalFilePath()))))
            refuseUsage(
                Text::tr("%1 is among the files that are read. Choose another place.").arg(file.filePath()));
    }
}

/// A period of which nothing is known must not read as one in which nothing happened.
void checkPeriod(const Chronicle::Options& period, const history::Coverage& coverage)
{
    const auto begin = coverage.begin.value_or(Time());
    const auto covered =
        Text::tr("These files cover %1 to %2.").arg(dateAndTime(begin), dateAndTime(coverage.end));
    if (period.to < begin)
        refuseUsage(covered + ' ' + Text::tr("The period ends before that, at %1.").arg(dateAndTime(period.to)));
    if (period.from > coverage.end && !coverage.isFromServer)
        refuseUsage(covered + ' ' +
                    Text::tr("The period begins after that, at %1.").arg(dateAndTime(period.from)));
    // An idle server writes nothing, so its log may end before the period does.
    if (period.from > coverage.end)
        remark(covered + ' ' + Text::tr("This is right only if nothing changed after that."));
}

int showHistory(const HistoryArguments& arguments)
{
    refuseToWriteIntoSource(arguments, arguments.csv);
    refuseToWriteIntoSource(arguments, arguments.trace);
    const auto period = chronicleOptionsOf(arguments);
    Chronicle chronicle(period);
    auto options = playbackOptionsOf(arguments);
    options.listener = chronicle.listener();
    history::Playback playback(std::move(options));
    playback.tracker.turns.countsTurns = false;
    playSource(arguments.source, arguments.logs, playback);
    checkPeriod(period, playback.coverage);
    chronicle.finish(playback.tracker.turns, playback.present());

    std::vector<const LockHistory*> locks;
    for (const auto& lock : chronicle.locks())
        if (arguments.passesFilter(lock.identity->emptyView()))
            locks.push_back(&lock);
    const HistoryReport report(playback.coverage, locks, arguments.turns);
    if (arguments.json)
        report.printJson();
    else
        report.printText();
    if (locks.empty() && !arguments.json)
        remark(arguments.paths.empty()
                   ? Text::tr("No lock of a known layout was used in this period.")
                   : Text::tr("No lock of a known layout was used at these paths in this period. Paths in a "
                              "server's files include the clients' chroot."));
    if (locks.empty() && !arguments.json)
        if (const auto note = analysis::unexplainedNote(playback.tracker.snapshot(playback.present()));
            !note.isEmpty())
            remark(note);
    if (arguments.csv)
        saveFile(fromUtf8(*arguments.csv), report.toCsv());
    if (arguments.trace)
        saveFile(fromUtf8(*arguments.trace), report.toTrace());
    return Done;
}

} // namespace

void addHistory(CommandLine& commandLine)
{
    static HistoryArguments arguments;
    auto options = commandLine.add("history", Text::tr("Tell what happened, from a server's files or a recording"),
                                   "/var/lib/zookeeper /jobs --from 02:30 --to 03:30 --turns",
                                   [] { return showHistory(arguments); });
    options.requiredText("SOURCE", arguments.source,
                         Text::tr("A server's data folder, a recording, or a folder of recordings"));
    arguments.addTo(options, ReadingArguments::Kind::History);
    addLogsOption(options, arguments.logs);
    options.text("--from", arguments.from, Text::tr("Such as 2026-03-01T03:00, 03:00 or -2h"), "TIME");
    options.text("--to", arguments.to, Text::tr("Turns that reach into the period count in full"), "TIME");
    options.flag("--turns", arguments.turns, Text::tr("List every wait and hold"));
    options.text("--csv", arguments.csv, Text::tr("Write the locks, or with --turns the turns"), "FILE");
    options.text("--trace", arguments.trace, Text::tr("Write the timeline for Perfetto"), "FILE");
}

} // namespace lockscope::cli

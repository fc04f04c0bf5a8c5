#include "commands.h"
#include "support/past.h"
#include "support/reports/history_report.h"
#include "support/terminal.h"

#include "lockscope/analysis/locks/non_locks.h"
#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/base/text.h"

namespace lockscope::cli {
namespace {

using namespace analysis;

struct HistoryArguments : ReadingArguments {
    std::string source;
    Typed logs;
    Typed from;
    Typed to;
    Typed csv;
    Typed trace;
    bool turns = false;
};

bool isWanted(const Problem& problem, const HistoryArguments& arguments)
{
    const auto filter = fromUtf8(arguments.filter.value_or("")).trimmed();
    if (!filter.isEmpty() && (problemId(problem.kind).contains(filter, Qt::CaseInsensitive) ||
                              fromUtf8(problem.owner).contains(filter, Qt::CaseInsensitive)))
        return true;
    if (problem.locks.empty())
        return filter.isEmpty();
    return std::ranges::any_of(problem.locks,
                               [&](const LockPointer& lock) { return arguments.passesFilter(*lock); });
}

Chronicle::Keep whatToKeep(const HistoryArguments& arguments)
{
    if (arguments.turns)
        return Chronicle::Keep::TurnsInDetail;
    return arguments.trace ? Chronicle::Keep::Turns : Chronicle::Keep::Summaries;
}

int showHistory(const HistoryArguments& arguments)
{
    for (const auto& output : {arguments.csv, arguments.trace})
        refuseToWriteIntoSource(arguments.source, arguments.logs, output);
    const auto period = periodOf(arguments.from, arguments.to);
    Chronicle chronicle({.keep = whatToKeep(arguments), .period = period});
    auto options = playbackOptionsOf(arguments);
    options.listener = chronicle.listener();
    ProblemLog log(
        {.period = period, .isWanted = [&](const Problem& problem) { return isWanted(problem, arguments); }});
    options.problems = &log;
    history::Playback playback(std::move(options));
    playback.tracker.turns.countsTurns = false;
    playSource(arguments.source, arguments.logs, playback);
    checkPeriod(period, playback.coverage);
    const auto problems = log.finish(playback.tracker, playback.present());
    playback.coverage.remarks << log.notes();
    std::erase_if(playback.coverage.leaderChanges, [&](Time at) { return !period.contains(at); });
    chronicle.finish(playback.tracker.turns, playback.present());

    std::set<std::string_view> troubled;
    for (const auto& past : problems)
        for (const auto& lock : past.problem.locks)
            troubled.insert(lock->path);
    std::vector<const LockHistory*> locks;
    for (const auto& lock : chronicle.locks())
        if (troubled.contains(lock.identity->path) || arguments.passesFilter(lock.identity->emptyView()))
            locks.push_back(&lock);
    std::stable_partition(locks.begin(), locks.end(),
                          [&](const LockHistory* lock) { return troubled.contains(lock->identity->path); });
    const HistoryReport report(playback.coverage, period, locks, problems, arguments.turns);
    if (arguments.json)
        report.printJson();
    else
        report.printText();
    if (locks.empty() && !arguments.json) {
        remark(arguments.paths.empty()
                   ? Text::tr("No lock of a known layout was used in this period.")
                   : Text::tr("No lock of a known layout was used at these paths in this period. Paths in a "
                              "server's files include the clients' chroot."));
        const auto note = unexplainedNote(playback.tracker.snapshot(playback.present()));
        if (!note.isEmpty())
            remark(note);
    }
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

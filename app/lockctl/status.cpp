#include "commands.h"
#include "support/json_values.h"
#include "support/past.h"
#include "support/reports/status_report.h"
#include "support/terminal.h"

#include "lockscope/analysis/locks/non_locks.h"
#include "lockscope/base/text.h"

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

struct StatusArguments : ReadingArguments {
    Typed session;
    Typed observe;
    Typed open;
    Typed logs;
    Typed at;
    bool check = false;
    bool require = false;
    bool raw = false;
    bool all = false;
};

/// The locks at one moment, with the notes and JSON fields that are printed beside them.
struct Observation {
    SnapshotPointer snapshot;
    std::vector<std::string> roots;
    Rules rules;
    admin::Access access{};
    QStringList notes{};
    QJsonObject fields{};
    bool hasGaps = false;
};

Observation lookAtEnsemble(const StatusArguments& arguments)
{
    if (arguments.at || arguments.logs)
        refuse(Text::tr("--at and --logs need --open, with a server's data folder or a recording."));
    const auto target = targetOf(arguments.connection);
    auto options = arguments.monitorOptions(target);
    const auto observation = durationOf("--observe", arguments.observe, {});
    options.follow = observation > 0ms;
    auto snapshot = takeSnapshot(options, observation);
    // A single look cannot tell a lock that is stuck from a long queue that moves.
    if (snapshot->undecided > 0) {
        options.follow = true;
        snapshot.reset();
        snapshot = takeSnapshot(options);
    }
    return {snapshot, options.roots, options.rules, target.access};
}

Observation lookAtPast(const StatusArguments& arguments)
{
    auto options = playbackOptionsOf(arguments);
    // The moment includes all that happened in its millisecond.
    if (arguments.at)
        options.until = timeOf("--at", *arguments.at) + 999us;
    history::Playback playback(options);
    playSource(*arguments.open, arguments.logs, playback);
    const auto& coverage = playback.coverage;
    if (!coverage.begin)
        refuse(Text::tr("These files begin after %1. \"lockctl history\" says what they cover.")
                   .arg(dateAndTime(options.until)));

    // After the end of a server's log, the server may just have been idle. After the end of a recording, nothing
    // is known.
    const bool isPastEnd = arguments.at && !playback.isOver() && options.until - 999us > coverage.end;
    const auto moment = !arguments.at || (isPastEnd && !coverage.isFromServer) ? coverage.end : options.until;
    QStringList notes{Text::tr("As things stood at %1.").arg(dateAndTime(moment))};
    if (isPastEnd)
        notes << (coverage.isFromServer
                      ? Text::tr("The files end at %1. This is right only if nothing changed after that.")
                      : Text::tr("The recording ends at %1."))
                     .arg(dateAndTime(coverage.end));
    if (playback.isInGap())
        notes << Text::tr("STALE: this moment is in a gap, so this is how things stood before it.");
    return {history::assessed(playback.picture(moment), playback.tracker.longHold()),
            playback.tracker.roots(),
            playback.tracker.rules(),
            {},
            notes + notesOn(coverage),
            {{"at", millisecondsOrNull(moment)},
             {"exact", coverage.isExact && !isPastEnd},
             {"stale", playback.isInGap()},
             {"unconfirmed", moment >= coverage.unconfirmedFrom},
             {"gaps", gapsAsJson(coverage)}},
            !coverage.gaps.empty()};
}

/// Says of each path that has no lock what is there instead, so that silence is never taken for a free lock.
QStringList notesOnPaths(const Observation& observed)
{
    QStringList notes;
    for (const auto& root : observed.roots) {
        if (std::ranges::count(observed.snapshot->missing, root) > 0)
            notes << (observed.hasGaps ? Text::tr("%1 is not in these files, but they have gaps and cannot tell.")
                                       : Text::tr("%1 does not exist."))
                         .arg(escapeForDisplay(root));
        else if (observed.rules.at(root).ignore.value_or(false))
            notes << Text::tr("A rule says to ignore %1.").arg(escapeForDisplay(root));
    }
    if (observed.snapshot->unrecognisedNodes > 0)
        notes << unexplainedNote(*observed.snapshot);
    if (!observed.roots.empty() && mayAllBeLocksOfTheirOwn(*observed.snapshot))
        notes << Text::tr("If each is a lock, add --dialect exclusive.");
    return notes;
}

QString whyNoLockIsListed(const StatusArguments& arguments, const Observation& observed)
{
    if ((arguments.filter || arguments.session) && !observed.snapshot->locks.empty())
        return Text::tr("There are locks here, but none matches the filter or the session.");
    if (observed.hasGaps)
        return Text::tr("These files show no lock at that moment, but they have gaps.");
    if (arguments.open)
        return Text::tr("No lock of a known layout was in use at that moment.");
    return Text::tr("No locks found. \"lockctl find\" searches the whole ensemble.");
}

int status(const StatusArguments& arguments)
{
    const auto session = arguments.session ? numberOf("--session", *arguments.session) : 0;
    const auto observed = arguments.open ? lookAtPast(arguments) : lookAtEnsemble(arguments);
    const auto& snapshot = *observed.snapshot;
    auto locks = locksToList(snapshot, arguments, observed.roots);
    std::erase_if(locks, [&](const LockPointer& lock) {
        return arguments.session && std::ranges::count(lock->contenders, session, &Contender::session) == 0;
    });
    const StatusReport report(snapshot, locks, arguments.raw);
    if (arguments.json)
        report.writeJson(print, observed.fields);
    else
        report.printText(notesOnPaths(observed) + observed.notes, arguments.all || arguments.raw);
    if (locks.empty() && !arguments.json)
        remark(whyNoLockIsListed(arguments, observed));

    if ((arguments.check && report.hasFinding()) || (arguments.require && !snapshot.missing.empty()))
        return No;
    const bool nothingReadable =
        !arguments.open && !locks.empty() && std::ranges::all_of(locks, [&](const LockPointer& lock) {
            return lock->problem == Directory::Problem::Unreadable && lock->contenders.empty() &&
                   std::ranges::count(observed.roots, lock->path) > 0;
        });
    if (!nothingReadable)
        return Done;
    complain(permissionAdvice(observed.access));
    return NotPermitted;
}

} // namespace

void addStatus(CommandLine& commandLine)
{
    static StatusArguments arguments;
    auto options = commandLine.add("status", Text::tr("List who holds and who waits"),
                                   "--server zk1,zk2,zk3 /jobs", [] { return status(arguments); });
    arguments.addTo(options);
    options.flag("--check", arguments.check, Text::tr("Exit 1 if there is a finding"));
    options.flag("--require", arguments.require, Text::tr("Exit 1 if one of the paths does not exist"));
    options.flag("--all", arguments.all, Text::tr("Do not fold long lists"));
    options.flag("--raw", arguments.raw, Text::tr("Also show the nodes as they are"));
    options.text("--session", arguments.session, Text::tr("Only what this session holds and waits for"), "HEX");
    options.text("--observe", arguments.observe, Text::tr("Watch this long first, to measure holds"), "DURATION");
    options.text("--open", arguments.open, Text::tr("Read a server's data folder or a recording instead"),
                 "SOURCE");
    addLogsOption(options, arguments.logs);
    options.text("--at", arguments.at, Text::tr("With --open: the moment, such as 03:00; default the end"),
                 "TIME");
    options.forbidTogether("--open", "--observe");
}

} // namespace lockscope::cli

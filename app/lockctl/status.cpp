#include "commands.h"
#include "support/reading.h"
#include "support/status_report.h"
#include "support/terminal.h"

#include "lockscope/base/text.h"

namespace lockscope::cli {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

struct StatusArguments : ReadingArguments {
    Typed session;
    Typed observe;
    bool check = false;
    bool require = false;
    bool raw = false;
};

/// Says of each path that has no lock what is there instead, so that silence is never taken for a free lock.
QStringList notesOn(const Snapshot& snapshot, const monitor::MonitorOptions& options)
{
    QStringList notes;
    for (const auto& root : options.roots) {
        if (std::ranges::count(snapshot.missing, root) > 0)
            notes << Text::tr("%1 does not exist.").arg(escapeForDisplay(root));
        else if (options.rules.at(root).ignore.value_or(false))
            notes << Text::tr("A rule says to ignore %1.").arg(escapeForDisplay(root));
    }
    if (snapshot.unrecognisedNodes > 0)
        notes << Text::tr(
            "%n ephemeral node(s) here match(es) no lock layout. If each is a lock, add --dialect exclusive.",
            nullptr, snapshot.unrecognisedNodes);
    return notes;
}

int status(const StatusArguments& arguments)
{
    const auto target = targetOf(arguments.connection);
    auto options = arguments.monitorOptions(target);
    const auto observation = durationOf("--observe", arguments.observe, {});
    const auto session = arguments.session ? numberOf("--session", *arguments.session) : 0;
    options.follow = observation > 0ms;
    const auto snapshot = takeSnapshot(options, observation);

    const auto isNamed = [&](const LockPointer& lock) {
        return std::ranges::count(options.roots, lock->path) > 0;
    };
    auto locks = snapshot->locks;
    locks.insert(locks.end(), snapshot->emptyParents.begin(), snapshot->emptyParents.end());
    std::erase_if(locks, [&](const LockPointer& lock) {
        // Little says that an empty node was ever a lock, unless the user names it.
        const bool isBareLeaf =
            lock->isUnknown() && lock->contenders.empty() && lock->flaws.empty() && !isNamed(lock);
        return isBareLeaf || !arguments.passesFilter(*lock) ||
               (arguments.session && std::ranges::count(lock->contenders, session, &Contender::session) == 0);
    });
    const StatusReport report(*snapshot, locks, arguments.raw);
    arguments.json ? report.printJson() : report.printText(notesOn(*snapshot, options));
    if (locks.empty() && !arguments.json)
        remark((arguments.filter || arguments.session) && !snapshot->locks.empty()
                   ? Text::tr("There are locks here, but none matches the filter or the session.")
                   : Text::tr("No locks found. \"lockctl find\" searches the whole ensemble."));

    if ((arguments.check && report.hasFinding()) || (arguments.require && !snapshot->missing.empty()))
        return No;
    const bool nothingReadable = !locks.empty() && std::ranges::all_of(locks, [&](const LockPointer& lock) {
        return lock->problem == Directory::Problem::Unreadable && lock->contenders.empty() && isNamed(lock);
    });
    if (nothingReadable)
        complain(permissionAdvice(target.access).toStdString());
    return nothingReadable ? NotPermitted : Done;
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
    options.flag("--raw", arguments.raw, Text::tr("Also show the nodes as they are"));
    options.text("--session", arguments.session, Text::tr("Only what this session holds and waits for"), "HEX");
    options.text("--observe", arguments.observe, Text::tr("Watch this long first, to measure holds"), "DURATION");
}

} // namespace lockscope::cli

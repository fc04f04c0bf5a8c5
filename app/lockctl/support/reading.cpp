#include "support/reading.h"

#include "support/terminal.h"

#include "lockscope/base/text.h"

namespace lockscope::cli {

void ReadingArguments::addTo(Options& command, Kind kind)
{
    auto pathHelp = Text::tr("Default: the whole ensemble");
    if (kind == Kind::Report)
        pathHelp = Text::tr("Default /exclusive_lock and /shared_lock");
    else if (kind == Kind::History)
        pathHelp = Text::tr("Default: every lock");
    command.texts("PATH", paths, pathHelp);
    if (kind == Kind::Report || kind == Kind::History)
        command.flag("--json", json, Text::tr("Print JSON"));
    addDialectOption(command, dialect, Text::tr("Read the paths in this dialect"));
    addRulesOption(command, rules);
    command.text("--long-hold", longHold, Text::tr("Holds and waits this long are findings; default 1m"),
                 "DURATION");
    if (kind != Kind::Service)
        command.text("--filter", filter,
                     Text::tr("Only locks whose path, system, owner or session has this text"));
    if (kind == Kind::History)
        command.text("--profile", connection.profile, Text::tr("Take the paths and rules of a saved profile"),
                     "NAME");
    else
        connection.addTo(command);
}

monitor::MonitorOptions ReadingArguments::monitorOptions(const Target& target) const
{
    monitor::MonitorOptions options{.session = target.access.session, .rules = rulesOf(target, rules)};
    if (!paths.empty())
        options.roots = paths;
    else if (!target.profile.roots.empty())
        options.roots = target.profile.roots;
    for (auto& root : options.roots) {
        root = zk::cleanPath(root);
        // A named lock in a shared folder is listed as "/locks/order*", and has no node of that name.
        if (root.ends_with('*'))
            root = std::string(zk::parentPath(root));
        if (dialect)
            options.rules.setDialect(root, &analysis::dialectNamed(*dialect, options.rules.dialects()));
    }
    options.adminPort = target.profile.adminPort;
    options.longHold = durationOf("--long-hold", longHold, analysis::defaultLongHold);
    return options;
}

monitor::MonitorOptions ReadingArguments::optionsForOneLookEverywhere(const Target& target) const
{
    auto everywhere = target;
    everywhere.profile.roots = {"/"};
    auto options = monitorOptions(everywhere);
    options.follow = false;
    return options;
}

monitor::MonitorOptions ReadingArguments::monitorOptionsOrAll(const Target& target) const
{
    auto options = monitorOptions(target);
    if (paths.empty() && target.profile.roots.empty())
        options.roots = analysis::wholeEnsemble();
    return options;
}

void refuseIfBlind(const analysis::Snapshot& snapshot, const Target& target)
{
    if (std::ranges::count(snapshot.coverage.unreadable, "/") > 0)
        throw Error(Cause::NotPermitted, permissionAdvice(target.access).toStdString());
}

bool ReadingArguments::passesFilter(const analysis::LockView& lock) const
{
    const auto isBesideNamedLock = [&](const std::string& path) {
        return path.ends_with('*') && zk::parentPath(path) == zk::parentPath(lock.path);
    };
    const auto covers = [&](const std::string& path) {
        return path.ends_with('*') ? lock.path.starts_with(std::string_view(path).substr(0, path.size() - 1))
                                   : zk::isAtOrBelow(lock.path, path);
    };
    if (std::ranges::any_of(paths, isBesideNamedLock) && std::ranges::none_of(paths, covers))
        return false;
    return !filter || analysis::matchesFilter(lock, fromUtf8(*filter));
}

std::vector<analysis::LockPointer> locksToList(const analysis::Snapshot& snapshot,
                                               const ReadingArguments& arguments,
                                               const std::vector<std::string>& roots)
{
    auto locks = snapshot.locks;
    locks.insert(locks.end(), snapshot.emptyParents.begin(), snapshot.emptyParents.end());
    std::erase_if(locks, [&](const analysis::LockPointer& lock) {
        // An empty node may never have been a lock, so it is listed only if the user names it.
        const bool isBareLeaf = lock->isUnknown() && lock->contenders.empty() && lock->flaws.empty() &&
                                std::ranges::count(roots, lock->path) == 0;
        return isBareLeaf || !arguments.passesFilter(*lock);
    });
    return locks;
}

QStringList missingPathNotes(const analysis::Snapshot& snapshot)
{
    QStringList notes;
    for (const auto& path : snapshot.missing)
        notes << Text::tr("%1 does not exist.").arg(escapeForDisplay(path));
    return notes;
}

analysis::SnapshotPointer takeSnapshot(const monitor::MonitorOptions& options,
                                       std::chrono::milliseconds observation)
{
    using analysis::Link;
    monitor::Monitor monitor(options);
    monitor.awaitLive();
    std::this_thread::sleep_for(observation);
    // The answer has the holders' addresses, and the server's time.
    monitor.lookUpConnections();
    auto snapshot = monitor.await([&](const analysis::Snapshot& next) {
        return (next.connections && next.link == Link::Live && (!options.follow || next.undecided == 0)) ||
               (next.link != Link::Live && next.link != Link::Loading);
    });
    if (snapshot->link != Link::Live)
        throw snapshot->failure.value_or(
            Error(Cause::Unreachable, Text::tr("The connection was lost.").toStdString()));
    return snapshot;
}

std::shared_ptr<history::Recorder> startRecording(const std::string& file, const QString& source)
{
    auto recorder = std::make_shared<history::Recorder>(fromUtf8(file), source);
    if (!recorder->movedAsideTo().isEmpty())
        remark(Text::tr("The earlier %1 is now %2.")
                   .arg(escapeForDisplay(file), escapeForDisplay(recorder->movedAsideTo().toStdString())));
    return recorder;
}

bool finishRecording(history::Recorder& recorder)
{
    recorder.finish();
    if (!recorder.failure().isEmpty())
        complain(recorder.failure());
    return recorder.failure().isEmpty();
}

} // namespace lockscope::cli

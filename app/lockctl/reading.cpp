#include "connection.h"
#include "report.h"
#include "terminal.h"

#include "lockscope/monitor/fetch.h"
#include "lockscope/monitor/monitor.h"
#include "lockscope/monitor/text.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <set>

namespace lockscope::cli {
namespace {

using monitor::inert;
using monitor::Link;
using monitor::Snapshot;
using namespace std::chrono_literals;

monitor::MonitorOptions optionsOf(const ReadingArguments& arguments)
{
    const auto target = targetOf(arguments.connection);
    monitor::MonitorOptions options{.session = target.access.session, .dialects = target.profile.dialects};
    if (!arguments.paths.empty() || !target.profile.roots.empty())
        options.roots = arguments.paths.empty() ? target.profile.roots : arguments.paths;
    for (auto& root : options.roots) {
        root = zk::cleanPath(root);
        if (arguments.dialect)
            options.dialects[root] = &monitor::dialectNamed(*arguments.dialect);
    }
    options.longHold = durationOf("--long-hold", arguments.longHold, monitor::defaultLongHold);
    return options;
}

/// Null if interrupted.
monitor::SnapshotPointer awaitLive(const monitor::Monitor& monitor, const std::stop_token& stop = {})
{
    auto snapshot =
        monitor.await([](const Snapshot& next) { return next.link == Link::Live || next.failure; }, stop);
    if (snapshot && snapshot->failure)
        throw Error(*snapshot->failure);
    return snapshot;
}

bool passesFilter(const ReadingArguments& arguments, const monitor::LockView& lock)
{
    return !arguments.filter || monitor::matchesFilter(lock, QString::fromStdString(*arguments.filter));
}

void printChange(const ReadingArguments& arguments, monitor::Time at, const std::string& path, const QString& text,
                 QJsonObject fields)
{
    if (!arguments.json)
        return say(monitor::timeOfDay(at) + "  " + (path.empty() ? QString() : inert(path) + "  ") + text);
    fields["time"] = QDateTime::fromMSecsSinceEpoch(at.count() / 1000, Qt::UTC).toString(Qt::ISODateWithMs);
    fields["path"] = path.empty() ? QJsonValue() : QString::fromStdString(path);
    fields["message"] = text;
    sayJson(fields);
}

void printChange(const ReadingArguments& arguments, const monitor::LockChange& change)
{
    const auto& contender = change.contender;
    const auto& node = *contender.node;
    const auto matches = [&](std::string_view text) {
        return inert(text).contains(QString::fromStdString(*arguments.filter).trimmed(), Qt::CaseInsensitive);
    };
    if (arguments.filter && !matches(change.lock) && !matches(contender.owner) &&
        !matches(zk::hex(contender.session())))
        return;
    printChange(
        arguments, change.at, change.lock, change.text(),
        {{"event", inert(change.id())},
         {"node", QString::fromStdString(node.path)},
         {"mode", contender.mode == Mode::Shared ? "shared" : "exclusive"},
         {"owner", contender.owner.empty() ? QJsonValue() : QString::fromStdString(std::string(contender.owner))},
         {"session", node.isEphemeral() ? inert(zk::hex(contender.session())) : QJsonValue()},
         {"czxid", inert(zk::hex(static_cast<std::uint64_t>(node.stat.czxid)))}});
}

} // namespace

int status(const ReadingArguments& arguments)
{
    auto options = optionsOf(arguments);
    const auto observation = durationOf("--observe", arguments.duration, {});
    const auto session = arguments.session ? numberOf("--session", *arguments.session) : 0;
    options.follow = observation > 0ms;
    monitor::Monitor monitor(options);
    awaitLive(monitor);
    std::this_thread::sleep_for(observation);
    // The answer has the holders' addresses, and the server's time, by which long holds show.
    monitor.lookUpAddresses();
    const auto snapshot =
        monitor.await([](const Snapshot& next) { return next.addresses || next.link != Link::Live; });
    if (snapshot->link != Link::Live)
        throw snapshot->failure.value_or(
            Error(Cause::Unreachable, Text::tr("The connection was lost.").toStdString()));

    auto locks = snapshot->locks;
    std::erase_if(locks, [&](const monitor::LockPointer& lock) {
        // Nothing says that an empty node was ever a lock, unless the user names it.
        const bool isBareLeaf = lock->isUnknown() && lock->contenders.empty() && lock->flaws.empty() &&
                                std::ranges::count(options.roots, lock->path()) == 0;
        return isBareLeaf || !passesFilter(arguments, *lock) ||
               (arguments.session &&
                std::ranges::count(lock->contenders, session, &monitor::Contender::session) == 0);
    });
    (arguments.json ? printJson : printText)(*snapshot, locks, arguments.raw);
    if (locks.empty() && !arguments.json)
        remark(Text::tr("No locks found. \"lockctl find\" searches the whole ensemble."));

    const bool hasFinding = std::ranges::any_of(locks, [&](const monitor::LockPointer& lock) {
        return snapshot->hasFinding[snapshot->indexOf(lock->path()).value()];
    });
    if (arguments.check && hasFinding)
        return No;
    const bool nothingReadable =
        !locks.empty() && std::ranges::all_of(locks, [&](const monitor::LockPointer& lock) {
            return lock->source.main->problem == monitor::Directory::Problem::Unreadable &&
                   std::ranges::count(options.roots, lock->path()) > 0;
        });
    if (nothingReadable)
        complain(Text::tr("The server refused permission to read. Use --user.").toStdString());
    return nothingReadable ? NotPermitted : Done;
}

int watch(const ReadingArguments& arguments)
{
    const auto options = optionsOf(arguments);
    const auto duration = durationOf("--duration", arguments.duration, {});
    const Interruption interruption;
    monitor::Monitor monitor(options);
    if (!awaitLive(monitor, interruption.token()))
        return Done;
    std::shared_ptr<monitor::Recorder> recorder;
    if (arguments.record)
        monitor.setRecorder(recorder = std::make_shared<monitor::Recorder>(
                                QString::fromStdString(*arguments.record), inert(options.session.servers)));
    monitor.lookUpAddresses();
    remark(Text::tr("Watching. Holds of a few milliseconds can pass unseen."));

    const auto deadline = arguments.duration ? QDeadlineTimer(duration) : QDeadlineTimer(QDeadlineTimer::Forever);
    std::set<std::pair<std::string, monitor::FindingKind>> known;
    bool live = true;
    do {
        for (const auto& change : monitor.takeChanges())
            printChange(arguments, change);
        const auto snapshot = monitor.snapshot();
        if (snapshot->link != Link::Loading && std::exchange(live, snapshot->link == Link::Live) != live)
            printChange(arguments, monitor::now(), {},
                        live ? Text::tr("Up to date again") : Text::tr("Disconnected; changes go unseen"),
                        {{"event", live ? "live" : "stale"}});
        const auto before = std::exchange(known, {});
        for (const auto& finding : snapshot->findings) {
            const std::pair key(finding.lock->path(), finding.kind);
            if (known.insert(key).second && !before.contains(key) && passesFilter(arguments, *finding.lock))
                printChange(arguments, monitor::now(), key.first, "! " + findingMessage(finding, *snapshot),
                            {{"event", "finding"}, {"kind", inert(findingId(finding.kind))}});
        }
    } while (!deadline.hasExpired() && (!recorder || recorder->failure().isEmpty()) &&
             interruption.sleepFor(25ms));

    if (!recorder)
        return Done;
    recorder->finish();
    if (!recorder->failure().isEmpty())
        complain(recorder->failure().toStdString());
    return recorder->failure().isEmpty() ? Done : BadFile;
}

int find(const FindArguments& arguments)
{
    const auto target = targetOf(arguments.connection);
    const Interruption interruption;
    const auto result = monitor::searchForLocks(
        target.access.session, {zk::cleanPath(arguments.from), arguments.maxNodes, interruption.token(),
                                [](std::size_t visited, std::size_t found) {
                                    showProgress(Text::tr("%1 nodes read, %2 locks").arg(visited).arg(found));
                                }});
    showProgress({});
    QJsonArray roots;
    QList<QStringList> rows{{Text::tr("ROOT"), Text::tr("LOCKS"), Text::tr("DIALECT")}};
    for (const auto& suggestion : result.suggestions) {
        roots.append(QJsonObject{{"path", QString::fromStdString(suggestion.root)},
                                 {"locks", suggestion.locks},
                                 {"dialect", inert(suggestion.dialect->id)}});
        rows.append({inert(suggestion.root), QString::number(suggestion.locks), inert(suggestion.dialect->id)});
    }
    if (arguments.json)
        sayJson({{"roots", roots},
                 {"visited", static_cast<qint64>(result.visited)},
                 {"unreadable", static_cast<qint64>(result.unreadable)},
                 {"complete", result.complete}});
    else
        say(roots.isEmpty() ? Text::tr("No lock is in use. A free lock looks like any other node.")
                            : tabulate(rows));
    if (!result.complete)
        remark(Text::tr("Stopped after %1 nodes. Start deeper, or raise --max-nodes.").arg(result.visited));
    if (result.unreadable > 0)
        remark(Text::tr("Paths that could not be read: %1.").arg(result.unreadable));
    return Done;
}

} // namespace lockscope::cli

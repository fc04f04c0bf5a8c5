#include "lockscope/admin/follow_up.h"

#include "lockscope/analysis/release/aftermath.h"
#include "lockscope/analysis/release/bulk_plan.h"
#include "lockscope/analysis/reports/by_owner.h"
#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"

#include <algorithm>
#include <thread>

namespace lockscope::admin {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using End = KeepOutResult::End;

constexpr auto betweenLooks = 50ms;

monitor::MonitorOptions following(monitor::MonitorOptions scope)
{
    scope.follow = true;
    scope.keepsTimeline = false;
    return scope;
}

/// No server says that a session has ended, so this goes by two signs: the servers no longer list its connection,
/// or the nodes that it had beside its locks have all gone.
class SessionEndDetector {
public:
    SessionEndDetector(zk::SessionId session, const Snapshot& before)
        : m_session(session), m_hadOtherNodes(otherNodesBySession(before).contains(session)),
          m_wasConnected(!before.addressOf(session).isEmpty())
    {
    }

    bool hasEnded(const Snapshot& snapshot)
    {
        const bool isConnected = !snapshot.addressOf(m_session).isEmpty();
        if (snapshot.connections != m_lastSurvey && !snapshot.connections->addresses.empty())
            m_surveysWithout = isConnected ? 0 : m_surveysWithout + 1;
        m_lastSurvey = snapshot.connections;
        m_wasConnected |= isConnected;
        const bool isSeen = isConnected || !snapshot.positionsOf(m_session).empty() ||
                            otherNodesBySession(snapshot).contains(m_session);
        if (isSeen)
            m_lastSeen = zk::Clock::now();
        // A client may register anew after it has lost a lock, and one that moves to another server is missing
        // from one survey.
        return zk::Clock::now() - m_lastSeen > 5s &&
               (m_hadOtherNodes || (m_wasConnected && m_surveysWithout >= 2));
    }

private:
    zk::SessionId m_session;
    bool m_hadOtherNodes;
    bool m_wasConnected;
    int m_surveysWithout = 0;
    zk::Clock::time_point m_lastSeen = zk::Clock::now();
    std::shared_ptr<const Connections> m_lastSurvey;
};

/// Removes the sessions' new nodes, one snapshot after another.
class Evictor {
public:
    explicit Evictor(const KeepOut& order) : m_order(order), m_request(order.request)
    {
        m_request.reason = (m_request.reason + " (keep-out)").trimmed();
        for (const auto session : order.sessions)
            for (const auto& position : order.before->positionsOf(session))
                m_settled.insert(position.contender->node->stat.czxid);
    }

    /// False if a node has to be tried again.
    bool evictFrom(const Snapshot& snapshot)
    {
        std::vector<Position> targets;
        for (const auto session : m_order.sessions)
            for (const auto& position : snapshot.positionsOf(session))
                if (!m_settled.contains(position.contender->node->stat.czxid) &&
                    !m_order.sparedLocks.contains(position.lock->path) && !isBareGuess(position))
                    targets.push_back(position);
        if (targets.empty())
            return true;
        const auto steps = planBulkRelease(targets, snapshot).steps;
        const auto outcomes = forceReleaseAll(m_request, steps);
        bool isDone = true;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (mayWorkLater(outcomes[i].outcome))
                isDone = false;
            else
                settle(steps[i], outcomes[i]);
        }
        return isDone;
    }

    KeepOutResult result;

private:
    static bool mayWorkLater(ReleaseResult::Outcome outcome)
    {
        using enum ReleaseResult::Outcome;
        return outcome == NowHolding || outcome == Spared || outcome == Contended || outcome == Unknown ||
               outcome == NoServer;
    }

    void settle(const Position& step, const ReleaseResult& outcome)
    {
        m_settled.insert(step.contender->node->stat.czxid);
        result.removed += outcome.succeeded();
        result.failed += !outcome.isOutOfTheWay();
        if (!outcome.auditFailure.isEmpty())
            result.auditFailure = outcome.auditFailure;
        if (m_order.onResult)
            m_order.onResult(step, outcome);
    }

    const KeepOut& m_order;
    ReleaseRequest m_request;
    std::set<zk::Zxid> m_settled;
};

} // namespace

std::vector<Position> removedOf(const std::vector<Position>& steps, const std::vector<ReleaseResult>& results)
{
    std::vector<Position> removed;
    for (std::size_t i = 0; i < results.size(); ++i)
        if (results[i].outcome == ReleaseResult::Outcome::Deleted)
            removed.push_back(steps[i]);
    return removed;
}

std::vector<Position> lookAgain(monitor::MonitorOptions scope, const std::vector<Position>& removed,
                                std::chrono::milliseconds duration)
{
    constexpr std::size_t maxRoots = 100;
    if (removed.empty() || duration == 0ms)
        return {};
    std::set<std::string> paths;
    for (const auto& step : removed)
        paths.emplace(step.lock->path.ends_with('*') ? zk::parentPath(step.lock->path) : step.lock->path);
    if (paths.size() <= maxRoots)
        scope.roots.assign(paths.begin(), paths.end());
    const monitor::Monitor monitor(following(std::move(scope)));
    monitor.awaitLive();
    std::vector<Position> most;
    for (auto until = zk::Clock::now() + duration; zk::Clock::now() < until;
         std::this_thread::sleep_for(betweenLooks)) {
        auto returned = cameBack(removed, *monitor.snapshot());
        if (returned.size() <= most.size())
            continue;
        // The other threads of a process that has come back follow within moments.
        until = std::min(until, zk::Clock::now() + 500ms);
        most = std::move(returned);
    }
    return most;
}

QString KeepOutResult::endId() const
{
    constexpr std::array ids{"time-passed", "session-ended", "cancelled"};
    return ids.at(static_cast<std::size_t>(end));
}

QString KeepOutResult::message() const
{
    QStringList parts{Text::tr("Keeping out removed %n more node(s).", nullptr, removed)};
    if (failed > 0)
        parts << Text::tr("%1 may still be there.").arg(failed);
    if (end == End::SessionEnded)
        parts << Text::tr("It has stopped, because the session seems to have ended.");
    else
        parts << Text::tr("It has stopped, so a process that is still running can take locks again.");
    return parts.join(' ');
}

QString keepOutWarning()
{
    return Text::tr(
        "Keeping out does not stop the process. It gets a free lock before its node can be removed, and "
        "may then work beside the next holder.");
}

KeepOutResult keepOut(const KeepOut& order, const std::stop_token& stop)
{
    order.request.access.requireChanges();
    const auto until = zk::Clock::now() + order.duration;
    monitor::Monitor monitor(following(order.scope));
    Evictor evictor(order);
    std::vector<SessionEndDetector> alive;
    for (const auto session : order.sessions)
        alive.emplace_back(session, *order.before);
    SnapshotPointer handled;
    auto nextCheck = zk::Clock::now();
    while (zk::Clock::now() < until && !alive.empty() && pauseFor(betweenLooks, stop)) {
        const auto snapshot = monitor.snapshot();
        if (snapshot->link != Link::Live)
            continue;
        if (snapshot != handled && !evictor.evictFrom(*snapshot))
            pauseFor(5 * betweenLooks, stop);
        else
            handled = snapshot;
        if (zk::Clock::now() < nextCheck)
            continue;
        nextCheck = zk::Clock::now() + 1s;
        monitor.lookUpConnections();
        for (auto detector = alive.begin(); detector != alive.end();)
            detector = detector->hasEnded(*snapshot) ? alive.erase(detector) : std::next(detector);
    }
    auto result = evictor.result;
    if (stop.stop_requested())
        result.end = End::Cancelled;
    else if (alive.empty())
        result.end = End::SessionEnded;
    else if (monitor.snapshot()->link != Link::Live && monitor.snapshot()->failure)
        throw Error(*monitor.snapshot()->failure);
    return result;
}

} // namespace lockscope::admin

#include "lockscope/analysis/turns/lock_history.h"

#include <algorithm>
#include <utility>

namespace lockscope::analysis {
namespace {

/// Times are told in milliseconds, and a duration should be the difference of the two that are told.
Micros between(Time start, Time end)
{
    using std::chrono::floor;
    using std::chrono::milliseconds;
    return std::max(milliseconds(0), floor<milliseconds>(end) - floor<milliseconds>(start));
}

Incident incidentOf(Incident::Kind kind, Time at, const LockHistory& history, const Turn& turn, Micros held)
{
    return {kind, at, history.identity->path, turn.node->path, turn.owner, turn.session, turn.deletedBy, held};
}

void addIncident(LockHistory& history, Incident incident)
{
    if (history.identity->certainty == LockView::Certainty::Possible)
        return;
    const auto oldest = static_cast<std::size_t>(history.incidentCount++) % LockHistory::maxIncidents;
    if (history.incidents.size() < LockHistory::maxIncidents)
        history.incidents.push_back(std::move(incident));
    else
        history.incidents[oldest] = std::move(incident);
}

auto badnessOf(const LockHistory& history)
{
    // Long holds and waits are normal in an election.
    const bool matters =
        history.identity->role == Role::Lock && history.identity->certainty != LockView::Certainty::Possible;
    return std::tuple(history.incidentCount > 0, history.identity->certainty != LockView::Certainty::Possible,
                      matters ? std::max(history.holdAtMost, history.waits.longest()) : Micros(-1));
}

} // namespace

void LockHistory::addTo(Timeline& timeline) const
{
    std::vector<Lane> lanes;
    std::unordered_map<std::string_view, std::vector<std::size_t>> lanesOfClient;
    for (const auto& turn : turns.inOrderOfQueueing()) {
        auto& own = lanesOfClient[turn.client];
        auto free = std::ranges::find_if(
            own, [&](std::size_t lane) { return lanes[lane].spans.back().end <= turn.queuedAt; });
        if (free == own.end()) {
            free = own.insert(own.end(), lanes.size());
            lanes.push_back({std::string(turn.client), {}});
        }
        auto& spans = lanes[*free].spans;
        if (turn.grantedAt > turn.queuedAt)
            spans.push_back({turn.queuedAt, std::min(turn.grantedAt, turn.endedAt), turn.token});
        if (turn.grantedAt != PastTurn::never)
            spans.push_back({turn.grantedAt, turn.endedAt, turn.token,
                             turn.mode == Mode::Shared ? Activity::Kind::Read : Activity::Kind::Write});
    }
    std::vector<Activity> marks;
    for (const auto& incident : incidents)
        marks.push_back({.at = incident.at,
                         .kind = Activity::Kind::Mark,
                         .lock = incident.lock,
                         .client = clientName(incident.owner, incident.session).toStdString(),
                         .text = incident.text().toStdString()});
    timeline.addFinished(identity->path, std::move(lanes), std::move(marks));
}

void Chronicle::add(const TrackedLock& lock, const Turn& turn, Time until)
{
    if (!m_options.period.overlaps({turn.queuedAt, turn.endedAt.value_or(Time::max())}))
        return;
    if (lock.number >= m_locks.size())
        m_locks.resize(lock.number + 1);
    auto& history = m_locks[lock.number];
    if (!history.identity)
        history.turns = PastTurns(m_options.shelf);
    if (history.identity != lock.identity)
        history.identity = lock.identity;
    ++history.turnCount;
    if (turn.sawArrival && turn.sawGrant)
        history.waits.add(between(turn.queuedAt, turn.grantedAt.value_or(until)));
    if (turn.endedAt)
        ++history.endings.at(static_cast<std::size_t>(turn.ending));
    if (turn.grantedAt)
        addHold(history, turn, until);
    if (turn.overlapsFrom)
        addIncident(history, incidentOf(Incident::Kind::Downgrade, *turn.overlapsFrom, history, turn, {}));
    if (turn.ignoresOthersFrom)
        addIncident(history, incidentOf(Incident::Kind::Mixed, *turn.ignoresOthersFrom, history, turn, {}));

    if (m_options.keep == Keep::Summaries)
        return;
    std::string nameless;
    if (turn.owner.empty())
        nameless = turn.session != 0 ? zk::hex(turn.session) : "?";
    history.turns.add({turn.queuedAt, turn.grantedAt.value_or(PastTurn::never),
                       turn.endedAt.value_or(PastTurn::never), turn.node->stat.czxid,
                       std::string_view(turn.owner.empty() ? std::as_const(nameless) : turn.owner), turn.mode},
                      m_clients);
    if (m_options.keep == Keep::TurnsInDetail)
        history.details.push_back({turn.node->path, turn.session, turn.deletedBy, turn.ending, !turn.owner.empty(),
                                   turn.sawArrival && turn.sawGrant && turn.endUnseenFor == Micros(0)});
}

void Chronicle::addHold(LockHistory& history, const Turn& turn, Time until) const
{
    using Kind = Incident::Kind;
    const auto held = between(*turn.grantedAt, until);
    history.holds.add(held);
    history.holdAtMost =
        std::max(history.holdAtMost, between(turn.sawGrant || !turn.sawArrival ? *turn.grantedAt : turn.queuedAt,
                                             until + turn.endUnseenFor));
    if (!history.longestHold || held > history.longestHold->held)
        history.longestHold = incidentOf(Kind::LongHold, *turn.grantedAt, history, turn, held);
    const auto& lock = *history.identity;
    if (const auto threshold = lock.threshold.value_or(m_longHold); lock.role == Role::Lock && held >= threshold)
        addIncident(history,
                    incidentOf(Kind::LongHold, std::min(*turn.grantedAt + threshold, until), history, turn, held));
    if (turn.endedAt && (turn.ending == Ending::Deleted || turn.ending == Ending::SessionExpired))
        addIncident(history, incidentOf(turn.ending == Ending::Deleted ? Kind::Deleted : Kind::Expired, until,
                                        history, turn, held));
}

void Chronicle::finish(TurnTracker& tracker, Time end)
{
    tracker.stopAwaitingLeases(Time::max());
    for (const auto& lock : tracker.locks())
        for (const auto& entry : lock.second.queue)
            if (!entry.isSpent())
                add(lock.second, entry.turn, end);
    // Until a semaphore's leases have been seen, its gate looks like a lock of its own.
    std::set<std::string> gates;
    for (const auto& lock : tracker.locks())
        if (const auto& dialect = *lock.second.identity->dialect; dialect.layout == Layout::Semaphore)
            gates.insert(lock.first + dialect.gateSuffix);
    std::erase_if(m_locks, [&](const LockHistory& history) {
        return history.turnCount == 0 || gates.contains(history.identity->path);
    });
    for (auto& history : m_locks)
        std::ranges::stable_sort(history.incidents, {}, &Incident::at);
    std::sort(m_locks.begin(), m_locks.end(), [](const LockHistory& a, const LockHistory& b) {
        return badnessOf(a) != badnessOf(b) ? badnessOf(a) > badnessOf(b) : a.identity->path < b.identity->path;
    });
}

} // namespace lockscope::analysis

#include "lockscope/analysis/problems/judge.h"

#include "lockscope/analysis/problems/findings.h"
#include "lockscope/analysis/problems/problems.h"

#include <algorithm>
#include <utility>

namespace lockscope::analysis {

using namespace std::chrono_literals;

namespace {

/// How long a client may take to finish its work once it has been granted the lock that it waited for.
Micros timeToCatchUp(const LockView& lock, const Deadlines& deadlines)
{
    return std::min<Micros>(deadlines.holdLimit(lock), 30s);
}

void addProblems(Snapshot& snapshot, const std::vector<Problem>& problems, const Deadlines& deadlines)
{
    snapshot.problems = problems;
    snapshot.nextFindingAt = deadlines.nextChange();
    if (snapshot.outages.empty() || snapshot.outages.back().to != Outage::lasting)
        return;
    // A live picture stands still during an outage, but the outage goes on.
    const auto& outage = snapshot.outages.back();
    if ((snapshot.link == Link::Recorded ? snapshot.takenAt : now()) - outage.from >= Outage::leastProblem)
        snapshot.problems.insert(snapshot.problems.begin(), problemOf(outage));
}

} // namespace

void Ruling::applyTo(Snapshot& snapshot) const
{
    Deadlines deadlines(snapshot, threshold);
    snapshot.waits = waits;
    addFindings(snapshot, deadlines, youngCycles, excused);
    addProblems(snapshot, problems, deadlines);
}

void Judge::assess(Snapshot& snapshot)
{
    Deadlines deadlines(snapshot, m_threshold);
    m_ruling.threshold = m_threshold;
    renewExcuses(snapshot, deadlines);
    snapshot.waits = m_ruling.waits = std::make_shared<const WaitGraph>(snapshot, deadlines, m_ruling.excused);
    m_ruling.youngCycles = findYoungCycles(snapshot, deadlines);
    noteVictims(deadlines);
    addFindings(snapshot, deadlines, m_ruling.youngCycles, m_ruling.excused);
    for (auto& before : std::exchange(m_ruling.problems, findProblems(snapshot, deadlines)))
        if (isOnlyInterrupted(before, snapshot))
            m_ruling.problems.insert(m_ruling.problems.begin(), std::move(before));
    addProblems(snapshot, m_ruling.problems, deadlines);
}

/// A victim is excused from the moment that its lock moves again, until it has had its turn there.
void Judge::renewExcuses(const Snapshot& snapshot, Deadlines& deadlines)
{
    m_ruling.excused.clear();
    m_betweenAttempts.clear();
    std::multimap<std::string, std::string> waitingBehind;
    std::vector<std::string> freed;
    for (auto entry = m_victims.begin(); entry != m_victims.end();) {
        auto& victim = entry->second;
        const auto lock = snapshot.lockAt(victim.lock);
        const auto* waiter = lock ? lock->find(victim.node) : nullptr;
        const auto* firstBlocker = lock ? lock->find(victim.blocker) : nullptr;
        // It may have given up, only to try again.
        if (!waiter && firstBlocker) {
            const auto again = std::ranges::find(lock->contenders, victim.session, &Contender::session);
            waiter = again == lock->contenders.end() ? nullptr : &*again;
            if (!waiter)
                m_betweenAttempts.insert(entry->first);
        }
        const Contender* blocker = nullptr;
        if (waiter && waiter->state == State::Waiting) {
            victim.node = waiter->node->path;
            victim.excusedUntil.reset();
            forEachHolder(*lock, [&](const Contender& holder) {
                if (deadlines.verdictOn(*lock, holder) > Deadlines::Verdict::Nearly)
                    blocker = &holder;
            });
        } else if (!victim.excusedUntil) {
            victim.excusedUntil = snapshot.takenAt + victim.timeToCatchUp;
        }
        if (victim.excusedUntil && snapshot.takenAt >= *victim.excusedUntil) {
            entry = m_victims.erase(entry);
            continue;
        }
        deadlines.expectChangeAt(victim.excusedUntil.value_or(Time::max()));
        if (blocker)
            waitingBehind.emplace(blocker->node->path, entry->first);
        else
            freed.push_back(entry->first);
        ++entry;
    }
    // Whoever waits behind an excused victim is excused too.
    while (!freed.empty()) {
        const auto node = std::move(freed.back());
        freed.pop_back();
        const auto behind = waitingBehind.equal_range(node);
        if (m_ruling.excused.insert(node).second)
            for (auto next = behind.first; next != behind.second; ++next)
                freed.push_back(next->second);
    }
}

void Judge::noteVictims(const Deadlines& deadlines)
{
    for (const auto& hold : m_ruling.waits->holds()) {
        if (hold.blocker < 0 || m_ruling.waits->verdictOnCause(hold) != Deadlines::Verdict::Stuck)
            continue;
        const auto& blocker = m_ruling.waits->holds()[static_cast<std::size_t>(hold.blocker)];
        m_victims[hold.position.contender->node->path] = {.lock = hold.wait.lock->path,
                                                          .node = hold.wait.contender->node->path,
                                                          .blocker = blocker.position.contender->node->path,
                                                          .session = hold.wait.contender->session(),
                                                          .timeToCatchUp =
                                                              timeToCatchUp(*hold.position.lock, deadlines)};
    }
}

/// A deadlock whose members wait with a timeout does not end each time that one of them tries again.
bool Judge::isOnlyInterrupted(const Problem& before, const Snapshot& snapshot) const
{
    const auto stillHolds = [&](const Position& hold) {
        const auto lock = snapshot.lockAt(hold.lock->path);
        return lock && lock->find(hold.contender->node->path);
    };
    const auto isBetweenAttempts = [this](const Position& hold) {
        return m_betweenAttempts.contains(hold.contender->node->path) &&
               m_ruling.excused.contains(hold.contender->node->path);
    };
    return before.kind == Problem::Kind::Deadlock && std::ranges::any_of(before.holds, isBetweenAttempts) &&
           std::ranges::all_of(before.holds, stillHolds) &&
           std::ranges::count(m_ruling.problems, before.key, &Problem::key) == 0;
}

void assess(Snapshot& snapshot, Micros threshold)
{
    Judge(threshold).assess(snapshot);
}

} // namespace lockscope::analysis

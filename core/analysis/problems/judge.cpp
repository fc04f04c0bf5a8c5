#include "lockscope/analysis/problems/judge.h"

#include "lockscope/analysis/problems/findings.h"
#include "lockscope/analysis/problems/problems.h"

#include <algorithm>

namespace lockscope::analysis {

using namespace std::chrono_literals;

namespace {

/// How long a client may take to finish its work once it has been granted the lock that it waited for.
Micros timeToCatchUp(const LockView& lock, const Deadlines& deadlines)
{
    return std::min<Micros>(deadlines.holdLimit(lock), 30s);
}

} // namespace

void Judge::assess(Snapshot& snapshot)
{
    Deadlines deadlines(snapshot, m_threshold);
    renewExcuses(snapshot, deadlines);
    snapshot.waits = m_waits = std::make_shared<const WaitGraph>(snapshot, deadlines, m_excused);
    m_youngCycles = findYoungCycles(snapshot, deadlines);
    noteVictims(deadlines);
    addFindings(snapshot, deadlines, m_youngCycles, m_excused);
    m_problems = findProblems(snapshot, deadlines);
    finish(snapshot, deadlines);
}

void Judge::assessLocksOnly(Snapshot& snapshot)
{
    if (!m_waits)
        return assess(snapshot);
    Deadlines deadlines(snapshot, m_threshold);
    snapshot.waits = m_waits;
    addFindings(snapshot, deadlines, m_youngCycles, m_excused);
    finish(snapshot, deadlines);
}

void Judge::finish(Snapshot& snapshot, const Deadlines& deadlines) const
{
    snapshot.problems = m_problems;
    snapshot.nextFindingAt = deadlines.nextChange();
    if (snapshot.outages.empty() || snapshot.outages.back().to != Outage::lasting)
        return;
    // A live picture stands still during an outage, but the outage goes on.
    const auto& outage = snapshot.outages.back();
    if ((snapshot.link == Link::Recorded ? snapshot.takenAt : now()) - outage.from >= Outage::leastProblem)
        snapshot.problems.insert(snapshot.problems.begin(), problemOf(outage));
}

/// A victim is excused from the moment that its lock moves again, until it has had its turn there.
void Judge::renewExcuses(const Snapshot& snapshot, Deadlines& deadlines)
{
    m_excused.clear();
    std::multimap<std::string, std::string> waitingBehind;
    std::vector<std::string> freed;
    for (auto entry = m_victims.begin(); entry != m_victims.end();) {
        auto& victim = entry->second;
        const auto lock = snapshot.lockAt(victim.lock);
        const auto* waiter = lock ? lock->find(victim.node) : nullptr;
        const Contender* blocker = nullptr;
        if (waiter && waiter->state == State::Waiting) {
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
        if (m_excused.insert(node).second)
            for (auto next = behind.first; next != behind.second; ++next)
                freed.push_back(next->second);
    }
}

void Judge::noteVictims(const Deadlines& deadlines)
{
    for (const auto& hold : m_waits->holds())
        if (hold.blocker >= 0 && m_waits->verdictOnCause(hold) == Deadlines::Verdict::Stuck)
            m_victims[hold.position.contender->node->path] = {hold.wait.lock->path,
                                                              hold.wait.contender->node->path,
                                                              timeToCatchUp(*hold.position.lock, deadlines)};
}

void assess(Snapshot& snapshot, Micros threshold)
{
    Judge(threshold).assess(snapshot);
}

} // namespace lockscope::analysis

#include "lockscope/analysis/problems/findings.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using namespace std::chrono_literals;

/// Works out the findings of one snapshot.
class Assessor {
public:
    Assessor(Snapshot& snapshot, Micros threshold) : m_snapshot(snapshot), m_threshold(threshold) {}

    void assessLock(const LockPointer& lock)
    {
        for (const auto& flaw : lock->flaws)
            if (hasLasted(*lock, flaw))
                add({flaw.kind, lock, flaw.node});
        if (const auto* holder = disconnectedHolder(*lock))
            add({FindingKind::HolderDisconnected, lock, holder->node.get()});
        if (lock->role == Role::Election || lock->contenders.empty())
            return;
        const auto threshold = lock->threshold.value_or(m_threshold);
        if (const auto* holder = longestHolder(*lock); holder && hasReached(heldAtLeast(*holder), threshold))
            add({FindingKind::LongHold, lock, holder->node.get()});
        else if (lock->oldestIndex >= 0 && hasReached(since(lock->oldestQueuedAt), threshold))
            add({FindingKind::LongWait, lock, lock->at(lock->oldestIndex).node.get()});
    }

    // Each lock of a cycle gets the finding, told from its own side. A very long cycle is told once.
    void addCycle(Cycle cycle)
    {
        const bool restsOnAGuess = std::ranges::any_of(cycle, [](const WaitLink& link) {
            return link.holder.lock->certainty == LockView::Certainty::Possible;
        });
        for (std::size_t i = 0; i < (cycle.size() > 8 ? 1 : cycle.size()); ++i) {
            const auto& holder = cycle.front().holder;
            (restsOnAGuess ? m_snapshot.hints : m_findings)
                .push_back({FindingKind::PossibleDeadlock, holder.lock, holder.contender->node.get(), cycle});
            // A cycle can be older than the snapshot, so its lock is found by path.
            if (const auto index = m_snapshot.indexOf(holder.lock->path); index && !restsOnAGuess)
                mark(*index, FindingKind::PossibleDeadlock);
            std::rotate(cycle.begin(), cycle.begin() + 1, cycle.end());
        }
    }

    void assessLockAt(std::size_t index)
    {
        const auto before = m_findings.size();
        assessLock(m_snapshot.locks[index]);
        for (auto i = before; i < m_findings.size(); ++i)
            mark(index, m_findings[i].kind);
    }

    /// Every lock may have a finding, so small keys are sorted instead of the findings themselves.
    std::vector<Finding> takeWorstFirst()
    {
        struct Key {
            Severity severity;
            FindingKind kind;
            std::size_t index;
        };
        std::vector<Key> keys;
        keys.reserve(m_findings.size());
        for (const auto& finding : m_findings)
            keys.push_back({severityOf(*finding.lock, true, m_snapshot), finding.kind, keys.size()});
        std::ranges::sort(keys, [](const Key& a, const Key& b) {
            return std::tie(b.severity, a.kind, a.index) < std::tie(a.severity, b.kind, b.index);
        });
        std::vector<Finding> sorted;
        sorted.reserve(keys.size());
        for (const auto& key : keys)
            sorted.push_back(std::move(m_findings[key.index]));
        return sorted;
    }

private:
    void mark(std::size_t index, FindingKind kind)
    {
        auto& worst = m_snapshot.worstFinding[index];
        worst = m_snapshot.hasFinding[index] ? std::min(worst, kind) : kind;
        m_snapshot.hasFinding[index] = true;
    }

    void add(Finding finding)
    {
        // That a node cannot be read is a fact, however unsure we are that it is a contender.
        const bool restsOnAGuess = finding.lock->certainty == LockView::Certainty::Possible &&
                                   (finding.kind != FindingKind::Unreadable || !finding.node);
        (finding.kind > FindingKind::Oversized || restsOnAGuess ? m_snapshot.hints : m_findings)
            .push_back(std::move(finding));
    }

    [[nodiscard]] Micros since(std::int64_t serverMilliseconds) const
    {
        return m_snapshot.clock.since(serverMilliseconds, m_snapshot.takenAt);
    }

    [[nodiscard]] Micros heldAtLeast(const Contender& holder) const
    {
        return m_snapshot.heldFor(holder, m_snapshot.takenAt).least;
    }

    /// If the limit has not been reached, this notes when it will be.
    bool hasReached(Micros age, Micros limit)
    {
        if (age < limit)
            m_snapshot.nextFindingAt = std::min(m_snapshot.nextFindingAt, m_snapshot.takenAt + (limit - age));
        return age >= limit;
    }

    bool hasLasted(const LockView& lock, const LockView::Flaw& flaw)
    {
        if (flaw.afterWaitOf >= 0)
            return hasWaitedAWhile(lock, lock.at(flaw.afterWaitOf));
        // A healthy election is empty for a moment while the leader changes.
        return flaw.kind != FindingKind::NoLeader ||
               hasReached(m_snapshot.takenAt - lock.emptySince, lastingWait(lock, m_threshold));
    }

    /// The wait counts from the last hand-over, if that was seen: a queue that moves is not waiting for itself.
    bool hasWaitedAWhile(const LockView& lock, const Contender& contender)
    {
        auto waited = since(contender.queuedAt);
        if (const auto* holder = lock.firstHolder())
            waited = std::min(waited, m_snapshot.heldFor(*holder, m_snapshot.takenAt).most.value_or(waited));
        return hasReached(waited, lastingWait(lock, m_threshold));
    }

    [[nodiscard]] const Contender* longestHolder(const LockView& lock) const
    {
        const Contender* longest = nullptr;
        int holdersLeft = lock.holding;
        for (auto contender = lock.contenders.begin(); holdersLeft > 0; ++contender) {
            if (contender->state != State::Holding)
                continue;
            --holdersLeft;
            if (!longest || heldAtLeast(*contender) > heldAtLeast(*longest))
                longest = &*contender;
        }
        return longest;
    }

    [[nodiscard]] const Contender* disconnectedHolder(const LockView& lock) const
    {
        if (!m_snapshot.connections || m_snapshot.connections->disconnected.empty())
            return nullptr;
        const auto found = std::ranges::find_if(lock.contenders, [&](const Contender& contender) {
            return contender.state == State::Holding &&
                   m_snapshot.connections->disconnected.contains(contender.session());
        });
        return found == lock.contenders.end() ? nullptr : &*found;
    }

    Snapshot& m_snapshot;
    const Micros m_threshold;
    std::vector<Finding> m_findings;
};

} // namespace

Micros lastingWait(const LockView& lock, Micros threshold)
{
    return std::min<Micros>(5s, lock.threshold.value_or(threshold));
}

void assess(Snapshot& snapshot, Micros threshold, const std::vector<Cycle>& cycles)
{
    snapshot.hints.clear();
    snapshot.hasFinding.assign(snapshot.locks.size(), false);
    snapshot.worstFinding.resize(snapshot.locks.size());
    snapshot.nextFindingAt = Time::max();
    Assessor assessor(snapshot, threshold);
    for (std::size_t i = 0; i < snapshot.locks.size(); ++i)
        assessor.assessLockAt(i);
    for (const auto& cycle : cycles)
        assessor.addCycle(cycle);
    for (const auto& view : snapshot.emptyParents)
        assessor.assessLock(view);
    snapshot.findings = assessor.takeWorstFirst();
}

Severity severityOf(const LockView& lock, bool hasFinding, const Snapshot& snapshot)
{
    // In a healthy election, standing by is not waiting.
    if (lock.role == Role::Election && !hasFinding)
        return {};
    const auto since = [&](std::int64_t time) { return snapshot.clock.since(time, snapshot.takenAt); };
    return {hasFinding, (since(lock.meanWaiterQueuedAt) + 1ms) * lock.waiting, since(lock.oldestQueuedAt)};
}

} // namespace lockscope::analysis

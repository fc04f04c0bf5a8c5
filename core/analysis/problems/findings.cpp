#include "lockscope/analysis/problems/findings.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using namespace std::chrono_literals;
using Verdict = Deadlines::Verdict;

/// Works out the findings of one snapshot.
class Assessor {
public:
    Assessor(Snapshot& snapshot, Deadlines& deadlines, const std::set<std::string>& excused)
        : m_snapshot(snapshot), m_deadlines(deadlines), m_excused(excused)
    {
    }

    void assessLock(const LockPointer& lock)
    {
        const bool isStuck = lock->role == Role::Lock && !lock->contenders.empty() && assessMovement(lock);
        for (const auto& flaw : lock->flaws)
            if (hasLasted(*lock, flaw))
                add({flaw.kind, lock, flaw.node},
                    flaw.kind == FindingKind::SelfWait && !isStuck && !standsByForItself(*lock, flaw));
        if (const auto* holder = disconnectedHolder(*lock))
            add({FindingKind::HolderDisconnected, lock, holder->node.get()});
    }

    // Each lock of a cycle gets the finding, told from its own side. A very long cycle is told once.
    void addCycle(Cycle cycle, bool isHint)
    {
        for (std::size_t i = 0; i < (cycle.size() > 8 ? 1 : cycle.size()); ++i) {
            const auto& holder = cycle.front().holder;
            // A cycle can be older than the snapshot, so its lock is found by path.
            const auto index = m_snapshot.indexOf(holder.lock->path);
            const bool isTold = index && m_snapshot.hasFinding[*index] &&
                                m_snapshot.worstFinding[*index] == FindingKind::PossibleDeadlock;
            if (!isHint || !isTold)
                add({FindingKind::PossibleDeadlock, holder.lock, holder.contender->node.get(), cycle}, isHint);
            if (index && !isHint)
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

    void add(Finding finding, bool isHint = false)
    {
        // That a node cannot be read is a fact, however unsure we are that it is a contender.
        const bool restsOnAGuess = finding.lock->certainty == LockView::Certainty::Possible &&
                                   (finding.kind != FindingKind::Unreadable || !finding.node);
        (isHint || finding.kind > FindingKind::Oversized || restsOnAGuess ? m_snapshot.hints : m_findings)
            .push_back(std::move(finding));
    }

    /// A lock that has changed hands within its threshold is not stuck, however long its queue. Returns whether
    /// it is stuck.
    bool assessMovement(const LockPointer& lock)
    {
        const Contender* worst = nullptr;
        auto verdict = Verdict::Fine;
        forEachHolder(*lock, [&](const Contender& holder) {
            const auto own = m_deadlines.verdictOn(*lock, holder);
            if (!worst || own > verdict ||
                (own == verdict && m_deadlines.heldFor(holder).least > m_deadlines.heldFor(*worst).least)) {
                worst = &holder;
                verdict = own;
            }
        });
        const auto* oldest = lock->oldestIndex >= 0 ? lock->at(lock->oldestIndex).node.get() : nullptr;
        if (verdict == Verdict::Stuck) {
            const bool isPutOff = isExcused(*worst);
            add({.kind = FindingKind::LongHold,
                 .lock = lock,
                 .node = worst->node.get(),
                 .isVictim = isVictim(*worst)},
                isPutOff);
            return !isPutOff;
        }
        if (verdict == Verdict::Unsure) {
            const bool isTooEarly = m_deadlines.isTooEarlyToSay(*lock, *worst);
            m_snapshot.undecided += isTooEarly && lock->certainty != LockView::Certainty::Possible;
            add({FindingKind::LongWait, lock, oldest ? oldest : worst->node.get()},
                isTooEarly || isExcused(*worst));
        } else if (!worst && oldest &&
                   m_deadlines.hasReached(m_deadlines.since(lock->oldestQueuedAt), m_deadlines.waitLimit(*lock))) {
            add({FindingKind::LongWait, lock, oldest});
        } else if (lock->waiting > 0 &&
                   m_deadlines.hasReached(waitDueToLoad(*lock, verdict == Verdict::Nearly ? worst : nullptr),
                                          m_deadlines.waitLimit(*lock))) {
            add({FindingKind::Overloaded, lock});
        }
        if (!m_deadlines.starving(*lock).empty())
            add({FindingKind::Starved, lock});
        return false;
    }

    /// The wait behind a stuck holder was that holder's doing, so the queue that it leaves is no new problem. Nor
    /// is the wait behind one that may be about to count as stuck, unless a rule makes waits count sooner.
    [[nodiscard]] Micros waitDueToLoad(const LockView& lock, const Contender* nearlyStuck) const
    {
        auto waited = m_deadlines.since(lock.oldestWaiterQueuedAt);
        if (nearlyStuck && m_deadlines.waitLimit(lock) >= m_deadlines.holdLimit(lock))
            waited -= m_deadlines.heldFor(*nearlyStuck).least;
        if (lock.longestHold.length < m_deadlines.holdLimit(lock))
            return waited;
        return std::min(waited, m_snapshot.takenAt - lock.longestHold.endedAt);
    }

    /// In an election no hold is too long. But a leader that stands by too, and not under another name, has lost
    /// track of its first node.
    bool standsByForItself(const LockView& lock, const LockView::Flaw& flaw)
    {
        const auto* leader = lock.firstHolder();
        return lock.role == Role::Election && leader &&
               (flaw.node->data.empty() || flaw.node->data == leader->node->data) &&
               m_deadlines.hasReached(m_deadlines.since(flaw.node->stat.ctime), m_deadlines.holdLimit(lock));
    }

    /// A holder that waits behind another is not blamed before that other one is.
    [[nodiscard]] bool isExcused(const Contender& holder) const
    {
        const auto* hold = m_snapshot.waits->find(holder);
        return m_excused.contains(holder.node->path) ||
               (hold && m_snapshot.waits->verdictOnCause(*hold) == Verdict::Nearly);
    }

    [[nodiscard]] bool isVictim(const Contender& holder) const
    {
        const auto* hold = m_snapshot.waits->find(holder);
        return hold && hold->blocker >= 0 && hold->cycle < 0 &&
               m_snapshot.waits->verdictOnCause(*hold) == Verdict::Stuck;
    }

    bool hasLasted(const LockView& lock, const LockView::Flaw& flaw)
    {
        if (flaw.afterWaitOf >= 0)
            return hasWaitedAWhile(lock, lock.at(flaw.afterWaitOf));
        // A healthy election is empty for a moment while the leader changes.
        return flaw.kind != FindingKind::NoLeader ||
               m_deadlines.hasReached(m_snapshot.takenAt - lock.emptySince, m_deadlines.awhile(lock));
    }

    /// The wait counts from the last hand-over, if that was seen: a queue that moves is not waiting for itself.
    bool hasWaitedAWhile(const LockView& lock, const Contender& contender)
    {
        auto waited = m_deadlines.since(contender.queuedAt);
        if (const auto* holder = lock.firstHolder())
            waited = std::min(waited, m_snapshot.heldFor(*holder, m_snapshot.takenAt).most.value_or(waited));
        return m_deadlines.hasReached(waited, m_deadlines.awhile(lock));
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
    Deadlines& m_deadlines;
    const std::set<std::string>& m_excused;
    std::vector<Finding> m_findings;
};

} // namespace

void addFindings(Snapshot& snapshot, Deadlines& deadlines, const std::vector<Cycle>& youngCycles,
                 const std::set<std::string>& excused)
{
    snapshot.hints.clear();
    snapshot.hasFinding.assign(snapshot.locks.size(), false);
    snapshot.worstFinding.resize(snapshot.locks.size());
    snapshot.undecided = 0;
    Assessor assessor(snapshot, deadlines, excused);
    for (std::size_t i = 0; i < snapshot.locks.size(); ++i) {
        if (i + 8 < snapshot.locks.size()) {
            snapshot.locks[i + 8]->prefetch();
            snapshot.locks[i + 4]->prefetchFirstContender();
        }
        assessor.assessLockAt(i);
    }
    for (const auto& cycle : snapshot.waits->cycles()) {
        const auto isStuck = [&](const WaitLink& link) {
            return snapshot.waits->find(*link.holder.contender)->verdict == Verdict::Stuck;
        };
        if (std::ranges::all_of(cycle, isStuck))
            assessor.addCycle(cycle, false);
    }
    for (const auto& cycle : youngCycles)
        assessor.addCycle(cycle, true);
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

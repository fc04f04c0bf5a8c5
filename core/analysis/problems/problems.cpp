#include "lockscope/analysis/problems/problems.h"

#include "lockscope/analysis/locks/session_names.h"
#include "lockscope/analysis/problems/wait_graph.h"
#include "lockscope/locks/witness.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using Verdict = Deadlines::Verdict;

/// Holders with one name are one culprit, unless the name tells nobody apart.
std::string keyOfClient(const std::string& owner, zk::SessionId session)
{
    return owner.empty() || isLoopback(owner) ? "session " + zk::hex(session) : "owner " + owner;
}

/// Each attempt uses up a number, so a missing one shows that a client came after the holder and has left.
bool hasTurnedAway(const LockView& lock, const Contender& holder)
{
    if (std::ranges::any_of(lock.failedAttempts,
                            [&](const FailedAttempts& attempts) { return attempts.last >= holder.holdingSince; }))
        return true;
    if (holder.sequence < 0 || holder.mode == Mode::Shared || lock.path != zk::parentPath(holder.node->path))
        return false;
    return std::int64_t{locks::createsUnder(lock.parentStat)} - holder.sequence >
           std::ssize(lock.contenders) + std::ssize(lock.otherNodes);
}

bool mayTwoHold(const LockView& lock)
{
    const auto mayHold = [](const Contender& contender) { return contender.state != State::Waiting; };
    return std::ranges::count_if(lock.contenders, mayHold) > 1 &&
           std::ranges::any_of(lock.contenders,
                               [&](const Contender& one) { return mayHold(one) && one.mode == Mode::Exclusive; });
}

class Grouping {
public:
    Grouping(const Snapshot& snapshot, Deadlines& deadlines)
        : m_snapshot(snapshot), m_graph(*snapshot.waits), m_deadlines(deadlines)
    {
    }

    std::vector<Problem> run()
    {
        // The culprits' locks come before those that wait behind them.
        for (const bool wantsRoots : {true, false})
            for (const auto& hold : m_graph.holds())
                if ((&rootOf(hold) == &hold) == wantsRoots)
                    addHold(hold);
        for (const auto& finding : m_snapshot.findings)
            addFinding(finding);
        for (const auto& hint : m_snapshot.hints)
            if (hint.kind == FindingKind::Overloaded && hint.lock->certainty != LockView::Certainty::Possible)
                addAlone(Problem::Kind::Overloaded, hint, m_deadlines.since(hint.lock->oldestWaiterQueuedAt));
        std::vector<Problem> problems;
        for (auto& entry : m_problems)
            problems.push_back(finished(std::move(entry.second)));
        const auto rankOf = [](const Problem& problem) {
            return std::tuple(!problem.isUrgent, problem.kind == Problem::Kind::Overloaded,
                              -problem.blocked.value_or(1), problem.since);
        };
        std::ranges::stable_sort(problems, {}, rankOf);
        return problems;
    }

private:
    [[nodiscard]] const WaitGraph::Hold& rootOf(const WaitGraph::Hold& hold) const
    {
        return m_graph.holds()[static_cast<std::size_t>(hold.root)];
    }

    Problem& problemAt(Problem::Kind kind, const std::string& name, Micros age)
    {
        const auto key = std::to_string(static_cast<int>(kind)) + ' ' + name;
        auto& problem =
            m_problems.try_emplace(key, Problem{.kind = kind, .key = key, .since = Time::max()}).first->second;
        problem.since = std::min(problem.since, m_snapshot.takenAt - age);
        return problem;
    }

    void addLock(Problem& problem, const LockPointer& lock, bool isOwn)
    {
        if (!m_listed.emplace(&problem, lock.get()).second)
            return;
        problem.locks.push_back(lock);
        problem.ownLocks += isOwn;
    }

    void addHold(const WaitGraph::Hold& hold)
    {
        const auto& root = rootOf(hold);
        const auto& culprit = *root.position.contender;
        const auto cause = m_graph.verdictOnCause(hold);
        const bool isRoot = &root == &hold;
        if (cause == Verdict::Nearly ||
            (cause == Verdict::Unsure && m_deadlines.isTooEarlyToSay(*root.position.lock, culprit)))
            return;
        // A busy queue that has not been watched yet is not counted among the culprit's victims.
        if (!isRoot && hold.verdict == Verdict::Unsure &&
            m_deadlines.isTooEarlyToSay(*hold.position.lock, *hold.position.contender))
            return;
        auto& problem = hold.cycle >= 0
                            ? deadlockOf(m_graph.cycles()[static_cast<std::size_t>(hold.cycle)])
                            : problemAt(Problem::Kind::StuckHolder, keyOfClient(culprit.owner, culprit.session()),
                                        m_deadlines.heldFor(culprit).least);
        addLock(problem, hold.position.lock, isRoot);
        if (isRoot) {
            problem.isCertain = (problem.isCertain && !problem.holds.empty()) || cause == Verdict::Stuck;
            problem.holds.push_back(hold.position);
            problem.sessions.push_back(culprit.session());
            problem.owner = hold.cycle >= 0 ? "" : culprit.owner;
        }
        if (cause == Verdict::Stuck && (!isRoot || keepsOthersOut(hold)))
            problem.isUrgent = true;
    }

    Problem& deadlockOf(const Cycle& cycle)
    {
        auto youngest = Micros::max();
        for (const auto& link : cycle)
            youngest = std::min(youngest, m_deadlines.since(link.waiter.contender->queuedAt));
        const auto& first = std::ranges::min_element(cycle, {}, [](const WaitLink& link) {
                                return link.holder.lock->path;
                            })->holder;
        auto& problem = problemAt(Problem::Kind::Deadlock, first.lock->path, youngest);
        if (!problem.evidence)
            problem.evidence =
                Finding{FindingKind::PossibleDeadlock, first.lock, first.contender->node.get(), cycle};
        return problem;
    }

    [[nodiscard]] bool keepsOthersOut(const WaitGraph::Hold& hold) const
    {
        const auto& lock = *hold.position.lock;
        bool hasMovingHolder = false;
        if (lock.isSemaphore())
            forEachHolder(lock, [&](const Contender& holder) { hasMovingHolder |= !m_graph.find(holder); });
        // The state of a contender from another library, or behind a hidden one, is not known.
        return !hasMovingHolder && (std::ssize(lock.contenders) > lock.holding || !lock.dialect->waitersVisible ||
                                    hasTurnedAway(lock, *hold.position.contender));
    }

    Problem& addAlone(Problem::Kind kind, const Finding& finding, Micros age, const std::string& detail = {})
    {
        auto& problem = problemAt(kind, finding.lock->path + detail, age);
        addLock(problem, finding.lock, true);
        if (!problem.evidence)
            problem.evidence = finding;
        return problem;
    }

    void addFinding(const Finding& finding)
    {
        const auto& lock = *finding.lock;
        const auto ageOfEvidence =
            m_deadlines.since(finding.node ? finding.node->stat.ctime : lock.oldestQueuedAt);
        switch (finding.kind) {
        case FindingKind::MixedDialects:
        case FindingKind::SequenceExhausted:
            addAlone(Problem::Kind::Unsafe, finding, ageOfEvidence).isUrgent |= mayTwoHold(lock);
            break;
        case FindingKind::StrayChild: addAlone(Problem::Kind::Unsafe, finding, ageOfEvidence); break;
        case FindingKind::NoLeader:
            addAlone(Problem::Kind::NoLeader, finding,
                     finding.node || lock.emptySince == Time() ? ageOfEvidence
                                                               : m_snapshot.takenAt - lock.emptySince)
                .isUrgent = true;
            break;
        case FindingKind::Starved:
            for (const auto* attempts : m_deadlines.starving(lock)) {
                auto& problem = addAlone(Problem::Kind::Starved, finding, m_snapshot.takenAt - attempts->first,
                                         ' ' + keyOfClient(attempts->owner, attempts->session));
                problem.isUrgent = true;
                problem.owner = attempts->owner;
                problem.sessions = {attempts->session};
                problem.attempts = attempts->count;
            }
            break;
        case FindingKind::SelfWait:
            if (lock.role == Role::Election) {
                auto& problem = addAlone(Problem::Kind::StuckHolder, finding, ageOfEvidence);
                problem.isUrgent = true;
                problem.owner = lock.firstHolder()->owner;
                problem.sessions = {lock.firstHolder()->session()};
                problem.holds = {{finding.lock, lock.firstHolder()}};
            }
            break;
        case FindingKind::LongWait:
            if (lock.holding == 0 && lock.flaws.empty())
                addAlone(Problem::Kind::StuckHolder, finding, {}).isCertain = false;
            break;
        default: break;
        }
    }

    static Problem finished(Problem problem)
    {
        std::ranges::sort(problem.sessions);
        problem.sessions.erase(std::unique(problem.sessions.begin(), problem.sessions.end()),
                               problem.sessions.end());
        std::erase(problem.sessions, 0);
        int waiters = 0;
        bool areAllVisible = true;
        for (const auto& lock : problem.locks) {
            waiters += lock->waiting;
            areAllVisible &= lock->dialect->waitersVisible;
        }
        if (waiters > 0 || areAllVisible)
            problem.blocked = waiters;
        return problem;
    }

    const Snapshot& m_snapshot;
    const WaitGraph& m_graph;
    Deadlines& m_deadlines;
    std::map<std::string, Problem> m_problems;
    std::set<std::pair<const Problem*, const LockView*>> m_listed;
};

} // namespace

std::vector<Problem> findProblems(const Snapshot& snapshot, Deadlines& deadlines)
{
    return Grouping(snapshot, deadlines).run();
}

Problem problemOf(const Outage& outage)
{
    return {.kind = Problem::Kind::Ensemble, .key = "ensemble", .isUrgent = true, .since = outage.from};
}

} // namespace lockscope::analysis

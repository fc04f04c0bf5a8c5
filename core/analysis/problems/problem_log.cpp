#include "lockscope/analysis/problems/problem_log.h"

#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/analysis/problems/problems.h"
#include "lockscope/base/text.h"

#include <algorithm>
#include <utility>

namespace lockscope::analysis {

using namespace std::chrono_literals;

void ProblemLog::reach(Tracker& tracker, Time time)
{
    if (!tracker.outages.empty() && tracker.outages.back() != m_lastOutage)
        recordOutages(tracker);
    const auto hasGone = [&](const NodePointer& node) { return !tracker.turns.find(*node); };
    if (!m_nextLook)
        m_nextLook = time;
    // The holds of one host may end in several steps, close together.
    if (std::ranges::any_of(m_stuckNodes, hasGone)) {
        m_stuckNodes.clear();
        m_nextLook = std::min(*m_nextLook, m_lastStep + 1ms);
    }
    if (tracker.gapStart())
        m_nextLook = time;
    // What came before the period must not use up the work that the period itself needs.
    const bool beginsPeriod = m_lastStep < m_options.period.from && time >= m_options.period.from;
    m_workLeft = beginsPeriod ? m_options.spareWork : std::min(m_workLeft + 1, m_options.spareWork);
    while (*m_nextLook < time)
        look(tracker, *m_nextLook);
    m_lastStep = time;
    m_stepsUntilLongQueues = std::max(m_stepsUntilLongQueues - 1, -spareSteps);
    m_nextLook = std::min(*m_nextLook, time + m_longestPause);
}

std::vector<PastProblem> ProblemLog::finish(Tracker& tracker, Time end)
{
    reach(tracker, end);
    m_stepsUntilLongQueues = 0;
    m_nextLongQueues = end;
    if (!tracker.gapStart())
        look(tracker, end);
    if (m_lastOutage && m_lastOutage->to == Outage::lasting && end - m_lastOutage->from >= Outage::leastProblem) {
        tracker.outages.back().to = end;
        recordOutages(tracker, true);
    }
    for (auto& entry : m_lasting)
        keep(std::move(entry.second));
    leaveOutTheLeast();
    std::ranges::sort(m_problems, {}, [](const PastProblem& past) {
        return std::tie(past.problem.since, past.raisedAt, past.problem.key);
    });
    return std::move(m_problems);
}

QStringList ProblemLog::notes() const
{
    QStringList notes;
    if (m_firstCoarseLook)
        notes << Text::tr(
                     "From %1 on, there were too many problems to follow each to the second. Their times can be "
                     "late by %2, and a shorter problem can be missing.")
                     .arg(dateAndTime(*m_firstCoarseLook), durationText(m_longestPause));
    if (m_leftOut > 0)
        notes << Text::tr("%n shorter or less urgent problem(s) were left out.", nullptr,
                          static_cast<int>(m_leftOut));
    if (!notes.isEmpty())
        notes << Text::tr("To see them all, give \"lockctl history\" a shorter period, fewer paths or a longer "
                          "threshold.");
    return notes;
}

void ProblemLog::keep(PastProblem past)
{
    if (!m_options.period.overlaps({past.problem.since, past.endedAt.value_or(Time::max())}) ||
        !m_options.isWanted(past.problem))
        return;
    m_problems.push_back(std::move(past));
    if (m_problems.size() >= m_options.mostProblems * 3 / 2)
        leaveOutTheLeast();
}

void ProblemLog::leaveOutTheLeast()
{
    if (m_problems.size() <= m_options.mostProblems)
        return;
    const auto end = m_problems.begin() + static_cast<std::ptrdiff_t>(m_options.mostProblems);
    std::ranges::nth_element(m_problems, end, std::greater(), [](const PastProblem& past) {
        // Locks that are merely slow make long holds by the thousand, and must not crowd out a deadlock.
        const auto kind = past.problem.kind;
        const bool isCommon = kind == Problem::Kind::StuckHolder || kind == Problem::Kind::Overloaded;
        return std::tuple(past.problem.isUrgent, !isCommon,
                          past.endedAt ? *past.endedAt - past.raisedAt : Micros::max());
    });
    m_leftOut += m_problems.size() - m_options.mostProblems;
    m_problems.erase(end, m_problems.end());
}

void ProblemLog::look(Tracker& tracker, Time at)
{
    m_judge.setThreshold(tracker.longHold());
    auto shortest = tracker.longHold();
    for (const auto& rule : tracker.rules().rules())
        shortest = std::min<Micros>(
            {shortest, rule.settings.threshold.value_or(24h), rule.settings.waitThreshold.value_or(24h)});
    const auto leastPause = std::clamp<Micros>(shortest / 10, 10ms, 1s);
    // Nothing that is fine now can be past its threshold sooner.
    m_longestPause = std::max(shortest / 2, leastPause);

    // Queues that are only long can be most of a tree all night, so they get only a small share of the work.
    constexpr std::int64_t stepsPerQueuedNode = 30;
    const bool readsLongQueues = m_stepsUntilLongQueues <= 0 && at >= m_nextLongQueues;
    auto folders = suspectFolders(tracker, at, readsLongQueues);
    const auto judge = [&] {
        auto snapshot = tracker.locks.readOnly(folders, at);
        snapshot.link = Link::Recorded;
        snapshot.outages = tracker.outages;
        m_judge.assess(snapshot);
        std::erase_if(snapshot.problems,
                      [](const Problem& problem) { return problem.kind == Problem::Kind::Ensemble; });
        return snapshot;
    };
    auto snapshot = judge();
    if (addFoldersWithNames(tracker, snapshot, folders))
        snapshot = judge();
    record(snapshot, readsLongQueues);
    if (readsLongQueues) {
        m_nextLongQueues = at + m_longestPause;
        for (const auto& lock : snapshot.locks)
            m_stepsUntilLongQueues += stepsPerQueuedNode * std::ssize(lock->contenders);
    }

    if (!payFor(snapshot)) {
        m_stuckNodes.clear();
        m_nextLook = at + std::max<Micros>(m_longestPause, (at - m_lastStep) / 2);
        return;
    }
    // The longer that things have stayed as they are, the less it matters to the second when they change.
    const auto isPressing = [](const Problem& problem) { return problem.kind != Problem::Kind::Overloaded; };
    const auto turnsAway = [](const LockPointer& lock) {
        return std::ranges::any_of(lock->failedAttempts, &FailedAttempts::areRepeated);
    };
    const bool isTrouble =
        std::ranges::any_of(snapshot.problems, isPressing) || std::ranges::any_of(snapshot.locks, turnsAway);
    auto pause =
        isTrouble ? std::clamp<Micros>((at - m_lastChange) / 100, leastPause, m_longestPause) : m_longestPause;
    // While the log is silent nothing ends, and only the verdicts that are due matter.
    if (at - m_lastStep > 2 * m_longestPause)
        pause = std::max<Micros>(pause, (at - m_lastStep) / 2);
    m_nextLook = std::min(
        at + pause, std::max(snapshot.nextFindingAt, at + std::max<Micros>(leastPause, (at - m_lastStep) / 50)));
}

bool ProblemLog::payFor(const Snapshot& snapshot)
{
    constexpr std::int64_t stepsPerJudgedNode = 10;
    // The account stops at 0 instead of going into debt, so that times are exact again soon after a bad stretch.
    for (const auto& lock : snapshot.locks)
        m_workLeft =
            std::max<std::int64_t>(m_workLeft - stepsPerJudgedNode * (1 + std::ssize(lock->contenders)), 0);
    if (m_workLeft > 0)
        return true;
    const auto at = snapshot.takenAt;
    if (!m_firstCoarseLook && !snapshot.problems.empty() && m_options.period.contains(at))
        m_firstCoarseLook = at;
    return false;
}

std::set<std::string> ProblemLog::suspectFolders(const Tracker& tracker, Time at, bool withLongQueues)
{
    std::set<std::string> folders;
    tracker.turns.forEachLockInUse([&](const TrackedLock& lock) {
        const auto& identity = *lock.identity;
        const auto& first = lock.queue.front();
        const auto limit = identity.threshold.value_or(tracker.longHold());
        const auto heldSince =
            first.turn.grantedAt && first.turn.sawGrant ? *first.turn.grantedAt : first.turn.queuedAt;
        const bool isLongQueue =
            withLongQueues &&
            at - first.turn.queuedAt >=
                tracker.rules()
                    .at(identity.path)
                    .waitThreshold.value_or(std::chrono::floor<std::chrono::milliseconds>(limit));
        const bool isOld = identity.role == Role::Lock &&
                           (at - heldSince >= limit / 2 || isLongQueue ||
                            std::ranges::any_of(lock.attempts.recent(at), &FailedAttempts::areRepeated));
        if (!identity.dialect->noLeaderWhere.empty() || !identity.dialect->leaderNodes.empty())
            m_electionFolders.insert(lock.folder->path);
        else if (identity.certainty != LockView::Certainty::Possible && (isOld || lock.hasSeveralFamilies()))
            folders.insert(lock.folder->path);
    });
    folders.insert(m_electionFolders.begin(), m_electionFolders.end());
    return folders;
}

/// A culprit's name may be on a node that is no lock's, which no turn has told of.
bool ProblemLog::addFoldersWithNames(const Tracker& tracker, const Snapshot& snapshot,
                                     std::set<std::string>& folders)
{
    std::set<zk::SessionId> nameless;
    for (const auto& problem : snapshot.problems)
        for (const auto& hold : problem.holds)
            if (const auto& holder = *hold.contender; holder.session() != 0 && isPoorName(holder.owner) &&
                                                      m_searchedSessions.insert(holder.session()).second)
                nameless.insert(holder.session());
    if (nameless.empty())
        return false;
    for (const auto& folder : tracker.tree.folders())
        for (const auto& child : folder.second->children)
            if (nameless.contains(child.second.node->stat.ephemeralOwner))
                folders.insert(folder.second->path);
    return true;
}

void ProblemLog::record(const Snapshot& snapshot, bool hasLongQueues)
{
    // A queue whose waits are about as long as the threshold would otherwise be a new problem every few seconds.
    constexpr auto longestLull = 5min;
    constexpr std::size_t mostWatchedNodes = 16;
    std::set<std::string> present;
    m_stuckNodes.clear();
    for (const auto& problem : snapshot.problems) {
        present.insert(problem.key);
        auto [entry, isNew] = m_lasting.try_emplace(problem.key, PastProblem{problem, {}, snapshot.takenAt});
        auto& past = entry->second;
        if (past.endedAt &&
            (problem.kind != Problem::Kind::Overloaded || snapshot.takenAt - *past.endedAt > longestLull)) {
            keep(std::exchange(past, {problem, {}, snapshot.takenAt}));
            isNew = true;
        }
        if (isNew && problem.kind != Problem::Kind::Overloaded)
            m_lastChange = snapshot.takenAt;
        const auto badnessOf = [](const Problem& one) {
            return std::tuple(one.isUrgent, one.isCertain, one.locks.size(), one.blocked);
        };
        if (badnessOf(problem) >= badnessOf(past.problem)) {
            const auto since = std::min(problem.since, past.problem.since);
            past.problem = problem;
            past.problem.since = since;
            past.message = problemMessage(problem, snapshot);
        }
        past.endedAt.reset();
        for (const auto& hold : problem.holds)
            if (m_stuckNodes.size() < mostWatchedNodes &&
                (problem.kind == Problem::Kind::Deadlock || &hold == &problem.holds.front()))
                m_stuckNodes.push_back(hold.contender->node);
    }
    for (auto entry = m_lasting.begin(); entry != m_lasting.end();) {
        auto& past = entry->second;
        const bool isOfLongQueue = past.problem.kind == Problem::Kind::Overloaded;
        const bool wasLookedFor =
            hasLongQueues || !isOfLongQueue || snapshot.indexOf(past.problem.locks.front()->path);
        if (!present.contains(entry->first) && !past.endedAt && wasLookedFor) {
            past.endedAt = snapshot.takenAt;
            if (!isOfLongQueue)
                m_lastChange = snapshot.takenAt;
        }
        const auto next = std::next(entry);
        if (past.endedAt && snapshot.takenAt - *past.endedAt > longestLull)
            keep(std::move(m_lasting.extract(entry).mapped()));
        entry = next;
    }
}

void ProblemLog::recordOutages(const Tracker& tracker, bool lastsAtTheEnd)
{
    const auto& outage = tracker.outages.back();
    // Once the tree has been read again, a monitor may know that the ensemble worked for a part of the time.
    const bool isRevision = m_lastOutage && m_lastOutage->to == outage.to;
    m_lastOutage = outage;
    if (isRevision || outage.to == Outage::lasting || outage.to - outage.from < Outage::leastProblem)
        return;
    Snapshot end;
    end.link = Link::Recorded;
    end.takenAt = outage.to;
    const auto problem = problemOf(outage);
    keep({problem, problemMessage(problem, end), outage.from + Outage::leastProblem,
          lastsAtTheEnd ? std::nullopt : std::optional(outage.to)});
}

} // namespace lockscope::analysis

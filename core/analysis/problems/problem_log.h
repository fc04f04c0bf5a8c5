#pragma once

#include "lockscope/analysis/problems/judge.h"
#include "lockscope/analysis/turns/tracker.h"

namespace lockscope::analysis {

/// A problem of the past, as it stood when it was worst.
struct PastProblem {
    Problem problem;
    QString message;
    Time raisedAt{}; ///< When a monitor would first have reported it.
    std::optional<Time> endedAt{};
};

/// Lists the problems that a monitor would have shown, while a tracker plays the past. Judging every step would
/// take far too long, so it judges only the locks that have an old node, and only when a verdict can be due.
class ProblemLog {
public:
    explicit ProblemLog(Micros threshold) : m_threshold(threshold), m_judge(threshold) {}

    /// The tracker has taken all steps before this time, and the next one is at it.
    void reach(Tracker& tracker, Time time);
    /// Returns the problems in the order of their starts.
    std::vector<PastProblem> finish(Tracker& tracker, Time end);

private:
    void look(Tracker& tracker, Time at);
    std::set<std::string> suspectFolders(const Tracker& tracker, Time at, bool withLongQueues);
    bool addFoldersWithNames(const Tracker& tracker, const Snapshot& snapshot, std::set<std::string>& folders);
    void record(const Snapshot& snapshot, bool hasLongQueues);
    void recordOutages(const Tracker& tracker);

    const Micros m_threshold;
    Judge m_judge;
    std::vector<PastProblem> m_problems;
    std::map<std::string, std::size_t> m_lasting; ///< By their keys.
    std::vector<NodePointer> m_stuckNodes;        ///< One for each problem that ends when a hold does.
    std::set<std::string> m_electionFolders;
    std::set<zk::SessionId> m_searchedSessions;
    std::optional<Outage> m_lastOutage;
    std::optional<Time> m_nextLook;
    static constexpr std::int64_t spareSteps = 300'000; ///< With these, a short history is looked at in full.
    std::int64_t m_stepsUntilLongQueues = -spareSteps;
    Time m_nextLongQueues{};
    Micros m_longestPause{};
    Time m_lastStep{};
    Time m_lastChange{};
};

} // namespace lockscope::analysis

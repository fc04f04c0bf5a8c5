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
    struct Options {
        /// Only problems that reach into this period are listed.
        Period period{};
        std::function<bool(const Problem&)> isWanted = [](const Problem&) { return true; };
        /// Beyond this many, the least of them are left out.
        std::size_t mostProblems = 5000;
        /// The work, counted in steps, that it may spend on finding starts and ends to the second before the steps
        /// have made up for it. It is enough for several bad nights.
        std::int64_t spareWork = 10'000'000;
    };

    explicit ProblemLog(const Options& options) : m_options(options), m_workLeft(options.spareWork) {}

    /// The tracker has taken all steps before this time, and the next one is at it.
    void reach(Tracker& tracker, Time time);
    /// Returns the problems in the order of their starts.
    std::vector<PastProblem> finish(Tracker& tracker, Time end);
    /// What the list lacks because there were too many problems, as sentences. They are known after `finish`.
    [[nodiscard]] QStringList notes() const;

private:
    void look(Tracker& tracker, Time at);
    std::set<std::string> suspectFolders(const Tracker& tracker, Time at, bool withLongQueues);
    bool addFoldersWithNames(const Tracker& tracker, const Snapshot& snapshot, std::set<std::string>& folders);
    void record(const Snapshot& snapshot, bool hasLongQueues);
    void recordOutages(const Tracker& tracker, bool lastsAtTheEnd = false);
    /// Returns whether there is work left for looks at the very moments when something changes.
    bool payFor(const Snapshot& snapshot);
    void keep(PastProblem past);
    void leaveOutTheLeast();

    const Options m_options;
    Judge m_judge{defaultLongHold};
    std::map<std::string, PastProblem> m_lasting; ///< By their keys, with those that have just ended.
    std::vector<PastProblem> m_problems;          ///< The others.
    std::size_t m_leftOut = 0;
    std::int64_t m_workLeft;
    std::optional<Time> m_firstCoarseLook;
    std::vector<NodePointer> m_stuckNodes; ///< One for each problem that ends when a hold does.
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

#pragma once

#include "lockscope/analysis/problems/deadlines.h"

namespace lockscope::analysis {

/// What a judge has found about more than one lock. Later snapshots can use it until there is a newer one.
struct Ruling {
    Micros threshold{};
    std::shared_ptr<const WaitGraph> waits;
    std::vector<Cycle> youngCycles;
    std::set<std::string> excused;
    std::vector<Problem> problems;

    /// Gives the snapshot its own findings of single locks, and these chains and problems.
    void applyTo(Snapshot& snapshot) const;
};

/// Gives one source's snapshots their findings and problems. It remembers who was only waiting behind a culprit,
/// so that the blame does not pass to them when the culprit is gone.
class Judge {
public:
    explicit Judge(Micros threshold) : m_threshold(threshold) {}

    /// Judges the snapshot as it stands at its `takenAt`.
    void assess(Snapshot& snapshot);
    /// That of the last `assess`.
    [[nodiscard]] const Ruling& ruling() const { return m_ruling; }
    void setThreshold(Micros threshold) { m_threshold = threshold; }

private:
    struct Victim {
        std::string lock; ///< Of the node at which it waits.
        std::string node;
        std::string blocker; ///< The node of the holder there.
        zk::SessionId session = 0;
        Micros timeToCatchUp{};
        std::optional<Time> excusedUntil{}; ///< Set once it no longer waits.
    };

    void renewExcuses(const Snapshot& snapshot, Deadlines& deadlines);
    void noteVictims(const Deadlines& deadlines);
    [[nodiscard]] bool isOnlyInterrupted(const Problem& before, const Snapshot& snapshot) const;

    Micros m_threshold;
    std::map<std::string, Victim> m_victims; ///< By the node with which each holds.
    std::set<std::string> m_betweenAttempts;
    Ruling m_ruling;
};

/// For a snapshot that stands alone.
void assess(Snapshot& snapshot, Micros threshold);

} // namespace lockscope::analysis

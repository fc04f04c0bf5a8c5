#pragma once

#include "lockscope/base/times.h"

#include <vector>

namespace lockscope::analysis {

/// A lock's last minute: how many turns ended, and how long its queue was.
class Trend {
public:
    static constexpr std::chrono::seconds window{60};

    /// Adds a sample, with the turns that have ended since the last one.
    void record(Time at, double newTurns, int waiting);

    /// Since the lock was first seen.
    [[nodiscard]] double turns() const { return m_samples.empty() ? 0 : m_samples.back().turns; }
    /// Over the last ten seconds.
    [[nodiscard]] double turnsPerSecond(Time at) const;
    /// The number of waiters at evenly spaced moments, oldest first. It is -1 before the lock was first seen.
    [[nodiscard]] std::vector<int> queueLengths(Time at, int count) const;

private:
    struct Sample {
        Time at;
        double turns; ///< Since the lock was first seen.
        int waiting;
    };

    std::vector<Sample> m_samples;
};

} // namespace lockscope::analysis

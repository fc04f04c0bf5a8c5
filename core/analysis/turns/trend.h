#pragma once

#include "lockscope/base/times.h"

#include <vector>

namespace lockscope::analysis {

struct LockView;

/// A lock's last minute: how many turns ended, and how long its queue was.
class Trend {
public:
    static constexpr std::chrono::seconds window{60};

    /// The trend of `before`, continued with `after`. `before` is null at first sight. Turns are counted only if
    /// the change was seen `live`, because otherwise it is not known when they happened.
    static Trend continued(const LockView* before, const LockView& after, Time at, bool live);

    /// Adds a sample. `turns` counts from the first.
    void record(Time at, double turns, int waiting);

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
    int m_nodesPerTurn = 1;
};

} // namespace lockscope::analysis

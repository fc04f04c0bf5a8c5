#pragma once

#include "lockscope/analysis/problems/judge.h"
#include "lockscope/zk/executor.h"

#include <future>

namespace lockscope::monitor {

/// Decides when and where a monitor's snapshots are judged. Following the chains of thousands of stuck locks takes
/// long. That then happens on another thread, for a small share of the time, and the snapshots use the latest
/// ruling meanwhile. Only the executor's tasks may call it.
class Judging {
public:
    /// `onDue` is called when a new snapshot would be judged differently, although no node has changed.
    Judging(zk::Executor& executor, Micros threshold, std::function<void()> onDue);

    /// With `isFinal`, the snapshot gets a ruling of its own, however long that takes.
    void judge(analysis::Snapshot& snapshot, bool isFinal);
    /// Something has happened that the latest ruling does not know of.
    void noteChange() { m_isOutdated = true; }
    void setThreshold(Micros threshold) { m_threshold = threshold; }
    /// Waits for the other thread. It must come before the executor stops.
    void stop();

private:
    struct Outcome {
        std::shared_ptr<const analysis::Ruling> ruling;
        zk::Clock::duration cost{};
        Time expiresAt = Time::max();
    };

    Outcome rule(analysis::Snapshot& snapshot, Micros threshold);
    void adopt(Outcome outcome);
    void collect();

    zk::Executor& m_executor;
    const std::function<void()> m_onDue;
    Micros m_threshold;
    analysis::Judge m_judge; ///< The other thread's, while `m_pending` is valid.
    std::future<Outcome> m_pending;
    Outcome m_latest;
    bool m_isOutdated = true;
    zk::Clock::time_point m_restsUntil;
    zk::Timer m_timer{m_executor};
};

} // namespace lockscope::monitor

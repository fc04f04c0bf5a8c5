#pragma once

#include "lockscope/monitor/pulse.h"
#include "lockscope/monitor/sleep_detector.h"
#include "lockscope/monitor/source/source.h"

namespace lockscope::monitor {

/// Feeds a tracker from a live ensemble, by the best source that the servers allow. It tells the tracker of the
/// times in which nothing was seen. Use it on its executor only.
class Feed {
public:
    /// It starts paused. `onProgress` is called when there is something new to show.
    Feed(zk::Executor& executor, SourceOptions options, analysis::Tracker& tracker,
         std::function<void()> onProgress);

    void configure(std::vector<std::string> roots, analysis::Rules rules);
    void setPaused(bool paused);
    /// To be called once a second.
    void tick();
    /// Brings the views of the locks up to date, opens or closes the gap, and returns the state to show.
    analysis::Link update();

    /// Null while paused.
    [[nodiscard]] Source* source() const { return m_source.get(); }

private:
    void startSource();
    void commit(Time at, bool live, analysis::Step::Cause cause = analysis::Step::Cause::Unknown);
    void readLocks();
    void passOnNeeds();
    void beginGap(Time since);
    void dropLeftovers();
    void checkForSleep();
    [[nodiscard]] Time nextStepTime() const;

    zk::Executor& m_executor;
    const SourceOptions m_options;
    analysis::Tracker& m_tracker;
    const std::function<void()> m_onProgress;
    SleepDetector m_sleep;
    Pulse m_pulse{m_tracker, m_onProgress};
    std::unique_ptr<Source> m_source;
    zk::Timer m_restartTimer{m_executor};
    Time m_lastStepAt{};
    Time m_pausedAt{};
    Time m_forgotAt = now();
    bool m_isServerOld = false;
    bool m_wasLive = false;
    bool m_hasLeftovers = false; ///< The tree may have folders that only an earlier source knew.
};

} // namespace lockscope::monitor

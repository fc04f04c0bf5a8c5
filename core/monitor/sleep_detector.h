#pragma once

#include "lockscope/base/times.h"

#include <mutex>
#include <optional>
#include <thread>

namespace lockscope::monitor {

/// Notices that the process was frozen or the machine slept. It has a thread of its own, so that a caller who was
/// merely busy does not look asleep.
class SleepDetector {
public:
    SleepDetector();

    /// When the process was last awake, if it has slept since the previous call. Any thread may call it.
    std::optional<Time> takeSleepStart();

private:
    void noteAwake();

    std::mutex m_mutex;
    Time m_lastAwake = now();
    std::optional<Time> m_sleepStart;
    std::jthread m_thread;
};

} // namespace lockscope::monitor

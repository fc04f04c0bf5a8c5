#pragma once

#include "lockscope/base/times.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace lockscope::sim {

/// A run's own clock, which can be sped up, slowed down or stopped. Holds, pauses and all figures go by it, so
/// that watching slowly does not change them. The server and its timeouts keep real time. Any thread may call it.
class Pace {
public:
    /// 1 is real time, and 0 stands still.
    void setSpeed(double speed);
    [[nodiscard]] double speed() const;
    [[nodiscard]] Time now() const;
    /// Lets that much time pass, and does not return while the clock stands still. False if stop is requested
    /// first.
    bool pass(Micros duration, const std::stop_token& stop);

private:
    [[nodiscard]] Time nowLocked() const;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    double m_speed = 1;
    Time m_realBase = lockscope::now();
    Time m_base = m_realBase;
};

} // namespace lockscope::sim

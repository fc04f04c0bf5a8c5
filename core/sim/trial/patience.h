#pragma once

#include "lockscope/zk/options.h"

namespace lockscope::sim::trial {

/// A clock that runs slower while the machine is busy, so that a program is not blamed for the time in which it
/// had no core.
class Patience {
public:
    using Duration = zk::Clock::duration;

    /// Moves the clock on to the present. Throws Error if this process has been suspended.
    void tick();
    /// The time up to the latest tick.
    [[nodiscard]] Duration spent() const { return m_spent; }

private:
    zk::Clock::time_point m_tickedAt = zk::Clock::now();
    Duration m_spent{};
};

} // namespace lockscope::sim::trial

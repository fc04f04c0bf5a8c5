#include "lockscope/sim/trial/patience.h"

#include "lockscope/base/process_tree.h"

#include <algorithm>

namespace lockscope::sim::trial {

void Patience::tick()
{
    // A program that keeps many threads spinning must not stretch its own trial without end.
    constexpr double leastSpeed = 0.25;
    // After a longer gap this process has been stopped, and the program may have been too.
    constexpr Duration longestTick = std::chrono::milliseconds(200);
    const auto present = zk::Clock::now();
    const auto passed = std::min(present - m_tickedAt, longestTick);
    m_spent += std::chrono::duration_cast<Duration>(passed * std::max(shareOfCore(), leastSpeed));
    m_tickedAt = present;
}

} // namespace lockscope::sim::trial

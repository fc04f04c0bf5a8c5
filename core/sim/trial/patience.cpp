#include "lockscope/sim/trial/patience.h"

#include "lockscope/base/process_tree.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <algorithm>

namespace lockscope::sim::trial {

void Patience::tick()
{
    // A program that keeps many threads spinning must not stretch its own trial without end.
    constexpr double leastSpeed = 0.25;
    // After a longer gap this process has been stopped, and with it the proxy.
    constexpr Duration longestTick = std::chrono::milliseconds(200);
    const auto present = zk::Clock::now();
    // The clients would lose their connections, which the trial did not mean to happen.
    if (present - m_tickedAt > std::chrono::seconds(10))
        throw Error(Cause::Closed,
                    Text::tr("The trial was suspended for too long, so it has no verdict.").toStdString());
    const auto passed = std::min(present - m_tickedAt, longestTick);
    m_spent += std::chrono::duration_cast<Duration>(passed * std::max(shareOfCore(), leastSpeed));
    m_tickedAt = present;
}

} // namespace lockscope::sim::trial

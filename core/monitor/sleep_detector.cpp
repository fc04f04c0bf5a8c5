#include "lockscope/monitor/sleep_detector.h"

#include "lockscope/base/pause.h"

#include <utility>

namespace lockscope::monitor {

using namespace std::chrono_literals;

SleepDetector::SleepDetector()
    : m_thread([this](const std::stop_token& stop) {
          while (pauseFor(500ms, stop))
              noteAwake();
      })
{
}

void SleepDetector::noteAwake()
{
    const std::scoped_lock lock(m_mutex);
    const auto before = std::exchange(m_lastAwake, now());
    if (m_lastAwake - before > 2500ms && !m_sleepStart)
        m_sleepStart = before;
}

std::optional<Time> SleepDetector::takeSleepStart()
{
    // After a freeze the caller may run before our own thread does.
    noteAwake();
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_sleepStart, std::nullopt);
}

} // namespace lockscope::monitor

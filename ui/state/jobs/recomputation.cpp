#include "ui/state/jobs/recomputation.h"

namespace lockscope::ui {

using namespace std::chrono_literals;

Recomputation::Recomputation(QObject* owner, const std::function<void()>& start)
{
    m_timer.setSingleShot(true);
    QObject::connect(&m_timer, &QTimer::timeout, owner, start);
}

void Recomputation::requestSoon()
{
    request(m_sinceRun.isValid() ? std::max(0ms, 1000ms - std::chrono::milliseconds(m_sinceRun.elapsed())) : 0ms);
}

void Recomputation::requestNow()
{
    // The short delay merges the requests of one event, and limits the rate while a large tree loads.
    request(m_sinceRun.isValid() ? std::max(0ms, 100ms - std::chrono::milliseconds(m_sinceRun.elapsed())) : 0ms);
}

void Recomputation::request(std::chrono::milliseconds delay)
{
    if (m_job.isRunning())
        m_delayAfterRun = std::min(m_delayAfterRun.value_or(delay), delay);
    else if (!m_timer.isActive() || delay < m_timer.remainingTimeAsDuration())
        m_timer.start(delay);
}

void Recomputation::forget()
{
    m_job.cancel();
    ended();
}

void Recomputation::ended()
{
    if (m_delayAfterRun)
        request(*m_delayAfterRun);
    m_delayAfterRun.reset();
}

} // namespace lockscope::ui

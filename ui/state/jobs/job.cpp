#include "ui/state/jobs/job.h"

namespace lockscope::ui {

Job::Job()
{
    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, &Job::progressed);
}

Job::Control Job::begin()
{
    cancel();
    m_run = {};
    m_progress = std::make_shared<std::atomic<std::size_t>>();
    m_poll.start();
    return {m_run.get_token(), [progress = m_progress](std::size_t count) { *progress = count; }};
}

void Job::cancel()
{
    interrupt();
    endIfLatest(m_run);
}

bool Job::endIfLatest(const std::stop_source& run)
{
    if (run != m_run)
        return false;
    m_run = std::stop_source(std::nostopstate);
    m_poll.stop();
    return true;
}

} // namespace lockscope::ui

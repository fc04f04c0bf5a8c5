#include "lockscope/sim/pace.h"

namespace lockscope::sim {

Time Pace::nowLocked() const
{
    return m_base + std::chrono::duration_cast<Micros>((lockscope::now() - m_realBase) * m_speed);
}

Time Pace::now() const
{
    const std::scoped_lock lock(m_mutex);
    return nowLocked();
}

double Pace::speed() const
{
    const std::scoped_lock lock(m_mutex);
    return m_speed;
}

void Pace::setSpeed(double speed)
{
    const std::scoped_lock lock(m_mutex);
    m_base = nowLocked();
    m_realBase = lockscope::now();
    m_speed = speed;
    m_changed.notify_all();
}

bool Pace::pass(Micros duration, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    for (const auto until = nowLocked() + duration;
         !stop.stop_requested() && (m_speed == 0 || nowLocked() < until);) {
        const auto hasChanged = [this, before = m_speed] { return m_speed != before; };
        if (m_speed == 0)
            m_changed.wait(lock, stop, hasChanged);
        else
            m_changed.wait_for(lock, stop, (until - nowLocked()) / m_speed, hasChanged);
    }
    return !stop.stop_requested();
}

} // namespace lockscope::sim

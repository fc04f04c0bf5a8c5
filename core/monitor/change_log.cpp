#include "lockscope/monitor/change_log.h"

#include <utility>

namespace lockscope::monitor {

using analysis::LockChange;

void ChangeLog::add(LockChange change)
{
    const std::scoped_lock lock(m_mutex);
    m_changes.push_back(std::move(change));
    if (m_changes.size() <= m_capacity)
        return;
    if (m_dropped.dropped++ == 0)
        m_dropped.since = m_changes.front().at;
    m_dropped.at = m_changes.front().at;
    m_changes.pop_front();
}

std::deque<LockChange> ChangeLog::take()
{
    const std::scoped_lock lock(m_mutex);
    if (m_dropped.dropped > 0)
        m_changes.push_front(std::exchange(m_dropped, {.kind = LockChange::Kind::Gap}));
    return std::exchange(m_changes, {});
}

} // namespace lockscope::monitor

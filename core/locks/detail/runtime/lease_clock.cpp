#include "lockscope/locks/detail/runtime/lease_clock.h"

namespace lockscope::locks {

void LeaseClock::noteConnected(TimePoint dialledAt, Duration timeout)
{
    // The previous server may never have passed these on.
    m_unreported.clear();
    m_timeout = timeout;
    m_reported = std::max(m_reported, dialledAt);
}

void LeaseClock::noteReply(TimePoint sentAt, TimePoint answeredAt)
{
    m_lastContact = sentAt;
    if (!m_unreported.empty() && sentAt - m_unreported.back().sentAt < m_timeout / 32)
        return;
    m_unreported.push_back({sentAt, answeredAt});
    if (m_unreported.size() > 64)
        m_unreported.pop_front();
}

void LeaseClock::noteCommit(TimePoint sentAt)
{
    m_lastCommit = sentAt;
    for (; !m_unreported.empty() && m_unreported.front().answeredAt <= sentAt - m_timeout / 4;
         m_unreported.pop_front())
        m_reported = std::max(m_reported, m_unreported.front().sentAt);
    m_deadline = std::max(m_deadline, m_reported + m_timeout - margin());
}

} // namespace lockscope::locks

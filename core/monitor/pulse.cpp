#include "lockscope/monitor/pulse.h"

namespace lockscope::monitor {
namespace {

constexpr int beatsBeforeOutage = 2;

} // namespace

void Pulse::beat(Source& source)
{
    if (m_unanswered == 0)
        m_firstUnanswered = now();
    if (++m_unanswered > beatsBeforeOutage) {
        m_tracker.noteOutage({m_firstUnanswered});
        m_onChange();
    }
    if (const auto& session = source.session();
        session.state == zk::SessionState::Connected && !session.isServerReadOnly)
        source.reachLeader([this] { rest(); });
}

void Pulse::rest()
{
    if (m_unanswered > beatsBeforeOutage) {
        m_tracker.noteOutage({m_firstUnanswered, now()});
        m_onChange();
    }
    m_unanswered = 0;
}

} // namespace lockscope::monitor

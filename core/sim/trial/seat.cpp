#include "lockscope/sim/trial/seat.h"

#include <algorithm>

namespace lockscope::sim::trial {
namespace {

using namespace std::chrono_literals;

constexpr int repeatsOfPolling = 3;

} // namespace

void Traffic::awaitReaction(Duration longest)
{
    m_timeToReact = std::max(m_timeToReact, longest);
    m_hasSetWatch = false;
    m_repeats.clear();
}

void Traffic::expectRequests(Duration at)
{
    m_heardAt = at;
    hasHadEvent = hasJoined = false;
    awaitReaction(4s);
}

void Traffic::hear(const analysis::talk::Message& message, Duration at)
{
    using What = analysis::talk::Message::What;
    if (message.what == What::Action || message.what == What::Fault || message.isHousekeeping)
        return;
    m_heardAt = at;
    switch (message.what) {
    case What::Request:
        ++m_unanswered;
        ++m_repeats[{message.request.op, message.request.path}];
        m_timeToReact = {};
        break;
    case What::Reply:
        m_unanswered = std::max(0, m_unanswered - 1);
        // Curator watches the ensemble's configuration, which is no part of any lock.
        m_hasSetWatch =
            analysis::talk::setsWatch(message.request, message.reply.code) && !message.concerns("/zookeeper");
        hasJoined |= m_hasSetWatch || message.request.op == zk::Op::Multi ||
                     message.request.mode == zk::CreateMode::Ephemeral ||
                     message.request.mode == zk::CreateMode::EphemeralSequential;
        break;
    case What::Event:
        hasHadEvent = true;
        awaitReaction(300ms);
        break;
    case What::Opened:
    case What::Resumed:
        m_sessions[message.session].reset();
        connectedAt = at;
        // Libraries pause before they repeat a request.
        awaitReaction(message.what == What::Resumed ? 2500ms : 1s);
        break;
    case What::Disconnected:
        m_unanswered = 0;
        if (const auto session = m_sessions.find(message.session); session != m_sessions.end())
            session->second = at;
        break;
    case What::Expired: knowsOfExpiry = true; [[fallthrough]];
    case What::Closed:
        m_unanswered = 0;
        m_sessions.erase(message.session);
        break;
    default: break;
    }
}

bool Traffic::isCalm(Duration at, Duration margin) const
{
    if (!m_sessions.empty() && !isConnected())
        return false;
    if (std::ranges::any_of(m_repeats, [](const auto& entry) { return entry.second > repeatsOfPolling; }))
        return true;
    const Duration afterLastRequest = m_hasSetWatch ? 0ms : 300ms;
    return m_unanswered == 0 && at - m_heardAt >= std::max({margin, m_timeToReact, afterLastRequest});
}

bool Traffic::isConnected() const
{
    return std::ranges::any_of(m_sessions, [](const auto& session) { return !session.second; });
}

std::vector<zk::SessionId> Traffic::sessionsAwayFor(Duration length, Duration at) const
{
    std::vector<zk::SessionId> away;
    for (const auto& session : m_sessions)
        if (session.second && at - *session.second >= length)
            away.push_back(session.first);
    return away;
}

std::vector<zk::SessionId> Traffic::sessions() const
{
    std::vector<zk::SessionId> all;
    for (const auto& session : m_sessions)
        all.push_back(session.first);
    return all;
}

} // namespace lockscope::sim::trial

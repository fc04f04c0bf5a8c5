#include "lockscope/monitor/health/surveyor.h"

namespace lockscope::monitor {

using namespace analysis;
using namespace std::chrono_literals;

void Surveyor::noteOwnSession(zk::SessionId session)
{
    if (session != m_ownSession)
        m_connectedAt = now();
    m_ownSession = session;
}

void Surveyor::askIfDue(const SnapshotPointer& snapshot)
{
    if (m_ownSession == 0 || snapshot->link != Link::Live ||
        zk::Clock::now() < std::max(m_earliestSurvey, m_nextSurvey))
        return;
    m_earliestSurvey = zk::Clock::time_point::max();
    m_surveys.post([this, snapshot, connectedAt = m_connectedAt] {
        std::map<zk::SessionId, std::string> holders;
        for (const auto& lock : snapshot->locks)
            for (const auto& contender : lock->contenders)
                if (contender.state == State::Holding && contender.session() != 0)
                    holders.try_emplace(contender.session(), contender.node->path);
        m_executor.post(
            [=, this, survey = surveyConnections(m_ensemble, m_adminPort, holders, m_stopping.get_token())] {
                onSurvey(survey, connectedAt);
            });
    });
}

void Surveyor::onSurvey(const ConnectionSurvey& survey, Time connectedAt)
{
    // A server that refuses `cons` logs a warning each time, so it is not asked again soon.
    m_earliestSurvey = zk::Clock::now() + (survey.establishedAt.empty() && !m_serversTellConnections ? 1h : 5s);
    m_serversTellConnections |= !survey.establishedAt.empty();
    m_nextSurvey = zk::Clock::now() + (survey.connections.disconnected.empty() ? 15s : 5s);
    if (!m_connections || *m_connections != survey.connections)
        m_connections = std::make_shared<const Connections>(survey.connections);
    const bool tellsOfOurs = connectedAt == m_connectedAt && survey.establishedAt.contains(m_ownSession);
    m_onAnswer(tellsOfOurs ? survey.establishedAt.at(m_ownSession) : 0, connectedAt);
}

void Surveyor::stop()
{
    m_stopping.request_stop();
    m_surveys.stop();
}

} // namespace lockscope::monitor

#pragma once

#include "lockscope/monitor/health/connections.h"

namespace lockscope::monitor {

/// Decides when the servers are asked for their clients' connections, and asks on a thread of its own. Use it on
/// its executor only, apart from `stop`.
class Surveyor {
public:
    /// `onAnswer` gets the server's time at which our own connection began, or 0, and our time of that.
    using Listener = std::function<void(std::int64_t serverMilliseconds, Time connectedAt)>;

    Surveyor(zk::Executor& executor, zk::SessionOptions ensemble, std::uint16_t adminPort, Listener onAnswer)
        : m_executor(executor), m_ensemble(std::move(ensemble)), m_adminPort(adminPort),
          m_onAnswer(std::move(onAnswer))
    {
    }

    /// Nothing is asked before the first call.
    void askSoon() { m_nextSurvey = {}; }
    /// 0 while the monitor has no connection.
    void noteOwnSession(zk::SessionId session);
    void askIfDue(const analysis::SnapshotPointer& snapshot);
    /// Waits for a survey that is under way to break off.
    void stop();

    /// Null until the servers have been asked. It stays the same object while their answer stays the same.
    [[nodiscard]] const std::shared_ptr<const analysis::Connections>& connections() const { return m_connections; }

private:
    void onSurvey(const ConnectionSurvey& survey, Time connectedAt);

    zk::Executor& m_executor;
    const zk::SessionOptions m_ensemble;
    const std::uint16_t m_adminPort;
    const Listener m_onAnswer;
    std::stop_source m_stopping;
    zk::Executor m_surveys;
    std::shared_ptr<const analysis::Connections> m_connections;
    zk::Clock::time_point m_earliestSurvey;
    zk::Clock::time_point m_nextSurvey = zk::Clock::time_point::max();
    zk::SessionId m_ownSession = 0;
    Time m_connectedAt{};
    bool m_serversTellConnections = false;
};

} // namespace lockscope::monitor

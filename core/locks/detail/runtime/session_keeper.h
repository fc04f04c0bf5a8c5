#pragma once

#include "lockscope/locks/detail/runtime/lease_clock.h"
#include "lockscope/zk/session.h"

#include <atomic>

namespace lockscope::locks {

/// Owns the session and keeps proving that it is alive, so that holders learn of a loss before the server acts.
class SessionKeeper {
public:
    struct Listener {
        zk::Session::Listener session;
        std::function<bool()> wantsProof; ///< Whether anyone holds or is about to.
        std::function<void()> onHealthChanged;
        std::function<void()> onDeadlinePassed;
    };

    SessionKeeper(zk::Executor& executor, const zk::SessionOptions& options, Listener listener,
                  std::atomic<zk::Clock::time_point>& publishedDeadline);

    void submit(zk::Request request, zk::Session::Completion completion);
    /// Renews the proof now unless it is fresh.
    void proveSoon();

    [[nodiscard]] bool isConnected() const { return m_connected; }
    /// Connected, proved alive since the last disconnect, and with no overdue renewal.
    [[nodiscard]] bool isHealthy() const { return m_healthy; }
    [[nodiscard]] bool allowsGrant() const { return m_healthy && m_clock.allowsGrant(zk::Clock::now()); }
    [[nodiscard]] zk::Clock::duration margin() const { return m_clock.margin(); }

private:
    void onState(const zk::SessionEvent& event);
    void onBeat();
    void prove();
    void noteCommit(zk::Clock::time_point sentAt);

    zk::Executor& m_executor;
    Listener m_listener;
    std::atomic<zk::Clock::time_point>& m_publishedDeadline;
    LeaseClock m_clock;
    zk::Timer m_beat;
    zk::Timer m_deadline;
    std::optional<zk::Clock::time_point> m_provingSince;
    bool m_connected = false;
    bool m_healthy = false;
    bool m_resuming = false;
    std::unique_ptr<zk::Session> m_session;
};

} // namespace lockscope::locks

#pragma once

#include "lockscope/zk/session.h"

#include <deque>

namespace lockscope::monitor {

/// One of the mirror's sessions, with a bounded pipeline. It asks again after a lost connection, and drops all
/// that was asked when the session ends.
class Channel {
public:
    Channel(zk::Executor& executor, const zk::SessionOptions& options, zk::Session::Listener listener);

    void ask(zk::Request request, zk::Session::Completion completion);

    [[nodiscard]] const zk::SessionEvent& status() const { return m_status; }
    /// Connected, and past the events that a reconnect brings for changes of unknown age.
    [[nodiscard]] bool isCaughtUp() const { return m_caughtUp; }

    std::size_t watchBytes = 0;

private:
    struct Question {
        zk::Request request;
        zk::Session::Completion completion;
    };

    void onState(const zk::SessionEvent& event);
    void pump();

    zk::Session::Listener m_listener;
    zk::SessionEvent m_status;
    std::deque<Question> m_unsent;
    std::size_t m_inFlight = 0;
    std::uint64_t m_sessionNumber = 0;
    bool m_caughtUp = false;
    std::unique_ptr<zk::Session> m_session;
};

} // namespace lockscope::monitor

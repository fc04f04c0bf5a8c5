#pragma once

#include "lockscope/zk/session.h"

#include <deque>
#include <vector>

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

/// The mirror's sessions. A reconnect sends all of a session's watches in one packet, which the server limits to
/// 1 MiB, so a large tree needs several.
class Channels {
public:
    struct Listener {
        std::function<void(Channel&)> onState;
        std::function<void(Channel&, const zk::WatchEvent&)> onWatch;
    };

    /// Opens the first session.
    Channels(zk::Executor& executor, zk::SessionOptions options, std::size_t most, std::size_t bytesEach,
             Listener listener);

    /// A session that has room for a watch of that size. Null if there can be none.
    Channel* withRoom(std::size_t bytes);
    /// The size of a watch in that packet.
    [[nodiscard]] std::size_t watchBytes(const std::string& path) const;

    [[nodiscard]] Channel& first() const { return *m_channels.front(); }
    /// Whether a session that has been connected is not caught up now.
    [[nodiscard]] bool isAnyBehind() const;
    [[nodiscard]] std::optional<Error> failure() const;

private:
    zk::Executor& m_executor;
    const zk::SessionOptions m_options;
    const std::size_t m_most;
    const std::size_t m_bytesEach;
    const Listener m_listener;
    std::vector<std::unique_ptr<Channel>> m_channels;
};

} // namespace lockscope::monitor

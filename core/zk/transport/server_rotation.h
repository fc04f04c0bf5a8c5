#pragma once

#include "lockscope/zk/transport/handshake.h"

#include <mutex>

namespace lockscope::zk {

/// Connects one session to each of an ensemble's servers in turn.
class ServerRotation {
public:
    /// `onFailure` is called from `greetNext` whenever every server has been tried in vain.
    ServerRotation(std::vector<Endpoint> servers, SessionOptions options,
                   std::function<void(const Error&)> onFailure);

    /// Tries the servers that are left in this round. Nothing if none of them answered. One thread at a time may
    /// call it.
    std::optional<ServerConnection> greetNext(const std::string& request, Waiter& waiter);
    /// The last failure since a server answered. A refusal is kept in preference to silence.
    [[nodiscard]] std::optional<Error> lastFailure() const;

private:
    void noteFailure(const Endpoint& server, const Error& error);

    std::vector<Endpoint> m_servers;
    const SessionOptions m_options;
    const std::function<void(const Error&)> m_onFailure;
    std::size_t m_nextServer = 0;
    std::size_t m_failures = 0;
    mutable std::mutex m_mutex;
    std::optional<Error> m_lastFailure;
};

} // namespace lockscope::zk

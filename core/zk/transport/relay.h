#pragma once

#include "lockscope/zk/transport/handshake.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace lockscope::zk {

/// Lets Debian's C client, which knows only plain TCP, reach a secured ensemble. The client connects to a port on
/// loopback, and the relay connects onward, to each server in turn. One relay serves one session.
///
/// Any local process can reach that port, so the relay admits only a client that knows a random secret. The C
/// client sends it as the password of its session, and the relay swaps it for the real password in both
/// directions.
class Relay {
public:
    /// `onFailure` is called on another thread whenever every server has been tried in vain. Throws Error.
    Relay(std::vector<Endpoint> servers, SessionOptions options, std::function<void(const Error&)> onFailure);
    /// Gives the client's last requests a moment to reach the server.
    ~Relay();

    [[nodiscard]] Endpoint entrance() const { return {"127.0.0.1", portOf(m_listener)}; }
    [[nodiscard]] const std::string& secret() const { return m_secret; }
    /// The last failure since a server answered. A refusal is kept in preference to silence.
    [[nodiscard]] std::optional<Error> lastFailure() const;

private:
    struct Caller {
        std::unique_ptr<Stream> stream;
        std::string request;
    };

    void admitCallers(const std::stop_token& stop);
    /// Returns true if the client has not sent its whole handshake yet.
    bool readHandshake(Caller& caller);
    void serve(Stream& client, std::string request, const std::stop_token& stop);
    std::optional<ServerConnection> greetNextServer(const std::string& request, Waiter& waiter);
    void noteFailure(const Endpoint& server, const Error& error);
    void setCarrying(bool isCarrying);

    std::vector<Endpoint> m_servers;
    const SessionOptions m_options;
    const std::function<void(const Error&)> m_onFailure;
    std::string m_secret;
    Descriptor m_listener;

    // Only the thread that serves the client uses these, and there is one at a time.
    std::string m_sessionPassword = std::string(sessionPasswordBytes, 0);
    std::size_t m_nextServer = 0;
    std::size_t m_failures = 0;

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::optional<Error> m_lastFailure;
    bool m_isCarrying = false;

    std::jthread m_serving;
    std::jthread m_admitting;
};

} // namespace lockscope::zk

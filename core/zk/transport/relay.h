#pragma once

#include "lockscope/zk/transport/server_rotation.h"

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
    [[nodiscard]] std::optional<Error> lastFailure() const { return m_servers.lastFailure(); }

private:
    struct Caller {
        std::unique_ptr<Stream> stream;
        std::string request;
    };

    void admitCallers(const std::stop_token& stop);
    /// Returns true if the client has not sent its whole handshake yet.
    bool readHandshake(Caller& caller);
    void serve(Stream& client, std::string request, const std::stop_token& stop);
    void setCarrying(bool isCarrying);

    ServerRotation m_servers;
    std::string m_secret;
    Descriptor m_listener;

    // Only the thread that serves the client uses this, and there is one at a time.
    std::string m_sessionPassword = std::string(sessionPasswordBytes, 0);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_isCarrying = false;

    std::jthread m_serving;
    std::jthread m_admitting;
};

} // namespace lockscope::zk

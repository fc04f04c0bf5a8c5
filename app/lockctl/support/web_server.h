#pragma once

#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <vector>

namespace httplib {
class Server;
}

namespace lockscope::cli {

/// A thin layer over cpp-httplib, which answers GET requests on threads of its own.
class WebServer {
public:
    struct Answer {
        int status;
        std::string contentType;
        std::string body;
    };

    /// Binds to "HOST:PORT", ":PORT" or "PORT". On loopback, or if `allowedHosts` has any, a request for another
    /// host name is refused. Throws Error.
    WebServer(const std::string& address, const std::vector<std::string>& allowedHosts);
    ~WebServer();

    void answer(const char* path, std::function<Answer()> handler);
    void start();
    [[nodiscard]] const std::string& url() const { return m_url; }

private:
    std::unique_ptr<httplib::Server> m_server;
    std::string m_url;
    std::jthread m_thread;
};

} // namespace lockscope::cli

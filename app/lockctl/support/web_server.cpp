#include "support/web_server.h"

#include "support/connection.h"
#include "support/terminal.h"

#include "lockscope/base/text.h"

#include <httplib.h>

namespace lockscope::cli {

WebServer::WebServer(const std::string& address) : m_server(std::make_unique<httplib::Server>())
{
    static const QRegularExpression form(R"(^(?:(?:\[([^\]]+)\]|([^:\s]*)):)?(\d{1,5})$)");
    const auto match = form.match(fromUtf8(address).trimmed());
    int port = match.captured(3).toInt();
    if (!match.hasMatch() || port > 65535)
        refuseUsage(Text::tr("--listen takes HOST:PORT, such as 127.0.0.1:9478 or 0.0.0.0:9478."));
    const auto named = match.captured(1) + match.captured(2);
    const auto host = named.isEmpty() ? std::string("127.0.0.1") : named.toStdString();

    // The library's default would let a second server share the port, and answer half of the scrapes.
    m_server->set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    m_server->set_payload_max_length(1 << 10);
    m_server->set_keep_alive_timeout(1);
    m_server->set_default_headers({{"X-Content-Type-Options", "nosniff"}});
    // Only GET has anything to answer, so no request's body is ever read into memory.
    m_server->set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        if (request.method == "GET" || request.method == "HEAD")
            return httplib::Server::HandlerResponse::Unhandled;
        response.status = 405;
        return httplib::Server::HandlerResponse::Handled;
    });
    errno = 0;
    port = port == 0 ? m_server->bind_to_any_port(host) : m_server->bind_to_port(host, port) ? port : -1;
    if (port < 0)
        throw Error(Cause::Unreachable,
                    Text::tr("Cannot listen on %1: %2.")
                        .arg(fromUtf8(address), errno == EADDRINUSE || errno == EACCES
                                                    ? qt_error_string()
                                                    : Text::tr("it is no address of this machine"))
                        .toStdString());
    m_url = "http://" + (match.captured(1).isEmpty() ? host : '[' + host + ']') + ':' + std::to_string(port);
}

WebServer::~WebServer()
{
    m_server->stop();
}

void WebServer::answer(const char* path, std::function<Answer()> handler)
{
    m_server->Get(path, [handler = std::move(handler)](const httplib::Request&, httplib::Response& response) {
        auto answer = handler();
        response.status = answer.status;
        response.set_header("Content-Type", answer.contentType);
        response.body = std::move(answer.body);
    });
}

void WebServer::start()
{
    m_thread = std::jthread([this] { m_server->listen_after_bind(); });
    // A server that is not running yet would not hear `stop`.
    while (!m_server->is_running())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

} // namespace lockscope::cli

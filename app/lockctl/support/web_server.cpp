#include "support/web_server.h"

#include "support/connection.h"
#include "support/terminal.h"

#include "lockscope/base/text.h"

#include <arpa/inet.h>
#include <httplib.h>

namespace lockscope::cli {
namespace {

/// The name or address in "HOST" or "HOST:PORT", in lower case. Empty if it has another form.
QString hostIn(const std::string& text)
{
    static const QRegularExpression form(R"(^(\[[0-9a-f:.]+\]|[\w.-]*?)\.?(?::\d*)?$)");
    return form.match(fromUtf8(text).trimmed().toLower()).captured(1);
}

bool isAddress(const QString& host)
{
    in_addr ignored{};
    return host.startsWith('[') || inet_pton(AF_INET, qUtf8Printable(host), &ignored) == 1;
}

/// Whether every address of the host is on the loopback interface.
bool isLoopback(const std::string& host)
{
    std::vector<std::string> addresses;
    httplib::hosted_at(host, addresses);
    return std::ranges::all_of(addresses, [](const std::string& address) {
        return address.starts_with("127.") || address.starts_with("::ffff:127.") || address == "::1";
    });
}

/// The names under which the server answers. Empty if it answers under any.
QStringList namesToAnswer(const std::string& ownHost, const std::vector<std::string>& allowedHosts)
{
    if (allowedHosts.empty() && !isLoopback(ownHost))
        return {};
    QStringList names{"localhost", fromUtf8(ownHost).toLower()};
    for (const auto& allowed : allowedHosts) {
        names << hostIn(allowed);
        if (names.last().isEmpty())
            refuse(Text::tr("--allow-host takes a host name, such as metrics.example.com."));
    }
    return names;
}

/// A web page can point its own name at our address and then read our answers. Its requests carry that name. An
/// address cannot be misused in that way, and no browser leaves the header out.
bool isMeantForUs(const httplib::Request& request, const QStringList& names)
{
    const auto host = hostIn(request.get_header_value("Host"));
    return names.isEmpty() || !request.has_header("Host") || isAddress(host) || names.contains(host);
}

} // namespace

WebServer::WebServer(const std::string& address, const std::vector<std::string>& allowedHosts)
    : m_server(std::make_unique<httplib::Server>())
{
    static const QRegularExpression form(R"(^(?:(?:\[([^\]]+)\]|([^:\s]*)):)?(\d{1,5})$)");
    const auto match = form.match(fromUtf8(address).trimmed());
    int port = match.captured(3).toInt();
    if (!match.hasMatch() || port > 65535)
        refuse(Text::tr("--listen takes HOST:PORT, such as 127.0.0.1:9478 or 0.0.0.0:9478."));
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
    m_server->set_pre_routing_handler(
        [names = namesToAnswer(host, allowedHosts)](const httplib::Request& request, httplib::Response& response) {
            if (!isMeantForUs(request, names)) {
                response.status = 403;
                response.set_content("This host name is not served. Add it with --allow-host.\n", "text/plain");
            } else if (request.method != "GET" && request.method != "HEAD") {
                // Refusing it here means that no request's body is ever read into memory.
                response.status = 405;
            } else {
                return httplib::Server::HandlerResponse::Unhandled;
            }
            return httplib::Server::HandlerResponse::Handled;
        });
    errno = 0;
    if (port == 0)
        port = m_server->bind_to_any_port(host);
    else if (!m_server->bind_to_port(host, port))
        port = -1;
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

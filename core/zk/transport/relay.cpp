#include "lockscope/zk/transport/relay.h"

#include "lockscope/zk/detail/resources.h"

#include <algorithm>
#include <list>
#include <sys/random.h>
#include <sys/socket.h>

namespace lockscope::zk {
namespace {

using namespace std::chrono_literals;

constexpr auto timeForLastRequests = 500ms;
constexpr std::size_t maxCallersBeforeHandshake = 16;
constexpr std::size_t maxConnectRequestBytes = 64;
constexpr std::size_t maxBufferedBytes = 1 << 18;

/// Compares in constant time, so that timing gives nothing of the secret away.
bool isSameSecret(std::string_view one, std::string_view other)
{
    int difference = 0;
    for (std::size_t i = 0; i < one.size(); ++i)
        difference |= one[i] ^ other[i];
    return difference == 0;
}

pollfd interestIn(const Stream& stream, bool wantsInput, const std::string& output)
{
    const auto events = static_cast<short>((wantsInput ? POLLIN : 0) | (output.empty() ? 0 : POLLOUT));
    return {events == 0 ? -1 : stream.descriptor(), events, 0};
}

/// Moves bytes both ways until the connection is over.
void carry(Stream& client, Stream& server, std::string toClient, Waiter& waiter)
{
    std::string toServer;
    waiter.setDeadline(Clock::time_point::max());
    bool clientIsOpen = true;
    bool serverIsOpen = true;
    while (true) {
        // A server that has closed may have sent the reason first, so what it sent is still passed on.
        if (!server.send(toServer))
            toServer.clear();
        if (!client.send(toClient) || !clientIsOpen)
            toClient.clear();
        if (!serverIsOpen && toClient.empty())
            return;
        std::array ends{interestIn(client, clientIsOpen && toServer.size() < maxBufferedBytes, toClient),
                        interestIn(server, serverIsOpen && toClient.size() < maxBufferedBytes, toServer)};
        if (!waiter.wait(ends))
            return;
        // The client's last request closes its session. Hanging up before the server does could discard that.
        if (clientIsOpen && (ends[0].revents & ~POLLOUT) != 0 && !client.receive(toServer)) {
            clientIsOpen = false;
            waiter.setDeadline(Clock::now() + timeForLastRequests);
        }
        if (serverIsOpen && (ends[1].revents & ~POLLOUT) != 0)
            serverIsOpen = server.receive(toClient);
    }
}

} // namespace

Relay::Relay(std::vector<Endpoint> servers, SessionOptions options, std::function<void(const Error&)> onFailure)
    : m_servers(std::move(servers), std::move(options), std::move(onFailure)), m_secret(sessionPasswordBytes, 0),
      m_listener(listenOnLoopback())
{
    if (getrandom(m_secret.data(), m_secret.size(), 0) != std::ssize(m_secret))
        throw Error(Cause::OutOfResources,
                    "Cannot make a random secret: " + std::generic_category().message(errno) + '.');
    try {
        m_admitting = std::jthread([this](const std::stop_token& stop) { admitCallers(stop); });
    } catch (const std::system_error& error) {
        throw outOfThreads(error);
    }
}

Relay::~Relay()
{
    m_admitting = {};
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, timeForLastRequests, [this] { return !m_isCarrying; });
    lock.unlock();
    m_serving = {};
}

// All handshakes are read at once, so that a silent caller cannot keep our own client out.
void Relay::admitCallers(const std::stop_token& stop)
{
    std::list<Caller> callers;
    while (!stop.stop_requested()) {
        try {
            for (Waiter waiter(stop);;) {
                std::vector<pollfd> descriptors{{m_listener.get(), POLLIN, 0}};
                for (const auto& caller : callers)
                    descriptors.push_back({caller.stream->descriptor(), POLLIN, 0});
                waiter.wait(descriptors);
                if (descriptors[0].revents != 0)
                    callers.push_back({std::make_unique<PlainStream>(
                                           Descriptor(accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC))),
                                       {}});
                for (auto caller = callers.begin(); caller != callers.end();)
                    caller = readHandshake(*caller) ? std::next(caller) : callers.erase(caller);
                if (callers.size() > maxCallersBeforeHandshake)
                    callers.pop_front();
            }
        } catch (const std::runtime_error&) {
            // Either we are stopping, or descriptors or threads have run out. The C client will call again.
            callers.clear();
            std::this_thread::sleep_for(stop.stop_requested() ? 0ms : 50ms);
        }
    }
}

bool Relay::readHandshake(Caller& caller)
{
    auto& request = caller.request;
    const bool isOpen = caller.stream->receive(request);
    const auto size = 4 + static_cast<std::size_t>(static_cast<std::uint32_t>(integerAt(request, 0)));
    if (!isOpen || size > maxConnectRequestBytes || request.size() > size)
        return false;
    if (request.size() < size)
        return true;
    if (size < passwordInRequest + m_secret.size() ||
        !isSameSecret(m_secret, std::string_view(request).substr(passwordInRequest)))
        return false;
    // The client has given up its earlier connection.
    m_serving = {};
    m_serving = std::jthread([this, admitted = std::move(caller)](const std::stop_token& stop) {
        serve(*admitted.stream, admitted.request, stop);
    });
    return false;
}

void Relay::serve(Stream& client, std::string request, const std::stop_token& stop)
{
    try {
        Waiter waiter(stop);
        if (auto server = m_servers.greetNext(
                request.replace(passwordInRequest, m_secret.size(), m_sessionPassword), waiter)) {
            auto& response = server->response;
            if (grantsSession(response))
                m_sessionPassword = response.substr(passwordInResponse, m_secret.size());
            setCarrying(true);
            carry(client, *server->stream,
                  response.replace(passwordInResponse, m_secret.size(), m_secret) + server->receivedSince, waiter);
        }
    } catch (const Error&) {
        // The client sees its connection close, and calls again.
    }
    shutdown(client.descriptor(), SHUT_RDWR);
    setCarrying(false);
}

void Relay::setCarrying(bool isCarrying)
{
    const std::scoped_lock lock(m_mutex);
    m_isCarrying = isCarrying;
    m_changed.notify_all();
}

} // namespace lockscope::zk

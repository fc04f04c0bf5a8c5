#include "lockscope/zk/transport/server_rotation.h"

#include <algorithm>
#include <fmt/core.h>
#include <random>

namespace lockscope::zk {
namespace {

using namespace std::chrono_literals;

bool isRefusal(const Error& error)
{
    return error.cause() != Cause::Unreachable && error.cause() != Cause::UnknownHost;
}

} // namespace

ServerRotation::ServerRotation(std::vector<Endpoint> servers, SessionOptions options,
                               std::function<void(const Error&)> onFailure)
    : m_servers(std::move(servers)), m_options(std::move(options)), m_onFailure(std::move(onFailure))
{
    std::ranges::shuffle(m_servers, std::minstd_rand(std::random_device()()));
}

std::optional<Error> ServerRotation::lastFailure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lastFailure;
}

std::optional<ServerConnection> ServerRotation::greetNext(const std::string& request, Waiter& waiter)
{
    // The pause grows with each round that has failed, but stays short enough for a session to survive an
    // election.
    if (const auto rounds = static_cast<int>(std::min<std::size_t>(m_failures / m_servers.size(), 10));
        m_failures % m_servers.size() == 0)
        waiter.sleep(std::min(100ms * rounds, m_options.sessionTimeout / 10));
    // A silent server must leave time for the next, both within the connect timeout and before the C client gives
    // up.
    const auto patience =
        std::min(m_options.connectTimeout * (m_servers.size() > 1 ? 2 : 4) / 5, m_options.sessionTimeout * 3 / 5);
    do {
        const auto& server = m_servers[m_nextServer++ % m_servers.size()];
        try {
            waiter.setDeadline(Clock::now() + patience);
            auto greeted = greet(server, m_options, request, waiter);
            m_failures = 0;
            const std::scoped_lock lock(m_mutex);
            m_lastFailure.reset();
            return greeted;
        } catch (const Error& error) {
            if (error.cause() == Cause::Closed)
                throw;
            noteFailure(server, error);
        }
    } while (++m_failures % m_servers.size() != 0);
    m_onFailure(*lastFailure());
    return {};
}

void ServerRotation::noteFailure(const Endpoint& server, const Error& error)
{
    const std::scoped_lock lock(m_mutex);
    if (m_lastFailure && isRefusal(*m_lastFailure) && !isRefusal(error))
        return;
    const auto* const verdict = error.cause() == Cause::Unreachable ? "No ZooKeeper server answered at"
                                : error.cause() == Cause::Untrusted ? "Cannot trust"
                                                                    : "Cannot connect to";
    m_lastFailure = Error(error.cause(), fmt::format("{} {}. {}", verdict, server.text(), error.what()));
}

} // namespace lockscope::zk

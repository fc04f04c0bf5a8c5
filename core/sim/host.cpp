#include "lockscope/sim/host.h"

#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"

#include <QScopeGuard>

namespace lockscope::sim {
namespace {

using namespace std::chrono_literals;
using zk::Clock;

std::shared_ptr<Connection> dial(const Network& network, const Group& group)
{
    const sandbox::RouteOptions listening{.wiretap = network.wiretap, .party = analysis::talk::simulatedParty};
    auto route = network.proxy
                     ? std::make_unique<sandbox::Route>(network.proxy, network.servers.endpoints, listening)
                     : nullptr;
    auto options = network.options;
    options.servers = route ? route->connectString(network.servers.chroot) : network.servers.text();
    return Connection::open(group, options, std::move(route));
}

} // namespace

Error tooManyClients(const std::system_error& cause)
{
    return {Cause::BadArgument,
            Text::tr("This machine cannot run so many clients: %1.").arg(cause.what()).toStdString()};
}

std::shared_ptr<Connection> Host::connection(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    if (m_current)
        return m_current;
    const auto downUntil = m_downUntil;
    lock.unlock();
    pauseUntil(downUntil, stop);

    {
        std::unique_lock slotsLock(m_network.connectSlotsMutex);
        m_network.connectSlotFreed.wait(slotsLock, [this] { return m_network.freeConnectSlots > 0; });
        --m_network.freeConnectSlots;
    }
    const auto dialled = qScopeGuard([this] {
        const std::scoped_lock slotsLock(m_network.connectSlotsMutex);
        ++m_network.freeConnectSlots;
        m_network.connectSlotFreed.notify_one();
    });
    if (stop.stop_requested())
        throw Error(Cause::Closed, "The run has stopped.");
    lock.lock();
    try {
        if (!m_current)
            m_current = dial(m_network, m_group);
    } catch (const std::system_error& error) {
        throw tooManyClients(error);
    }
    auto connection = m_current;
    lock.unlock();
    connection->connect(stop);
    return connection;
}

std::shared_ptr<Connection> Host::current() const
{
    const std::scoped_lock lock(m_mutex);
    return m_current;
}

std::shared_ptr<Connection> Host::retire()
{
    const std::scoped_lock lock(m_mutex);
    if (m_current) {
        m_earlierCounters.requests += m_current->counters().requests;
        m_earlierCounters.wakeUps += m_current->counters().wakeUps;
    }
    return std::exchange(m_current, nullptr);
}

void Host::crash(Milliseconds downtime)
{
    const auto connection = retire();
    if (!connection)
        return;
    connection->route->refuse();
    {
        const std::scoped_lock lock(m_mutex);
        m_downUntil = Clock::now() + downtime;
        m_crashed.push_back({Clock::now() + 2 * connection->session().timeout, connection});
    }
    connection->crashed.request_stop();
}

void Host::dropExpiredConnections()
{
    std::vector<CrashedConnection> expired;
    const std::scoped_lock lock(m_mutex);
    for (; !m_crashed.empty() && m_crashed.front().expired < Clock::now(); m_crashed.pop_front())
        expired.push_back(std::move(m_crashed.front()));
}

void Host::exit()
{
    retire();
}

void Host::heal(bool alsoCrashed)
{
    const std::scoped_lock lock(m_mutex);
    if (m_current && m_current->route)
        m_current->route->heal();
    if (alsoCrashed)
        for (const auto& crashed : m_crashed)
            crashed.connection->route->heal();
}

void Host::shutDown(Clock::time_point deadline)
{
    std::vector<std::shared_ptr<Connection>> connections{retire()};
    {
        const std::scoped_lock lock(m_mutex);
        for (auto& crashed : std::exchange(m_crashed, {}))
            connections.push_back(std::move(crashed.connection));
    }
    // Only a connected client can tell the server to end its session.
    for (const auto& connection : connections)
        while (connection && connection->session().state == zk::SessionState::Disconnected &&
               Clock::now() < deadline)
            std::this_thread::sleep_for(5ms);
}

Counters Host::counters() const
{
    const std::scoped_lock lock(m_mutex);
    const auto running = m_current ? m_current->counters() : Counters();
    return {m_earlierCounters.requests + running.requests, m_earlierCounters.wakeUps + running.wakeUps};
}

} // namespace lockscope::sim

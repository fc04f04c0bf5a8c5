#include "lockscope/sandbox/fault_proxy.h"

#include "lockscope/zk/error.h"
#include "lockscope/zk/transport/handshake.h"

#include <QScopeGuard>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

namespace lockscope::sandbox {

using zk::Clock;

FaultProxy::FaultProxy() : m_poller(epoll_create1(EPOLL_CLOEXEC)), m_alarm(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
    watch(m_alarm.get(), 0);
    m_thread = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

FaultProxy::~FaultProxy()
{
    m_thread.request_stop();
    wake();
}

void FaultProxy::wake()
{
    eventfd_write(m_alarm.get(), 1);
}

void FaultProxy::watch(int descriptor, std::uint64_t id)
{
    epoll_event event{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, {.u64 = id}};
    epoll_ctl(m_poller.get(), EPOLL_CTL_ADD, descriptor, &event);
}

void FaultProxy::serve(const std::stop_token& stop)
{
    std::array<epoll_event, 256> events{};
    int timeout = -1;
    while (!stop.stop_requested()) {
        const int count = epoll_wait(m_poller.get(), events.data(), events.size(), timeout);
        const std::scoped_lock lock(m_mutex);
        for (int i = 0; i < count; ++i) {
            const std::uint64_t id = events[static_cast<std::size_t>(i)].data.u64;
            if (const auto entrance = m_entrances.find(id); entrance != m_entrances.end())
                admit(entrance->second);
            else
                pump(id);
        }
        // A busy connection can ask for its next turn at once, and must not keep the others waiting.
        for (const auto began = Clock::now(); !m_due.empty() && m_due.begin()->first <= began;)
            pump(m_due.extract(m_due.begin()).value().second);
        timeout = -1;
        if (!m_due.empty()) {
            const auto left = std::chrono::ceil<zk::Milliseconds>(m_due.begin()->first - Clock::now());
            timeout = std::max(0, static_cast<int>(left.count()));
        }
    }
}

void FaultProxy::admit(Entrance& entrance)
{
    while (true) {
        const int accepted = accept4(entrance.listener.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (accepted < 0)
            return;
        Descriptor client(accepted);
        if (entrance.route->m_state.common.refusing)
            continue;
        try {
            auto tunnel = std::make_unique<Tunnel>(std::move(client), entrance.target, entrance.route->m_state);
            const auto id = ++m_lastId;
            for (const int descriptor : tunnel->descriptors())
                watch(descriptor, id);
            m_passages.emplace(id, Passage{std::move(tunnel), entrance.route});
            entrance.route->m_passageIds.insert(id);
        } catch (const Error&) {
            // The client sees a closed connection, as it would without the proxy.
        }
    }
}

void FaultProxy::pump(std::uint64_t id)
{
    const auto found = m_passages.find(id);
    if (found == m_passages.end())
        return;
    auto& passage = found->second;
    if (!passage.tunnel->pump()) {
        passage.route->m_passageIds.erase(id);
        m_passages.erase(found);
    } else if (const auto due = passage.tunnel->nextDue()) {
        m_due.emplace(*due, id);
    }
}

Route::Route(std::shared_ptr<FaultProxy> proxy, const std::vector<zk::Endpoint>& targets,
             const RouteOptions& options)
    : m_proxy(std::move(proxy)),
      m_targets(targets), m_state{{.opaque = options.isOpaque}, {}, {}, options.wiretap, options.party}
{
    std::vector<Descriptor> listeners(targets.size());
    for (auto& listener : listeners) {
        const auto port = options.firstPort == 0 ? 0 : options.firstPort + m_entrances.size();
        listener = listenOnLoopback(static_cast<std::uint16_t>(port));
        m_entrances.push_back({"127.0.0.1", portOf(listener)});
    }
    const std::scoped_lock lock(m_proxy->m_mutex);
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const auto id = m_entranceIds.emplace_back(++m_proxy->m_lastId);
        m_proxy->watch(listeners[i].get(), id);
        m_proxy->m_entrances.emplace(id, FaultProxy::Entrance{std::move(listeners[i]), targets[i], this});
    }
}

Route::~Route()
{
    const std::scoped_lock lock(m_proxy->m_mutex);
    // If the client has just asked to close its session, that request still reaches the server.
    for (const auto id : std::set(m_passageIds))
        m_proxy->pump(id);
    closeTunnels();
    for (const auto id : m_entranceIds)
        m_proxy->m_entrances.erase(id);
}

std::string Route::connectString(std::string chroot) const
{
    return zk::ConnectString{m_entrances, std::move(chroot)}.text();
}

void Route::closeTunnels(zk::SessionId session)
{
    for (const auto id : std::set(m_passageIds)) {
        if (session == everyone || m_proxy->m_passages.at(id).tunnel->session() == session) {
            m_proxy->m_passages.erase(id);
            m_passageIds.erase(id);
        }
    }
}

void Route::change(zk::SessionId session, const std::function<void(Conditions&)>& edit)
{
    const std::scoped_lock lock(m_proxy->m_mutex);
    edit(session == everyone ? m_state.common : m_state.bySession[session]);
    for (const auto id : m_passageIds)
        m_proxy->m_due.emplace(Clock::now(), id);
    m_proxy->wake();
}

void Route::cut(zk::SessionId session)
{
    change(session, [](Conditions& conditions) { conditions.cut = true; });
}

void Route::refuse(zk::SessionId session)
{
    change(session, [&](Conditions& conditions) {
        conditions.refusing = true;
        closeTunnels(session);
    });
}

void Route::reset()
{
    change(everyone, [this](Conditions&) { closeTunnels(); });
}

void Route::setLatency(zk::Milliseconds latency, zk::SessionId session)
{
    change(session, [&](Conditions& conditions) { conditions.latency = latency; });
}

void Route::holdRequest(RequestPattern pattern)
{
    change(everyone, [&](Conditions& conditions) { conditions.toHold = std::move(pattern); });
}

void Route::loseReply(RequestPattern pattern, zk::SessionId session)
{
    change(session, [&](Conditions& conditions) { conditions.toLose = std::move(pattern); });
}

// No call expires another's session. So we take it over with its password and close it, and keep its client away
// meanwhile, because it would take the session back.
void Route::endSession(zk::SessionId session)
{
    std::unique_lock lock(m_proxy->m_mutex);
    const auto known = m_state.tickets.find(session);
    if (known == m_state.tickets.end())
        return;
    const auto handshake = zk::connectPacket(known->second, 0, false);
    lock.unlock();
    refuse(session);
    const auto letBackIn = qScopeGuard([&] { heal(session); });
    zk::Waiter waiter({});
    waiter.setDeadline(Clock::now() + std::chrono::seconds(20));
    // A handshake of the client may still have been on its way, and would then break our connection. So the
    // session has ended only once a server refuses it.
    for (std::size_t attempt = 0;; ++attempt) {
        try {
            auto taken = zk::greet(m_targets[attempt % m_targets.size()], {}, handshake, waiter);
            if (!zk::grantsSession(taken.response))
                return;
            if (taken.stream->sendAll(zk::closePacket(), waiter))
                taken.stream->receivePacket(taken.receivedSince, waiter);
        } catch (const Error&) {
            if (attempt >= 3 * m_targets.size())
                throw;
        }
    }
}

void Route::imitate(ServerKind kind)
{
    change(everyone, [kind](Conditions& conditions) { conditions.serverKind = kind; });
}

void Route::heal(zk::SessionId session)
{
    change(everyone, [&](Conditions& conditions) {
        if (session != everyone) {
            m_state.bySession.erase(session);
            return;
        }
        conditions = {.opaque = conditions.opaque,
                      .serverKind = conditions.serverKind,
                      .requests = conditions.requests,
                      .bytes = conditions.bytes,
                      .lostReplies = conditions.lostReplies};
    });
}

Conditions Route::conditions(zk::SessionId session) const
{
    const std::scoped_lock lock(m_proxy->m_mutex);
    const auto own = m_state.bySession.find(session);
    return own == m_state.bySession.end() ? m_state.common : own->second;
}

} // namespace lockscope::sandbox

#include "lockscope/sandbox/fault_proxy.h"

#include "lockscope/zk/error.h"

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
        while (!m_due.empty() && m_due.begin()->first <= Clock::now())
            pump(m_due.extract(m_due.begin()).value().second);
        timeout = -1;
        if (!m_due.empty())
            timeout =
                std::max(0, static_cast<int>(
                                std::chrono::ceil<zk::Milliseconds>(m_due.begin()->first - Clock::now()).count()));
    }
}

void FaultProxy::admit(Entrance& entrance)
{
    for (int accepted = 0;
         (accepted = accept4(entrance.listener.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC)) >= 0;) {
        Descriptor client(accepted);
        if (entrance.route->m_conditions.refusing)
            continue;
        try {
            auto tunnel = std::make_unique<Tunnel>(std::move(client), entrance.target);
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
    if (!passage.tunnel->pump(passage.route->m_conditions)) {
        passage.route->m_passageIds.erase(id);
        m_passages.erase(found);
    } else if (const auto due = passage.tunnel->nextDue()) {
        m_due.emplace(*due, id);
    }
}

Route::Route(std::shared_ptr<FaultProxy> proxy, const std::vector<zk::Endpoint>& targets, Traffic traffic)
    : m_proxy(std::move(proxy))
{
    m_conditions.opaque = traffic == Traffic::Opaque;
    std::vector<Descriptor> listeners(targets.size());
    for (auto& listener : listeners) {
        listener = listenOnLoopback();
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

void Route::closeTunnels()
{
    for (const auto id : std::exchange(m_passageIds, {}))
        m_proxy->m_passages.erase(id);
}

void Route::change(const std::function<void(Conditions&)>& edit)
{
    const std::scoped_lock lock(m_proxy->m_mutex);
    edit(m_conditions);
    for (const auto id : m_passageIds)
        m_proxy->m_due.emplace(Clock::now(), id);
    m_proxy->wake();
}

void Route::cut()
{
    change([](Conditions& conditions) { conditions.cut = true; });
}

void Route::refuse()
{
    change([this](Conditions& conditions) {
        conditions.refusing = true;
        closeTunnels();
    });
}

void Route::reset()
{
    change([this](Conditions&) { closeTunnels(); });
}

void Route::setLatency(zk::Milliseconds latency)
{
    change([&](Conditions& conditions) { conditions.latency = latency; });
}

void Route::holdRequest(RequestPattern pattern)
{
    change([&](Conditions& conditions) { conditions.toHold = std::move(pattern); });
}

void Route::loseReply(RequestPattern pattern)
{
    change([&](Conditions& conditions) { conditions.toLose = std::move(pattern); });
}

void Route::imitate(ServerKind kind)
{
    change([kind](Conditions& conditions) { conditions.serverKind = kind; });
}

void Route::heal()
{
    change([](Conditions& conditions) {
        conditions = {.opaque = conditions.opaque,
                      .serverKind = conditions.serverKind,
                      .requests = conditions.requests,
                      .bytes = conditions.bytes,
                      .lostReplies = conditions.lostReplies};
    });
}

Conditions Route::conditions() const
{
    const std::scoped_lock lock(m_proxy->m_mutex);
    return m_conditions;
}

} // namespace lockscope::sandbox

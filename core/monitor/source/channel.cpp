#include "lockscope/monitor/source/channel.h"

#include <algorithm>

namespace lockscope::monitor {
namespace {

// Half of the server's default globalOutstandingLimit, so that its other clients are not throttled.
constexpr std::size_t maxInFlight = 500;

} // namespace

Channel::Channel(zk::Executor& executor, const zk::SessionOptions& options, zk::Session::Listener listener)
    : m_listener(std::move(listener)),
      m_session(zk::openSession(executor, options,
                                {[this](const zk::SessionEvent& event) { onState(event); }, m_listener.onWatch}))
{
}

void Channel::ask(zk::Request request, zk::Session::Completion completion)
{
    m_unsent.push_back({std::move(request), std::move(completion)});
    pump();
}

void Channel::onState(const zk::SessionEvent& event)
{
    m_status = event;
    m_caughtUp = false;
    if (event.state == zk::SessionState::Expired || event.state == zk::SessionState::Failed) {
        ++m_sessionNumber;
        m_unsent.clear();
        m_inFlight = 0;
    } else if (event.state == zk::SessionState::Connected) {
        m_unsent.push_front({zk::Request::sync("/"), [this](zk::Reply&&) {
                                 m_caughtUp = true;
                                 m_listener.onState(m_status);
                             }});
    }
    m_listener.onState(event);
    pump();
}

void Channel::pump()
{
    while (m_status.state == zk::SessionState::Connected && m_inFlight < maxInFlight && !m_unsent.empty()) {
        auto question = std::move(m_unsent.front());
        m_unsent.pop_front();
        ++m_inFlight;
        auto request = question.request;
        m_session->submit(std::move(request), [this, question = std::move(question),
                                               session = m_sessionNumber](zk::Reply&& reply) mutable {
            if (session != m_sessionNumber)
                return;
            --m_inFlight;
            if (reply.interrupted())
                m_unsent.push_back(std::move(question));
            else
                question.completion(std::move(reply));
            pump();
        });
    }
}

Channels::Channels(zk::Executor& executor, zk::SessionOptions options, std::size_t most, std::size_t bytesEach,
                   Listener listener)
    : m_executor(executor), m_options(std::move(options)), m_most(most), m_bytesEach(bytesEach),
      m_listener(std::move(listener))
{
    withRoom(0);
}

Channel* Channels::withRoom(std::size_t bytes)
{
    for (const auto& channel : m_channels)
        if (channel->watchBytes + bytes <= m_bytesEach)
            return channel.get();
    if (m_channels.size() >= m_most)
        return nullptr;
    const auto index = m_channels.size();
    m_channels.push_back(std::make_unique<Channel>(
        m_executor, m_options,
        zk::Session::Listener{
            [this, index](const zk::SessionEvent&) { m_listener.onState(*m_channels[index]); },
            [this, index](const zk::WatchEvent& event) { m_listener.onWatch(*m_channels[index], event); }}));
    return m_channels.back().get();
}

std::size_t Channels::watchBytes(const std::string& path) const
{
    // Each path travels with four bytes of length, and with the chroot, which ends the connect string.
    const auto slash = m_options.servers.find('/');
    return 4 + path.size() + (slash == std::string::npos ? 0 : m_options.servers.size() - slash);
}

bool Channels::isAnyBehind() const
{
    return std::ranges::any_of(m_channels, [](const auto& channel) {
        return !channel->isCaughtUp() && channel->status().state != zk::SessionState::Connecting;
    });
}

std::optional<Error> Channels::failure() const
{
    for (const auto& channel : m_channels)
        if (channel->status().failure)
            return channel->status().failure;
    return {};
}

} // namespace lockscope::monitor

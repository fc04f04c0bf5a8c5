#include "lockscope/monitor/channel.h"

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

} // namespace lockscope::monitor

#include "lockscope/zk/blocking_session.h"

#include <utility>

namespace lockscope::zk {

BlockingSession::BlockingSession(const SessionOptions& options, std::stop_token stop)
    : BlockingSession(options, WithoutWaiting())
{
    const auto isSettled = [](const SessionEvent& status) { return status.state != SessionState::Connecting; };
    if (const auto failure = awaitStatus(isSettled, std::move(stop)).failure)
        throw Error(*failure);
}

BlockingSession::BlockingSession(SessionOptions options, WithoutWaiting) : m_options(std::move(options))
{
    reopen();
}

void BlockingSession::reopen()
{
    const auto onState = [this](const SessionEvent& event) {
        const std::scoped_lock lock(m_mutex);
        m_status = event;
        m_changed.notify_all();
    };
    const auto onWatch = [this](const WatchEvent& event) {
        const std::scoped_lock lock(m_mutex);
        m_events.push_back(event);
        m_changed.notify_all();
    };
    m_executor.run([&] {
        m_session.reset();
        onState({});
        m_session = openSession(m_executor, m_options, {onState, onWatch});
    });
}

BlockingSession::~BlockingSession()
{
    m_executor.run([this] { m_session.reset(); });
}

SessionEvent BlockingSession::awaitStatus(const std::function<bool(const SessionEvent&)>& isReached,
                                          std::stop_token stop)
{
    std::unique_lock lock(m_mutex);
    if (!m_changed.wait(lock, std::move(stop), [&] { return isReached(m_status); }))
        throw Error(Cause::Closed, "Connecting was cancelled.");
    return m_status;
}

Reply BlockingSession::call(Request request)
{
    return std::move(callAll({std::move(request)}).front());
}

std::optional<Reply> BlockingSession::call(Request request, std::stop_token stop)
{
    // The reply may come after this function has returned.
    const auto answer = std::make_shared<std::optional<Reply>>();
    m_executor.run([&] {
        m_session->submit(std::move(request), [this, answer](Reply&& reply) {
            const std::scoped_lock lock(m_mutex);
            *answer = std::move(reply);
            m_changed.notify_all();
        });
    });
    std::unique_lock lock(m_mutex);
    // Even a caller that is stopped needs to learn of a node that it has created.
    if (!m_changed.wait(lock, std::move(stop), [&] { return answer->has_value(); }))
        m_changed.wait_for(lock, m_options.sessionTimeout * 2,
                           [&] { return answer->has_value() || m_status.state != SessionState::Connected; });
    return *answer;
}

std::vector<Reply> BlockingSession::callAll(std::vector<Request> requests)
{
    std::vector<Reply> replies(requests.size());
    auto unanswered = requests.size();
    m_executor.run([&] {
        for (std::size_t i = 0; i < requests.size(); ++i)
            m_session->submit(std::move(requests[i]), [&, i](Reply&& reply) {
                const std::scoped_lock lock(m_mutex);
                replies[i] = std::move(reply);
                if (--unanswered == 0)
                    m_changed.notify_all();
            });
    });
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return unanswered == 0; });
    return replies;
}

std::vector<WatchEvent> BlockingSession::takeEvents()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_events, {});
}

std::vector<WatchEvent> BlockingSession::awaitEvents(SessionId session, std::stop_token stop)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, std::move(stop), [&] {
        return !m_events.empty() || m_status.id != session || m_status.state == SessionState::Expired ||
               m_status.failure;
    });
    return std::exchange(m_events, {});
}

SessionEvent BlockingSession::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

} // namespace lockscope::zk

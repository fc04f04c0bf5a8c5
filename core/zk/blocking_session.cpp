#include "lockscope/zk/blocking_session.h"

#include <utility>

namespace lockscope::zk {

BlockingSession::BlockingSession(const SessionOptions& options, std::stop_token stop)
{
    const auto onState = [this](const SessionEvent& event) {
        const std::scoped_lock lock(m_mutex);
        m_status = event;
        m_changed.notify_all();
    };
    const auto onWatch = [this](const WatchEvent& event) {
        const std::scoped_lock lock(m_mutex);
        m_events.push_back(event);
    };
    m_executor.run([&] { m_session = openSession(m_executor, options, {onState, onWatch}); });

    std::unique_lock lock(m_mutex);
    const bool settled =
        m_changed.wait(lock, std::move(stop), [this] { return m_status.state != SessionState::Connecting; });
    const auto failure = settled ? m_status.failure : Error(Cause::Closed, "Connecting was cancelled.");
    lock.unlock();
    if (failure) {
        close();
        throw Error(*failure);
    }
}

BlockingSession::~BlockingSession()
{
    close();
}

void BlockingSession::close()
{
    m_executor.run([this] { m_session.reset(); });
}

Reply BlockingSession::call(Request request)
{
    return std::move(callAll({std::move(request)}).front());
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

SessionEvent BlockingSession::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

} // namespace lockscope::zk

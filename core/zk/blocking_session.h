#pragma once

#include "lockscope/zk/session.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>

namespace lockscope::zk {

/// A session for code that may wait: each call returns its reply.
class BlockingSession {
public:
    /// Waits for the connection. Throws Error if there is none, or if `stop` is requested first.
    explicit BlockingSession(const SessionOptions& options, std::stop_token stop = {});
    struct WithoutWaiting {};
    /// Only starts to connect.
    BlockingSession(SessionOptions options, WithoutWaiting);
    ~BlockingSession();

    /// Closes the session, and starts to connect a new one.
    void reopen();
    /// Waits until `isReached` accepts the status, and returns that status. Throws Error if `stop` comes first.
    SessionEvent awaitStatus(const std::function<bool(const SessionEvent&)>& isReached, std::stop_token stop);

    Reply call(Request request);
    /// After `stop`, it waits only while the session is connected, and is empty if it gives up.
    std::optional<Reply> call(Request request, std::stop_token stop);
    /// Sends the requests together. The replies have the same order.
    std::vector<Reply> callAll(std::vector<Request> requests);

    /// The watch events since the last call of this function.
    std::vector<WatchEvent> takeEvents();
    /// Waits for events, and takes them. Empty if that session ends or `stop` is requested first.
    std::vector<WatchEvent> awaitEvents(SessionId session, std::stop_token stop);
    [[nodiscard]] SessionEvent status() const;

private:
    const SessionOptions m_options;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    SessionEvent m_status;
    std::vector<WatchEvent> m_events;
    Executor m_executor;
    std::unique_ptr<Session> m_session;
};

} // namespace lockscope::zk

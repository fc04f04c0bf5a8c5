#pragma once

#include "lockscope/zk/session.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace lockscope::zk {

/// A session for code that may wait: each call returns its reply.
class BlockingSession {
public:
    /// Waits for the connection. Throws Error if there is none, or if `stop` is requested first.
    explicit BlockingSession(const SessionOptions& options, std::stop_token stop = {});
    ~BlockingSession();

    Reply call(Request request);
    /// Sends the requests together. The replies have the same order.
    std::vector<Reply> callAll(std::vector<Request> requests);

    /// The watch events since the last call of this function.
    std::vector<WatchEvent> takeEvents();
    [[nodiscard]] SessionEvent status() const;

private:
    void close();

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    SessionEvent m_status;
    std::vector<WatchEvent> m_events;
    Executor m_executor;
    std::unique_ptr<Session> m_session;
};

} // namespace lockscope::zk

#pragma once

#include "lockscope/zk/executor.h"
#include "lockscope/zk/options.h"
#include "lockscope/zk/protocol.h"

namespace lockscope::zk {

/// A ZooKeeper session that renews itself after expiry.
///
/// - Calls, callbacks and destruction all happen on one executor. A callback never runs inside `submit`.
/// - Replies and watch events keep the server's order. Every request is answered once, unless the Session is
///   destroyed first.
/// - Requests that are made while disconnected wait for the connection, but never cross into a new session.
/// - Disconnected is announced before the ConnectionLoss replies that it causes, and Expired or Failed before the
///   SessionExpired ones.
/// - A completion may destroy the Session, unless its reply is SessionExpired. A listener may not.
class Session {
public:
    using Completion = std::function<void(Reply&&)>;
    struct Listener {
        std::function<void(const SessionEvent&)> onState;
        std::function<void(const WatchEvent&)> onWatch;
    };

    virtual ~Session() = default;
    virtual void submit(Request request, Completion completion) = 0;
};

/// Starts to connect with the C client. Throws Error if the options make no sense.
std::unique_ptr<Session> openSession(Executor& executor, SessionOptions options, Session::Listener listener);

/// Like `openSession`, but it speaks the protocol itself, and so has the calls for whole trees. It refuses to
/// write. Its watches end with the connection, even if the session does not.
std::unique_ptr<Session> openReadingSession(Executor& executor, const SessionOptions& options,
                                            Session::Listener listener);

} // namespace lockscope::zk

#pragma once

#include "lockscope/zk/error.h"
#include "lockscope/zk/executor.h"
#include "lockscope/zk/protocol.h"
#include "lockscope/zk/retry_policy.h"

#include <optional>

namespace lockscope::zk {

struct SessionOptions {
    std::string servers{}; ///< HOST[:PORT][,...][/chroot]
    Milliseconds sessionTimeout{5000};
    Milliseconds connectTimeout{5000};
    RetryPolicy retry{};
    std::string digest{};        ///< "user:password", or empty for none.
    std::vector<Acl> acl{Acl{}}; ///< For the nodes that the session creates.
};

enum class SessionState {
    Connecting,   ///< No session yet.
    Connected,    ///< Also after a reconnect that kept the session.
    Disconnected, ///< The session may still be alive.
    Expired,      ///< Its nodes and watches are gone or given up. A new session is on its way.
    Failed,       ///< The retries are used up. Attempts go on at the policy's cap.
};

struct SessionEvent {
    SessionState state = SessionState::Connecting;
    SessionId id = 0;
    Milliseconds timeout{};         ///< As negotiated.
    Clock::time_point dialledAt{};  ///< The server cannot have seen this connection earlier.
    std::optional<Error> failure{}; ///< Set with Failed.
};

/// A ZooKeeper session that renews itself after expiry.
///
/// Calls, callbacks and destruction all happen on one executor. A callback never runs inside `submit`. Replies and
/// watch events keep the server's order, and every request is answered once, unless the Session is destroyed
/// first. Requests made while disconnected wait for the connection. Disconnected is announced before the
/// ConnectionLoss replies that it causes, and Expired or Failed before the SessionExpired ones. No request crosses
/// into a new session. A completion may destroy the Session, which then closes in the background, unless its reply
/// is SessionExpired. A listener may not.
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

} // namespace lockscope::zk

#pragma once

#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/session.h"

#include <stop_token>

namespace lockscope::zk {

/// What carries one session, across its reconnections. Its callbacks run on the executor.
class Backend {
public:
    struct Listener {
        std::function<void(SessionState, Clock::time_point)> onState;
        std::function<void(const WatchEvent&)> onWatch;
        std::function<void(const Error&)> onTransportFailure;
    };

    virtual ~Backend() = default;

    /// Waits for DNS, unless stop is requested, so another thread calls it. Throws Error.
    virtual void open(const std::vector<Endpoint>& servers, const SessionOptions& options,
                      const std::stop_token& stop) = 0;
    /// The listener hears nothing before this call.
    virtual void deliverStates() = 0;
    /// Why no server has been reached. Nothing for a plain connection.
    [[nodiscard]] virtual std::optional<Error> transportFailure() const = 0;
    virtual bool authenticate(const std::string& digest) = 0;
    virtual void submit(const Request& request, Session::Completion completion) = 0;
    /// Sends the newest of the calls that `usesNewerCalls` stands for, in a form that can change nothing.
    virtual void tryNewestCall(Session::Completion completion) = 0;

    /// Silences it, and hands over the unanswered requests.
    virtual std::vector<Session::Completion> abandon() = 0;
    /// Waits for the replies under way, or for 2 s on a silent link. Any thread may call it after `abandon`.
    virtual void close() = 0;

    /// Why the session has ended, if that was not by expiry.
    [[nodiscard]] virtual std::optional<Error> refusal() const = 0;
    [[nodiscard]] virtual SessionId sessionId() const = 0;
    [[nodiscard]] virtual Milliseconds negotiatedTimeout() const = 0;

    /// Whether the server knows `create2`, containers and the removal of watches. Without it, older calls are
    /// used.
    bool usesNewerCalls = false;
    /// Set it before opening.
    bool acceptsReadOnlyServer = false;
};

} // namespace lockscope::zk

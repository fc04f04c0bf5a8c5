#pragma once

#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/detail/closer.h"
#include "lockscope/zk/session.h"

#include <list>
#include <mutex>
#include <stop_token>

namespace lockscope::zk {

class Relay;

/// One handle of the C client, which is one session. It converts the C types, and posts callbacks to the executor.
class Handle : public std::enable_shared_from_this<Handle> {
public:
    struct Listener {
        std::function<void(SessionState, Clock::time_point)> onState;
        std::function<void(const WatchEvent&)> onWatch;
    };

    Handle(Executor& executor, std::string chroot, std::vector<Acl> acl, Listener listener);
    ~Handle();

    /// Waits for DNS, unless stop is requested. The C client resolves names again for each reconnection. Throws
    /// Error.
    void open(const std::vector<Endpoint>& servers, Milliseconds sessionTimeout, const std::stop_token& stop);
    /// Like `open`, through a relay. Its failures are reported on the executor. Throws Error.
    void openSecured(std::vector<Endpoint> servers, const SessionOptions& options,
                     std::function<void(const Error&)> onFailure);
    /// Why the relay has not reached a server. Nothing for a plain connection.
    [[nodiscard]] std::optional<Error> transportFailure() const;
    /// Lets another thread call `open`: changes of state are kept until `deliverStates` is called on the executor.
    void holdBackStates() { m_heldBackStates.emplace(); }
    void deliverStates();
    bool authenticate(const std::string& digest);
    void submit(const Request& request, Session::Completion completion);
    /// Sends the newest of the calls that `usesNewerCalls` stands for, in a form that can change nothing.
    void tryNewestCall(Session::Completion completion);

    /// Silences the handle and hands over the unanswered requests.
    std::vector<Session::Completion> abandon();
    /// Waits for the replies under way, or for 2 s on a silent link. Any thread may call it after `abandon`.
    void close();

    /// Why the server has ended the session, if it did so because of our credentials.
    [[nodiscard]] std::optional<Error> refusal() const;
    [[nodiscard]] SessionId sessionId() const;
    [[nodiscard]] Milliseconds negotiatedTimeout() const;

    /// Whether the server knows `create2`, containers and the removal of watches. Without it, older calls are
    /// used.
    bool usesNewerCalls = false;
    /// Set it before opening.
    bool acceptsReadOnlyServer = false;

private:
    struct Call;
    struct Callbacks;

    void start(const std::string& hosts, Milliseconds sessionTimeout, std::string_view password);
    int send(const Request& request, Call& call);
    int sendMulti(const Request& request, Call& call);
    int sendCreate(const Request& request, const char* path, Call& call);
    void complete(Call& call, int status);
    Call& addCall(const std::string& path, Session::Completion completion);
    void announce(SessionState state, Clock::time_point at);

    Executor& m_executor;
    const std::string m_chroot;
    const std::vector<Acl> m_acl;
    Listener m_listener;
    std::list<Call> m_calls;
    _zhandle* m_handle = nullptr;
    std::optional<std::vector<std::pair<SessionState, Clock::time_point>>> m_heldBackStates;
    int m_refusalCode = 0;
    bool m_abandoned = false;
    std::mutex m_openingMutex;
    bool m_isLeftBehind = false; ///< Nobody waits for `open` any more, so the executor may be gone.
    Closer m_closer;
    std::unique_ptr<Relay> m_relay;
};

} // namespace lockscope::zk

#pragma once

#include "lockscope/zk/closer.h"
#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/session.h"

#include <list>

namespace lockscope::zk {

/// One handle of the C client, which is one session. Converts at the boundary and posts to the executor.
class Handle : public std::enable_shared_from_this<Handle> {
public:
    struct Listener {
        std::function<void(SessionState, Clock::time_point)> onState;
        std::function<void(const WatchEvent&)> onWatch;
    };

    Handle(Executor& executor, std::string chroot, std::vector<Acl> acl, Listener listener);
    ~Handle();

    bool open(std::vector<Endpoint> addresses, Milliseconds sessionTimeout);
    bool authenticate(const std::string& digest);
    void submit(const Request& request, Session::Completion completion);

    /// Silences the handle and hands over the unanswered requests.
    std::vector<Session::Completion> abandon();
    /// Waits for the replies under way, or for 2 s on a silent link. Any thread may call it after `abandon`.
    void close();

    [[nodiscard]] SessionId sessionId() const;
    [[nodiscard]] Milliseconds negotiatedTimeout() const;

private:
    struct Call;
    struct Callbacks;

    int send(const Request& request, Call& call);
    int sendMulti(const Request& request, Call& call);
    void complete(Call& call, int status);
    [[nodiscard]] std::string toServerPath(const std::string& path) const;
    [[nodiscard]] std::string fromServerPath(std::string_view path) const;

    Executor& m_executor;
    const std::string m_chroot;
    const std::vector<Acl> m_acl;
    Listener m_listener;
    std::list<Call> m_calls;
    _zhandle* m_handle = nullptr;
    bool m_abandoned = false;
    Closer m_closer;
};

} // namespace lockscope::zk

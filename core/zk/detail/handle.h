#pragma once

#include "lockscope/zk/detail/backend.h"
#include "lockscope/zk/detail/closer.h"

#include <list>
#include <mutex>
#include <stop_token>

namespace lockscope::zk {

class Relay;

/// One handle of the C client, which is one session. It converts the C types, and posts callbacks to the executor.
class Handle final : public Backend, public std::enable_shared_from_this<Handle> {
public:
    Handle(Executor& executor, std::string chroot, std::vector<Acl> acl, Listener listener);
    ~Handle() override;

    void open(const std::vector<Endpoint>& servers, const SessionOptions& options,
              const std::stop_token& stop) override;
    void deliverStates() override;
    [[nodiscard]] std::optional<Error> transportFailure() const override;
    bool authenticate(const std::string& digest) override;
    void submit(const Request& request, Session::Completion completion) override;
    void tryNewestCall(Session::Completion completion) override;
    std::vector<Session::Completion> abandon() override;
    void close() override;
    [[nodiscard]] std::optional<Error> refusal() const override;
    [[nodiscard]] SessionId sessionId() const override;
    [[nodiscard]] Milliseconds negotiatedTimeout() const override;

private:
    struct Call;
    struct Callbacks;

    void openThroughRelay(const std::vector<Endpoint>& servers, const SessionOptions& options);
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
    std::optional<std::vector<std::pair<SessionState, Clock::time_point>>> m_heldBackStates{std::in_place};
    int m_refusalCode = 0;
    bool m_abandoned = false;
    std::mutex m_openingMutex;
    bool m_isLeftBehind = false; ///< Nobody waits for `open` any more, so the executor may be gone.
    Closer m_closer;
    std::unique_ptr<Relay> m_relay;
};

} // namespace lockscope::zk

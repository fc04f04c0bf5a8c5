#include "lockscope/zk/session.h"

#include "lockscope/zk/detail/acl_inheritance.h"
#include "lockscope/zk/detail/handle.h"
#include "lockscope/zk/detail/resources.h"
#include "lockscope/zk/detail/wire.h"
#include "lockscope/zk/transport/dial.h"
#include "lockscope/zk/transport/sasl.h"
#include "lockscope/zk/transport/ssh.h"
#include "lockscope/zk/transport/tls.h"

#include <fmt/core.h>
#include <random>
#include <utility>

namespace lockscope::zk {
namespace {

// The C client never declares expiry itself, and can wait for ever on a server that lost its data.
constexpr int timeoutsBeforeGivingUp = 2;
// A session that ends sooner than this counts as a failed attempt, so that the next one backs off.
constexpr std::chrono::milliseconds shortestUsefulSession{100};

/// Trying again soon would not change these answers, so the user hears of them at once.
bool isFinal(const Error& error)
{
    const auto cause = error.cause();
    return cause == Cause::MissingChroot || cause == Cause::NotPermitted || cause == Cause::Untrusted ||
           cause == Cause::BadCredentialFile;
}

class RenewingSession final : public Session {
public:
    enum class Speaker : bool { CClient, Wire };

    RenewingSession(Executor& executor, SessionOptions options, Listener listener, Speaker speaker)
        : m_executor(executor), m_options(std::move(options)), m_servers(ConnectString::parse(m_options.servers)),
          m_speaker(speaker), m_listener(std::move(listener)), m_timer(executor), m_diagnosisTimer(executor)
    {
        dial();
    }

    ~RenewingSession() override
    {
        if (m_handle) {
            m_handle->abandon();
            m_handle->close();
        }
    }

    void submit(Request request, Completion completion) override
    {
        if (m_status.state == SessionState::Connected)
            send(std::move(request), std::move(completion));
        else
            m_waiting.emplace_back(std::move(request), std::move(completion));
    }

private:
    void send(Request request, Completion completion)
    {
        if (m_inheritance)
            m_inheritance->submit(std::move(request), std::move(completion));
        else
            m_handle->submit(request, std::move(completion));
    }

    /// Given servers in read-only mode, it tries only those.
    void dial(const std::vector<Endpoint>& readOnlyServers = {})
    {
        m_timer.start(m_options.connectTimeout, [this] { attemptFailed(unreachable()); });
        if (m_opening)
            return;
        try {
            // DNS can block for long, and the executor has timeouts to keep.
            m_opener =
                std::jthread([this, alive = std::weak_ptr(m_alive), readOnlyServers](const std::stop_token& stop) {
                    m_executor.post([this, alive, next = openHandle(readOnlyServers, stop)] {
                        if (!alive.expired()) {
                            m_opening = false;
                            next();
                        }
                    });
                });
            m_opening = true;
        } catch (const std::system_error& error) {
            m_timer.start({}, [this, failure = outOfThreads(error)] { attemptFailed(failure); });
        }
    }

    std::shared_ptr<Backend> makeBackend()
    {
        Backend::Listener listener{[this](SessionState state, Clock::time_point at) { onHandleState(state, at); },
                                   m_listener.onWatch, [this](const Error& error) { onTransportFailure(error); }};
        if (m_speaker == Speaker::Wire)
            return std::make_shared<Wire>(m_executor, m_servers.chroot, std::move(listener));
        return std::make_shared<Handle>(m_executor, m_servers.chroot, m_options.acl, std::move(listener));
    }

    /// Runs on a thread of its own, and returns what the executor should do next.
    Executor::Task openHandle(const std::vector<Endpoint>& readOnlyServers, const std::stop_token& stop)
    {
        try {
            const auto handle = makeBackend();
            handle->acceptsReadOnlyServer = !readOnlyServers.empty();
            const auto& servers = readOnlyServers.empty() ? m_servers.endpoints : readOnlyServers;
            if (m_options.isSecured())
                prepareTransport(m_options, stop);
            const auto dialledAt = Clock::now();
            handle->open(servers, m_options, stop);
            return [this, handle, dialledAt] { adopt(handle, dialledAt); };
        } catch (const Error& error) {
            return [this, error = outOfDescriptors().value_or(error)] { attemptFailed(error); };
        }
    }

    void adopt(const std::shared_ptr<Backend>& handle, Clock::time_point dialledAt)
    {
        m_timer.start(m_options.connectTimeout, [this] { attemptFailed(unreachable()); });
        m_established = false;
        m_authenticated = m_options.digest.empty();
        m_status.dialledAt = dialledAt;
        m_handle = handle;
        if (m_options.acl.empty() && m_options.hasLogin())
            m_inheritance = std::make_shared<AclInheritance>(
                [this](const Request& request, Completion done) { m_handle->submit(request, std::move(done)); },
                m_options.digest.substr(0, m_options.digest.find(':')));
        if (!handle->acceptsReadOnlyServer && (m_failures == 0 || m_options.acceptsReadOnlyServer))
            m_diagnosisTimer.start(m_options.connectTimeout / 4, [this] { startDiagnosis(); });
        handle->deliverStates();
    }

    /// The C client does not say why it gets no session, so we look at the servers ourselves.
    void startDiagnosis()
    {
        try {
            m_diagnoser = std::jthread([this, alive = std::weak_ptr(m_alive)](const std::stop_token& stop) {
                const auto found = diagnose(m_servers.endpoints, m_options, stop);
                if (stop.stop_requested())
                    return;
                m_executor.post([this, alive, found] {
                    if (!alive.expired())
                        onDiagnosis(found);
                });
            });
        } catch (const std::system_error&) {
            m_diagnosis = {};
        }
    }

    /// A server in read-only mode is the last resort, and is left as soon as another one has a quorum.
    void onDiagnosis(const Diagnosis& found)
    {
        if (!m_handle)
            return;
        if (m_established && m_status.isServerReadOnly) {
            if (found.hasQuorum)
                expire();
            else
                m_diagnosisTimer.start(m_options.connectTimeout, [this] { startDiagnosis(); });
        } else if (!m_established && !m_handle->acceptsReadOnlyServer) {
            m_diagnosis = found;
            if (m_options.acceptsReadOnlyServer && !found.readOnlyServers.empty()) {
                retireHandle();
                dial(found.readOnlyServers);
            }
        }
    }

    /// A session that exists keeps trying, because one refusal may be a server that is being set up.
    void onTransportFailure(const Error& error)
    {
        if (!m_established && (isFinal(error) || error.cause() == Cause::UnknownHost))
            attemptFailed(error);
    }

    void onHandleState(SessionState state, Clock::time_point at)
    {
        if (state == SessionState::Connected) {
            m_authenticated = m_authenticated || m_handle->authenticate(m_options.digest);
            if (!m_authenticated)
                return;
            if (m_established)
                becomeConnected();
            else
                checkServer();
        } else if (state == SessionState::Expired) {
            if (const auto refusal = m_handle->refusal())
                attemptFailed(*refusal);
            else if (m_established)
                expire();
            else
                attemptFailed(unreachable());
        } else if (m_status.state == SessionState::Connected && m_status.isServerReadOnly) {
            // No other server knows this session.
            expire();
        } else if (m_status.state == SessionState::Connected) {
            m_status.dialledAt = at;
            m_timer.start(m_status.timeout * timeoutsBeforeGivingUp, [this] { expire(); });
            announce(SessionState::Disconnected);
        }
    }

    /// ClickHouse Keeper hangs up on a call that it does not know, and the session is lost with the connection. So
    /// we ask once, before the session has anything to lose.
    void checkServer()
    {
        if (m_options.onlyReads || m_serverHasNewerCalls)
            return checkAccess();
        m_handle->tryNewestCall([this](Reply&& reply) {
            if (reply.code == Code::SessionExpired)
                return;
            m_serverHasNewerCalls = reply.code == Code::NodeExists || reply.code == Code::NoAuth;
            if (!*m_serverHasNewerCalls) {
                retireHandle();
                dial();
            } else if (m_servers.chroot.empty()) {
                becomeConnected();
            } else {
                checkAccess();
            }
        });
    }

    /// A server that demands a login says so only at the first request. The same request finds a missing chroot.
    void checkAccess()
    {
        m_handle->submit(Request::exists("/"), [this](Reply&& reply) {
            if (reply.code == Code::NoNode)
                attemptFailed(Error(Cause::MissingChroot,
                                    fmt::format("The chroot {} does not exist on the server.", m_servers.chroot)));
            else if (!reply.interrupted())
                becomeConnected();
        });
    }

    void becomeConnected()
    {
        m_timer.cancel();
        m_diagnosisTimer.cancel();
        m_diagnosis = {};
        m_status.isServerReadOnly = m_handle->acceptsReadOnlyServer;
        if (m_status.isServerReadOnly)
            m_diagnosisTimer.start(m_options.connectTimeout, [this] { startDiagnosis(); });
        if (!m_established)
            m_establishedAt = Clock::now();
        m_established = true;
        m_failures = 0;
        m_handle->usesNewerCalls = m_serverHasNewerCalls.value_or(false);
        m_status.id = m_handle->sessionId();
        m_status.timeout = m_handle->negotiatedTimeout();
        for (auto& [request, completion] : std::exchange(m_waiting, {}))
            send(std::move(request), std::move(completion));
        announce(SessionState::Connected);
    }

    void expire()
    {
        auto unanswered = retireHandle();
        if (Clock::now() - m_establishedAt > shortestUsefulSession) {
            m_shortSessions = 0;
            dial();
        } else {
            dialLater(m_shortSessions++);
        }
        end(SessionState::Expired, std::move(unanswered));
    }

    void attemptFailed(const Error& error)
    {
        // Before the session is established, the only request is our own check, which needs no answer.
        const bool hadSession = m_handle && m_established;
        auto unanswered = retireHandle();
        const int retry = m_failures++;
        dialLater(retry);
        if (isFinal(error) || retry >= m_options.retry.retries)
            end(SessionState::Failed, hadSession ? std::move(unanswered) : std::vector<Completion>(), error);
    }

    void dialLater(int retry)
    {
        m_timer.start(m_options.retry.delay(retry, std::uniform_real_distribution()(m_random)),
                      [this] { dial(); });
    }

    std::vector<Completion> retireHandle()
    {
        if (!m_handle)
            return {};
        m_diagnosisTimer.cancel();
        m_inheritance.reset();
        auto unanswered = m_handle->abandon();
        const auto close = [handle = std::exchange(m_handle, nullptr)] { handle->close(); };
        try {
            m_closer = std::jthread(close);
        } catch (const std::system_error&) {
            // With no thread to spare, the executor does it. That must not be inside one of the handle's
            // callbacks.
            m_executor.post(close);
        }
        return unanswered;
    }

    void end(SessionState state, std::vector<Completion> unanswered, std::optional<Error> failure = {})
    {
        for (auto& waiting : std::exchange(m_waiting, {}))
            unanswered.push_back(std::move(waiting.second));
        announce(state, std::move(failure));
        for (const auto& completion : unanswered)
            completion(Reply{.code = Code::SessionExpired});
    }

    void announce(SessionState state, std::optional<Error> failure = {})
    {
        m_status.state = state;
        m_status.failure = std::move(failure);
        m_listener.onState(m_status);
    }

    [[nodiscard]] Error unreachable() const
    {
        // The C client does not report that it could not open a socket.
        if (const auto shortage = outOfDescriptors())
            return *shortage;
        if (!m_diagnosis.readOnlyServers.empty())
            return {Cause::Unreachable,
                    fmt::format("The server {} is in read-only mode, because its ensemble has lost its quorum.{}",
                                m_diagnosis.readOnlyServers.front().text(),
                                m_options.acceptsReadOnlyServer
                                    ? " It opens no session for reading unless localSessionsEnabled is set."
                                    : "")};
        if (const auto failure = m_handle ? m_handle->transportFailure() : std::nullopt)
            return *failure;
        if (m_opening && m_options.ssh)
            return {Cause::Unreachable,
                    fmt::format("The login to the SSH host {} has not finished.", m_options.ssh->host)};
        if (m_opening && !m_options.isSecured())
            return {Cause::UnknownHost,
                    fmt::format("The name server did not answer for {} in time.", m_servers.text())};
        return {Cause::Unreachable,
                fmt::format("No ZooKeeper server answered at {} within {:g} s.{}{}", m_servers.text(),
                            std::chrono::duration<double>(m_options.connectTimeout).count(),
                            m_diagnosis.sentence.empty() ? "" : " ", m_diagnosis.sentence)};
    }

    Executor& m_executor;
    const SessionOptions m_options;
    const ConnectString m_servers;
    const Speaker m_speaker;
    const Listener m_listener;
    SessionEvent m_status;
    std::shared_ptr<Backend> m_handle;
    std::shared_ptr<AclInheritance> m_inheritance; ///< Null unless new nodes take their parent's ACL.
    std::vector<std::pair<Request, Completion>> m_waiting;
    Timer m_timer;
    Timer m_diagnosisTimer;
    Diagnosis m_diagnosis;
    std::minstd_rand m_random{std::random_device()()};
    int m_failures = 0;
    int m_shortSessions = 0;
    Clock::time_point m_establishedAt;
    std::optional<bool> m_serverHasNewerCalls;
    bool m_opening = false;
    bool m_established = false;
    bool m_authenticated = false;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
    std::jthread m_opener;
    std::jthread m_diagnoser;
    std::jthread m_closer;
};

void checkOptions(const SessionOptions& options)
{
    using namespace std::chrono_literals;
    if (options.sessionTimeout < 100ms || options.sessionTimeout > 24h)
        throw Error(Cause::BadArgument, "The session timeout must be from 100 ms to 24 hours.");
    if (options.connectTimeout <= 0ms || options.connectTimeout > 24h)
        throw Error(Cause::BadArgument, "The connection timeout must be above zero and at most 24 hours.");
    if (options.tls)
        loadTlsFiles(*options.tls);
    if (options.sasl)
        requireSasl();
    if (options.ssh)
        checkSshHost(options.ssh->host);
}

} // namespace

std::unique_ptr<Session> openSession(Executor& executor, SessionOptions options, Session::Listener listener)
{
    checkOptions(options);
    return std::make_unique<RenewingSession>(executor, std::move(options), std::move(listener),
                                             RenewingSession::Speaker::CClient);
}

std::unique_ptr<Session> openReadingSession(Executor& executor, const SessionOptions& options,
                                            Session::Listener listener)
{
    checkOptions(options);
    return std::make_unique<RenewingSession>(executor, options.forReading(), std::move(listener),
                                             RenewingSession::Speaker::Wire);
}

} // namespace lockscope::zk

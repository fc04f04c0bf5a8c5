#include "lockscope/zk/session.h"

#include "lockscope/zk/handle.h"

#include <fmt/core.h>
#include <random>
#include <utility>

namespace lockscope::zk {
namespace {

// The C client never declares expiry itself, and can wait for ever on a server that lost its data.
constexpr int timeoutsBeforeGivingUp = 2;

class RenewingSession final : public Session {
public:
    RenewingSession(Executor& executor, SessionOptions options, Listener listener)
        : m_executor(executor), m_options(std::move(options)), m_servers(ConnectString::parse(m_options.servers)),
          m_listener(std::move(listener)), m_timer(executor)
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
            m_handle->submit(request, std::move(completion));
        else
            m_waiting.emplace_back(std::move(request), std::move(completion));
    }

private:
    void dial()
    {
        m_timer.start(m_options.connectTimeout, [this] { attemptFailed(unreachable()); });
        if (std::exchange(m_resolving, true))
            return;
        // DNS can block for long, and the executor has timeouts to keep.
        m_resolver = std::jthread([this, alive = std::weak_ptr(m_alive)] {
            Executor::Task next;
            try {
                next = [this, addresses = m_servers.resolve()] { openHandle(addresses); };
            } catch (const Error& error) {
                next = [this, error] { attemptFailed(error); };
            }
            m_executor.post([this, alive, next = std::move(next)] {
                if (!alive.expired()) {
                    m_resolving = false;
                    next();
                }
            });
        });
    }

    void openHandle(const std::vector<Endpoint>& addresses)
    {
        m_timer.start(m_options.connectTimeout, [this] { attemptFailed(unreachable()); });
        m_established = false;
        m_authenticated = m_options.digest.empty();
        m_status.dialledAt = Clock::now();
        m_handle = std::make_shared<Handle>(
            m_executor, m_servers.chroot, m_options.acl,
            Handle::Listener{[this](SessionState state, Clock::time_point at) { onHandleState(state, at); },
                             m_listener.onWatch});
        if (!m_handle->open(addresses, m_options.sessionTimeout))
            attemptFailed(Error(Cause::Unreachable, "The ZooKeeper client could not start: " +
                                                        std::generic_category().message(errno) + '.'));
    }

    void onHandleState(SessionState state, Clock::time_point at)
    {
        if (state == SessionState::Connected) {
            m_authenticated = m_authenticated || m_handle->authenticate(m_options.digest);
            if (!m_authenticated)
                return;
            if (m_established || m_servers.chroot.empty())
                becomeConnected();
            else
                checkChroot();
        } else if (state == SessionState::Expired) {
            m_established ? expire() : attemptFailed(unreachable());
        } else if (m_status.state == SessionState::Connected) {
            m_status.dialledAt = at;
            m_timer.start(m_status.timeout * timeoutsBeforeGivingUp, [this] { expire(); });
            announce(SessionState::Disconnected);
        }
    }

    void checkChroot()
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
        m_established = true;
        m_failures = 0;
        m_status.id = m_handle->sessionId();
        m_status.timeout = m_handle->negotiatedTimeout();
        for (auto& [request, completion] : std::exchange(m_waiting, {}))
            m_handle->submit(request, std::move(completion));
        announce(SessionState::Connected);
    }

    void expire()
    {
        auto unanswered = retireHandle();
        dial();
        end(SessionState::Expired, std::move(unanswered));
    }

    void attemptFailed(const Error& error)
    {
        retireHandle();
        const int retry = m_failures++;
        m_timer.start(m_options.retry.delay(retry, std::uniform_real_distribution()(m_random)),
                      [this] { dial(); });
        if (retry >= m_options.retry.retries || error.cause() == Cause::MissingChroot)
            end(SessionState::Failed, {}, error);
    }

    std::vector<Completion> retireHandle()
    {
        if (!m_handle)
            return {};
        auto unanswered = m_handle->abandon();
        m_closer = std::jthread([handle = std::exchange(m_handle, nullptr)] { handle->close(); });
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
        return {Cause::Unreachable,
                fmt::format("No ZooKeeper server answered at {} within {:g} s.", m_servers.text(),
                            std::chrono::duration<double>(m_options.connectTimeout).count())};
    }

    Executor& m_executor;
    const SessionOptions m_options;
    const ConnectString m_servers;
    const Listener m_listener;
    SessionEvent m_status;
    std::shared_ptr<Handle> m_handle;
    std::vector<std::pair<Request, Completion>> m_waiting;
    Timer m_timer;
    std::minstd_rand m_random{std::random_device()()};
    int m_failures = 0;
    bool m_resolving = false;
    bool m_established = false;
    bool m_authenticated = false;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
    std::jthread m_resolver;
    std::jthread m_closer;
};

} // namespace

std::unique_ptr<Session> openSession(Executor& executor, SessionOptions options, Session::Listener listener)
{
    using namespace std::chrono_literals;
    if (options.sessionTimeout < 100ms || options.sessionTimeout > 24h)
        throw Error(Cause::BadArgument, "The session timeout must be from 100 ms to 24 hours.");
    if (options.connectTimeout <= 0ms || options.connectTimeout > 24h)
        throw Error(Cause::BadArgument, "The connection timeout must be above zero and at most 24 hours.");
    if (options.acl.empty())
        throw Error(Cause::BadArgument, "The ACL for new nodes needs at least one entry.");
    return std::make_unique<RenewingSession>(executor, std::move(options), std::move(listener));
}

} // namespace lockscope::zk

#include "lockscope/sim/connection.h"

#include "lockscope/base/pause.h"
#include "lockscope/script/live_client.h"

#include <deque>

namespace lockscope::sim {
namespace {

class LibraryHold : public Hold {
public:
    explicit LibraryHold(Lease lease) : m_lease(std::move(lease))
    {
        grant = m_lease->grants().front();
        token = grant.fencingToken;
        lost = m_lease->stopToken();
    }

    [[nodiscard]] bool isLost() const override { return m_lease->state() == LeaseState::Lost; }
    [[nodiscard]] bool wasTakenAway() const override { return m_lease->nodeWasDeleted(); }
    void release(const std::stop_token&) override { m_lease.reset(); }

private:
    std::optional<Lease> m_lease;
};

class LibraryConnection : public Connection {
public:
    LibraryConnection(const Group& group, const ClientOptions& options) : m_client(options)
    {
        for (const auto& spec : group.specs())
            m_locks.emplace_back(m_client, spec);
    }

    void connect(const std::stop_token& stop) override { m_client.connect(stop); }
    [[nodiscard]] zk::SessionEvent session() const override { return m_client.session(); }
    [[nodiscard]] Counters counters() const override { return m_client.counters(); }

    std::unique_ptr<Hold> acquire(std::size_t lock, const AcquireOptions& options) override
    {
        auto lease = m_locks[lock].acquireWith(options);
        return lease ? std::make_unique<LibraryHold>(std::move(*lease)) : nullptr;
    }

private:
    Client m_client;
    std::deque<Lock> m_locks;
};

class ScriptHold : public Hold {
public:
    ScriptHold(script::LiveClient& client, const script::LiveClient::Hold& hold, std::stop_token crashed)
        : m_client(client), m_session(hold.session), m_crashed(std::move(crashed))
    {
        grant = hold.grant;
        token = hold.token;
    }

    /// A script is not told when its session is in danger.
    [[nodiscard]] bool wasTakenAway() const override
    {
        const auto session = m_client.session();
        return session.id != m_session || session.state != zk::SessionState::Connected;
    }

    void release(const std::stop_token& stop) override
    {
        const std::stop_source interruption;
        const StopRelay onEnd(stop, interruption);
        const StopRelay onCrash(m_crashed, interruption);
        if (!m_client.release(interruption.get_token()))
            m_client.abandon(m_crashed);
    }

private:
    script::LiveClient& m_client;
    zk::SessionId m_session;
    std::stop_token m_crashed;
};

class ScriptConnection : public Connection {
public:
    ScriptConnection(const Group& group, const ClientOptions& options)
        : m_client(group.script, options), m_specs(group.specs())
    {
    }

    void connect(const std::stop_token& stop) override { m_client.connect(stop); }
    [[nodiscard]] zk::SessionEvent session() const override { return m_client.session(); }
    [[nodiscard]] Counters counters() const override { return m_client.counters(); }

    std::unique_ptr<Hold> acquire(std::size_t lock, const AcquireOptions& options) override
    {
        if (const auto hold = m_client.acquire(options.label, m_specs[lock].path, options.mode, options.stop))
            return std::make_unique<ScriptHold>(m_client, *hold, crashed.get_token());
        m_client.abandon(crashed.get_token());
        return nullptr;
    }

private:
    script::LiveClient m_client;
    const std::vector<LockSpec> m_specs;
};

} // namespace

std::shared_ptr<Connection> Connection::open(const Group& group, const ClientOptions& options,
                                             std::unique_ptr<sandbox::Route> route)
{
    std::shared_ptr<Connection> connection;
    if (group.script)
        connection = std::make_shared<ScriptConnection>(group, options);
    else
        connection = std::make_shared<LibraryConnection>(group, options);
    connection->route = std::move(route);
    return connection;
}

} // namespace lockscope::sim

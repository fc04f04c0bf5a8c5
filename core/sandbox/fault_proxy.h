#pragma once

#include "lockscope/sandbox/tunnel.h"

#include <map>
#include <mutex>
#include <set>

namespace lockscope::sandbox {

class Route;

/// One thread that carries the traffic of any number of routes.
class FaultProxy {
public:
    FaultProxy();
    ~FaultProxy();

private:
    friend class Route;
    struct Entrance {
        Descriptor listener;
        zk::Endpoint target;
        Route* route;
    };
    struct Passage {
        std::unique_ptr<Tunnel> tunnel;
        Route* route;
    };

    void serve(const std::stop_token& stop);
    void watch(int descriptor, std::uint64_t id);
    void admit(Entrance& entrance);
    void pump(std::uint64_t id);
    void wake();

    std::mutex m_mutex;
    Descriptor m_poller;
    Descriptor m_alarm;
    std::uint64_t m_lastId = 0;
    std::map<std::uint64_t, Entrance> m_entrances;
    std::map<std::uint64_t, Passage> m_passages;
    std::set<std::pair<zk::Clock::time_point, std::uint64_t>> m_due;
    std::jthread m_thread;
};

struct RouteOptions {
    bool isOpaque = false; ///< The traffic is not the client protocol, so it is not taken apart.
    std::shared_ptr<Wiretap> wiretap{};
    analysis::talk::Party party = analysis::talk::outsideParty;
    std::uint16_t firstPort = 0; ///< The other entrances follow it. 0 picks free ones.
};

/// A way to an ensemble, with a loopback port for each server. Any thread may call it.
class Route {
public:
    /// A fault strikes all connections of the route, unless a session is named. That needs a wiretap.
    static constexpr zk::SessionId everyone = 0;

    /// The targets must be numeric addresses. Throws Error.
    Route(std::shared_ptr<FaultProxy> proxy, const std::vector<zk::Endpoint>& targets,
          const RouteOptions& options = {});
    ~Route();
    Route(const Route&) = delete;
    Route& operator=(const Route&) = delete;

    [[nodiscard]] const std::vector<zk::Endpoint>& entrances() const { return m_entrances; }
    [[nodiscard]] std::string connectString(std::string chroot = {}) const;

    /// Nothing passes and nobody is told, as when a cable is pulled.
    void cut(zk::SessionId session = everyone);
    /// Closes the connections, and every new one until `heal`.
    void refuse(zk::SessionId session = everyone);
    /// Closes the connections once.
    void reset();
    /// Added in each direction.
    void setLatency(zk::Milliseconds latency, zk::SessionId session = everyone);
    /// The next matching request and all behind it wait until `heal`.
    void holdRequest(RequestPattern pattern);
    /// The next matching request reaches the server, and the connection breaks in place of its reply.
    void loseReply(RequestPattern pattern, zk::SessionId session = everyone);
    /// Has the server end the session, whose client learns that it has expired. It waits for the server, and
    /// throws Error if none answers.
    void endSession(zk::SessionId session);
    /// This is not a fault, so `heal` does not end it.
    void imitate(ServerKind kind);
    /// Ends every fault, and delivers what was held back.
    void heal(zk::SessionId session = everyone);

    [[nodiscard]] Conditions conditions(zk::SessionId session = everyone) const;

private:
    friend class FaultProxy;
    void change(zk::SessionId session, const std::function<void(Conditions&)>& edit);
    void closeTunnels(zk::SessionId session = everyone);

    std::shared_ptr<FaultProxy> m_proxy;
    std::vector<zk::Endpoint> m_entrances;
    std::vector<std::uint64_t> m_entranceIds;
    std::set<std::uint64_t> m_passageIds;
    std::vector<zk::Endpoint> m_targets;
    RouteState m_state;
};

} // namespace lockscope::sandbox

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

/// One client's way to an ensemble, with a loopback port for each server. Any thread may call it.
class Route {
public:
    enum class Traffic : bool { Client, Opaque };

    /// The targets must be numeric addresses. Throws Error.
    Route(std::shared_ptr<FaultProxy> proxy, const std::vector<zk::Endpoint>& targets,
          Traffic traffic = Traffic::Client);
    ~Route();
    Route(const Route&) = delete;
    Route& operator=(const Route&) = delete;

    [[nodiscard]] const std::vector<zk::Endpoint>& entrances() const { return m_entrances; }
    [[nodiscard]] std::string connectString(std::string chroot = {}) const;

    /// Nothing passes and nobody is told, as when a cable is pulled.
    void cut();
    /// Closes the connections, and every new one until `heal`.
    void refuse();
    /// Closes the connections once.
    void reset();
    /// Added in each direction.
    void setLatency(zk::Milliseconds latency);
    /// The next matching request and all behind it wait until `heal`.
    void holdRequest(RequestPattern pattern);
    /// The next matching request reaches the server, and the connection breaks in place of its reply.
    void loseReply(RequestPattern pattern);
    /// This is not a fault, so `heal` does not end it.
    void imitate(ServerKind kind);
    /// Ends every fault, and delivers what was held back.
    void heal();

    [[nodiscard]] Conditions conditions() const;

private:
    friend class FaultProxy;
    void change(const std::function<void(Conditions&)>& edit);
    void closeTunnels();

    std::shared_ptr<FaultProxy> m_proxy;
    std::vector<zk::Endpoint> m_entrances;
    std::vector<std::uint64_t> m_entranceIds;
    std::set<std::uint64_t> m_passageIds;
    Conditions m_conditions;
};

} // namespace lockscope::sandbox

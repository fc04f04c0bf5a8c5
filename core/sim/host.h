#pragma once

#include "lockscope/locks/lock.h"
#include "lockscope/sandbox/fault_proxy.h"
#include "lockscope/sim/scenario.h"

#include <condition_variable>

namespace lockscope::sim {

/// How a run's clients reach the ensemble.
struct Network {
    ClientOptions options;
    zk::ConnectString servers;                  ///< Numeric.
    std::shared_ptr<sandbox::FaultProxy> proxy; ///< Null if clients connect directly.

    /// A server's listen queue is short, so only so many dial at once. (g++ 12's semaphore can lose a wake-up.)
    int freeLines = 32;
    std::mutex linesMutex;
    std::condition_variable lineFreed;
};

/// For a failure to start a thread.
Error tooManyClients(const std::system_error& cause);

/// One life of a simulated process: its session and its lock objects.
struct Connection {
    Connection(const Network& network, const Group& group);

    std::unique_ptr<sandbox::Route> route;
    Client client;
    std::deque<Lock> locks;
    std::stop_source crashed;
};

/// A simulated process, whose threads share one session. Any thread may call it.
class Host {
public:
    Host(Network& network, const Group& group) : m_network(network), m_group(group) {}

    /// The running life. Starts one if need be, and waits for its session: throws Error if there is none.
    std::shared_ptr<Connection> connection(const std::stop_token& stop);
    /// Null between lives.
    [[nodiscard]] std::shared_ptr<Connection> current() const;

    /// Ends the life with no goodbye to the server. The next starts after the downtime.
    void crash(Milliseconds downtime);
    /// Lets go of crashed lives whose sessions have expired, which would go on dialling.
    void buryTheDead();
    /// Ends the life properly.
    void exit();
    /// Heals the network, also for crashed lives whose sessions have not expired yet.
    void heal(bool evenTheDead);
    /// Closes every session that the server may still have. Waits until the deadline for those that are
    /// reconnecting.
    void shutDown(zk::Clock::time_point deadline);

    [[nodiscard]] Counters counters() const;

private:
    struct Corpse {
        zk::Clock::time_point expired;
        std::shared_ptr<Connection> connection;
    };

    std::shared_ptr<Connection> retire();

    Network& m_network;
    const Group& m_group;
    mutable std::mutex m_mutex;
    std::shared_ptr<Connection> m_current;
    std::deque<Corpse> m_corpses;
    zk::Clock::time_point m_downUntil;
    Counters m_earlierLives;
};

} // namespace lockscope::sim

#pragma once

#include "lockscope/sim/connection.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace lockscope::sim {

/// How a run's clients reach the ensemble.
struct Network {
    ClientOptions options;
    zk::ConnectString servers;                  ///< As IP addresses.
    std::shared_ptr<sandbox::FaultProxy> proxy; ///< Null if clients connect directly.
    std::shared_ptr<sandbox::Wiretap> wiretap;  ///< Null if nobody listens.

    /// A server's listen queue is short, so only this many clients connect at once. This is not a
    /// std::counting_semaphore, because that of g++ 12 can lose a wake-up.
    int freeConnectSlots = 32;
    std::mutex connectSlotsMutex;
    std::condition_variable connectSlotFreed;
};

/// The error to report when a thread cannot be started.
Error tooManyClients(const std::system_error& cause);

/// A simulated process, whose threads share one session. Any thread may call it.
class Host {
public:
    Host(Network& network, const Group& group) : m_network(network), m_group(group) {}

    /// Connects if need be, and waits for the session. Throws Error if no session can be opened.
    std::shared_ptr<Connection> connection(const std::stop_token& stop);
    /// Null while the process is down.
    [[nodiscard]] std::shared_ptr<Connection> current() const;

    /// Stops without closing the session, as a killed process would. It starts again after the downtime.
    void crash(Milliseconds downtime);
    /// Destroys crashed connections whose sessions have expired. They would otherwise keep trying to reconnect.
    void dropExpiredConnections();
    /// Closes the session, as a process does that ends normally.
    void exit();
    /// Ends the network faults. With `alsoCrashed`, those of crashed connections end too.
    void heal(bool alsoCrashed);
    /// Closes every session that the server may still have. Waits until the deadline for those that are
    /// reconnecting.
    void shutDown(zk::Clock::time_point deadline);

    [[nodiscard]] Counters counters() const;

private:
    struct CrashedConnection {
        zk::Clock::time_point expired;
        std::shared_ptr<Connection> connection;
    };

    std::shared_ptr<Connection> retire();

    Network& m_network;
    const Group& m_group;
    mutable std::mutex m_mutex;
    std::shared_ptr<Connection> m_current;
    std::deque<CrashedConnection> m_crashed;
    zk::Clock::time_point m_downUntil;
    Counters m_earlierCounters;
};

} // namespace lockscope::sim

#pragma once

#include "lockscope/locks/recipe.h"
#include "lockscope/zk/options.h"

#include <functional>
#include <memory>
#include <stop_token>
#include <thread>

namespace lockscope {

namespace locks {
class Driver;
}

using ClientOptions = zk::SessionOptions;

struct Counters {
    std::uint64_t requests = 0; ///< Sent for locks; heartbeats are not counted.
    std::uint64_t wakeUps = 0;  ///< Watch events that reached a waiter.
};

/// A way to take a lock.
struct Approach {
    LockSpec spec;
    Mode mode = Mode::Exclusive;
};

/// One ZooKeeper session for any number of locks and threads. After an expiry it opens a new session by itself.
class Client {
public:
    /// Starts connecting in the background. Throws Error if the options make no sense.
    explicit Client(const ClientOptions& options);
    /// Ends the session: its leases are lost, and those who wait get an Error. In a stop callback, the session
    /// ends just after the callback has returned.
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// Waits for the connection. Throws Error when the retries are used up. Calling it is optional.
    void connect(std::stop_token stop = {});

    /// How to take the lock so that the clients who are at its path now will wait for it. That is `wanted` if they
    /// would anyway, or if nobody is there. A read becomes exclusive where the others may not know readers.
    [[nodiscard]] Approach matchClientsAt(const Approach& wanted, const std::stop_token& stop = {});

    [[nodiscard]] zk::SessionEvent session() const;
    [[nodiscard]] Counters counters() const;

private:
    friend class Lock;
    std::shared_ptr<locks::Driver> m_driver;
};

} // namespace lockscope

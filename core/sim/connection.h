#pragma once

#include "lockscope/locks/lock.h"
#include "lockscope/sandbox/fault_proxy.h"
#include "lockscope/sim/scenario.h"

namespace lockscope::sim {

/// A lock that a worker holds. A run with no locking uses this class as it is.
struct Hold {
    virtual ~Hold() = default;

    [[nodiscard]] virtual bool isLost() const { return false; }
    /// Whether the node or the session was taken from the holder, so that the recipe is not to blame for a clash.
    [[nodiscard]] virtual bool wasTakenAway() const { return false; }
    /// Throws Error and ScriptError.
    virtual void release(const std::stop_token& /*stop*/) {}

    Grant grant;
    std::int64_t token = 0; ///< What the holder shows to the resource.
    std::stop_token lost;   ///< Stopped when the lock is lost. A script's is empty.
};

/// The session of a simulated process, from its start until it exits or crashes. It takes locks either with the
/// library or with a script.
class Connection {
public:
    /// Starts to connect. `route` is null if the options name the servers themselves. Throws Error.
    static std::shared_ptr<Connection> open(const Group& group, const ClientOptions& options,
                                            std::unique_ptr<sandbox::Route> route);
    virtual ~Connection() = default;

    /// Waits for the session. Throws Error.
    virtual void connect(const std::stop_token& stop) = 0;
    [[nodiscard]] virtual zk::SessionEvent session() const = 0;
    [[nodiscard]] virtual Counters counters() const = 0;
    /// Takes the group's lock of that number. Null if it was interrupted. Throws Error and ScriptError.
    virtual std::unique_ptr<Hold> acquire(std::size_t lock, const AcquireOptions& options) = 0;

    std::unique_ptr<sandbox::Route> route;
    std::stop_source crashed;
};

} // namespace lockscope::sim

#pragma once

#include "lockscope/locks/recipe.h"
#include "lockscope/zk/options.h"

#include <functional>
#include <memory>
#include <stop_token>
#include <thread>

namespace lockscope {

namespace locks {
class Holding;
}

enum class LeaseState : std::uint8_t {
    Held,
    Suspended, ///< Out of touch with the ensemble. Nobody else holds yet; start nothing long.
    Lost,      ///< Final. Someone else may hold, now or very soon.
    Released,
};

struct Grant {
    std::string node;
    /// The node's czxid, which rises from each holder to any later one that conflicts with it.
    std::int64_t fencingToken = 0;
};

/// A client that has entered a held lock, because its recipe ignores the holder's node.
struct Intruder {
    std::string node;
    /// What that client would have waited for, with no path. Nothing if the library has no such recipe.
    std::optional<LockSpec> respects;
};

/// The right to a lock, until it is released, destroyed or lost.
class Lease {
public:
    Lease(Lease&& other) noexcept = default;
    Lease& operator=(Lease&& other) noexcept;
    /// Releases, from whichever thread.
    ~Lease();

    /// Returns when the server has deleted the node, or leaves that to the session if the server is out of reach.
    /// Throws Error if already released, or if a re-entrant lock was acquired by another thread.
    void release();
    /// Like `release`, but returns at once, so that the client's next request can share the server's disk write.
    /// Other clients may find the lock busy for a moment longer.
    void releaseInBackground();

    [[nodiscard]] LeaseState state() const;
    [[nodiscard]] bool isHeld() const { return state() == LeaseState::Held; }
    /// Stop is requested when the lease is lost. Stop callbacks run on the session's thread, and must not block.
    [[nodiscard]] std::stop_token stopToken() const { return m_lost; }
    /// The lease is lost at this time, unless the session is proved alive first. Another process can keep watch
    /// with it.
    [[nodiscard]] zk::Clock::time_point validUntil() const;
    /// After a loss by being cut off, nobody else is granted the lock for at least this long.
    [[nodiscard]] zk::Milliseconds lossMargin() const { return m_margin; }
    /// Whether the lease was lost because someone deleted its node. There is no margin then.
    [[nodiscard]] bool nodeWasDeleted() const;
    /// Set if the lease was lost to one, which needs `AcquireOptions::watchesForIntruders`.
    [[nodiscard]] std::optional<Intruder> intruder() const;
    [[nodiscard]] bool revocationRequested() const;

    /// One for each path, in the order taken.
    [[nodiscard]] const std::vector<Grant>& grants() const { return m_grants; }
    [[nodiscard]] const std::string& node() const { return m_grants.at(0).node; }
    [[nodiscard]] std::int64_t fencingToken() const { return m_grants.at(0).fencingToken; }

private:
    friend class Lock;
    explicit Lease(std::shared_ptr<locks::Holding> holding);
    void checkReleasable() const;

    std::shared_ptr<locks::Holding> m_holding;
    std::vector<Grant> m_grants;
    std::stop_token m_lost;
    zk::Milliseconds m_margin;
};

} // namespace lockscope

#pragma once

#include "lockscope/locks/detail/recipes/machine_base.h"
#include "lockscope/locks/lease.h"
#include "lockscope/zk/idle_condition.h"

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

namespace lockscope::locks {

/// The state of one acquisition, which the caller's thread and the driver share.
struct Ticket {
    // Set by the caller before the driver starts.
    std::vector<std::shared_ptr<const Attempt>> attempts; ///< Taken one after the other.
    std::optional<zk::Clock::time_point> giveUpAt;
    std::stop_token cancel;
    std::function<void()> onSettled;
    std::function<void()> onRevocation;
    std::uint64_t id = 0;

    // Set by the driver before `settled`.
    std::vector<Grant> grants;
    Outcome outcome = Outcome::None; ///< None if granted.
    std::optional<Error> error;
    zk::Milliseconds margin{};

    std::atomic<LeaseState> state = LeaseState::Suspended;
    std::atomic<bool> revocationRequested = false;
    std::atomic<bool> nodeDeleted = false;
    std::stop_source lost;

    mutable std::mutex mutex;
    std::optional<Intruder> intruder;
    zk::IdleCondition changed;
    bool settled = false;
    /// The nodes are gone, or cannot be removed until the connection is back. A release waits for this.
    bool cleanUpEnded = false;
    bool released = false;            ///< The holder has let go, so `onRevocation` must not start any more.
    std::thread::id revocationThread; ///< Set while `onRevocation` runs.

    /// Lost and Released are final. Returns whether the state is now `next` and was not before.
    bool become(LeaseState next)
    {
        auto current = state.load();
        while (current != next && current != LeaseState::Lost && current != LeaseState::Released)
            if (state.compare_exchange_weak(current, next))
                return true;
        return false;
    }

    /// Sets one of the flags that the mutex protects, and wakes those who wait for it.
    void raise(bool& flag)
    {
        {
            const std::scoped_lock lock(mutex);
            flag = true;
        }
        changed.notify_all();
    }
};

} // namespace lockscope::locks

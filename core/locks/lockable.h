#pragma once

#include "lockscope/locks/lock.h"

namespace lockscope {

/// Lets std::scoped_lock, std::unique_lock and std::shared_lock take a Lock. It keeps the leases for them.
class Lockable {
public:
    explicit Lockable(Lock& lock) : m_lock(lock) {}

    void lock() { keep(m_lock.acquire(), Mode::Exclusive); }
    bool try_lock() { return keep(m_lock.tryAcquire(), Mode::Exclusive); }
    bool try_lock_for(zk::Milliseconds timeout) { return keep(m_lock.tryAcquireFor(timeout), Mode::Exclusive); }
    /// Throws Error if nobody holds through this adapter, or if another thread does.
    void unlock() { release(Mode::Exclusive); }

    void lock_shared() { keep(m_lock.acquire(Mode::Shared), Mode::Shared); }
    bool try_lock_shared() { return keep(m_lock.tryAcquire(Mode::Shared), Mode::Shared); }
    bool try_lock_shared_for(zk::Milliseconds timeout)
    {
        return keep(m_lock.tryAcquireFor(timeout, Mode::Shared), Mode::Shared);
    }
    void unlock_shared() { release(Mode::Shared); }

    /// The calling thread's newest lease, for its state and fencing token. Valid until that thread unlocks it.
    [[nodiscard]] const Lease& lease(Mode mode = Mode::Exclusive);

private:
    using Leases = std::multimap<std::pair<Mode, std::thread::id>, Lease>;

    bool keep(std::optional<Lease> lease, Mode mode);
    void release(Mode mode);
    Leases::iterator newest(Mode mode);

    Lock& m_lock;
    std::mutex m_mutex;
    Leases m_leases;
};

} // namespace lockscope

#pragma once

#include "lockscope/locks/detail/runtime/driver.h"

namespace lockscope::locks {

/// A granted ticket. Re-entrant leases share one, and the lock is released when the last of them lets go.
class Holding {
public:
    /// `owner` is the default id unless the lock is re-entrant.
    Holding(std::shared_ptr<Driver> driver, std::shared_ptr<Ticket> ticket, std::thread::id owner);
    ~Holding();
    Holding(const Holding&) = delete;
    Holding& operator=(const Holding&) = delete;

    [[nodiscard]] LeaseState state() const;
    [[nodiscard]] zk::Clock::time_point deadline() const { return m_driver->deadline(); }
    [[nodiscard]] const Ticket& ticket() const { return *m_ticket; }
    [[nodiscard]] std::thread::id owner() const { return m_owner; }
    void skipWaitForServer() { m_waitsForServer = false; }

    std::vector<Grant> grants;

private:
    std::shared_ptr<Driver> m_driver;
    std::shared_ptr<Ticket> m_ticket;
    std::thread::id m_owner;
    bool m_waitsForServer = true;
};

} // namespace lockscope::locks

#pragma once

#include "lockscope/locks/detail/recipes/sequential_machine.h"

namespace lockscope::locks {

/// The second half of a semaphore, for the client that holds the gate.
///
/// 1. Create a lease node.
/// 2. List the leases.
/// 3. If the others are fewer than the limit, we have a permit.
/// 4. Otherwise, watch the leases, and go back to step 2 when they change.
class PermitMachine final : public SequentialMachine {
public:
    explicit PermitMachine(std::shared_ptr<const Attempt> attempt)
        : SequentialMachine(std::move(attempt), leaseScheme, leaseDirectory)
    {
    }

private:
    void onListed(const zk::Names& children, Standing standing) override;
    void onRoleWatch(const zk::WatchEvent& event) override;
};

} // namespace lockscope::locks

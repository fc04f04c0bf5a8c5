#pragma once

#include "lockscope/locks/detail/recipes/sequential_machine.h"

namespace lockscope::locks {

/// Takes the read lock for a client that holds the write lock, so that no waiting writer gets in between.
///
/// 1. Create a read node with the same number as the write node.
/// 2. List the children.
/// 3. If the write node is still there, we hold.
class DowngradeMachine final : public SequentialMachine {
public:
    DowngradeMachine(std::shared_ptr<const Attempt> attempt, const Scheme& scheme)
        : SequentialMachine(std::move(attempt), scheme, {})
    {
    }

private:
    [[nodiscard]] zk::Request creation() const override;
    void onListed(const zk::Names& children, Standing standing) override;
};

} // namespace lockscope::locks

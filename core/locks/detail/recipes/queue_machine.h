#pragma once

#include "lockscope/locks/detail/recipes/hand_over.h"
#include "lockscope/locks/detail/recipes/other_recipes.h"
#include "lockscope/locks/detail/recipes/sequential_machine.h"

namespace lockscope::locks {

/// The textbook lock, for mutexes and read/write locks alike. The scheme says how nodes are named and who blocks
/// whom.
///
/// 1. Create a numbered ephemeral node.
/// 2. List the children.
/// 3. If no earlier node conflicts with ours, we hold.
/// 4. Otherwise, watch the nearest node that does.
/// 5. When it goes, go back to step 2.
/// 6. To release, delete our node.
///
/// `SequentialMachine` sends steps 1, 2 and 6.
class QueueMachine final : public SequentialMachine {
public:
    QueueMachine(std::shared_ptr<const Attempt> attempt, const Scheme& scheme, std::string_view subdirectory = {});

    void appendState(std::string& key) const;

private:
    void onListed(const zk::Names& children, Standing standing) override;
    void onRoleReply(Purpose purpose, const zk::Reply& reply) override;
    void onRoleWatch(const zk::WatchEvent& event) override;
    [[nodiscard]] zk::Request removal() const override;

    void decide(Standing standing);
    void watchBlocker(const Standing& standing);
    void onBlockerRead(const zk::Reply& reply);
    void onBlockerGone();
    void onNeighbourRead(const zk::Reply& reply);

    OtherRecipes m_otherRecipes;
    zk::Names m_listing; ///< Kept while children of other recipes are being read.
    HandOver m_handOver;
    bool m_blockerIsLast = false; ///< Nothing else is in our way, so no listing is needed when it goes.
};

} // namespace lockscope::locks

#pragma once

#include "lockscope/locks/detail/recipes/machine_base.h"
#include "lockscope/locks/detail/recipes/other_recipes.h"

namespace lockscope::locks {

/// Watches a held lock's path for a client that ignores the holder's node and enters. It only reads.
///
/// It finishes with `Outcome::MixedRecipes` when it finds one, and the status's `reason` names the child.
class Lookout final : public MachineBase {
public:
    Lookout(const std::shared_ptr<const Attempt>& attempt, std::string_view heldNode);

private:
    void create() override { look(); }
    void recover() override;
    void cleanUp() override { finish(m_status.outcome); }
    void onWatch(const zk::WatchEvent&) override { look(); }
    void onReply(Purpose purpose, const zk::Reply& reply) override;

    void look();
    [[nodiscard]] bool isLimitExceeded(const zk::Names& leases) const;

    OtherRecipes m_otherRecipes;
    std::string m_ownChild;
    zk::Names m_leasesBefore;
    bool m_isGateTaken = false;
    bool m_isLooking = false;
    bool m_mustLookAgain = false;
};

} // namespace lockscope::locks

#pragma once

#include "lockscope/locks/detail/recipes/machine_base.h"
#include "lockscope/locks/detail/recipes/other_recipes.h"

namespace lockscope::locks {

/// The lock with one node, named "lock".
///
/// 1. Create the node. If that succeeds, we hold.
/// 2. Otherwise, watch the parent's children, and go back to step 1 when they change.
/// 3. To release, delete the node.
///
/// Every holder's node has the same name, so a late delete could hit a successor's. The delete therefore carries a
/// witness, which makes it fail if any node has been created under the parent since we saw ours.
class ExclusiveMachine final : public MachineBase {
public:
    explicit ExclusiveMachine(std::shared_ptr<const Attempt> attempt) : MachineBase(std::move(attempt)) {}

    void appendState(std::string& key) const;

private:
    void create() override;
    void cleanUp() override;
    void recover() override;
    void onReply(Purpose purpose, const zk::Reply& reply) override;
    void onWatch(const zk::WatchEvent& event) override;

    void onCreated(const zk::Reply& reply);
    void confirm();
    void onParentRead(const zk::Reply& reply);
    void onNeighbourRead(const zk::Reply& reply);
    void onNodeRead(const zk::Reply& reply);
    [[nodiscard]] bool isOurNode(const zk::Reply& node, bool replyWasLost) const;
    void holdIfAlone();
    void onListed(const zk::Reply& reply);
    void remove();
    void onRemoved(const zk::Reply& reply);
    [[nodiscard]] std::string nodePath() const;

    OtherRecipes m_otherRecipes;
    std::optional<std::uint32_t> m_parentCreates; ///< Unset if the parent's counter cannot serve as a witness.
    int m_witnessesLeft = 5;
    bool m_creating = false; ///< The create is on its way, or its reply was lost.
};

} // namespace lockscope::locks

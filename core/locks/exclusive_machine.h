#pragma once

#include "lockscope/locks/machine_base.h"

namespace lockscope::locks {

/// Whoever creates P/lock holds; the others watch P and all try again.
///
/// The name returns, so the node is deleted by a `PinnedRemoval`. Other tools and earlier releases guard their
/// deletes with versions, so each claim raises P's, and the new node's above the 0 of a plain create.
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

    void onParentRead(const zk::Reply& reply);
    void onClaimed(const zk::Reply& reply);
    void onListed(const zk::Reply& reply);
    void onNodeRead(const zk::Reply& reply);

    void verify();
    void remove();
    [[nodiscard]] std::string nodePath() const;

    // Only for schedules from before version 3. See `Attempt::pinsPath`.
    void removeUnpinned();
    void onRemovedUnpinned(const zk::Reply& reply);
    int m_nodeVersion = 0;
    std::uint32_t m_parentCreates = 0;
    int m_witnessesLeft = 3;
    bool m_heardOfDeletion = false;

    int m_parentVersion = 0;
    bool m_claiming = false; ///< A claim is on its way, or its reply was lost.
};

} // namespace lockscope::locks

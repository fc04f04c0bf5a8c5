#pragma once

#include "lockscope/locks/detail/recipes/machine_base.h"

namespace lockscope::locks::legacy {

/// Deprecated: the single-node lock of earlier releases. Its claim also raised the versions of the node and its
/// parent, and its delete checked them.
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
    void onRemoved(const zk::Reply& reply);
    [[nodiscard]] std::string nodePath() const;

    int m_nodeVersion = 0;
    std::uint32_t m_parentCreates = 0;
    int m_witnessesLeft = 3;
    bool m_heardOfDeletion = false;

    int m_parentVersion = 0;
    bool m_claiming = false; ///< A claim is on its way, or its reply was lost.
};

} // namespace lockscope::locks::legacy

#pragma once

#include "lockscope/locks/machine_base.h"

namespace lockscope::locks {

/// Whoever creates P/lock holds; the others watch P and all try again.
///
/// The name returns and a delete can check only versions, so each claim makes two versions telling. It raises P's,
/// which any later claim of ours raises again; and it raises the new node's above the 0 of a plain create.
/// Another library's client can write its node up to the same version, so a release also carries a witness.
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
    void onRemoved(const zk::Reply& reply);

    void verify();
    void remove();
    [[nodiscard]] std::string nodePath() const;

    int m_parentVersion = 0;
    int m_nodeVersion = 0;
    std::uint32_t m_parentCreates = 0;
    int m_witnessesLeft = 3; ///< Creates beside the node must not turn a release away for ever.
    bool m_heardOfDeletion = false;
    bool m_claiming = false; ///< A claim is on its way, or its reply was lost.
};

} // namespace lockscope::locks

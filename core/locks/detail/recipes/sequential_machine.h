#pragma once

#include "lockscope/locks/detail/recipes/machine_base.h"

namespace lockscope::locks {

/// Looks after one numbered node: creates it, finds it again after a lost reply, watches it and deletes it.
///
/// Deciding from a listing whether the node holds is left to the three roles: `QueueMachine` waits for its turn,
/// `PermitMachine` for a semaphore's permit, and `DowngradeMachine` takes over from a write node.
class SequentialMachine : public MachineBase {
public:
    /// Appends all that decides this machine's future, so that a search can merge equal states.
    void appendState(std::string& key) const;

protected:
    SequentialMachine(std::shared_ptr<const Attempt> attempt, const Scheme& scheme, std::string_view subdirectory);

    /// Called while acquiring, with a listing that has our node.
    virtual void onListed(const zk::Names& children, Standing standing) = 0;
    /// Called while acquiring, for the replies and events that are not about our own node.
    virtual void onRoleReply(Purpose, const zk::Reply&) {}
    virtual void onRoleWatch(const zk::WatchEvent&) {}
    [[nodiscard]] virtual zk::Request creation() const;
    /// If this is more than a plain delete and the server refuses it, a plain delete follows.
    [[nodiscard]] virtual zk::Request removal() const { return zk::Request::remove(m_status.node); }

    void list(zk::Watch watch = zk::Watch::No);

    [[nodiscard]] const Scheme& scheme() const { return *m_scheme; }
    [[nodiscard]] std::string directory() const;
    [[nodiscard]] bool isInSubdirectory() const { return !m_subdirectory.empty(); }
    [[nodiscard]] std::string namePrefix() const;
    /// Whether we would have heard by now if our node had been deleted.
    [[nodiscard]] bool isOwnNodeWatched() const { return m_ownNodeWatched; }
    [[nodiscard]] bool areChildrenWatched() const { return m_childrenWatched; }

private:
    void create() final;
    void cleanUp() final;
    void recover() final;
    void onReply(Purpose purpose, const zk::Reply& reply) final;
    void onWatch(const zk::WatchEvent& event) final;

    void onCreated(const zk::Reply& reply);
    void adopt(const zk::Reply& node);
    void onListing(const zk::Reply& reply);
    void readOwnNode();
    void onOwnNode(const zk::Reply& reply);
    void remove();
    void onRemoved(const zk::Reply& reply);

    void onSearched(const zk::Reply& reply);
    void onCandidate(const zk::Reply& reply);
    void adoptFound(const zk::Reply& node);

    const Scheme* m_scheme;
    std::string_view m_subdirectory;
    int m_unreadCandidates = 0;
    /// The oldest candidate that nobody claims. It is ours if none turns out to have our record.
    std::string m_unclaimedNode;
    zk::Zxid m_unclaimedToken = 0;
    bool m_ownNodeWatched = false;
    bool m_childrenWatched = false;
    bool m_needsPlainDelete = false;
};

} // namespace lockscope::locks

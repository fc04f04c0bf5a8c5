#pragma once

#include "lockscope/locks/machine_base.h"

namespace lockscope::locks {

/// Takes a number and waits for its turn. With a scheme, this is every sequential recipe.
class QueueMachine final : public MachineBase {
public:
    QueueMachine(std::shared_ptr<const Attempt> attempt, const Scheme& scheme, std::string_view subdirectory = {});

    /// Appends all that decides this machine's future, so that a search can merge equal states.
    void appendState(std::string& key) const;

private:
    void create() override;
    void cleanUp() override;
    void recover() override;
    void onReply(Purpose purpose, const zk::Reply& reply) override;
    void onWatch(const zk::WatchEvent& event) override;

    void onCreated(const zk::Reply& reply);
    void onSearched(const zk::Reply& reply);
    void onCandidate(const zk::Reply& reply);
    void onOwnNode(const zk::Reply& reply);
    void onListed(const zk::Reply& reply);
    void onBlocker(const zk::Reply& reply);
    void onBlockerGone();

    void adopt(const zk::Reply& node);
    void adoptFound(const zk::Reply& node);
    void readOwnNode();
    void list(zk::Watch watch = zk::Watch::No);
    void remove();

    [[nodiscard]] std::string directory() const;
    [[nodiscard]] std::string namePrefix() const;
    [[nodiscard]] bool countsPermits() const { return m_scheme->rule == everyOtherChildCounts; }

    const Scheme* m_scheme;
    std::string_view m_subdirectory;
    int m_unreadCandidates = 0;
    /// The oldest candidate that nobody claims. It is ours if none turns out to have our record.
    std::string m_unclaimedNode;
    zk::Zxid m_unclaimedToken = 0;
    bool m_ownNodeWatched = false; ///< We would have heard by now had it been deleted.
    bool m_lastBlocker = false;
    bool m_childrenWatched = false;
    bool m_inLongQueue = false;
};

} // namespace lockscope::locks

#pragma once

#include "lockscope/analysis/locks/snapshot.h"

#include <map>

/// The nodes that are in no lock: registrations, and those that nothing explains.
namespace lockscope::analysis {

/// A session with this many nodes has probably leaked them.
inline constexpr int manyNodesOfOneSession = 2000;

/// Keeps these nodes for each directory, so that a snapshot can share them.
class NonLockIndex {
public:
    void replace(const std::string& directory, std::vector<NonLock> nodes);
    /// Adds the nodes, and one hint for each session that piles them up.
    void addTo(Snapshot& snapshot) const;

private:
    [[nodiscard]] LockPointer viewOfPile(zk::SessionId session) const;

    std::map<std::string, std::shared_ptr<const std::vector<NonLock>>> m_byDirectory;
    std::map<zk::SessionId, int> m_countBySession;
    /// What `addTo` has worked out since the last change.
    mutable std::shared_ptr<const NonLockFolders> m_folders;
    mutable std::vector<LockPointer> m_piles;
};

/// The ephemeral nodes that nothing recognises, by path.
std::vector<NodePointer> unexplainedNodes(const Snapshot& snapshot);

/// Says that there are such nodes, and names the first few. Empty if there are none.
QString unexplainedNote(const Snapshot& snapshot);

/// Whether the dialect "exclusive" could be right for all that the snapshot has.
bool mayAllBeLocksOfTheirOwn(const Snapshot& snapshot);

} // namespace lockscope::analysis

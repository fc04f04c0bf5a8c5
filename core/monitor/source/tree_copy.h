#pragma once

#include "lockscope/monitor/source/folder_lister.h"

namespace lockscope::monitor {

/// Edits a tracker's tree by listings and events, which must come in the server's order. It decides what is kept.
class TreeCopy {
public:
    using Paths = std::set<std::string, std::less<>>;

    TreeCopy(analysis::Tracker& tracker, const Limits& limits) : m_tracker(tracker), m_limits(limits) {}

    /// Null is a folder that does not exist. Returns the folders below it that must be listed in turn.
    std::vector<Visit> applyListing(const Visit& visit, const std::shared_ptr<analysis::Directory>& listing);
    void create(analysis::NodePointer node);
    /// For a node that never existed outside one transaction.
    void countWitness(const std::string& path);
    void remove(const std::string& path);
    void rewrite(const analysis::Node& fresh);

    [[nodiscard]] bool isBelowARoot(std::string_view path) const;
    /// Whether the path is a root, or a directory that was asked for.
    [[nodiscard]] bool isNamed(std::string_view path) const
    {
        return roots.contains(path) || directories.contains(path);
    }
    [[nodiscard]] bool wantsChildrenOf(std::string_view path) const
    {
        return directories.contains(path) || isBelowARoot(path);
    }
    /// Whether the node is in a folder that has been given up.
    [[nodiscard]] bool isOutOfSight(std::string_view path) const;
    /// Takes the folder back if it was left out and would fit now. False if it stays out.
    bool makesRoomFor(const std::string& path);
    /// Whether a change of the node's data could matter to a lock.
    [[nodiscard]] bool caresForDataOf(const std::string& path) const;
    /// For nodes of one session that are about to go: whether it has more in their folders.
    [[nodiscard]] bool leavesNodesOfTheirSession(const std::vector<analysis::NodePointer>& nodes) const;
    /// Whether a waiter among them goes before an older node does. Threads that take turns never do that.
    [[nodiscard]] bool isOutOfTurn(const std::vector<analysis::NodePointer>& nodes) const;

    Paths roots;
    Paths directories;
    Paths changingNodes; ///< See `Reading`.

private:
    [[nodiscard]] analysis::Tree::FolderPointer openIfListed(std::string_view path);
    void dropTree(const std::string& path);
    [[nodiscard]] analysis::NodePointer withoutIdleData(analysis::NodePointer node);
    void stayWithinLimit(const std::string& newest);

    analysis::Tracker& m_tracker;
    analysis::Tree& m_tree = m_tracker.tree;
    const Limits m_limits;
    std::map<std::string, std::size_t> m_leftOut; ///< With the number of nodes that each had.
    std::size_t m_idleBytes = 0;
};

} // namespace lockscope::monitor

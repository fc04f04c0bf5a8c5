// How a TurnTracker finds out whose turn it is.

#include "lockscope/analysis/turns/turn_tracker.h"

#include "lockscope/analysis/dialects/owner.h"

namespace lockscope::analysis {

void TurnTracker::updateOwner(TrackedLock& lock, TrackedTurn& entry, const Step& step)
{
    const auto folder = zk::parentPath(entry.contender.node->path);
    auto owner = findOwner(entry.contender, folder, [&](std::string_view relative, std::string_view ownerSoFar) {
        const auto path = relatedPath(relative, folder, ownerSoFar);
        if (path.empty())
            return NodePointer();
        m_namingNodes[path].insert(&lock);
        return m_tree.nodeAt(path);
    });
    if (lock.identity->certainty != LockView::Certainty::Possible)
        names.note(entry.contender.session(), owner);
    names.improve(entry.contender.session(), owner);
    if (owner.empty() || owner == entry.turn.owner)
        return;
    entry.turn.owner = std::move(owner);
    if (entry.turn.grantedAt)
        announce(lock, entry, LockChange::Kind::Named, step);
}

void TurnTracker::learnNameFrom(const Tree::Folder& folder, const Node& node)
{
    // A text that many sessions give shows among the first siblings too.
    constexpr std::size_t comparedSiblings = 30;
    if (!names.couldBeNamedBy(node))
        return;
    std::vector nodes{&node};
    for (auto sibling = folder.children.begin();
         sibling != folder.children.end() && nodes.size() < comparedSiblings; ++sibling)
        nodes.push_back(sibling->second.node.get());
    std::erase_if(nodes, [&](const Node* other) {
        return other != &node && (node.data.empty() || other->data != node.data);
    });
    names.noteOtherNodes(nodes);
    if (!names.couldBeNamedBy(node))
        m_newlyNamed.insert(node.stat.ephemeralOwner);
}

void TurnTracker::updateOwnersNamedBy(const Node& node, const Step& step)
{
    if (const auto found = m_namingNodes.find(node.path); found != m_namingNodes.end())
        for (auto* lock : found->second)
            for (auto& entry : lock->queue)
                updateOwner(*lock, entry, step);
}

} // namespace lockscope::analysis

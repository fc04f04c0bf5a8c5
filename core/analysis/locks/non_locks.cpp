#include "lockscope/analysis/locks/non_locks.h"

#include "lockscope/analysis/dialects/guess.h"
#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::analysis {

void NonLockIndex::replace(const std::string& directory, std::vector<NonLock> nodes)
{
    std::erase_if(nodes, [](const NonLock& one) { return !one.node->isEphemeral(); });
    if (const auto old = m_byDirectory.extract(directory)) {
        for (const auto& one : *old.mapped())
            if (--m_countBySession[one.node->stat.ephemeralOwner] == 0)
                m_countBySession.erase(one.node->stat.ephemeralOwner);
        m_folders = nullptr;
    }
    if (nodes.empty())
        return;
    for (const auto& one : nodes)
        ++m_countBySession[one.node->stat.ephemeralOwner];
    m_byDirectory.emplace(directory, std::make_shared<const std::vector<NonLock>>(std::move(nodes)));
    m_folders = nullptr;
}

/// The view is at the deepest path that has all the session's nodes below it.
LockPointer NonLockIndex::viewOfPile(zk::SessionId session) const
{
    LockView view{.path = {}, .dialect = &fallbackDialect(Layout::None)};
    view.piledNodes = m_countBySession.at(session);
    const auto isOwn = [session](const NonLock& one) { return one.node->stat.ephemeralOwner == session; };
    for (const auto& entry : m_byDirectory) {
        const auto example = std::ranges::find_if(*entry.second, isOwn);
        if (example == entry.second->end())
            continue;
        if (view.path.empty()) {
            view.path = entry.first;
            view.otherNodes = {example->node};
            view.addFlaw({FindingKind::PiledNodes, example->node.get()});
        }
        while (!zk::isAtOrBelow(entry.first, view.path))
            view.path = std::string(zk::parentPath(view.path));
    }
    return std::make_shared<const LockView>(std::move(view));
}

void NonLockIndex::addTo(Snapshot& snapshot) const
{
    if (!m_folders) {
        NonLockFolders folders;
        for (const auto& entry : m_byDirectory)
            folders.push_back(entry.second);
        m_folders = std::make_shared<const NonLockFolders>(std::move(folders));
        m_piles.clear();
        for (const auto& entry : m_countBySession)
            if (entry.second >= manyNodesOfOneSession)
                m_piles.push_back(viewOfPile(entry.first));
    }
    snapshot.nonLocks = m_folders;
    snapshot.emptyParents.insert(snapshot.emptyParents.end(), m_piles.begin(), m_piles.end());
}

std::vector<NodePointer> unexplainedNodes(const Snapshot& snapshot)
{
    std::vector<NodePointer> nodes;
    for (const auto& folder : *snapshot.nonLocks)
        for (const auto& one : *folder)
            if (!one.dialect)
                nodes.push_back(one.node);
    return nodes;
}

QString unexplainedNote(const Snapshot& snapshot)
{
    constexpr std::size_t named = 3;
    const auto nodes = unexplainedNodes(snapshot);
    if (nodes.empty())
        return {};
    QStringList paths;
    for (std::size_t i = 0; i < std::min(named, nodes.size()); ++i)
        paths << escapeForDisplay(nodes[i]->path, 200);
    if (nodes.size() > named)
        paths << Text::tr("%1 more").arg(nodes.size() - named);
    return Text::tr("%n ephemeral node(s) match(es) no known layout, so there may be other locks: %1.", nullptr,
                    static_cast<int>(nodes.size()))
        .arg(paths.join(", "));
}

bool mayAllBeLocksOfTheirOwn(const Snapshot& snapshot)
{
    const auto isUsed = [](const LockPointer& lock) { return !lock->contenders.empty() || !lock->isUnknown(); };
    const auto fits = [](const NonLock& one) { return !one.dialect && mayBeLockOfItsOwn(*one.node); };
    return !snapshot.nonLocks->empty() && std::ranges::none_of(snapshot.locks, isUsed) &&
           std::ranges::all_of(*snapshot.nonLocks,
                               [&](const auto& folder) { return std::ranges::all_of(*folder, fits); });
}

} // namespace lockscope::analysis

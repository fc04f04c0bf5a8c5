#include "lockscope/analysis/tree/tree.h"

#include <QtEndian>
#include <array>
#include <utility>

namespace lockscope::analysis {

Tree::Name::Name(std::string_view name) : std::string_view(name)
{
    std::array<char, sizeof m_start> start{};
    name.copy(start.data(), start.size());
    m_start = qFromBigEndian<quint64>(start.data());
}

NodePointer Tree::Folder::child(std::string_view name) const
{
    const auto found = children.find(name);
    return found == children.end() ? nullptr : found->second.node;
}

const Tree::FolderPointer& Tree::find(std::string_view path) const
{
    static const FolderPointer none;
    const auto found = m_folders.find(path);
    return found == m_folders.end() ? none : found->second;
}

NodePointer Tree::nodeAt(std::string_view path) const
{
    const auto& parent = find(zk::parentPath(path));
    return parent ? parent->child(zk::nodeName(path)) : nullptr;
}

DirectoryPointer Tree::directoryAt(std::string_view path) const
{
    const auto& folder = find(path);
    if (!folder) {
        const auto leaf = nodeAt(path);
        return leaf && leaf->hasStat() && leaf->stat.numChildren == 0
                   ? std::make_shared<const Directory>(Directory{leaf->path, leaf->stat})
                   : nullptr;
    }
    auto directory =
        std::make_shared<Directory>(Directory{folder->path, folder->stat, {}, folder->problem, folder->readers});
    directory->children.reserve(folder->children.size());
    for (const auto& entry : folder->children) {
        auto node = entry.second.node;
        // A node is not rewritten when its children change, so its folder has the later stat.
        if (const auto& own = node->isEphemeral() ? nullptr : find(node->path);
            own && own->stat.czxid == node->stat.czxid &&
            (own->stat.pzxid != node->stat.pzxid || own->stat.numChildren != node->stat.numChildren)) {
            auto current = std::make_shared<Node>(*node);
            current->stat = own->stat;
            node = std::move(current);
        }
        directory->children.push_back(std::move(node));
    }
    return directory;
}

Tree::FolderPointer Tree::open(std::string_view path)
{
    auto folder = find(path);
    if (!folder) {
        const auto node = nodeAt(path);
        folder = std::make_shared<Folder>(Folder{std::string(path), node ? node->stat : zk::Stat()});
        m_folders.emplace(folder->path, folder);
        m_edits.push_back({Edit::Kind::Opened, folder});
    }
    folder->picture = m_picture;
    return folder;
}

void Tree::restate(const FolderPointer& folder, const zk::Stat& stat, Directory::Problem problem)
{
    if (folder->stat == stat && folder->problem == problem)
        return;
    folder->stat = stat;
    folder->problem = problem;
    m_edits.push_back({Edit::Kind::Restated, folder});
}

void Tree::drop(std::string_view path)
{
    const auto folder = find(path);
    if (!folder)
        return;
    while (!folder->children.empty())
        remove(folder, folder->children.begin()->first);
    m_folders.erase(folder->path);
    m_edits.push_back({Edit::Kind::Dropped, folder});
}

void Tree::put(const FolderPointer& folder, NodePointer node)
{
    const Name name(node->name());
    auto place = folder->children.lower_bound(name);
    NodePointer before;
    if (place != folder->children.end() && !Name::Less()(name, place->first)) {
        before = place->second.node;
        place->second.picture = m_picture;
        if (before->stat == node->stat && before->readable == node->readable && before->data == node->data)
            return;
        place = folder->children.erase(place);
        --m_nodeCount;
        if (!before->isSameNodeAs(*node))
            m_edits.push_back({Edit::Kind::Removed, folder, std::exchange(before, nullptr)});
    }
    folder->children.emplace_hint(place, name, Child{node, m_picture});
    ++m_nodeCount;
    const auto kind = before ? Edit::Kind::Rewritten : Edit::Kind::Added;
    m_edits.push_back({kind, folder, std::move(node), std::move(before)});
}

NodePointer Tree::remove(const FolderPointer& folder, std::string_view name)
{
    const auto found = folder->children.find(name);
    if (found == folder->children.end())
        return nullptr;
    auto node = std::move(found->second.node);
    folder->children.erase(found);
    --m_nodeCount;
    m_edits.push_back({Edit::Kind::Removed, folder, node});
    return node;
}

void Tree::applyListing(std::string_view path, const DirectoryPointer& listing)
{
    if (!listing)
        return drop(path);
    const auto folder = open(path);
    folder->stat = listing->stat;
    folder->problem = listing->problem;
    folder->readers = listing->readers;
    m_edits.push_back({Edit::Kind::Restated, folder});
    // Both lists are sorted by name, so one pass finds the differences.
    auto known = folder->children.begin();
    for (const auto& node : listing->children) {
        while (known != folder->children.end() && known->first < node->name())
            remove(folder, (known++)->first);
        const bool isKnown = known != folder->children.end() && known->first == node->name();
        if (!isKnown || (known++)->second.node != node)
            put(folder, node);
    }
    while (known != folder->children.end())
        remove(folder, (known++)->first);
}

void Tree::markAsRead(const Node& node)
{
    const auto& folder = find(zk::parentPath(node.path));
    if (!folder || isRead(node) || !folder->children.contains(node.name()))
        return;
    auto& child = folder->children.at(node.name());
    child.isRead = true;
    m_edits.push_back({Edit::Kind::Read, folder, child.node});
}

bool Tree::isRead(const Node& node) const
{
    const auto& folder = find(zk::parentPath(node.path));
    return folder && folder->children.contains(node.name()) && folder->children.at(node.name()).isRead;
}

void Tree::endPicture()
{
    std::vector<FolderPointer> oldFolders;
    for (const auto& entry : m_folders) {
        auto& children = entry.second->children;
        for (auto next = children.begin(); next != children.end();)
            if (const auto child = next++; child->second.picture != m_picture)
                remove(entry.second, child->first);
        if (entry.second->picture != m_picture)
            oldFolders.push_back(entry.second);
    }
    for (const auto& folder : oldFolders)
        drop(folder->path);
}

} // namespace lockscope::analysis

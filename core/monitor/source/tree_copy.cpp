#include "lockscope/monitor/source/tree_copy.h"

#include "lockscope/monitor/source/node_reader.h"

#include <algorithm>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using Purpose = Visit::Purpose;

// Past this, a persistent leaf keeps its data only if a lock is known to need it.
constexpr std::size_t maxIdleBytes = 16 << 20;

NodePointer withChildrenOf(const Node& node, const zk::Stat& other)
{
    auto copy = std::make_shared<Node>(node);
    copy->stat.numChildren = other.numChildren;
    copy->stat.cversion = other.cversion;
    copy->stat.pzxid = other.pzxid;
    return copy;
}

/// An event has no zxid. One more than the last is not too high, and is no child's.
void countChange(Tree::Folder& folder, zk::Zxid zxid = 0)
{
    folder.stat.numChildren = static_cast<int>(folder.children.size());
    folder.stat.cversion = static_cast<int>(static_cast<std::uint32_t>(folder.stat.cversion) + 1);
    folder.stat.pzxid =
        zxid != 0 ? zxid : static_cast<zk::Zxid>(static_cast<std::uint64_t>(folder.stat.pzxid) + 1);
}

/// A subtree that could be left out.
struct Spare {
    bool isFullyListed = true;
    std::size_t nodes = 0;
    std::string path{};

    bool operator<(const Spare& other) const
    {
        return std::tie(isFullyListed, nodes) < std::tie(other.isFullyListed, other.nodes);
    }
};

/// Adds the topmost subtrees that show no sign of a lock. Returns this one instead if it is such a subtree.
std::optional<Spare> findSpares(const Tree& tree, const Tree::Folder& folder, bool heedsWords,
                                std::vector<Spare>& spares)
{
    Spare whole{true, folder.children.size(), folder.path};
    bool mayHaveLocks = heedsWords && PathWords::of(folder.path).lock;
    std::vector<Spare> parts;
    for (const auto& child : folder.children) {
        const auto& node = *child.second.node;
        const auto& below = node.isEphemeral() ? nullptr : tree.find(node.path);
        mayHaveLocks |= node.isEphemeral();
        whole.isFullyListed &= below || node.stat.numChildren == 0;
        if (!below)
            continue;
        if (auto part = findSpares(tree, *below, heedsWords, spares)) {
            whole.nodes += part->nodes;
            whole.isFullyListed &= part->isFullyListed;
            parts.push_back(std::move(*part));
        } else {
            mayHaveLocks = true;
        }
    }
    // Locks may still turn up in a subtree that is being loaded, so its finished parts go before it does.
    if (mayHaveLocks || !whole.isFullyListed || folder.path == "/")
        std::ranges::move(parts, std::back_inserter(spares));
    return mayHaveLocks || folder.path == "/" ? std::nullopt : std::optional(whole);
}

} // namespace

bool TreeCopy::isBelowARoot(std::string_view path) const
{
    for (; !roots.contains(path); path = zk::parentPath(path))
        if (path == "/")
            return false;
    return true;
}

bool TreeCopy::isOutOfSight(std::string_view path) const
{
    while (path != "/" && !isNamed(path)) {
        path = zk::parentPath(path);
        if (const auto& folder = m_tree.find(path))
            return folder->problem != Directory::Problem::None;
    }
    return false;
}

bool TreeCopy::caresForDataOf(const std::string& path) const
{
    const auto node = m_tree.nodeAt(path);
    if (!node)
        return isNamed(path) && m_tree.find(path);
    if (m_tracker.turns.find(*node) || changingNodes.contains(path) || PathWords::of(path).lock)
        return true;
    // A small node that is seldom written costs nothing to read, and its new data may make it a lock.
    const bool isBusy = node->stat.version >= 2 && m_tracker.clock.since(node->stat.mtime, now()) < 1min;
    return !isBusy && node->stat.dataLength <= NodeReader::smallBytes;
}

bool TreeCopy::leavesNodesOfTheirSession(const std::vector<NodePointer>& nodes) const
{
    std::map<std::string_view, std::ptrdiff_t> goingByFolder;
    for (const auto& node : nodes)
        if (const auto* tracked = m_tracker.turns.find(*node); tracked && tracked->contender.sequence >= 0)
            ++goingByFolder[zk::parentPath(node->path)];
    const auto isOwn = [&](const auto& child) {
        return child.second.node->stat.ephemeralOwner == nodes.front()->stat.ephemeralOwner;
    };
    return std::ranges::any_of(goingByFolder, [&](const auto& going) {
        return std::ranges::count_if(m_tree.find(going.first)->children, isOwn) > going.second;
    });
}

bool TreeCopy::isOutOfTurn(const std::vector<NodePointer>& nodes) const
{
    std::map<std::string_view, zk::Zxid> newestWaiters;
    for (const auto& node : nodes) {
        const auto* tracked = m_tracker.turns.find(*node);
        auto& newestWaiter = newestWaiters[zk::parentPath(node->path)];
        if (tracked && node->stat.czxid < newestWaiter &&
            (tracked->turn.grantedAt || tracked->turn.mode == Mode::Exclusive))
            return true;
        if (tracked && !tracked->turn.grantedAt)
            newestWaiter = std::max(newestWaiter, node->stat.czxid);
    }
    return false;
}

NodePointer TreeCopy::withoutIdleData(NodePointer node)
{
    if (!node->isPersistent() || node->data.empty() || node->stat.numChildren > 0)
        return node;
    if (m_idleBytes + node->data.size() <= maxIdleBytes) {
        m_idleBytes += node->data.size();
        return node;
    }
    if (changingNodes.contains(node->path) || PathWords::of(node->path).lock)
        return node;
    const Directory alone{.path = std::string(zk::parentPath(node->path)), .children = {node}};
    if (Recogniser(alone, m_tracker.rules()).recognise(*node))
        return node;
    return std::make_shared<const Node>(node->path, std::string(), node->stat);
}

std::vector<Visit> TreeCopy::applyListing(const Visit& visit, const std::shared_ptr<Directory>& listing)
{
    const auto& path = visit.path;
    if (!listing) {
        m_leftOut.erase(path);
        dropTree(path);
        return {};
    }
    if (!isNamed(path) && !m_tree.nodeAt(path))
        return {};
    if (m_leftOut.contains(path))
        *listing = {.path = path, .problem = Directory::Problem::Oversized};
    const auto before = m_tree.find(path);
    const bool descends = isBelowARoot(path);
    std::vector<Visit> below;
    listing->sortChildren();
    for (auto& node : listing->children) {
        const auto known = before ? before->child(node->name()) : nullptr;
        const bool isKnown = known && (node->isSkipped || known->isSameNodeAs(*node));
        const bool mayHaveChildren =
            node->stat.numChildren > 0 || !node->readable || (known && m_tree.find(node->path));
        if (descends && node->isPersistent() && mayHaveChildren && !(isKnown && visit.purpose == Purpose::Hidden))
            below.push_back({node->path, visit.purpose == Purpose::Load ? Purpose::Load : Purpose::Check,
                             node->stat.numChildren, node->stat.dataLength <= NodeReader::smallBytes});
        // Outside a load, the events have kept the known node right, and the one that was read may be ahead of
        // them.
        if (isKnown && (node->isSkipped || (visit.purpose != Purpose::Load && known->readable == node->readable)))
            node = known;
        else if (!isKnown || known->data.empty())
            node = withoutIdleData(std::move(node));
    }
    if (before) {
        for (const auto& child : before->children) {
            const auto& known = *child.second.node;
            if (const auto now = listing->child(child.first);
                known.isPersistent() && !isNamed(known.path) && !(now && now->isSameNodeAs(known)))
                dropTree(known.path);
        }
    }
    m_tree.applyListing(path, listing);
    stayWithinLimit(path);
    return m_tree.nodeAt(path) || isNamed(path) ? below : std::vector<Visit>();
}

/// A folder that is still to be listed takes no events, because its listing will have them.
Tree::FolderPointer TreeCopy::openIfListed(std::string_view path)
{
    if (!wantsChildrenOf(path))
        return nullptr;
    if (const auto& folder = m_tree.find(path))
        return folder->problem == Directory::Problem::None ? folder : nullptr;
    const auto node = m_tree.nodeAt(path);
    return node && node->isPersistent() && node->stat.numChildren == 0 ? m_tree.open(path) : nullptr;
}

void TreeCopy::create(NodePointer node)
{
    // It was read later than it was created, and the events to come tell of its children.
    if (node->stat.cversion != 0)
        node = withChildrenOf(*node, {.pzxid = node->stat.czxid});
    if (const auto folder = openIfListed(zk::parentPath(node->path))) {
        m_tree.put(folder, withoutIdleData(node));
        countChange(*folder, node->stat.czxid);
    }
    if (isNamed(node->path))
        m_tree.restate(m_tree.open(node->path), node->stat, Directory::Problem::None);
    stayWithinLimit(std::string(zk::parentPath(node->path)));
}

void TreeCopy::countWitness(const std::string& path)
{
    if (const auto& folder = m_tree.find(zk::parentPath(path))) {
        countChange(*folder);
        countChange(*folder);
    }
}

void TreeCopy::remove(const std::string& path)
{
    if (const auto node = m_tree.nodeAt(path); node && node->isPersistent())
        m_idleBytes -= std::min(m_idleBytes, node->data.size());
    changingNodes.erase(path);
    m_leftOut.erase(path);
    dropTree(path);
    if (const auto folder = m_tree.find(zk::parentPath(path)); folder && m_tree.remove(folder, zk::nodeName(path)))
        countChange(*folder);
}

void TreeCopy::rewrite(const Node& fresh)
{
    if (const auto known = m_tree.nodeAt(fresh.path); known && known->isSameNodeAs(fresh))
        m_tree.put(m_tree.find(zk::parentPath(fresh.path)), withChildrenOf(fresh, known->stat));
    if (const auto own = m_tree.find(fresh.path); own && own->stat.czxid == fresh.stat.czxid)
        m_tree.restate(own, withChildrenOf(fresh, own->stat)->stat, own->problem);
}

/// A named path below it is left to its own listing and events.
void TreeCopy::dropTree(const std::string& path)
{
    for (std::vector pending{path}; !pending.empty();) {
        const auto folder = m_tree.find(pending.back());
        pending.pop_back();
        if (!folder)
            continue;
        for (const auto& child : folder->children)
            if (const auto& node = *child.second.node; node.isPersistent() && !isNamed(node.path))
                pending.push_back(node.path);
        m_tree.drop(folder->path);
    }
}

/// Frees a twentieth more than it must, because the search visits every node.
void TreeCopy::stayWithinLimit(const std::string& newest)
{
    if (m_tree.nodeCount() <= m_limits.nodes)
        return;
    const auto leaveOut = [this](const std::string& path) {
        const auto before = m_tree.nodeCount();
        if (!m_tree.find(path))
            return;
        dropTree(path);
        m_tree.restate(m_tree.open(path), {}, Directory::Problem::Oversized);
        m_leftOut[path] = before - m_tree.nodeCount();
    };
    // Folders that are only named like locks go when nothing else is left.
    for (const bool heedsWords : {true, false}) {
        std::vector<Spare> spares;
        for (const auto& root : roots)
            if (const auto& folder = m_tree.find(root))
                if (auto whole = findSpares(m_tree, *folder, heedsWords, spares))
                    spares.push_back(std::move(*whole));
        std::sort(spares.rbegin(), spares.rend());
        for (const auto& spare : spares)
            if (spare.nodes > 0 && m_tree.nodeCount() > m_limits.nodes - m_limits.nodes / 20)
                leaveOut(spare.path);
        if (m_tree.nodeCount() <= m_limits.nodes)
            return;
    }
    leaveOut(newest);
}

bool TreeCopy::makesRoomFor(const std::string& path)
{
    const auto leftOut = m_leftOut.find(path);
    if (leftOut == m_leftOut.end())
        return true;
    if (m_tree.nodeCount() + leftOut->second > m_limits.nodes - m_limits.nodes / 10)
        return false;
    m_leftOut.erase(leftOut);
    return true;
}

} // namespace lockscope::monitor

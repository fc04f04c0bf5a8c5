#include "lockscope/history/server/server_tree.h"

#include "lockscope/locks/witness.h"

namespace lockscope::history {

using namespace analysis;

namespace {

void setCounts(Tree::Folder& folder, std::uint32_t creates)
{
    folder.stat.numChildren = static_cast<int>(folder.children.size());
    folder.stat.cversion = static_cast<int>(creates * 2 - static_cast<std::uint32_t>(folder.children.size()));
}

/// As much of the data as a node keeps.
std::string keptPartOf(std::string_view data)
{
    if (data.size() <= Node::maxKeptBytes + Node::maxTailBytes)
        return std::string(data);
    return std::string(data.substr(0, Node::maxKeptBytes)).append(data.substr(data.size() - Node::maxTailBytes));
}

} // namespace

ServerTree::ServerTree(Tree& tree, std::vector<std::string> roots) : m_tree(tree), m_roots(std::move(roots)) {}

// A lock can refer to nodes outside the roots, such as its owner's registration. So all ephemeral nodes are kept,
// and so are the siblings of a root.
bool ServerTree::keeps(std::string_view path, bool isEphemeral) const
{
    return isEphemeral || m_roots.empty() || std::ranges::any_of(m_roots, [&](const std::string& root) {
               return path.starts_with(root) || zk::isAtOrBelow(root, path) ||
                      zk::parentPath(path) == zk::parentPath(root);
           });
}

void ServerTree::apply(const Transaction& transaction)
{
    for (const auto& operation : transaction.operations) {
        switch (operation.kind) {
        case Transaction::Operation::Kind::Create: create(transaction, operation); break;
        case Transaction::Operation::Kind::Delete: remove(operation.path, transaction.zxid); break;
        case Transaction::Operation::Kind::SetData: setData(transaction, operation); break;
        }
    }
    if (!transaction.endsSession())
        return;
    for (const auto& weak : m_ephemerals[transaction.session])
        if (const auto node = weak.lock(); node && m_tree.nodeAt(node->path) == node)
            remove(node->path, transaction.zxid);
    m_ephemerals.erase(transaction.session);
}

void ServerTree::noteSessionOf(const NodePointer& node)
{
    if (!node || !node->isEphemeral())
        return;
    auto& nodes = m_ephemerals[node->stat.ephemeralOwner];
    if (nodes.size() == nodes.capacity()) {
        std::erase_if(nodes, [](const auto& weak) { return weak.expired(); });
        nodes.reserve(2 * nodes.size());
    }
    nodes.push_back(node);
}

void ServerTree::create(const Transaction& transaction, const Transaction::Operation& operation)
{
    if (operation.path == "/" || !keeps(operation.path, operation.isEphemeral))
        return;
    const auto folder = m_tree.open(zk::parentPath(operation.path));
    // After a gap, a node of that name may be left over.
    if (folder->children.contains(zk::nodeName(operation.path)))
        remove(operation.path, transaction.zxid);
    const auto creates = locks::createsUnder(folder->stat);
    auto node =
        std::make_shared<const Node>(std::string(operation.path), keptPartOf(operation.data),
                                     zk::Stat{.czxid = transaction.zxid,
                                              .pzxid = transaction.zxid,
                                              .ctime = transaction.time,
                                              .mtime = transaction.time,
                                              .ephemeralOwner = operation.isEphemeral ? transaction.session : 0,
                                              .dataLength = static_cast<int>(operation.data.size())});
    noteSessionOf(node);
    m_tree.put(folder, std::move(node));
    setCounts(*folder, operation.count == -1 ? creates + 1 : static_cast<std::uint32_t>(operation.count));
    folder->stat.pzxid = transaction.zxid;
}

void ServerTree::remove(std::string_view path, zk::Zxid zxid)
{
    const auto folder = m_tree.find(zk::parentPath(path));
    const auto node = folder ? m_tree.remove(folder, zk::nodeName(path)) : nullptr;
    if (node) {
        setCounts(*folder, locks::createsUnder(folder->stat));
        folder->stat.pzxid = zxid;
    }
    if (path != "/" && !(node && node->isEphemeral()))
        m_tree.drop(path);
}

void ServerTree::setData(const Transaction& transaction, const Transaction::Operation& operation)
{
    const auto written = [&](zk::Stat stat) {
        stat.mtime = transaction.time;
        stat.version = operation.count;
        stat.dataLength = static_cast<int>(operation.data.size());
        return stat;
    };
    if (const auto& own = m_tree.find(operation.path))
        own->stat = written(own->stat);
    const auto before = m_tree.nodeAt(operation.path);
    if (!before)
        return;
    auto node =
        std::make_shared<Node>(before->path, keptPartOf(operation.data), written(before->stat), before->readable);
    node->isSkipped = before->isSkipped;
    m_tree.put(m_tree.open(zk::parentPath(operation.path)), node);
    noteSessionOf(m_tree.nodeAt(operation.path));
}

void ServerTree::put(const SavedNode& saved)
{
    if (!keeps(saved.path, saved.stat.ephemeralOwner != 0))
        return;
    if (saved.path != "/")
        m_tree.put(m_tree.open(zk::parentPath(saved.path)),
                   std::make_shared<const Node>(saved.path, saved.data, saved.stat));
    if (saved.stat.cversion != 0 || saved.path == "/")
        m_tree.open(saved.path)->stat = saved.stat;
}

void ServerTree::putByName(const std::string& path, zk::SessionId session)
{
    auto node = m_tree.nodeAt(path);
    if (!node) {
        auto named = std::make_shared<Node>(path, std::string(), zk::Stat{.ephemeralOwner = session}, false);
        named->isSkipped = true;
        node = std::move(named);
    }
    m_tree.put(m_tree.open(zk::parentPath(path)), std::move(node));
}

void ServerTree::endPicture()
{
    m_tree.endPicture();
    m_ephemerals.clear();
    for (const auto& entry : m_tree.folders()) {
        setCounts(*entry.second, locks::createsUnder(entry.second->stat));
        for (const auto& child : entry.second->children)
            noteSessionOf(child.second.node);
    }
}

} // namespace lockscope::history

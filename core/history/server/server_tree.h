#pragma once

#include "lockscope/history/server/log_reader.h"
#include "lockscope/history/server/snapshot_reader.h"

#include <unordered_set>

namespace lockscope::history {

/// Edits a tree as a server would, for the part of it that the roots need.
class ServerTree {
public:
    /// With no roots, it keeps all nodes.
    ServerTree(analysis::Tree& tree, std::vector<std::string> roots);

    void apply(const Transaction& transaction);
    [[nodiscard]] bool keeps(std::string_view path, bool isEphemeral) const;

    /// Between these two calls, all nodes are put again. See `Tree::beginPicture`.
    void beginPicture() { m_tree.beginPicture(); }
    void endPicture();
    void put(const SavedNode& saved);
    /// Puts a node that is known to exist, of which only the path and perhaps the session are known.
    void putByName(const std::string& path, zk::SessionId session);

private:
    void create(const Transaction& transaction, const Transaction::Operation& operation);
    void noteSessionOf(const analysis::NodePointer& node);
    void remove(std::string_view path, zk::Zxid zxid);
    void setData(const Transaction& transaction, const Transaction::Operation& operation);

    analysis::Tree& m_tree;
    const std::vector<std::string> m_roots;
    /// Each session's nodes. One that has gone is dropped only when the list is full, which spares a search.
    std::unordered_map<zk::SessionId, std::vector<std::weak_ptr<const analysis::Node>>> m_ephemerals;
};

} // namespace lockscope::history

#pragma once

#include "lockscope/zk/protocol.h"

#include <QString>
#include <functional>
#include <stop_token>

namespace lockscope::history {

/// A node in a server's snapshot.
struct SavedNode {
    std::string path;
    std::string data; ///< The start and the end of it, as much as `analysis::Node` keeps.
    zk::Stat stat;    ///< As if the node had no children.
    zk::Zxid mzxid = 0;
};

/// Takes a session with its timeout in milliseconds.
using SessionVisitor = std::function<void(zk::SessionId, std::int64_t)>;

/// Calls `visit` for each node, parents first. Returns whether the snapshot was whole and its checksum right,
/// which is known only at the end. The file may be compressed with gzip or snappy.
bool readSnapshot(const QString& file, const std::stop_token& stop, const std::function<void(SavedNode&)>& visit,
                  const SessionVisitor& visitSession = {});

} // namespace lockscope::history

#pragma once

#include "lockscope/zk/protocol.h"

#include <QString>

namespace lockscope::analysis::talk {

/// "NodeExists", as scripts are told.
const char* reasonOf(zk::Code code);
/// "NodeDeleted"
const char* typeOf(zk::Change change);

/// Words messages with the real names of calls and nodes. It never shows a node's data or its ACL.
struct Phrases {
    std::string lock{}; ///< Nodes below this path are given without it.
    bool showsCreateModes = false;

    /// A UUID in the name is cut to its start.
    [[nodiscard]] QString name(std::string_view path) const;
    /// "getChildren(/lock, watch)"
    [[nodiscard]] QString request(const zk::Request& request) const;
    /// "NodeExists", or "{lock-1, lock-2}". A listing without names is worded by `stat.numChildren`.
    [[nodiscard]] QString reply(zk::Op op, const zk::Reply& reply) const;
    /// "NodeDeleted(lock-1)"
    [[nodiscard]] QString event(const zk::WatchEvent& event) const;
};

} // namespace lockscope::analysis::talk

#pragma once

#include "lockscope/zk/protocol.h"

/// A witness makes a transaction fail if a child has been created under a node since it was read. The server
/// cannot check a node's identity, but a successor with the same name needs a create. The witness is a node that
/// is created and deleted inside the transaction, so it never appears in a listing.
namespace lockscope::locks {

/// How many children have ever been created under the node.
std::uint32_t createsUnder(const zk::Stat& parent);

/// Parts for a multi, which make it fail with NoNode unless the count is still `creates`. They raise it by one.
std::vector<zk::Request> witness(std::string_view parent, std::uint32_t creates);

} // namespace lockscope::locks

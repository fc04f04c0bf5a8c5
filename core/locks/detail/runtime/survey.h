#pragma once

#include "lockscope/locks/client.h"
#include "lockscope/zk/protocol.h"

namespace lockscope::locks {

using Read = std::function<std::vector<zk::Reply>(std::vector<zk::Request>)>;

/// See `Client::matchClientsAt`.
Approach matchClients(const Approach& wanted, const Read& read);

} // namespace lockscope::locks

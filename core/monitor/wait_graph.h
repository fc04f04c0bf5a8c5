#pragma once

#include "lockscope/monitor/snapshot.h"

/// Waiting across locks. A client is a session, or one thread of it where owner records tell threads apart.
namespace lockscope::monitor {

/// Cycles of two or more clients, each waiting for a lock that the next one holds. At most 100.
std::vector<std::vector<WaitLink>> findCycles(const std::vector<LockPointer>& locks);

/// From a contender through the holders that are waiting themselves. The last holder is the root blocker.
std::vector<WaitLink> chainOfWaiting(const Snapshot& snapshot, Position from);

} // namespace lockscope::monitor

#pragma once

#include "lockscope/analysis/snapshot.h"

/// Waiting across locks. A client is a session, or one thread of it where owner records tell threads apart.
namespace lockscope::analysis {

struct Deadlocks {
    /// Cycles of two or more clients, each waiting for a lock that the next one holds. At most 100.
    std::vector<Cycle> cycles;
    /// When a wait that is too young now would begin to count, so that the search must be repeated.
    Time validUntil = Time::max();
};

/// Only waits that have lasted count: threads that share a session form short cycles all the time. Elections take
/// no part, because waiting in one blocks nobody's work.
Deadlocks findDeadlocks(const Snapshot& snapshot, Micros threshold);

/// From a contender through the holders that are waiting themselves. The last holder is the root blocker.
std::vector<WaitLink> chainOfWaiting(const Snapshot& snapshot, Position from);

} // namespace lockscope::analysis

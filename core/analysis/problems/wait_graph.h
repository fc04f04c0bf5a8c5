#pragma once

#include "lockscope/analysis/locks/snapshot.h"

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

/// Follows chains of waiting in one snapshot, which must outlive it.
class Chains {
public:
    explicit Chains(const Snapshot& snapshot) : m_snapshot(snapshot) {}

    /// From a contender through the holders that are waiting themselves. The last holder is the root blocker.
    std::vector<WaitLink> from(const Position& start);

private:
    using Client = std::pair<zk::SessionId, std::size_t>;

    std::optional<Position> waitElsewhere(const Position& holder);
    /// For one client, or for all.
    void collectWaits(std::optional<Client> only);

    const Snapshot& m_snapshot;
    std::map<Client, std::vector<Position>> m_waits;
    int m_searches = 0;
};

} // namespace lockscope::analysis

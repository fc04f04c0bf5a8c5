#pragma once

#include "lockscope/analysis/turns/turn.h"

#include <set>
#include <unordered_map>

namespace lockscope::analysis {

/// Finds the turns of one lock that may be downgrades by Curator 5.4. A read node from the session that holds the
/// write lock is a downgrade, or another thread that waits. Any other two nodes of one session show that the
/// session has several threads, and then nothing is claimed about it.
class Downgrades {
public:
    /// `first` is the turn at the front of the queue.
    void arrive(Turn& turn, const Turn& first);
    void depart(Turn& turn);
    /// Marks the possible downgrades that this writer overlaps.
    void grantWriter(const Turn& writer, Time at);

private:
    std::unordered_map<zk::SessionId, int> m_nodesOfSession;
    std::set<zk::SessionId> m_sharedSessions;
    std::vector<Turn*> m_possible;
};

} // namespace lockscope::analysis

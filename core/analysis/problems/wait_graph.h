#pragma once

#include "lockscope/analysis/problems/deadlines.h"

#include <unordered_map>

namespace lockscope::analysis {

/// Who keeps whom waiting across locks. A client is a session, or one thread of it where owner records tell
/// threads apart. Threads that share a session form short chains and cycles all the time, so only holds that are
/// at or near their threshold take part. Elections and unsupported guesses never do.
class WaitGraph {
public:
    struct Hold {
        Position position;
        Deadlines::Verdict verdict;
        /// Where its client waits behind another of these holds, and that hold's index.
        Position wait{};
        int blocker = -1;
        /// The index of the hold at the end of its chain, which may be itself.
        int root = -1;
        /// If the chain ends in a cycle, that cycle's index.
        int cycle = -1;
    };

    /// The holds whose nodes are in `excused` count as fine.
    WaitGraph(const Snapshot& snapshot, Deadlines& deadlines, const std::set<std::string>& excused = {});

    [[nodiscard]] const std::vector<Hold>& holds() const { return m_holds; }
    /// Null if it is fine.
    [[nodiscard]] const Hold* find(const Contender& holder) const;
    /// Cycles of two or more clients, each waiting for a lock that the next one holds. At most 100.
    [[nodiscard]] const std::vector<Cycle>& cycles() const { return m_cycles; }
    /// The verdict on what keeps the hold from ending: its root, or the youngest hold of its cycle.
    [[nodiscard]] Deadlines::Verdict verdictOnCause(const Hold& hold) const;
    /// From a contender through the stuck holders that are waiting themselves. The last holder is the root
    /// blocker.
    [[nodiscard]] std::vector<WaitLink> chainFrom(const Position& start) const;

private:
    void linkHolds(const Deadlines& deadlines);
    void findRoots();

    std::vector<Hold> m_holds; ///< Those of one lock are together.
    std::unordered_map<const Node*, int> m_indexes;
    std::vector<Cycle> m_cycles;
    std::vector<Deadlines::Verdict> m_cycleVerdicts;
};

/// Cycles whose holds and waits have lasted a few seconds. They are worth a hint.
std::vector<Cycle> findYoungCycles(const Snapshot& snapshot, Deadlines& deadlines);

} // namespace lockscope::analysis

#pragma once

#include "lockscope/analysis/problems/wait_graph.h"

namespace lockscope::analysis {

/// Sets the snapshot's findings and hints, as they stand at its `takenAt`. It must have its `waits`. The holds
/// whose nodes are in `excused` give only hints.
void addFindings(Snapshot& snapshot, Deadlines& deadlines, const std::vector<Cycle>& youngCycles,
                 const std::set<std::string>& excused);

/// Ranks locks: the greater is the worse.
struct Severity {
    bool hasFinding = false;
    Micros totalWait{}; ///< The waiters' ages added up, so that both their number and their time count.
    Micros oldestNode{};

    auto operator<=>(const Severity&) const = default;
};
Severity severityOf(const LockView& lock, bool hasFinding, const Snapshot& snapshot);

} // namespace lockscope::analysis

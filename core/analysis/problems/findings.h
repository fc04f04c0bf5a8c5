#pragma once

#include "lockscope/analysis/locks/snapshot.h"

namespace lockscope::analysis {

inline constexpr std::chrono::seconds defaultLongHold{60};

/// How long a wait must have lasted to count towards a deadlock: 5 s, or the lock's threshold if that is less.
Micros lastingWait(const LockView& lock, Micros threshold);

/// Sets the snapshot's findings and hints, as they stand at its `takenAt`.
void assess(Snapshot& snapshot, Micros threshold, const std::vector<Cycle>& cycles);

/// Ranks locks: the greater is the worse.
struct Severity {
    bool hasFinding = false;
    Micros totalWait{}; ///< The waiters' ages added up, so that both their number and their time count.
    Micros oldestNode{};

    auto operator<=>(const Severity&) const = default;
};
Severity severityOf(const LockView& lock, bool hasFinding, const Snapshot& snapshot);

} // namespace lockscope::analysis

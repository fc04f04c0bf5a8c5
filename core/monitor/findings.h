#pragma once

#include "lockscope/monitor/snapshot.h"

namespace lockscope::monitor {

inline constexpr std::chrono::seconds defaultLongHold{60};

/// Sets the snapshot's findings, as they stand at its `takenAt`.
void assess(Snapshot& snapshot, Micros longHold, const std::vector<std::vector<WaitLink>>& cycles);

/// When the next lock gets a long hold, if nothing changes after the snapshot.
Time nextLongHold(const Snapshot& snapshot, Micros longHold);

/// "long-hold", as in JSON.
std::string_view findingId(FindingKind kind);
QString findingTitle(FindingKind kind);
/// What is wrong, with the evidence.
QString findingMessage(const Finding& finding, const Snapshot& snapshot);
QString findingAdvice(const Finding& finding);

/// "web-1 waits for /a, held by etl-7"
QString describe(const WaitLink& link);

} // namespace lockscope::monitor

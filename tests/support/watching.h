#pragma once

#include "lockscope/analysis/problems/findings.h"
#include "lockscope/analysis/problems/judge.h"
#include "lockscope/monitor/monitor.h"
#include "support/testing.h"

#include <QString>

#include <functional>

namespace lockscope::testing {

/// Throws if no live snapshot meets the condition.
analysis::SnapshotPointer awaitLive(const monitor::Monitor& monitor,
                                    const std::function<bool(const analysis::Snapshot&)>& condition = {});
/// A fresh reading of everything below the root.
analysis::SnapshotPointer readOnce(const std::string& root, const zk::SessionOptions& session = direct());
/// A line for each contender, with all that must agree between two readings.
QStringList linesOf(const analysis::Snapshot& snapshot);
QStringList findingsOf(const analysis::Snapshot& snapshot);
/// What the same nodes would give after that much more time.
analysis::SnapshotPointer judgedAfter(Micros wait, analysis::Snapshot snapshot,
                                      Micros threshold = analysis::defaultLongHold);
QStringList findingsAfter(Micros wait, const analysis::Snapshot& snapshot,
                          Micros threshold = analysis::defaultLongHold);
/// "H" for each holder, "w" for each waiter and "?" for the rest, in queue order.
QString statesOf(const analysis::LockPointer& lock);

} // namespace lockscope::testing

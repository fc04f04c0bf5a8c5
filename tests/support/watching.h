#pragma once

#include "lockscope/monitor/findings.h"
#include "lockscope/monitor/monitor.h"
#include "support/testing.h"

#include <QString>

#include <functional>

namespace lockscope::testing {

/// Throws if no live snapshot meets the condition.
monitor::SnapshotPointer awaitLive(const monitor::Monitor& monitor,
                                   const std::function<bool(const monitor::Snapshot&)>& condition = {});
/// A fresh reading of everything below the root.
monitor::SnapshotPointer readOnce(const std::string& root, const zk::SessionOptions& session = direct());
/// A line for each contender, with all that must agree between two readings.
QStringList linesOf(const monitor::Snapshot& snapshot);
QStringList findingsOf(const monitor::Snapshot& snapshot);
/// "H" for each holder, "w" for each waiter and "?" for the rest, in queue order.
QString statesOf(const monitor::LockPointer& lock);

} // namespace lockscope::testing

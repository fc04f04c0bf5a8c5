#pragma once

#include "lockscope/monitor/snapshot.h"

/// Locks as `status` prints them.
namespace lockscope::cli {

void printJson(const monitor::Snapshot& snapshot, const std::vector<monitor::LockPointer>& locks, bool raw);
void printText(const monitor::Snapshot& snapshot, const std::vector<monitor::LockPointer>& locks, bool raw);

} // namespace lockscope::cli

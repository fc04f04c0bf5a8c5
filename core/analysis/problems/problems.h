#pragma once

#include "lockscope/analysis/problems/deadlines.h"

namespace lockscope::analysis {

/// Groups a snapshot's findings by their causes, worst first. The snapshot must have its findings and its `waits`.
std::vector<Problem> findProblems(const Snapshot& snapshot, Deadlines& deadlines);

Problem problemOf(const Outage& outage);

} // namespace lockscope::analysis

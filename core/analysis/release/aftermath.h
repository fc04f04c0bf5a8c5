#pragma once

#include "lockscope/analysis/locks/snapshot.h"

/// Whether a release has lasted.
namespace lockscope::analysis {

/// The nodes that the clients of `removed` have since created in the same locks, which proves that they still run.
std::vector<Position> cameBack(const std::vector<Position>& removed, const Snapshot& later);

/// Says who came back, and what to do about it. Empty if nobody did.
QString comeBackMessage(const std::vector<Position>& returned);

} // namespace lockscope::analysis

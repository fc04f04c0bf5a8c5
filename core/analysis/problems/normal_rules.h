#pragma once

#include "lockscope/analysis/dialects/rules.h"
#include "lockscope/analysis/locks/snapshot.h"

namespace lockscope::analysis {

/// A rule under which a problem would be none.
struct NormalRule {
    QString title; ///< "an election", or "holds of up to 30 min"
    /// The culprit's locks. A family is one path, so that its other keys are covered too.
    std::vector<std::string> paths;
    PathSettings settings;
};

/// The rules that could be the right one. There are none for a problem that is never normal.
std::vector<NormalRule> rulesToMakeNormal(const Problem& problem, const Snapshot& snapshot);

} // namespace lockscope::analysis

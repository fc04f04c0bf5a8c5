#pragma once

#include "lockscope/analysis/locks/lock_view.h"

namespace lockscope::analysis {

struct RootSuggestion {
    std::string root;
    LockPointer example; ///< The first of the locks below it that we are surest of.
    int locks = 0;
    bool isMixed = false; ///< Not all of them have the example's dialect.

    /// "Curator mutex", or "Curator mutex and others"
    [[nodiscard]] QString kindText() const;
};

/// Groups the locks that are in use under as few paths as makes sense to watch. `emptyParents` are nodes that once
/// had children and have none now, as a free lock's path does.
std::vector<RootSuggestion> suggestRoots(const std::vector<LockPointer>& locks,
                                         const std::vector<std::string>& emptyParents);

} // namespace lockscope::analysis

#pragma once

#include "lockscope/analysis/locks/lock_view.h"

#include <tuple>

namespace lockscope::analysis {

/// Contenders are in the order of this key.
inline constexpr auto placeInQueue = [](const Contender& contender) {
    return std::tuple(contender.part, contender.sequence, contender.node->stat.czxid);
};

/// Puts the lock's contenders in order, decides who holds and who waits for whom, and notes the flaws that this
/// shows. It needs only the lock itself, so a preview can call it again on a copy with one node removed.
void rank(LockView& lock);
/// The first part of `rank`, for a caller that needs neither the counts nor the wait of a client for itself.
void decideWhoHolds(LockView& lock);

} // namespace lockscope::analysis

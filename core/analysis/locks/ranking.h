#pragma once

#include "lockscope/analysis/locks/lock_view.h"

namespace lockscope::analysis {

/// Puts the lock's contenders in order, decides who holds and who waits for whom, and notes the flaws that this
/// shows. It needs only the lock itself, so a preview can call it again on a copy with one node removed.
void rank(LockView& lock);

} // namespace lockscope::analysis

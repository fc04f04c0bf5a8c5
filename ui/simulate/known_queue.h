#pragma once

#include "lockscope/analysis/locks/lock_view.h"
#include "lockscope/sim/simulation.h"

namespace lockscope::ui {

/// The holders and waiters of a lock whose waiters have no nodes, as the simulator knows them. Each contender's
/// `holdingSince` says since when it waits or holds. Null if the nodes show the whole queue. `seen` may be null.
analysis::LockPointer knownQueue(const sim::Simulation& simulation, const std::string& path,
                                 const analysis::LockView* seen);

} // namespace lockscope::ui

#pragma once

#include "ui/state/ensemble.h"

class QCheckBox;

namespace lockscope::ui {

/// Calls `decided` when the user ticks or clears a box that allows changes. If one of the servers belongs to a
/// read-only profile, the tick counts only after the user has confirmed it.
void connectPermissionBox(QCheckBox& box, const Ensemble& ensemble,
                          const std::function<void(bool allowed)>& decided);

} // namespace lockscope::ui

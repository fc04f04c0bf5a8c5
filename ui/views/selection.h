#pragma once

#include "ui/state/workspace.h"

namespace lockscope::ui {

class QueueView;

/// Shows the workspace's selected lock in a queue view, with each contender's age. Monitor and Simulate share
/// this.
void showSelectedQueue(QueueView& view, Workspace& workspace, const analysis::Position& selection);

} // namespace lockscope::ui

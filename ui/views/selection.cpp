#include "ui/views/selection.h"

#include "ui/views/queue_view.h"

namespace lockscope::ui {

void showSelectedQueue(QueueView& view, const Workspace& workspace, const analysis::Position& selection)
{
    const auto& snapshot = workspace.snapshot();
    const auto age = [snapshot](const analysis::Contender& contender) {
        const bool holds = contender.state == analysis::State::Holding;
        return (holds ? snapshot->heldFor(contender) : snapshot->queuedFor(contender)).brief();
    };
    view.setLock(selection.lock, selection.contender, age,
                 !workspace.isLive() && snapshot->link != analysis::Link::Recorded);
}

} // namespace lockscope::ui

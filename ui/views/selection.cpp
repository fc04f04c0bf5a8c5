#include "ui/views/selection.h"

#include "ui/views/queue_view.h"

namespace lockscope::ui {

void showSelectedQueue(QueueView& view, Workspace& workspace, const analysis::Position& selection)
{
    const auto& snapshot = workspace.snapshot();
    const auto age = [snapshot](const analysis::Contender& contender) {
        const bool holds = contender.state == analysis::State::Holding;
        return (holds ? snapshot->heldFor(contender) : snapshot->queuedFor(contender)).brief();
    };
    auto heard = workspace.listening().heard(selection.lock);
    const auto* selected = selection.contender ? heard.lock->find(selection.contender->node->path) : nullptr;
    view.setLock(heard.lock, selected, age, workspace.isStale(), std::move(heard.watching));
}

} // namespace lockscope::ui

#include "ui/monitor/bulk_release_dialog.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/views/distinct_elision.h"
#include "ui/views/row_view.h"

namespace lockscope::ui {

BulkReleaseDialog::BulkReleaseDialog(Workspace& workspace, const std::vector<analysis::Position>& targets,
                                     QWidget* parent, const QStringList& blindSpots)
    : Confirmation(workspace, tr("Release all"), "destructive", parent),
      m_plan(std::make_shared<const analysis::BulkPlan>(planBulkRelease(targets, *workspace.snapshot()))),
      m_omissions(m_plan->leftAlone + blindSpots)
{
    auto* table = named(new RowView({{tr("Lock"), 0}, {tr("Removed"), 0}, {tr("Afterwards"), 0}}), "effects",
                        tr("What follows"));
    table->setTextElideMode(Qt::ElideMiddle);
    table->setItemDelegateForColumn(0, new DistinctElision(table));
    table->setMinimumHeight(table->fontMetrics().height() * 10);
    table->setRowCount(m_plan->effects.size(),
                       [plan = m_plan](std::size_t index, int column, int role) -> QVariant {
                           const auto& effect = plan->effects[index];
                           if (role != Qt::DisplayRole)
                               return {};
                           return column == 0   ? escapeForDisplay(effect.lock->path, 400)
                                  : column == 1 ? effect.removedText()
                                                : effect.consequence;
                       });
    const auto note = tr("On %1, below the watched paths only. Waiters are removed before holders, so none of "
                         "them is granted a lock.")
                          .arg(escapeForDisplay(workspace.ensemble().profile().servers, 200));
    arrange(m_plan->question(), column({paragraph(note, "muted"), {framed(column({table}, 3)), 1}}),
            m_omissions + m_plan->warnings);
    resize(std::min(fontMetrics().height() * 56, parent->window()->width()),
           fontMetrics().height() * (m_plan->effects.size() > 6 ? 34 : 24));
}

// A node that goes or begins to hold meanwhile is spared by its own guard, so it need not stop the others.
QString BulkReleaseDialog::checkAgain()
{
    const bool isAnyLeft = std::ranges::any_of(m_plan->steps, [this](const analysis::Position& step) {
        const auto lock = m_workspace.snapshot()->lockAt(step.lock->path);
        const auto* current = lock ? lock->findNode(step.contender->node->path) : nullptr;
        return current && current->node->isSameNodeAs(*step.contender->node);
    });
    return isAnyLeft ? QString() : tr("There is no node left to remove.");
}

void BulkReleaseDialog::carryOut()
{
    const auto common = request();
    m_workspace.operations().change(
        m_plan->steps, common.reason, [common, plan = m_plan] { return forceReleaseAll(common, plan->steps); },
        m_omissions);
}

} // namespace lockscope::ui

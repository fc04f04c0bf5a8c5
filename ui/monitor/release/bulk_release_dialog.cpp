#include "ui/monitor/release/bulk_release_dialog.h"

#include "lockscope/admin/bulk_release.h"
#include "lockscope/admin/follow_up.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/questions.h"
#include "ui/monitor/release/release_dialog.h"
#include "ui/views/distinct_elision.h"
#include "ui/views/row_view.h"

#include <QComboBox>
#include <QShortcut>

namespace lockscope::ui {

BulkReleaseDialog::BulkReleaseDialog(Workspace& workspace, const std::vector<analysis::Position>& targets,
                                     QWidget* parent, const QStringList& blindSpots)
    : Confirmation(workspace, tr("Release all"), "destructive", parent), m_snapshot(workspace.snapshot()),
      m_targets(targets), m_blindSpots(blindSpots),
      m_wholePlan(std::make_shared<const analysis::BulkPlan>(planBulkRelease(targets, *m_snapshot))),
      m_plan(m_wholePlan), m_table(named(new RowView({{tr("Lock"), 0}, {tr("Removed"), 0}, {tr("Afterwards"), 0}}),
                                         "effects", tr("What follows"))),
      m_keepOut(named(new QComboBox, "keepOut", tr("Keep out")))
{
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setItemDelegateForColumn(0, new DistinctElision(m_table));
    m_table->setMinimumHeight(m_table->fontMetrics().height() * 7);
    m_keepOut->addItem(tr("Release once"), 0);
    for (const int minutes : {1, 10, 60})
        m_keepOut->addItem(
            tr("Keep out: go on removing new nodes for %1").arg(durationText(std::chrono::minutes(minutes))),
            minutes);
    m_keepOut->hide();
    for (const auto& target : targets)
        if (isBareGuess(target))
            m_unticked.insert(target.lock->path);
    const auto note = tr("On %1, below the watched paths only. Waiters are removed before holders, so none of "
                         "them is granted a lock.")
                          .arg(escapeForDisplay(workspace.ensemble().profile().servers, 200));
    arrange({}, column({paragraph(note, "muted"), {inCard(m_table), 1}, m_keepOut}), {});
    planAgain();
    resize(std::min(fontMetrics().height() * 56, parent->window()->width()),
           std::min(fontMetrics().height() * (m_plan->effects.size() > 6 ? 38 : 30), parent->window()->height()));

    connect(m_keepOut, &QComboBox::currentIndexChanged, this, &BulkReleaseDialog::planAgain);
    connect(m_table, &RowView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == 0)
            toggle(static_cast<std::size_t>(index.row()));
    });
    connect(new QShortcut(Qt::Key_Space, m_table, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            this, [this] {
                if (const auto index = m_table->currentIndex(); index.isValid())
                    toggle(static_cast<std::size_t>(index.row()));
            });
}

void BulkReleaseDialog::askForOwner(Workspace& workspace, QWidget* parent)
{
    const auto* selected = workspace.navigation().selection().contender;
    askForText(
        parent, tr("Release by owner"), tr("Remove the lock nodes of exactly this owner. * stands for any text."),
        selected ? escapeForDisplay(selected->owner) : QString(), [&workspace, parent](const QString& owner) {
            const auto& snapshot = *workspace.snapshot();
            const auto targets = positionsOfOwner(snapshot, owner);
            if (targets.empty())
                refuse(tr("No lock node has this owner."));
            (new BulkReleaseDialog(workspace, targets, parent, blindSpotsIn(snapshot)))->open();
        });
}

void BulkReleaseDialog::offerToKeepOut(std::set<zk::SessionId> sessions)
{
    m_sessions = std::move(sessions);
    m_keepOut->show();
}

std::chrono::minutes BulkReleaseDialog::keepOutTime() const
{
    return std::chrono::minutes(m_keepOut->currentData().toInt());
}

void BulkReleaseDialog::toggle(std::size_t row)
{
    const auto& path = m_wholePlan->effects[row].lock->path;
    if (m_unticked.erase(path) == 0)
        m_unticked.insert(path);
    planAgain();
}

void BulkReleaseDialog::planAgain()
{
    auto ticked = m_targets;
    std::erase_if(ticked,
                  [this](const analysis::Position& target) { return m_unticked.contains(target.lock->path); });
    m_plan = m_unticked.empty() ? m_wholePlan
                                : std::make_shared<const analysis::BulkPlan>(planBulkRelease(ticked, *m_snapshot));
    m_table->setRowCount(
        m_wholePlan->effects.size(),
        [plan = m_wholePlan, unticked = m_unticked](std::size_t index, int column, int role) -> QVariant {
            const auto& effect = plan->effects[index];
            const bool isTicked = !unticked.contains(effect.lock->path);
            if (role == Qt::CheckStateRole && column == 0)
                return isTicked ? Qt::Checked : Qt::Unchecked;
            if (role != Qt::DisplayRole)
                return {};
            if (column == 0)
                return escapeForDisplay(effect.lock->path, 400);
            if (!isTicked)
                return column == 1 ? QString() : tr("Left as it is.");
            return column == 1 ? effect.removedText() : effect.consequence;
        });
    setQuestion(m_plan->question());
    showWarnings(admin::warningsOf(*m_plan, m_blindSpots, keepOutTime().count() > 0));
    refresh();
}

// A node that goes or begins to hold meanwhile is spared by its own guard, so it need not stop the others.
QString BulkReleaseDialog::checkAgain()
{
    const bool isAnyLeft = std::ranges::any_of(m_plan->steps, [this](const analysis::Position& step) {
        return m_workspace.findAgain(step).contender != nullptr;
    });
    return isAnyLeft || keepOutTime().count() > 0 ? QString() : tr("There is no node left to remove.");
}

void BulkReleaseDialog::carryOut()
{
    const auto common = request();
    auto& operations = m_workspace.operations();
    operations.change(
        m_plan->steps, common.reason, [common, plan = m_plan] { return forceReleaseAll(common, plan->steps); },
        m_plan->leftAlone + m_blindSpots);
    if (keepOutTime().count() == 0)
        return;
    const auto& profile = m_workspace.ensemble().profile();
    const monitor::MonitorOptions scope{.session = common.access.session,
                                        .roots =
                                            profile.roots.empty() ? std::vector<std::string>{"/"} : profile.roots,
                                        .rules = common.rules,
                                        .adminPort = profile.adminPort};
    operations.keepOut({common, scope, m_sessions, m_snapshot, keepOutTime(), {}, m_unticked});
}

void askToRelease(Workspace& workspace, const std::vector<analysis::Position>& targets, QWidget* parent)
{
    if (const auto plan = planRelease(targets.front()); targets.size() == 1 && plan.refusal.isEmpty())
        (new ReleaseDialog(workspace, plan, true, parent))->open();
    else
        (new BulkReleaseDialog(workspace, targets, parent))->open();
}

} // namespace lockscope::ui

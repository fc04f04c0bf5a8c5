#include "ui/monitor/lock_panel.h"

#include "lockscope/analysis/locks/non_locks.h"
#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/problems/wait_graph.h"
#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/browse_dialog.h"
#include "ui/monitor/problems/chain_view.h"
#include "ui/monitor/rules_menu.h"
#include "ui/views/distinct_elision.h"
#include "ui/views/queue_view.h"
#include "ui/views/row_view.h"
#include "ui/views/selection.h"

#include <QEvent>
#include <QHeaderView>
#include <QTimer>
#include <QVariant>

#include <vector>

namespace lockscope::ui {

using analysis::Contender;
using analysis::Link;
using analysis::State;

namespace {

enum Column { StateColumn, ModeColumn, Owner, NodeName, Queued, Held, WaitsFor };

QString cellOf(const analysis::Snapshot& snapshot, const analysis::LockView& lock, const Contender& contender,
               int column)
{
    const bool holds = contender.state == State::Holding;
    switch (column) {
    case StateColumn:
        if (contender.state == State::Unknown)
            return "? " + contender.stateText();
        return (holds ? "● " : "○ ") + contender.stateText();
    case ModeColumn: return contender.modeText();
    case Owner: return contender.displayName();
    case NodeName: return escapeForDisplay(contender.node->name(), 200);
    case Queued: return snapshot.queuedFor(contender).brief();
    case Held: return holds ? snapshot.heldFor(contender).brief() : QString();
    default: break;
    }
    // Between threads of one process, only the number says anything.
    if (const auto* blocker = contender.waitsForIndex < 0 ? nullptr : &lock.at(contender.waitsForIndex);
        blocker && blocker->sequence >= 0 && blocker->displayName() == contender.displayName())
        return QString("#%1").arg(blocker->sequence);
    return lock.blockerName(contender);
}

} // namespace

LockPanel::LockPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(new ElidedLabel(scaledFont(1.5, QFont::DemiBold))),
      m_summary(new ElidedLabel(font(), "muted")), m_rules(button(tr("Rules ▾"), "rules", {})),
      m_report(button(tr("Copy report"), "report",
                      [this] { m_workspace.operations().copyReport({m_workspace.navigation().selectedPath()}); })),
      m_browse(button(
          tr("Browse…"), "browse",
          [this] { (new BrowseDialog(m_workspace, m_workspace.navigation().selectedPath(), window()))->show(); })),
      m_findings(new Banner("lockFindings")), m_chain(new ChainView), m_queue(new QueueView),
      m_table(named(new RowView({{tr("State"), 11},
                                 {tr("Mode"), 8},
                                 {tr("Owner"), 0},
                                 {tr("Node"), 20},
                                 {tr("Queued"), 8},
                                 {tr("Held"), 9},
                                 {tr("Waits for"), 14}}),
                    "contenders", tr("Contenders")))
{
    m_title->setObjectName("lockTitle");
    m_summary->setObjectName("lockSummary");
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setWideColumn(Owner, fontMetrics().height() * 8);
    for (const int names : {Owner, WaitsFor})
        m_table->setItemDelegateForColumn(names, new DistinctElision(m_table, Qt::ElideRight));
    setFocusProxy(m_queue);
    m_rules->setToolTip(tr("How to read the nodes at and below this path"));
    m_rules->setMenu(new RulesMenu(workspace, this));
    m_parts = split(Qt::Vertical, "lockParts", {inCard(m_queue), inCard(m_table)}, {1250, 1000}, -1);
    setLayout(column({row({m_title, {m_summary, 1}, row({m_browse, m_report, m_rules}, 0, 6)}, 0, 14),
                      m_findings,
                      m_chain,
                      {m_parts, 1}}));
    m_parts->installEventFilter(this);
    connect(m_parts, &QSplitter::splitterMoved, this, [this] { m_isSplitByHand = true; });

    const auto choose = [this](const Contender& contender) {
        // A single node's waiter has no node, so there is nothing to inspect or to release.
        if (const auto lock = m_workspace.navigation().selection().lock; lock && !lock->find(contender.node->path))
            return refresh();
        m_workspace.navigation().select(m_queue->lock()->path, contender.node.get());
    };
    connect(m_queue, &QueueView::picked, this, choose);
    connect(m_table, &RowView::picked, this,
            [this, choose](std::size_t index) { choose(m_queue->lock()->contenders.at(index)); });
    connect(m_chain, &ChainView::picked, this, [this](const analysis::Position& position) {
        m_workspace.navigation().select(position.lock->path, position.contender->node.get());
    });
    connect(&workspace, &Workspace::ticked, this, &LockPanel::showAges);
    connect(&workspace.navigation(), &Navigation::chosen, this, [this] {
        m_queue->revealSelection();
        m_table->revealSelection();
    });
}

bool LockPanel::eventFilter(QObject* watched, QEvent* event)
{
    // The splitter lays its parts out after this.
    if (watched == m_parts && event->type() == QEvent::Resize)
        QTimer::singleShot(0, this, &LockPanel::makeRoomForTable);
    return false;
}

/// A history's strip takes height. The cards shrink to fit and the rows cannot, so the queue gives way meanwhile.
void LockPanel::makeRoomForTable()
{
    constexpr int wantedRows = 5;
    const auto sizes = m_parts->sizes();
    const int room = sizes[0] + sizes[1];
    if (m_isSplitByHand || !isVisible() || room == 0 || (!m_workspace.replay() && !m_tablesShare))
        return;
    if (!m_tablesShare)
        m_tablesShare = static_cast<double>(sizes[1]) / room;
    int table = qRound(room * *m_tablesShare);
    if (m_workspace.replay()) {
        const int frame = sizes[1] - m_table->viewport()->height();
        const int wanted = frame + wantedRows * m_table->verticalHeader()->defaultSectionSize();
        table = std::max(table, std::min(wanted, room - m_parts->widget(0)->minimumSizeHint().height()));
    } else {
        m_tablesShare.reset();
    }
    m_parts->setSizes({room - table, table});
}

void LockPanel::refresh()
{
    const auto selection = m_workspace.navigation().selection();
    const auto& path = m_workspace.navigation().selectedPath();
    m_title->setText(path.empty() ? tr("Locks") : escapeForDisplay(path, 400));
    const auto heard = m_workspace.listening().heard(selection.lock);
    m_summary->setText(heard.lock ? heard.lock->summary() : QString());
    m_watchRemarks = heard.remarks();
    // Beside a lock, the row has no room for it in a narrow window.
    m_browse->setVisible(m_workspace.isLive() && (!selection.lock || selection.lock->contenders.empty()));
    m_report->setVisible(!path.empty());
    m_rules->setVisible(!path.empty() && !m_workspace.replay());
    m_queue->setPlaceholder(whyEmpty(selection.lock.get()));
    showSelectedQueue(*m_queue, m_workspace, selection);
    showTable(heard, selection);
    m_ownFindings.clear();
    for (const auto& finding : m_workspace.snapshot()->findings)
        // A deadlock's finding may come from an earlier snapshot, so it is matched by path.
        if ((finding.cycle.empty() ? finding.lock == selection.lock : finding.lock->path == path) &&
            m_ownFindings.size() < 3)
            m_ownFindings.push_back(finding);
    m_ownHints.clear();
    for (const auto& hint : m_workspace.snapshot()->hints)
        if (hint.lock->path == path && m_ownHints.size() < 3)
            m_ownHints.push_back(hint);
    showFindings();
    showChain(selection);
}

void LockPanel::showAges()
{
    if (!isVisible())
        return;
    m_queue->showAges();
    m_table->redrawColumn(Queued);
    m_table->redrawColumn(Held);
    showFindings();
}

void LockPanel::showTable(const analysis::talk::HeardLock& heard, const analysis::Position& selection)
{
    const auto& lock = heard.lock;
    std::vector<quint64> keys;
    for (std::size_t i = 0; lock && i < lock->contenders.size(); ++i)
        keys.push_back(keyOf(*lock->contenders[i].node));
    const bool stale = m_workspace.isStale();
    m_table->setRows(
        keys,
        [lock, stale, watching = heard.watching, snapshot = m_workspace.snapshot(),
         fixed = fixedFont()](std::size_t index, int column, int role) -> QVariant {
            if (role == Qt::DisplayRole && column == WaitsFor && !watching.empty() && watching[index].isMarked())
                return "⚠ " + watching[index].markText();
            if (role == Qt::DisplayRole)
                return cellOf(*snapshot, *lock, lock->contenders[index], column);
            if (role == Qt::ForegroundRole && stale)
                return colours().muted;
            return role == Qt::FontRole && column == NodeName ? fixed : QVariant();
        },
        selection.contender ? static_cast<int>(selection.contender - selection.lock->contenders.data()) : -1);
}

void LockPanel::showFindings()
{
    QStringList messages;
    for (const auto& finding : m_ownFindings)
        messages << findingMessage(finding, *m_workspace.snapshot());
    for (const auto& hint : m_ownHints)
        messages << tr("Hint: %1").arg(findingMessage(hint, *m_workspace.snapshot()));
    messages << m_watchRemarks;
    const auto& worst = m_ownFindings.empty() ? m_ownHints : m_ownFindings;
    m_findings->say(m_ownFindings.empty() ? Banner::Tone::Note : Banner::Tone::Danger, messages.join('\n'),
                    worst.empty() ? QString() : findingAdvice(worst.front()));
}

void LockPanel::showChain(const analysis::Position& selection)
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto deadlock =
        std::ranges::find(m_ownFindings, analysis::FindingKind::PossibleDeadlock, &analysis::Finding::kind);
    const auto cycle = deadlock == m_ownFindings.end() ? std::vector<analysis::WaitLink>() : deadlock->cycle;
    if (!cycle.empty() || !selection.contender || !snapshot.waits)
        return m_chain->setChain(cycle, true);
    auto chain = snapshot.waits->chainFrom(selection);
    const bool leavesThisLock = !chain.empty() && chain.back().holder.lock != selection.lock;
    m_chain->setChain(leavesThisLock ? std::move(chain) : decltype(chain)(), false);
}

QString LockPanel::whyEmpty(const analysis::LockView* lock) const
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto& path = m_workspace.navigation().selectedPath();
    if (lock && !lock->flaws.empty())
        return tr("No contender can be shown.");
    if (lock)
        return lock->isUnknown()
                   ? tr("This path is empty. If it is a lock, a client that takes it appears here at once.")
                   : tr("This lock is free. A client that takes it appears here at once.");
    if (std::ranges::count(snapshot.missing, path) > 0)
        return tr("This path does not exist on the server. It is watched in case it appears.");
    if (!path.empty() && m_workspace.ensemble().profile().rules.at(path).ignore.value_or(false))
        return tr("A rule says to ignore this path. Rules changes that.");
    if (m_workspace.replay())
        return tr("No lock is here at this moment. Choose another moment, or another lock.");
    if (m_workspace.ensemble().isStarting())
        return tr("Starting a private ZooKeeper…");
    if (!m_workspace.ensemble().isOpen())
        return tr("Not connected. Connect to an ensemble (Ctrl+K), or start the sandbox from the File menu.");
    if (snapshot.link != Link::Live && snapshot.locks.empty())
        return snapshot.link == Link::Loading ? tr("Reading the locks…")
                                              : tr("Locks appear here once a server answers.");
    if (snapshot.locks.empty() && snapshot.unrecognisedNodes > 0)
        return analysis::unexplainedNote(snapshot);
    if (snapshot.locks.empty())
        return tr("No lock is below the watched paths yet. Search the ensemble with Find locks, add a path, or "
                  "start clients in Simulate.");
    return tr("No lock is at this very path now. Choose one on the left.");
}

} // namespace lockscope::ui

#include "ui/monitor/lock_panel.h"

#include "lockscope/monitor/text.h"
#include "lockscope/monitor/wait_graph.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/chain_view.h"
#include "ui/views/queue_view.h"
#include "ui/views/row_view.h"

#include <QComboBox>
#include <QVariant>

#include <vector>

namespace lockscope::ui {

using monitor::Contender;
using monitor::inert;
using monitor::Link;
using monitor::State;

namespace {

enum Column { StateColumn, ModeColumn, Owner, NodeName, Queued, Held };

QString cellOf(const monitor::Snapshot& snapshot, const monitor::LockView& lock, const Contender& contender,
               int column)
{
    const bool holds = contender.state == State::Holding;
    switch (column) {
    case StateColumn:
        return (holds ? "● " : contender.state == State::Waiting ? "○ " : "? ") + contender.stateText();
    case ModeColumn: return contender.modeText();
    case Owner: return contender.displayName();
    case NodeName: return inert(contender.node->name(), 200);
    case Queued: return snapshot.queuedFor(contender).brief();
    case Held: return holds ? snapshot.heldFor(contender).brief() : QString();
    default: break;
    }
    if (contender.waitsForIndex >= 0)
        return lock.contenders[static_cast<std::size_t>(contender.waitsForIndex)].reference();
    return contender.waitsFor ? inert(contender.waitsFor->name(), 60) : QString();
}

} // namespace

LockPanel::LockPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(new ElidedLabel(scaledFont(1.5, QFont::DemiBold))),
      m_summary(new ElidedLabel(font(), "muted")), m_dialect(named(new QComboBox, "dialect", tr("Dialect"))),
      m_findings(new Banner("lockFindings")), m_chain(new ChainView), m_queue(new QueueView),
      m_table(named(new RowView({{tr("State"), 10},
                                 {tr("Mode"), 6},
                                 {tr("Owner"), 0},
                                 {tr("Node"), 22},
                                 {tr("Queued"), 8},
                                 {tr("Held"), 8},
                                 {tr("Waits for"), 0}}),
                    "contenders", tr("Contenders")))
{
    m_title->setObjectName("lockTitle");
    m_summary->setObjectName("lockSummary");
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_dialect->setToolTip(tr("How to read the nodes at and below this path"));
    m_dialect->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_dialect->setMinimumContentsLength(13);
    m_dialect->addItem(tr("Dialect: automatic"));
    for (const auto& dialect : monitor::allDialects())
        m_dialect->addItem(dialect.displayTitle());
    m_dialect->view()->setMinimumWidth(m_dialect->view()->sizeHintForColumn(0) + 30);
    auto* parts = split(Qt::Vertical, "lockParts", {framed(column({m_queue}, 3)), framed(column({m_table}, 3))},
                        {1250, 1000}, -1);
    setLayout(column({row({m_title, {m_summary, 1}, m_dialect}, 0, 14), m_findings, m_chain, {parts, 1}}));

    connect(m_dialect, &QComboBox::activated, this, [this](int index) {
        m_workspace.ensemble().setDialect(
            m_workspace.selectedPath(),
            index == 0 ? nullptr : &monitor::allDialects()[static_cast<std::size_t>(index - 1)]);
    });
    const auto choose = [this](const Contender& contender) {
        m_workspace.select(m_queue->lock()->path(), contender.node.get());
    };
    connect(m_queue, &QueueView::picked, this, choose);
    connect(m_table, &RowView::picked, this,
            [this, choose](std::size_t index) { choose(m_queue->lock()->contenders.at(index)); });
    connect(m_chain, &ChainView::picked, this, [this](const monitor::Position& position) {
        m_workspace.select(position.lock->path(), position.contender->node.get());
    });
    m_chainLater.setSingleShot(true);
    connect(&m_chainLater, &QTimer::timeout, this, &LockPanel::refresh);
    connect(&workspace, &Workspace::ticked, this, &LockPanel::showAges);
    connect(&workspace, &Workspace::chosen, this, [this] {
        m_queue->revealSelection();
        m_table->revealSelection();
    });
}

void LockPanel::refresh()
{
    const auto selection = m_workspace.selection();
    const auto& path = m_workspace.selectedPath();
    m_title->setText(path.empty() ? tr("Locks") : inert(path, 400));
    m_summary->setText(selection.lock ? selection.lock->summary() : QString());
    m_dialect->setVisible(!path.empty() && !m_workspace.replay());
    const auto& dialects = m_workspace.ensemble().profile().dialects;
    const auto* chosen = dialects.contains(path) ? dialects.at(path)
                         : selection.lock        ? selection.lock->source.setByUser
                                                 : nullptr;
    if (!m_dialect->view()->isVisible())
        m_dialect->setCurrentIndex(chosen ? static_cast<int>(chosen - monitor::allDialects().data()) + 1 : 0);
    m_queue->setPlaceholder(whyEmpty(selection.lock.get()));
    showQueue(*m_queue, m_workspace, selection);
    showTable(selection);
    m_ownFindings.clear();
    for (const auto& finding : m_workspace.snapshot()->findings)
        // Only a cycle can refer to an earlier view of the lock.
        if ((finding.cycle.empty() ? finding.lock == selection.lock : finding.lock->path() == path) &&
            m_ownFindings.size() < 3)
            m_ownFindings.push_back(finding);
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

void LockPanel::showQueue(QueueView& view, const Workspace& workspace, const monitor::Position& selection)
{
    const auto& snapshot = workspace.snapshot();
    const auto age = [snapshot](const Contender& contender) {
        return (contender.state == State::Holding ? snapshot->heldFor(contender) : snapshot->queuedFor(contender))
            .brief();
    };
    view.setLock(selection.lock, selection.contender, age,
                 !workspace.isLive() && snapshot->link != Link::Recorded);
}

void LockPanel::showTable(const monitor::Position& selection)
{
    const auto& lock = selection.lock;
    std::vector<quint64> keys;
    for (std::size_t i = 0; lock && i < lock->contenders.size(); ++i)
        keys.push_back(keyOf(*lock->contenders[i].node));
    const bool stale = !m_workspace.isLive() && m_workspace.snapshot()->link != Link::Recorded;
    m_table->setRows(
        keys,
        [lock, stale, snapshot = m_workspace.snapshot(), fixed = fixedFont()](std::size_t index, int column,
                                                                              int role) -> QVariant {
            if (role == Qt::DisplayRole)
                return cellOf(*snapshot, *lock, lock->contenders[index], column);
            if (role == Qt::ForegroundRole && stale)
                return colours().muted;
            return role == Qt::FontRole && column == NodeName ? fixed : QVariant();
        },
        selection.contender ? static_cast<int>(selection.contender - lock->contenders.data()) : -1);
}

void LockPanel::showFindings()
{
    QStringList messages;
    for (const auto& finding : m_ownFindings)
        messages << findingMessage(finding, *m_workspace.snapshot());
    m_findings->say(Banner::Tone::Danger, messages.join('\n'),
                    m_ownFindings.empty() ? QString() : findingAdvice(m_ownFindings.front()));
}

void LockPanel::showChain(const monitor::Position& selection)
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto deadlock =
        std::ranges::find(m_ownFindings, monitor::FindingKind::PossibleDeadlock, &monitor::Finding::kind);
    const auto cycle = deadlock == m_ownFindings.end() ? std::vector<monitor::WaitLink>() : deadlock->cycle;
    if (!cycle.empty() || !selection.contender) {
        m_chainStart = nullptr;
        return m_chain->setChain(cycle, true);
    }
    // A chain takes a search of every lock, which a large tree cannot afford at each change.
    const auto* start = selection.contender->node.get();
    if (std::exchange(m_chainStart, start) == start && snapshot.contenders > 5000 && !m_sinceChain.hasExpired(900))
        return m_chainLater.start(900);
    m_sinceChain.start();
    auto chain = chainOfWaiting(snapshot, selection);
    const bool leavesThisLock = !chain.empty() && chain.back().holder.lock != selection.lock;
    m_chain->setChain(leavesThisLock ? std::move(chain) : decltype(chain)(), false);
}

QString LockPanel::whyEmpty(const monitor::LockView* lock) const
{
    const auto& snapshot = *m_workspace.snapshot();
    if (lock)
        return lock->flaws.empty() ? tr("This lock is free. A client that takes it appears here at once.")
                                   : tr("No contender can be shown.");
    if (m_workspace.replay())
        return tr("No lock is here at this moment. Move the slider, or choose another lock.");
    if (m_workspace.ensemble().isStarting())
        return tr("Starting a private ZooKeeper…");
    if (!m_workspace.ensemble().isOpen())
        return tr("Not connected. Connect to an ensemble (Ctrl+K), or start the sandbox from the File menu.");
    if (snapshot.link != Link::Live && snapshot.locks.empty())
        return snapshot.link == Link::Loading ? tr("Reading the locks…")
                                              : tr("Locks appear here once a server answers.");
    if (snapshot.locks.empty())
        return tr("No lock is below the watched paths yet. Search the ensemble with Find locks, add a path, or "
                  "start clients in Simulate.");
    return tr("No lock is at this very path now. Choose one on the left.");
}

} // namespace lockscope::ui

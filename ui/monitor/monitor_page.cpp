#include "ui/monitor/monitor_page.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/questions.h"
#include "ui/monitor/contention/contention_panel.h"
#include "ui/monitor/find_dialog.h"
#include "ui/monitor/history/history_panel.h"
#include "ui/monitor/history/open_history.h"
#include "ui/monitor/history/replay_bar.h"
#include "ui/monitor/inspector.h"
#include "ui/monitor/lock_panel.h"
#include "ui/monitor/lock_tree.h"
#include "ui/monitor/overview_panel.h"
#include "ui/monitor/owners_panel.h"
#include "ui/monitor/problems/findings_list.h"
#include "ui/monitor/problems/problems_panel.h"
#include "ui/views/row_view.h"

#include <QEvent>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>

namespace lockscope::ui {

using analysis::Link;

MonitorPage::MonitorPage(Workspace& workspace)
    : m_workspace(workspace), m_tree(new LockTree(workspace)), m_findings(new FindingsList(workspace)),
      m_lock(new LockPanel(workspace)), m_inspector(new Inspector(workspace)),
      m_history(new HistoryPanel(workspace)), m_overview(new OverviewPanel(workspace)),
      m_owners(new OwnersPanel(workspace)), m_connection(new Banner("connectionTrouble")),
      m_blindSpots(new Banner("blindSpots", 2)),
      m_progress(named(new QProgressBar, "readingProgress", tr("Nodes read"))),
      m_addPath(button(tr("Add path…"), "addPath", [this] { addPath(); })),
      m_findLocks(button(tr("Find locks…"), "findLocks", [this] { findLocks(); }))
{
    m_tree->setMinimumHeight(fontMetrics().height() * 8);
    m_side = split(Qt::Vertical, "monitorSide",
                   {framed(column({m_tree, row({m_addPath, m_findLocks}, 0, 6)}, 10), "panel"),
                    framed(column({m_findings}, 10), "panel")},
                   {700, 150}, 0);
    m_tabs = tabBar("views", tr("Views"),
                    {tr("Problems"), tr("Overview"), tr("By owner"), tr("Lock"), tr("Contention")});
    m_tabs->setExpanding(false);
    m_progress->setFormat(tr("Reading the nodes: %p%"));
    m_progress->hide();
    m_views = new QStackedWidget;
    m_problems = new ProblemsPanel(workspace);
    m_views->addWidget(m_problems);
    m_views->addWidget(m_overview);
    m_views->addWidget(m_owners);
    m_views->addWidget(
        split(Qt::Vertical, "monitorRows", {m_lock, framed(column({m_history}, 6))}, {2100, 1000}, -1));
    m_contention = new ContentionPanel(workspace);
    m_views->addWidget(m_contention);
    auto* middle = framed(column({m_tabs,
                                  new LoadingBar(workspace),
                                  new ReplayBar(workspace),
                                  m_connection,
                                  m_progress,
                                  m_blindSpots,
                                  {m_views, 1}},
                                 0, 6),
                          "");
    middle->layout()->setContentsMargins(0, 0, 0, 8);
    m_columns = split(Qt::Horizontal, "monitorColumns",
                      {m_side, middle, framed(column({m_inspector}, 12), "panel")}, {250, 760, 256}, 1);
    setLayout(column({m_columns}));
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.navigation().show(static_cast<View>(index)); });
    connect(m_tree, &LockTree::tableWanted, this, [this] {
        if (m_workspace.navigation().view() == View::Problems)
            m_workspace.navigation().show(View::Overview);
        m_views->currentWidget()->findChild<RowView*>()->focusFirstRow();
    });
    connect(&workspace, &Workspace::changed, this, &MonitorPage::refresh);
    connect(&m_selectionLater, &QTimer::timeout, this, &MonitorPage::showSelection);
}

void MonitorPage::refresh()
{
    if (!isVisible())
        return;
    const bool isConnected = m_workspace.ensemble().isOpen() && !m_workspace.replay();
    m_addPath->setEnabled(isConnected);
    m_findLocks->setEnabled(isConnected);
    showConnection();
    showView();
    showCoverage();
    m_tree->refresh();
    m_findings->refresh();
    // While loading keeps the cores busy, the page is refreshed in two parts, so that the user's input is handled
    // between them.
    const auto& snapshot = m_workspace.snapshot();
    if (assignIfDifferent(m_shown, snapshot) && snapshot->link == Link::Loading && snapshot->contenders > 0)
        m_selectionLater.start(100);
    else
        showSelection();
}

void MonitorPage::showSelection()
{
    m_selectionLater.stop();
    m_problems->refresh();
    m_overview->refresh();
    m_owners->refresh();
    m_contention->refresh();
    if (m_workspace.navigation().view() != View::Lock)
        return;
    m_lock->refresh();
    m_inspector->refresh();
    m_history->refresh();
}

void MonitorPage::showView()
{
    const bool showsLock = m_workspace.navigation().view() == View::Lock;
    const QSignalBlocker blocker(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(m_workspace.navigation().view()));
    const auto problems = m_workspace.snapshot()->problems.size();
    if (const auto title = problems == 0 ? tr("Problems") : "⚠ " + tr("Problems: %1").arg(problems);
        m_tabs->tabText(0) != title)
        m_tabs->setTabText(0, title);
    const bool hadFocus =
        m_views->isAncestorOf(focusWidget()) && m_views->currentIndex() != m_tabs->currentIndex();
    m_views->setCurrentIndex(m_tabs->currentIndex());
    if (hadFocus && showsLock)
        m_lock->setFocus();
    m_views->setContentsMargins(0, 0, showsLock && !m_isNarrow ? 0 : 8, 0);
    m_inspector->parentWidget()->setVisible(showsLock);
    m_findings->parentWidget()->setVisible(!m_isNarrow || !showsLock);
}

void MonitorPage::setNarrow(bool narrow)
{
    if (!assignIfDifferent(m_isNarrow, narrow))
        return;
    (narrow ? m_side : m_columns)->addWidget(m_inspector->parentWidget());
    m_side->setSizes(narrow ? QList{250, 150, 400} : QList{700, 150});
    m_columns->setSizes(narrow ? QList{245, 470} : QList{250, 760, 256});
    showView();
}

void MonitorPage::showCoverage()
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto& coverage = snapshot.coverage;
    const bool isLoading = snapshot.link == Link::Loading && coverage.expectedNodes > 0;
    m_progress->setVisible(isLoading);
    if (isLoading)
        m_progress->setValue(
            static_cast<int>(std::min<std::size_t>(99, coverage.nodes * 100 / coverage.expectedNodes)));
    m_blindSpots->say(Banner::Tone::Note, coverage.notes().join('\n'));
}

void MonitorPage::forceRelease()
{
    switch (m_workspace.navigation().view()) {
    case View::Problems: return m_problems->release();
    case View::Overview: return m_overview->releaseSelected();
    case View::Owners: return m_owners->releaseSelected();
    case View::Lock: return m_inspector->forceRelease();
    case View::Contention: return;
    }
}

void MonitorPage::copyReport()
{
    switch (m_workspace.navigation().view()) {
    case View::Problems: return m_problems->copyReport();
    case View::Overview: return m_workspace.operations().copyReport(m_overview->selectedPaths());
    case View::Owners: return m_workspace.operations().copyReport(m_owners->selectedPaths());
    case View::Lock: return m_workspace.operations().copyReport({m_workspace.navigation().selectedPath()});
    case View::Contention: return m_contention->copyReport();
    }
}

void MonitorPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        QTimer::singleShot(0, this, &MonitorPage::refresh);
}

void MonitorPage::showConnection()
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto asOf = snapshot.locks.empty()
                          ? QString()
                          : tr("This is how things stood at %1.").arg(timeOfDay(snapshot.takenAt).chopped(4));
    if (m_workspace.replay())
        m_connection->say(Banner::Tone::Note,
                          snapshot.link == Link::Stale
                              ? tr("This moment is in a gap, so the picture is how things stood before it.")
                              : "");
    else if (!m_workspace.ensemble().failure().isEmpty())
        m_connection->say(Banner::Tone::Danger, m_workspace.ensemble().failure(),
                          tr("You can still connect to an ensemble, open a recording or use Learn."));
    else if (snapshot.failure)
        m_connection->say(Banner::Tone::Danger, escapeForDisplay(errorText(*snapshot.failure).toStdString(), 400),
                          (tr("Still trying.") + ' ' + asOf).trimmed());
    else if (snapshot.link == Link::Stale)
        m_connection->say(Banner::Tone::Danger, tr("Stale: reconnecting.") + ' ' + asOf);
    else if (snapshot.isServerReadOnly)
        m_connection->say(Banner::Tone::Danger, analysis::readOnlyServerNote());
    else
        m_connection->say(Banner::Tone::Note,
                          snapshot.link == Link::Paused ? tr("Monitoring is paused.") + ' ' + asOf : "");
}

void MonitorPage::addPath()
{
    askForText(this, tr("Add a path"), tr("Watch the locks at and below this path. It need not exist yet."), "/",
               [this](const QString& path) {
                   m_workspace.navigation().select(m_workspace.ensemble().watch(path.toStdString()));
               });
}

void MonitorPage::findLocks()
{
    (new FindDialog(m_workspace, this))->open();
}

void MonitorPage::askForLongHold()
{
    auto& ensemble = m_workspace.ensemble();
    askForText(this, tr("Long holds"),
               tr("Report a hold or a wait that lasts longer than this, such as 30s or 5m."),
               durationArgument(std::chrono::duration_cast<std::chrono::milliseconds>(ensemble.longHold())),
               [&ensemble](const QString& duration) { ensemble.setLongHold(parseDuration(duration)); });
}

} // namespace lockscope::ui

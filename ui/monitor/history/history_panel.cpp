#include "ui/monitor/history/history_panel.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/message_panel.h"
#include "ui/views/queue_view.h"
#include "ui/views/row_view.h"
#include "ui/views/timeline_tools.h"

#include <QCheckBox>
#include <QStackedWidget>
#include <QString>
#include <QTabBar>
#include <QVariant>

#include <algorithm>
#include <optional>

namespace lockscope::ui {

HistoryPanel::HistoryPanel(Workspace& workspace)
    : m_workspace(workspace), m_tabs(tabBar("historyTabs", tr("History"),
                                            {tr("Timeline"), tr("Events"), tr("Raw nodes"), tr("Messages")})),
      m_pages(new QStackedWidget), m_timeline(new TimelineView),
      m_quality(new ElidedLabel(scaledFont(0.9), "muted")), m_allLocks(new QCheckBox(tr("All locks"))),
      m_events(named(new RowView({{tr("Time"), 23}, {tr("Lock"), 28}, {tr("Event"), 0}}), "events", tr("Events"))),
      m_nodes(named(new RowView({{tr("Node"), 36},
                                 {tr("Session"), 19},
                                 {tr("czxid"), 12},
                                 {tr("Version"), 8},
                                 {tr("Bytes"), 7},
                                 {tr("Data"), 0}}),
                    "nodes", tr("Raw nodes")))
{
    m_quality->setToolTip(tr("An exact history has every turn outside its gaps.\nA server before 3.6 gives a "
                             "sampled one, in which a short hold can pass unseen."));
    for (auto* page : QList<QWidget*>{m_timeline, m_events, m_nodes, new MessagePanel(workspace)})
        m_pages->addWidget(page);
    m_timeline->setPlaceholder(tr("Waits and holds appear here as they happen."));
    m_events->setPlaceholder(tr("Nothing has changed yet."));
    m_nodes->setPlaceholder(tr("No lock nodes are here. Locks → Browse Nodes shows any node."));
    m_nodes->setTextElideMode(Qt::ElideMiddle);
    auto* tools = new TimelineTools(*m_timeline, workspace, false);
    setLayout(column({row({m_tabs, {m_quality, 1}, m_allLocks, tools}), {m_pages, 1}}, 0, 4));

    connect(m_tabs, &QTabBar::currentChanged, this, [this, tools](int page) {
        m_pages->setCurrentIndex(page);
        tools->setVisible(page == 0);
        m_allLocks->setVisible(page == 1);
        refresh();
    });
    m_allLocks->setChecked(true);
    m_allLocks->hide();
    connect(m_allLocks, &QCheckBox::toggled, this, &HistoryPanel::refresh);
    connect(m_timeline, &TimelineView::picked, this,
            [this](const std::string& lock, const QString& client, qint64 token, Time at) {
                m_workspace.seek(at);
                m_workspace.navigation().selectClient(lock, client, token);
            });
    connect(m_events, &RowView::picked, this, [this](std::size_t index) {
        const auto change = m_shownEvents->at(index);
        if (change.isAboutContender())
            m_workspace.navigation().select(change.lock, change.contender.node.get());
    });
    connect(&workspace, &Workspace::ticked, m_timeline, &TimelineView::drift);
    connect(&workspace.navigation(), &Navigation::chosen, m_timeline, &TimelineView::revealSelection);
    connect(&workspace.navigation(), &Navigation::stretchChosen, this, [this](Time from, Time to) {
        m_tabs->setCurrentIndex(0);
        m_timeline->showStretch(from, to);
    });
    const auto showAll = [this] {
        const auto* replay = m_workspace.replay();
        m_timeline->setSpan(replay ? replay->end() - replay->begin() : TimeScale().span);
        m_timeline->setFollowing(true);
    };
    showAll();
    connect(&workspace, &Workspace::sourceChanged, this, showAll);
    connect(&workspace, &Workspace::excerptChanged, this, [this, showAll] {
        // A zoom of the user's own has ended the following, and stays.
        if (m_timeline->isFollowing())
            showAll();
    });
}

void HistoryPanel::refresh()
{
    const auto timeline = m_workspace.timeline();
    const auto* replay = m_workspace.replay();
    const bool eventsAreExact = replay ? replay->coverage().isFromServer || replay->coverage().isExact
                                       : m_workspace.snapshot()->coverage.isExact;
    const bool showsTimeline = m_pages->currentWidget() == m_timeline;
    if (timeline && (showsTimeline || m_pages->currentWidget() == m_events))
        m_quality->setText(timeline->isExact() && (showsTimeline || eventsAreExact) ? tr("Exact") : tr("Sampled"));
    else
        m_quality->clear();
    if (showsTimeline)
        showTimeline();
    else if (m_pages->currentWidget() == m_events)
        showEvents();
    else if (m_pages->currentWidget() == m_nodes)
        showNodes();
}

void HistoryPanel::showTimeline()
{
    const auto& snapshot = *m_workspace.snapshot();
    if (const auto* replay = m_workspace.replay())
        m_timeline->setPresent(replay->end(), m_workspace.moment());
    else
        m_timeline->setPresent(m_workspace.isLive() ? std::nullopt : std::optional(snapshot.takenAt));
    const auto* contender = m_workspace.navigation().selection().contender;
    m_timeline->setSelectedClient(contender ? contender->displayName() : QString(),
                                  contender ? contender->node->stat.czxid : 0);
    const auto& path = m_workspace.navigation().selectedPath();
    m_timeline->setTimeline(path.empty() ? nullptr : m_workspace.timeline(), path);
    // A stuck holder's lane is the one that matters, wherever it is among the others.
    const auto index = snapshot.indexOf(path);
    const bool isStuck = contender && index && snapshot.hasFinding[*index];
    if (assignIfDifferent(m_revealed, isStuck ? contender->node->stat.czxid : zk::Zxid()) && isStuck)
        QTimer::singleShot(200, m_timeline, &TimelineView::revealSelection);
}

void HistoryPanel::showEvents()
{
    std::vector<quint64> keys;
    m_shownEvents = std::make_shared<std::vector<analysis::LockChange>>();
    for (const auto& event : m_workspace.events()) {
        if (m_allLocks->isChecked() || !event.change.isAboutContender() ||
            event.change.lock == m_workspace.navigation().selectedPath()) {
            keys.push_back(event.number);
            m_shownEvents->push_back(event.change);
        }
    }
    const auto textsOf = [events = m_shownEvents](std::size_t row) {
        const auto& change = events->at(row);
        return QStringList{dateAndTime(change.at), escapeForDisplay(change.lock, 200), change.text()};
    };
    m_events->setRows(keys, textCells(textsOf), RowView::keepSelection);
}

void HistoryPanel::showNodes()
{
    const auto lock = m_workspace.navigation().selection().lock;
    auto nodes = lock ? lock->nodes() : std::vector<analysis::NodePointer>();
    std::vector<quint64> keys(nodes.size());
    std::ranges::transform(nodes, keys.begin(), [](const auto& node) { return keyOf(*node); });
    m_nodes->setRows(
        keys,
        [nodes = std::move(nodes)](std::size_t index, int column, int role) -> QVariant {
            const auto& node = *nodes[index];
            if (role == Qt::DisplayRole && !node.hasStat() && column > 0)
                return column == 5 ? tr("(not readable)") : "?";
            if (role != Qt::DisplayRole)
                return role == Qt::FontRole ? fixedFont() : QVariant();
            switch (column) {
            case 0: return escapeForDisplay(node.path, 400);
            case 1: return node.isEphemeral() ? hexText(node.stat.ephemeralOwner) : tr("persistent");
            case 2: return hexText(node.stat.czxid);
            case 3: return node.stat.version;
            case 4: return node.stat.dataLength;
            default: return node.readable ? escapeForDisplay(node.data, 400) : tr("(not readable)");
            }
        },
        RowView::keepSelection);
}

} // namespace lockscope::ui

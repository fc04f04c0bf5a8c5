#include "ui/monitor/owners_panel.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/release/bulk_release_dialog.h"
#include "ui/views/row_view.h"

#include <QHash>

namespace lockscope::ui {
namespace {

using analysis::Link;
using Row = OwnersPanel::Row;

/// "5: /jobs/a, /jobs/b, …"
QString locksText(const std::vector<analysis::Position>& positions)
{
    constexpr qsizetype maxNamed = 12;
    std::set<const analysis::LockView*> locks;
    QStringList paths;
    for (const auto& position : positions)
        if (locks.insert(position.lock.get()).second && paths.size() <= maxNamed)
            paths << (paths.size() < maxNamed ? escapeForDisplay(position.lock->path, 200) : "…");
    return locks.size() > 1 ? QString("%1: %2").arg(locks.size()).arg(paths.join(", ")) : paths.join(QString());
}

std::vector<analysis::NodePointer> nodesOf(const analysis::Holdings& holdings)
{
    auto nodes = holdings.others;
    for (const auto* positions : {&holdings.holds, &holdings.waits})
        for (const auto& position : *positions)
            nodes.push_back(position.contender->node);
    return nodes;
}

Row rowOf(const QString& key, const QString& name, const analysis::Holdings& holdings, bool isDisconnected)
{
    QStringList notes;
    if (holdings.isRootBlocker)
        notes << "▲ " + OwnersPanel::tr("Root blocker");
    if (isDisconnected)
        notes << OwnersPanel::tr("Disconnected");
    return {.key = key,
            .cells = {name, notes.join(", "), QString::number(holdings.blocks), locksText(holdings.holds),
                      locksText(holdings.waits), QString::number(holdings.others.size())},
            .sessions = {},
            .isRootBlocker = holdings.isRootBlocker};
}

std::vector<Row> rowsOf(const analysis::Snapshot& snapshot, const QString& filter)
{
    const auto isDisconnected = [&](const analysis::SessionHoldings& one) {
        return snapshot.connections && snapshot.connections->disconnected.contains(one.session);
    };
    std::vector<Row> rows;
    for (const auto& host : groupByOwner(snapshot, filter)) {
        const auto heading = rows.size();
        rows.push_back(rowOf("host " + host.host,
                             host.host.isEmpty() ? OwnersPanel::tr("Host not known") : host.host, host,
                             std::ranges::all_of(host.sessions, isDisconnected)));
        rows.back().isHost = true;
        for (const auto& one : host.sessions) {
            rows.push_back(rowOf(hexText(one.session), "    " + hexText(one.session), one, isDisconnected(one)));
            rows.back().sessions = {one.session};
            rows.back().nodes = nodesOf(one);
            if (!host.host.isEmpty())
                rows[heading].sessions.push_back(one.session);
        }
    }
    return rows;
}

/// The rows that are shown stay where they are, with their new cells. New ones wait until the pointer has left.
std::vector<Row> keepingPlaces(std::vector<Row> shown, const std::vector<Row>& fresh)
{
    QHash<QString, const Row*> byKey;
    for (const auto& row : fresh)
        byKey.insert(row.key, &row);
    for (auto& row : shown)
        row = byKey.contains(row.key) ? *byKey[row.key]
                                      : Row{row.key, {row.cells[0], OwnersPanel::tr("gone")}, {}, row.isHost};
    return shown;
}

} // namespace

OwnersPanel::OwnersPanel(Workspace& workspace)
    : m_workspace(workspace), m_table(named(new RowView({{tr("Host and session"), 24},
                                                         {tr("State"), 15},
                                                         {tr("Blocks"), 7},
                                                         {tr("Holds"), 0},
                                                         {tr("Waits for"), 0},
                                                         {tr("Other nodes"), 6}}),
                                            "owners", tr("Hosts and sessions"))),
      m_nodes(named(new RowView({{tr("Node"), 0}, {tr("Address"), 20}, {tr("Data"), 24}}), "ownedNodes",
                    tr("All nodes"))),
      m_advice(named(paragraph({}, "muted"), "addressAdvice", tr("Address"))),
      m_note(new ElidedLabel(font(), "muted")),
      m_report(button(tr("Copy report"), "reportOwners",
                      [this] { m_workspace.operations().copyReport(selectedPaths()); })),
      m_release(destructiveButton(tr("Release all…"), "releaseOwners", [this] { releaseSelected(); })),
      m_grouping(this, [this] { groupAgain(); })
{
    m_nodes->setTextElideMode(Qt::ElideMiddle);
    m_nodes->setWideColumn(0, fontMetrics().height() * 20);
    m_nodes->setPlaceholder(tr("All the ephemeral nodes of the selected sessions appear here."));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setLayout(column(
        {{inCard(m_table), 3}, {inCard(m_nodes), 2}, m_advice, row({{m_note, 1}, m_report, m_release}, 0, 6)}));
    connect(m_table, &RowView::selectionEdited, this, &OwnersPanel::noteSelection);
    connect(m_table, &RowView::pointerLeft, this, &OwnersPanel::refresh);
    connect(m_table, &RowView::opened, this, [this] {
        const auto positions = selectedPositions();
        const auto worst = std::ranges::max_element(positions, {}, [](const analysis::Position& position) {
            return std::pair(position.contender->state == analysis::State::Holding, position.lock->waiting);
        });
        if (worst != positions.end())
            m_workspace.navigation().select(worst->lock->path, worst->contender->node.get());
    });
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_selected.clear();
        m_releasedPaths.clear();
        m_groupedWithFilter.reset();
        m_grouping.forget();
        showRows(std::make_shared<const std::vector<Row>>());
    });
}

void OwnersPanel::refresh()
{
    if (!isVisible())
        return;
    if (m_groupedWithFilter == m_workspace.navigation().filter())
        m_grouping.requestSoon();
    else
        m_grouping.requestNow();
    m_table->setPlaceholder(m_workspace.navigation().filter().isEmpty()
                                ? tr("No session holds or waits for a lock.")
                                : tr("No owner matches the filter."));
    showSelection();
}

void OwnersPanel::groupAgain()
{
    const auto filter = m_workspace.navigation().filter();
    m_grouping.run(
        [snapshot = m_workspace.snapshot(), filter] {
            return std::make_shared<const std::vector<Row>>(rowsOf(*snapshot, filter));
        },
        [this, filter, link = m_workspace.snapshot()->link](const Rows& rows) {
            const bool isHeld = m_table->isUnderPointer() && m_groupedWithFilter == filter && !m_rows->empty();
            if (link != Link::Loading && link != Link::Connecting)
                m_groupedWithFilter = filter;
            showRows(isHeld ? std::make_shared<const std::vector<Row>>(keepingPlaces(*m_rows, *rows)) : rows);
        });
}

void OwnersPanel::showRows(Rows rows)
{
    m_rows = std::move(rows);
    m_table->setRowCount(m_rows->size(),
                         [rows = m_rows, bold = scaledFont(1, QFont::DemiBold)](std::size_t index, int column,
                                                                                int role) -> QVariant {
                             const auto& row = (*rows)[index];
                             if (role == Qt::DisplayRole)
                                 return row.cells.value(column);
                             if (role == Qt::ForegroundRole && column == 1 && row.isRootBlocker)
                                 return colours().danger;
                             if (role == Qt::ForegroundRole)
                                 return row.isHost ? colours().text : colours().muted;
                             return role == Qt::FontRole && row.isHost && column == 0 ? bold : QVariant();
                         });
    std::vector<int> selected;
    for (std::size_t i = 0; i < m_rows->size(); ++i)
        if (m_selected.contains((*m_rows)[i].key))
            selected.push_back(static_cast<int>(i));
    m_table->showSelected(selected);
    showNodes();
    showSelection();
}

void OwnersPanel::noteSelection()
{
    m_selected.clear();
    m_releasedPaths.clear();
    for (const int index : m_table->selectedRows())
        m_selected.insert(m_rows->at(static_cast<std::size_t>(index)).key);
    showNodes();
    showSelection();
}

void OwnersPanel::showNodes()
{
    const auto sessions = selectedSessions();
    const auto nodes = std::make_shared<std::vector<analysis::NodePointer>>();
    for (const auto& row : *m_rows)
        if (!row.nodes.empty() && sessions.contains(row.sessions.front()))
            nodes->insert(nodes->end(), row.nodes.begin(), row.nodes.end());
    const auto textsOf = [nodes, snapshot = m_workspace.snapshot()](std::size_t row) {
        const auto& node = *(*nodes)[row];
        return QStringList{escapeForDisplay(node.path, 400), snapshot->addressOf(node.stat.ephemeralOwner),
                           escapeForDisplay(node.data, 400)};
    };
    m_nodes->setRowCount(nodes->size(), textCells(textsOf));
}

void OwnersPanel::showSelection()
{
    const auto sessions = selectedSessions();
    const auto& snapshot = *m_workspace.snapshot();
    m_advice->setText(snapshot.connections ? snapshot.connections->advice : QString());
    m_advice->setVisible(!m_advice->text().isEmpty() && !m_rows->empty());
    m_release->setEnabled(m_workspace.isLive() && !sessions.empty());
    m_report->setEnabled(!sessions.empty() || !m_releasedPaths.empty());
    m_note->setText(sessions.empty() ? tr("Select a host or a session. Root blockers come first.")
                                     : tr("%Ln session(s) selected", nullptr, static_cast<int>(sessions.size())));
}

std::set<zk::SessionId> OwnersPanel::selectedSessions() const
{
    std::set<zk::SessionId> sessions;
    for (const auto& row : *m_rows)
        if (m_selected.contains(row.key))
            sessions.insert(row.sessions.begin(), row.sessions.end());
    return sessions;
}

std::vector<analysis::Position> OwnersPanel::selectedPositions() const
{
    const auto sessions = selectedSessions();
    // The filter chooses the owners. All that they have is then released, also in locks that it hides.
    std::vector<analysis::Position> positions;
    for (const auto& lock : m_workspace.snapshot()->locks)
        for (const auto& contender : lock->contenders)
            if (sessions.contains(contender.session()))
                positions.push_back({lock, &contender});
    return positions;
}

std::vector<std::string> OwnersPanel::selectedPaths() const
{
    auto paths = m_releasedPaths;
    for (const auto& position : selectedPositions())
        paths.insert(position.lock->path);
    return {paths.begin(), paths.end()};
}

void OwnersPanel::releaseSelected()
{
    const auto positions = selectedPositions();
    if (!m_release->isEnabled())
        return;
    for (const auto& position : positions)
        m_releasedPaths.insert(position.lock->path);
    auto* dialog = new BulkReleaseDialog(m_workspace, positions, this, blindSpotsIn(*m_workspace.snapshot()));
    dialog->offerToKeepOut(selectedSessions());
    dialog->open();
}

} // namespace lockscope::ui

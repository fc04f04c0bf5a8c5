#include "ui/monitor/overview_panel.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/release/bulk_release_dialog.h"
#include "ui/views/distinct_elision.h"
#include "ui/views/row_view.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lockscope::ui {
namespace {

using analysis::Link;
using analysis::OverviewColumn;
using analysis::OverviewRow;

constexpr int plotSteps = 30;

/// Draws the queue's recent lengths as bars. The cell's text, which has them as characters, is for screen readers.
class QueuePlot : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QString displayText(const QVariant&, const QLocale&) const override { return {}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const auto lengths = index.data(Qt::UserRole).value<std::vector<int>>();
        if (lengths.empty())
            return;
        const QRectF area = option.rect.adjusted(3, 5, -7, -5);
        const double width = area.width() / plotSteps;
        // A queue of one must not look as long as a queue of hundreds.
        const double longest = std::max(4, std::ranges::max(lengths));
        for (std::size_t step = 0; step < lengths.size(); ++step) {
            const double height = lengths[step] < 0 ? 0 : std::max(1.0, area.height() * lengths[step] / longest);
            painter->fillRect(
                QRectF(area.left() + static_cast<double>(step) * width, area.bottom() - height, width, height),
                lengths[step] > 0 ? colours().accent : colours().wait);
        }
    }
};

std::vector<RowView::Column> columns()
{
    constexpr std::array widths{0, 14, 16, 8, 7, 11, 7, 8, 14};
    std::vector<RowView::Column> all;
    for (const int width : widths)
        all.push_back({overviewTitle(static_cast<OverviewColumn>(all.size())), width});
    return all;
}

QVariant cellOf(const analysis::Snapshot& snapshot, const OverviewRow& row, OverviewColumn column, int role)
{
    if (role != Qt::DisplayRole && role != Qt::ForegroundRole && role != Qt::UserRole)
        return {};
    if (row.family && role == Qt::ForegroundRole)
        return row.family->withFindings > 0 && column <= OverviewColumn::Finding ? colours().danger : QVariant();
    if (row.family && role == Qt::DisplayRole)
        return (column == OverviewColumn::Path ? "▸ " : "") + overviewCell(snapshot, row, column);
    const auto index = snapshot.indexOf(row.path);
    if (role == Qt::ForegroundRole) {
        const bool isStale =
            snapshot.link != Link::Live && snapshot.link != Link::Loading && snapshot.link != Link::Recorded;
        if (index && snapshot.hasFinding[*index] && column <= OverviewColumn::Finding && !isStale)
            return colours().danger;
        return !index || isStale || snapshot.locks[*index]->contenders.empty() ? colours().muted : QVariant();
    }
    if (role == Qt::UserRole)
        return index
                   ? QVariant::fromValue(snapshot.locks[*index]->trend.queueLengths(snapshot.present(), plotSteps))
                   : QVariant();
    return index || column != OverviewColumn::Holder ? overviewCell(snapshot, row, column)
                                                     : OverviewPanel::tr("gone");
}

/// The rows that are shown stay where they are, and new ones go to the end.
std::vector<OverviewRow> keepingPlaces(std::vector<OverviewRow> shown, std::vector<OverviewRow> rows)
{
    if (shown.empty())
        return rows;
    std::map<std::string, std::size_t> places;
    for (const auto& row : shown)
        places.emplace(row.path, places.size());
    for (auto& row : rows) {
        if (const auto place = places.find(row.path); place != places.end())
            shown[place->second] = std::move(row);
        else
            shown.push_back(std::move(row));
    }
    return shown;
}

} // namespace

OverviewPanel::OverviewPanel(Workspace& workspace)
    : m_workspace(workspace), m_title(new ElidedLabel(scaledFont(1.5, QFont::DemiBold))),
      m_showAll(button(tr("Show all"), "showAll", [this] { m_workspace.navigation().showFolder({}); })),
      m_elections(named(new QCheckBox(tr("Elections")), "showElections", tr("Show elections"))),
      m_free(named(new QCheckBox(tr("Free locks")), "showFree", tr("Show free locks"))),
      m_table(named(new RowView(columns()), "overview", tr("All locks"))),
      m_note(new ElidedLabel(font(), "muted")),
      m_open(button(tr("Open"), "openLock", [this] { open(*m_selected.begin()); })),
      m_report(button(tr("Copy report"), "reportSelected",
                      [this] { m_workspace.operations().copyReport(selectedPaths()); })),
      m_release(destructiveButton(tr("Release…"), "releaseSelected", [this] { releaseSelected(); })),
      m_sorting(this, [this] { sortAgain(); })
{
    m_title->setObjectName("overviewTitle");
    m_note->setObjectName("overviewNote");
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setItemDelegateForColumn(0, new DistinctElision(m_table));
    m_table->setItemDelegateForColumn(static_cast<int>(OverviewColumn::Holder),
                                      new DistinctElision(m_table, Qt::ElideRight));
    m_table->setItemDelegateForColumn(static_cast<int>(OverviewColumn::Queue), new QueuePlot(m_table));
    auto* header = m_table->horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicator(static_cast<int>(m_options.sortBy), Qt::AscendingOrder);
    for (auto* box : {m_elections, m_free}) {
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &OverviewPanel::refresh);
    }
    setLayout(column({row({{m_title, 1}, m_showAll, m_elections, m_free}, 0, 12),
                      {inCard(m_table), 1},
                      row({{m_note, 1}, m_open, m_report, m_release}, 0, 6)}));

    connect(header, &QHeaderView::sortIndicatorChanged, this, &OverviewPanel::refresh);
    connect(m_table, &RowView::selectionEdited, this, &OverviewPanel::noteSelection);
    connect(m_table, &RowView::opened, this, [this](std::size_t index) { open(m_rows->at(index).path); });
    connect(m_table, &RowView::pointerLeft, this, &OverviewPanel::refresh);
    // The rates die away within ten seconds of the last change. After that, time alone hardly changes the order.
    connect(&workspace, &Workspace::ticked, this, [this] {
        const auto quietFor =
            std::chrono::floor<std::chrono::seconds>(now() - m_workspace.snapshot()->takenAt).count();
        if (quietFor <= 12 || quietFor % 60 == 0)
            refresh();
        else if (isVisible())
            for (const auto column : {OverviewColumn::Held, OverviewColumn::LongestWait, OverviewColumn::Queue})
                m_table->redrawColumn(static_cast<int>(column));
    });
    connect(&workspace, &Workspace::sourceChanged, this, [this] {
        m_selected.clear();
        m_sortedBy.reset();
        m_sorting.forget();
        showRows(std::make_shared<const std::vector<OverviewRow>>());
    });
}

void OverviewPanel::refresh()
{
    if (!isVisible())
        return;
    const auto* header = m_table->horizontalHeader();
    const analysis::OverviewOptions options{m_workspace.navigation().folder(),
                                            m_workspace.navigation().filter(),
                                            !m_elections->isChecked(),
                                            !m_free->isChecked(),
                                            static_cast<OverviewColumn>(header->sortIndicatorSection()),
                                            header->sortIndicatorOrder() == Qt::DescendingOrder,
                                            m_workspace.navigation().family()};
    if (assignIfDifferent(m_options, options) || !m_sortedBy)
        m_sorting.requestNow();
    else
        m_sorting.requestSoon();
    const auto& part = options.family.empty() ? options.folder : options.family;
    m_title->setText(part.empty() ? tr("All locks") : escapeForDisplay(part, 400));
    m_showAll->setVisible(!part.empty());
    m_table->setPlaceholder(whyEmpty());
    showCells();
    showSelection();
}

bool OverviewPanel::isFamily(const std::string& path) const
{
    const auto row = std::ranges::find(*m_rows, path, &OverviewRow::path);
    return row != m_rows->end() && row->family;
}

void OverviewPanel::open(std::string path)
{
    if (isFamily(path))
        m_workspace.navigation().showFamily(path);
    else
        m_workspace.navigation().select(path);
}

void OverviewPanel::sortAgain()
{
    const auto holdsOrder = [this, options = m_options] {
        return m_table->isUnderPointer() && m_sortedBy == options;
    };
    const bool isHeld = holdsOrder();
    m_sorting.run(
        [snapshot = m_workspace.snapshot(), options = m_options, shown = isHeld ? m_rows : nullptr] {
            return std::make_shared<const std::vector<OverviewRow>>(
                keepingPlaces(shown ? *shown : std::vector<OverviewRow>(), overviewRows(*snapshot, options)));
        },
        [=, this, options = m_options, link = m_workspace.snapshot()->link](const Rows& rows) {
            // The pointer may have come in while the rows were being sorted.
            if (!isHeld && holdsOrder())
                return;
            // The first complete picture is sorted even under the pointer, or the worst locks might never be on
            // top.
            m_sortedBy = link == Link::Loading || link == Link::Connecting ? std::nullopt : std::optional(options);
            showRows(rows);
        });
}

void OverviewPanel::showRows(Rows rows)
{
    m_rows = std::move(rows);
    // Paths are shown in full if they take up to half of the width. The other columns may then have to scroll.
    const auto longest = std::ranges::max_element(
        *m_rows, {}, [](const OverviewRow& row) { return row.path.size() + (row.family ? 16 : 0); });
    const int pathWidth = longest == m_rows->end()
                              ? 0
                              : fontMetrics().horizontalAdvance(
                                    overviewCell(*m_workspace.snapshot(), *longest, OverviewColumn::Path)) +
                                    (longest->family ? 36 : 20);
    m_table->setWideColumn(0, std::min(pathWidth, m_table->width() / 2));
    std::vector<int> selected;
    std::set<std::string> stillListed;
    for (std::size_t i = 0; !m_selected.empty() && i < m_rows->size(); ++i) {
        if (m_selected.contains((*m_rows)[i].path)) {
            selected.push_back(static_cast<int>(i));
            stillListed.insert((*m_rows)[i].path);
        }
    }
    // A lock that has gone stays selected, so that its report can be copied. One that is merely hidden does not.
    std::erase_if(m_selected, [&](const std::string& path) {
        return !stillListed.contains(path) && m_workspace.snapshot()->lockAt(path);
    });
    showCells();
    m_table->showSelected(selected);
    showSelection();
}

void OverviewPanel::showCells()
{
    m_table->setRowCount(m_rows->size(), [rows = m_rows, snapshot = m_workspace.snapshot()](std::size_t index,
                                                                                            int column, int role) {
        return cellOf(*snapshot, (*rows)[index], static_cast<OverviewColumn>(column), role);
    });
}

void OverviewPanel::noteSelection()
{
    m_selected.clear();
    for (const int index : m_table->selectedRows())
        m_selected.insert(m_rows->at(static_cast<std::size_t>(index)).path);
    m_workspace.navigation().show(View::Overview);
}

void OverviewPanel::showSelection()
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto isHeld = [&](const std::string& path) {
        const auto lock = snapshot.lockAt(path);
        return lock && lock->holding > 0;
    };
    m_open->setEnabled(m_selected.size() == 1);
    const bool isOneFamily = m_selected.size() == 1 && isFamily(*m_selected.begin());
    m_report->setEnabled(!m_selected.empty() && !isOneFamily);
    m_release->setEnabled(m_workspace.isLive() && std::ranges::any_of(m_selected, isHeld));

    const auto lock = m_selected.size() == 1 ? snapshot.lockAt(*m_selected.begin()) : nullptr;
    const auto finding =
        lock ? std::ranges::find(snapshot.findings, lock, &analysis::Finding::lock) : snapshot.findings.end();
    if (finding != snapshot.findings.end())
        m_note->setText(findingMessage(*finding, snapshot));
    else if (isOneFamily)
        m_note->setText(tr("These locks differ only by a key. Open lists them."));
    else if (!m_selected.empty())
        m_note->setText(lock ? lock->summary()
                             : tr("%Ln lock(s) selected", nullptr, static_cast<int>(m_selected.size())));
    else
        m_note->setText(tr("%Ln row(s). The order is held while the pointer is over the table.", nullptr,
                           static_cast<int>(m_rows->size())));
}

std::vector<analysis::Position> OverviewPanel::selectedHolders() const
{
    std::vector<analysis::Position> holders;
    for (const auto& path : m_selected)
        if (const auto lock = m_workspace.snapshot()->lockAt(path))
            for (const auto& contender : lock->contenders)
                if (contender.state == analysis::State::Holding)
                    holders.push_back({lock, &contender});
    return holders;
}

void OverviewPanel::releaseSelected()
{
    const auto holders = selectedHolders();
    if (m_release->isEnabled() && !holders.empty())
        askToRelease(m_workspace, holders, this);
}

QString OverviewPanel::whyEmpty() const
{
    if (m_workspace.snapshot()->link == Link::Loading || m_workspace.snapshot()->link == Link::Connecting)
        return m_workspace.ensemble().isOpen() ? tr("Reading the locks…") : tr("Not connected.");
    if (m_workspace.snapshot()->locks.empty() && analysis::isWholeEnsemble(m_workspace.ensemble().profile().roots))
        return tr("No lock was recognised on this ensemble. One that is taken appears here at once.");
    return m_workspace.snapshot()->locks.empty()
               ? tr("No lock is below the watched paths. Find locks searches the ensemble.")
               : tr("The folder, the filter or the boxes above hide every lock.");
}

} // namespace lockscope::ui

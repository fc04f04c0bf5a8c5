#include "ui/views/row_view.h"

#include "lockscope/base/assign.h"
#include "ui/look/drawing.h"
#include "ui/look/parts.h"

#include <QFrame>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <numeric>

namespace lockscope::ui {

RowView::RowView(const std::vector<Column>& columns)
{
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAutoScroll(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(fontMetrics().height() * 4);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setColumns(columns);
    m_fitLater.setSingleShot(true);
    connect(&m_fitLater, &QTimer::timeout, this, &RowView::fitNarrowColumns);
    connect(this, &QTableView::pressed, this,
            [this](const QModelIndex& index) { Q_EMIT picked(static_cast<std::size_t>(index.row())); });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { Q_EMIT opened(static_cast<std::size_t>(index.row())); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isUpdating)
            Q_EMIT selectionEdited();
    });
}

void RowView::setColumns(const std::vector<Column>& columns)
{
    QStringList titles;
    for (const auto& column : columns)
        titles << column.title;
    // The widths that the user has chosen stay.
    if (titles == m_model->titles())
        return;
    m_model->setTitles(titles);
    m_narrowColumns.clear();
    for (int i = 0; i < titles.size(); ++i) {
        const int characters = columns[static_cast<std::size_t>(i)].characters;
        horizontalHeader()->setSectionResizeMode(i, characters == 0 ? QHeaderView::Stretch
                                                                    : QHeaderView::Interactive);
        if (constexpr int widestFigure = 16; characters > 0 && characters <= widestFigure)
            m_narrowColumns.push_back(i);
        if (characters > 0)
            setColumnWidth(i, std::max(characters * fontMetrics().horizontalAdvance('0'),
                                       fontMetrics().horizontalAdvance(titles[i] + "00")));
    }
    fitWideColumn();
}

void RowView::setRows(const std::vector<quint64>& keys, RowModel::Cell cell, int selected)
{
    m_model->setRows(keys, std::move(cell));
    const int lastVisible = rowAt(viewport()->height());
    m_model->touch(rowAt(0), lastVisible < 0 ? m_model->rowCount() - 1 : lastVisible);
    // Measuring is too slow to be done for every snapshot.
    if (!m_fitLater.isActive())
        m_fitLater.start(700);
    if (selected == keepSelection)
        return;
    if (selected < 0)
        clearSelection();
    else if (!selectionModel()->isRowSelected(selected))
        selectionModel()->setCurrentIndex(m_model->index(selected, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void RowView::setRowCount(std::size_t count, RowModel::Cell cell)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    std::vector<quint64> keys(count);
    std::iota(keys.begin(), keys.end(), 0);
    setRows(keys, std::move(cell), keepSelection);
}

void RowView::showSelected(const std::vector<int>& rows)
{
    if (rows == selectedRows())
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    QItemSelection selection;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto beforeGap =
            std::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        const auto last = beforeGap == rows.end() ? std::prev(beforeGap) : beforeGap;
        selection.select(m_model->index(*first, 0), m_model->index(*last, m_model->columnCount() - 1));
        first = std::next(last);
    }
    if (!rows.empty())
        selectionModel()->setCurrentIndex(m_model->index(rows.front(), 0), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

std::vector<int> RowView::selectedRows() const
{
    std::vector<int> rows;
    for (const auto& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    std::ranges::sort(rows);
    return rows;
}

void RowView::setWideColumn(int column, int leastWidth)
{
    if (m_wideColumn == column && m_leastWidth == leastWidth)
        return;
    m_wideColumn = column;
    m_leastWidth = leastWidth;
    horizontalHeader()->setSectionResizeMode(column, QHeaderView::Interactive);
    fitWideColumn();
}

void RowView::fitWideColumn()
{
    if (m_wideColumn >= 0)
        setColumnWidth(m_wideColumn, std::max(m_leastWidth, columnWidth(m_wideColumn) + viewport()->width() -
                                                                horizontalHeader()->length()));
}

void RowView::fitNarrowColumns()
{
    const int mostWidth = 26 * fontMetrics().horizontalAdvance('0');
    const int first = std::max(0, rowAt(0));
    const int end =
        std::min(m_model->rowCount(), first + viewport()->height() / verticalHeader()->defaultSectionSize() + 1);
    for (const int column : m_narrowColumns) {
        // A column with a delegate of its own has names, or a picture.
        if (itemDelegateForColumn(column) || isColumnHidden(column))
            continue;
        int needed = 0;
        for (int row = first; row < end; ++row)
            needed = std::max(needed,
                              fontMetrics().horizontalAdvance(m_model->index(row, column).data().toString()) + 12);
        if (needed = std::min(needed, mostWidth); needed > columnWidth(column))
            setColumnWidth(column, needed);
    }
    fitWideColumn();
}

bool RowView::viewportEvent(QEvent* event)
{
    const auto type = event->type();
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::Hide)
        m_isUnderPointer = type == QEvent::Enter;
    if (type == QEvent::Leave)
        Q_EMIT pointerLeft();
    if (type == QEvent::Resize)
        fitWideColumn();
    return QTableView::viewportEvent(event);
}

void RowView::setPlaceholder(const QString& text)
{
    if (assignIfDifferent(m_placeholder, text))
        viewport()->update();
}

void RowView::focusFirstRow()
{
    setFocus();
    selectRow(0);
}

void RowView::revealSelection()
{
    if (selectionModel()->hasSelection())
        scrollTo(currentIndex());
}

void RowView::redrawColumn(int column)
{
    viewport()->update(columnViewportPosition(column), 0, columnWidth(column), viewport()->height());
}

void RowView::paintEvent(QPaintEvent* event)
{
    if (m_model->rowCount() > 0)
        return QTableView::paintEvent(event);
    QPainter painter(viewport());
    drawPlaceholder(painter, viewport()->rect(), m_placeholder);
    drawFocusMark(painter, *this);
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    const bool confirms = isEnter(event->key()) || event->key() == Qt::Key_Space;
    if (currentIndex().isValid() && (confirms || currentIndex().row() != before)) {
        scrollTo(currentIndex());
        Q_EMIT picked(static_cast<std::size_t>(currentIndex().row()));
    }
    if (currentIndex().isValid() && isEnter(event->key()))
        Q_EMIT opened(static_cast<std::size_t>(currentIndex().row()));
}

} // namespace lockscope::ui

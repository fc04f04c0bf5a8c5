#include "ui/views/row_view.h"

#include "ui/look/drawing.h"

#include <QFrame>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>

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
    connect(this, &QTableView::pressed, this,
            [this](const QModelIndex& index) { Q_EMIT picked(static_cast<std::size_t>(index.row())); });
}

void RowView::setColumns(const std::vector<Column>& columns)
{
    QStringList titles;
    for (const auto& column : columns)
        titles << column.title;
    m_model->setTitles(titles);
    for (int i = 0; i < titles.size(); ++i) {
        const int characters = columns[static_cast<std::size_t>(i)].characters;
        horizontalHeader()->setSectionResizeMode(i, characters == 0 ? QHeaderView::Stretch
                                                                    : QHeaderView::Interactive);
        if (characters > 0)
            setColumnWidth(i, characters * fontMetrics().horizontalAdvance('0'));
    }
}

void RowView::setRows(const std::vector<quint64>& keys, RowModel::Cell cell, int selected)
{
    m_model->setRows(keys, std::move(cell));
    const int lastVisible = rowAt(viewport()->height());
    m_model->touch(rowAt(0), lastVisible < 0 ? m_model->rowCount() - 1 : lastVisible);
    if (selected == keepSelection)
        return;
    if (selected < 0)
        clearSelection();
    else if (!selectionModel()->isRowSelected(selected))
        selectionModel()->setCurrentIndex(m_model->index(selected, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void RowView::setPlaceholder(const QString& text)
{
    if (std::exchange(m_placeholder, text) != text)
        viewport()->update();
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
}

void RowView::keyPressEvent(QKeyEvent* event)
{
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    const bool confirms = event->key() == Qt::Key_Return || event->key() == Qt::Key_Space;
    if (currentIndex().isValid() && (confirms || currentIndex().row() != before)) {
        scrollTo(currentIndex());
        Q_EMIT picked(static_cast<std::size_t>(currentIndex().row()));
    }
}

} // namespace lockscope::ui

#pragma once

#include "ui/views/row_model.h"

#include <QString>
#include <QTableView>
#include <QTimer>

#include <vector>

namespace lockscope::ui {

/// A table of live rows. The selection is its owner's to keep: the view only shows it, and reports what the user
/// picks.
class RowView : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        int characters; ///< Its width; 0 takes a share of the rest.
    };

    /// For a table whose selection means nothing elsewhere.
    static constexpr int keepSelection = -2;

    explicit RowView(const std::vector<Column>& columns);
    void setColumns(const std::vector<Column>& columns);
    void setRows(const std::vector<quint64>& keys, RowModel::Cell cell, int selected = -1);
    /// For rows that are known by their place. The owner then keeps the selection right with `showSelected`.
    void setRowCount(std::size_t count, RowModel::Cell cell);
    void showSelected(const std::vector<int>& rows);
    [[nodiscard]] std::vector<int> selectedRows() const;
    /// This column takes all spare room, but at least so many pixels. The table then scrolls sideways.
    void setWideColumn(int column, int leastWidth);
    [[nodiscard]] bool isUnderPointer() const { return m_isUnderPointer; }
    void setPlaceholder(const QString& text);
    void focusFirstRow();
    void revealSelection();
    void redrawColumn(int column);

Q_SIGNALS:
    void picked(std::size_t row);
    /// By a double click or by Enter.
    void opened(std::size_t row);
    /// By the user, and not by `showSelected` or a change of the rows.
    void selectionEdited();
    void pointerLeft();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitWideColumn();
    /// Widens the narrow columns, which have the figures and the states, until no visible cell of theirs is cut.
    void fitNarrowColumns();

    RowModel* m_model = new RowModel({}, this);
    QString m_placeholder;
    std::vector<int> m_narrowColumns;
    QTimer m_fitLater;
    int m_wideColumn = -1;
    int m_leastWidth = 0;
    bool m_isUnderPointer = false;
    bool m_isUpdating = false;
};

} // namespace lockscope::ui

#pragma once

#include "ui/views/row_model.h"

#include <QString>
#include <QTableView>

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
    void setPlaceholder(const QString& text);
    void revealSelection();
    void redrawColumn(int column);

Q_SIGNALS:
    void picked(std::size_t row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    RowModel* m_model = new RowModel({}, this);
    QString m_placeholder;
};

} // namespace lockscope::ui

#pragma once

#include <QAbstractTableModel>
#include <QVariant>

#include <functional>
#include <vector>

class QObject;

namespace lockscope::ui {

/// A table whose rows are replaced as a whole but announced as a difference, so that scroll positions survive.
class RowModel : public QAbstractTableModel {
public:
    /// It must own, or outlive, all that it reads.
    using Cell = std::function<QVariant(std::size_t row, int column, int role)>;

    RowModel(QStringList titles, QObject* parent) : QAbstractTableModel(parent), m_titles(std::move(titles)) {}

    [[nodiscard]] const QStringList& titles() const { return m_titles; }
    /// Also removes all rows.
    void setTitles(const QStringList& titles);
    /// Equal keys mean the same row.
    void setRows(const std::vector<quint64>& keys, Cell cell);
    /// Announces that these rows' cells may have changed.
    void touch(int first, int last);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        quint64 key;
        int source; ///< Its index in the new rows, or -1 while it is being removed.
    };

    bool matchRows(const std::vector<quint64>& keys);

    QStringList m_titles;
    std::vector<Row> m_rows;
    Cell m_cell;
};

/// For a table of plain text. A row is worded only when it is drawn, because there can be many thousands.
RowModel::Cell textCells(std::function<QStringList(std::size_t row)> textsOf);

} // namespace lockscope::ui

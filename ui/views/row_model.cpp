#include "ui/views/row_model.h"

#include "ui/look/parts.h"

#include <QHash>

#include <algorithm>

namespace lockscope::ui {

RowModel::Cell textCells(std::function<QStringList(std::size_t row)> textsOf)
{
    return [textsOf = std::move(textsOf)](std::size_t row, int column, int role) {
        return role == Qt::DisplayRole ? QVariant(textsOf(row).value(column)) : QVariant();
    };
}

void RowModel::setTitles(const QStringList& titles)
{
    beginResetModel();
    m_titles = titles;
    m_rows.clear();
    endResetModel();
}

/// Finds each present row among the new ones. False if the difference is not worth announcing piece by piece.
bool RowModel::matchRows(const std::vector<quint64>& keys)
{
    constexpr int maxRuns = 32;
    QHash<quint64, int> sources;
    sources.reserve(std::ssize(keys));
    for (int i = 0; i < std::ssize(keys); ++i)
        sources.insert(keys[static_cast<std::size_t>(i)], i);
    int last = -1;
    int runs = 0;
    bool wasKept = true;
    for (auto& present : m_rows) {
        present.source = sources.value(present.key, -1);
        const bool kept = present.source >= 0;
        if (kept && present.source <= last)
            return false;
        runs += kept ? present.source != last + 1 : wasKept;
        last = std::max(last, present.source);
        wasKept = kept;
    }
    return runs <= maxRuns;
}

void RowModel::setRows(const std::vector<quint64>& keys, Cell cell)
{
    m_cell = std::move(cell);
    if (std::ranges::equal(keys, m_rows, {}, {}, &Row::key))
        return;
    const auto insert = [&](int first, int end) {
        m_rows.insert(m_rows.begin() + first, static_cast<std::size_t>(end - first), {});
        for (int i = first; i < end; ++i)
            m_rows[static_cast<std::size_t>(i)] = {keys[static_cast<std::size_t>(i)], i};
    };
    const auto count = static_cast<int>(keys.size());
    if (!matchRows(keys)) {
        std::ranges::fill(m_rows, Row{0, -1});
        beginResetModel();
        m_rows.clear();
        insert(0, count);
        return endResetModel();
    }
    const auto sourceAt = [&](int position) {
        return position < rowCount() ? m_rows[static_cast<std::size_t>(position)].source : count;
    };
    for (int at = 0; at < std::max(count, rowCount());) {
        if (sourceAt(at) < 0) {
            int end = at;
            while (sourceAt(end) < 0)
                ++end;
            beginRemoveRows({}, at, end - 1);
            m_rows.erase(m_rows.begin() + at, m_rows.begin() + end);
            endRemoveRows();
        } else if (const int end = sourceAt(at); end > at) {
            beginInsertRows({}, at, end - 1);
            insert(at, end);
            endInsertRows();
        } else {
            ++at;
        }
    }
}

void RowModel::touch(int first, int last)
{
    if (first >= 0 && last >= first)
        Q_EMIT dataChanged(index(first, 0), index(last, columnCount() - 1));
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    const int source = index.isValid() ? m_rows[static_cast<std::size_t>(index.row())].source : -1;
    if (source < 0)
        return {};
    if (role == Qt::ToolTipRole)
        return plainTip(m_cell(static_cast<std::size_t>(source), index.column(), Qt::DisplayRole).toString());
    return m_cell(static_cast<std::size_t>(source), index.column(), role);
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

} // namespace lockscope::ui

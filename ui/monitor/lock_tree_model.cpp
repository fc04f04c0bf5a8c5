#include "ui/monitor/lock_tree_model.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QScopedValueRollback>

#include <algorithm>

namespace lockscope::ui {

LockTreeModel::LockTreeModel(QObject* parent) : QAbstractItemModel(parent)
{
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &LockTreeModel::takeTurn);
}

void LockTreeModel::show(analysis::SnapshotPointer snapshot, const std::vector<std::string>& roots)
{
    if (snapshot == m_snapshot && roots == m_roots)
        return;
    m_snapshot = std::move(snapshot);
    if (assignIfDifferent(m_roots, roots))
        reset();
    takeTurn();
}

void LockTreeModel::showUnqueuedWaiters(const std::map<std::string, int>& waiters)
{
    if (!assignIfDifferent(m_unqueued, waiters))
        return;
    for (const auto& entry : waiters)
        if (const auto item = m_items.find(entry.first); item != m_items.end())
            Q_EMIT dataChanged(indexOf(item->second, Waiting), indexOf(item->second, Waiting), {Qt::DisplayRole});
}

void LockTreeModel::setFilter(const QString& filter)
{
    m_filter = filter.trimmed();
    reset();
    takeTurn();
}

void LockTreeModel::reset()
{
    beginResetModel();
    m_top = {};
    m_items.clear();
    ++m_filterNumber;
    endResetModel();
    for (const auto& root : m_roots)
        if (m_filter.isEmpty())
            itemAt(root);
}

void LockTreeModel::takeTurn()
{
    const QScopedValueRollback busy(m_busy, true);
    const QDeadlineTimer turnEnds(5, Qt::PreciseTimer);
    std::vector<Seen> seen;
    seen.reserve(m_snapshot->locks.size());
    auto old = m_seen.begin();
    auto next = m_snapshot->locks.begin();
    bool timeIsUp = false;
    while (!timeIsUp && (old != m_seen.end() || next != m_snapshot->locks.end())) {
        int order = 0;
        if (old == m_seen.end())
            order = 1;
        else if (next == m_snapshot->locks.end())
            order = -1;
        else if (old->lock != *next)
            order = old->lock->path.compare((*next)->path);
        const bool hasFinding =
            order >= 0 && m_snapshot->hasFinding.at(static_cast<std::size_t>(next - m_snapshot->locks.begin()));
        if (order == 0 && old->lock == *next && old->hasFinding == hasFinding &&
            old->filterNumber == m_filterNumber) {
            seen.push_back(std::move(*old));
        } else if (order < 0) {
            place(std::exchange(old->lock, nullptr)->path, nullptr, false);
            timeIsUp = turnEnds.hasExpired();
        } else {
            place((*next)->path, m_filter.isEmpty() || matchesFilter(**next, m_filter) ? *next : nullptr,
                  hasFinding);
            seen.push_back({*next, hasFinding, m_filterNumber});
            timeIsUp = turnEnds.hasExpired();
        }
        old += order <= 0;
        next += order >= 0;
    }
    std::move(old, m_seen.end(), std::back_inserter(seen));
    m_seen = std::move(seen);
    // Each dataChanged makes the view search its rows. When many rows changed, `turnEnded` alone announces them.
    const auto changed = std::exchange(m_changed, {});
    for (const auto* item : changed)
        if (changed.size() <= 64)
            Q_EMIT dataChanged(indexOf(*item, Holding), indexOf(*item, Waiting), {Qt::DisplayRole});
    if (timeIsUp)
        m_nextTurn.start(1);
    else
        m_nextTurn.stop();
    Q_EMIT turnEnded();
}

void LockTreeModel::place(const std::string& path, const analysis::LockPointer& lock, bool hasFinding)
{
    if (!lock && !m_items.contains(path))
        return;
    auto& item = itemAt(path);
    const auto before = std::exchange(item.lock, lock);
    const int holding = (lock ? lock->holding : 0) - (before ? before->holding : 0);
    const int waiting = (lock ? lock->waiting : 0) - (before ? before->waiting : 0);
    const bool hadFinding = std::exchange(item.hasFinding, lock && hasFinding);
    const int flagged = (item.hasFinding ? 1 : 0) - (hadFinding ? 1 : 0);
    for (auto* above = &item; above != &m_top; above = above->parent) {
        above->holding += holding;
        above->waiting += waiting;
        above->flagged += flagged;
        m_changed.insert(above);
    }
    prune(&item);
}

bool LockTreeModel::isRoot(const std::string& path) const
{
    return std::ranges::find(m_roots, path) != m_roots.end();
}

LockTreeModel::Item& LockTreeModel::itemAt(const std::string& path)
{
    if (const auto found = m_items.find(path); found != m_items.end())
        return found->second;
    const std::string above(zk::parentPath(path));
    // A recording and a whole ensemble have no roots, and are shown from the top.
    const bool nested =
        path != "/" && (m_roots.empty() ? above != "/" : std::ranges::any_of(m_roots, [&](const auto& root) {
            return zk::isAtOrBelow(above, root);
        }));
    auto& parent = nested ? itemAt(above) : m_top;
    const int position = rowIn(parent, path);
    beginInsertRows(indexOf(parent), position, position);
    auto& item = m_items.emplace(path, Item{path, &parent}).first->second;
    parent.children.insert(parent.children.begin() + position, &item);
    endInsertRows();
    return item;
}

void LockTreeModel::prune(Item* item)
{
    while (item != &m_top && !item->lock && item->children.empty() &&
           !(m_filter.isEmpty() && isRoot(item->path))) {
        auto* parent = item->parent;
        const int position = rowIn(*parent, item->path);
        beginRemoveRows(indexOf(*parent), position, position);
        parent->children.erase(parent->children.begin() + position);
        m_changed.erase(item);
        m_items.erase(m_items.find(item->path));
        endRemoveRows();
        item = parent;
    }
}

int LockTreeModel::rowIn(const Item& parent, const std::string& path)
{
    const auto& children = parent.children;
    // The textbook paths stay at the top.
    const auto keyOf = [&](const std::string& of) {
        return std::pair(parent.parent || std::ranges::count(analysis::textbookRoots(), of) == 0,
                         std::string_view(of));
    };
    const auto isBefore = [&, key = keyOf(path)](const Item* child) { return keyOf(child->path) < key; };
    return static_cast<int>(std::partition_point(children.begin(), children.end(), isBefore) - children.begin());
}

const LockTreeModel::Item& LockTreeModel::itemOf(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<const Item*>(index.constInternalPointer()) : m_top;
}

QModelIndex LockTreeModel::indexOf(const Item& item, int column) const
{
    return item.parent ? createIndex(rowIn(*item.parent, item.path), column, &item) : QModelIndex();
}

QModelIndex LockTreeModel::indexOf(const std::string& path) const
{
    const auto found = m_items.find(path);
    return found == m_items.end() ? QModelIndex() : indexOf(found->second);
}

QModelIndex LockTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, itemOf(parent).children[static_cast<std::size_t>(row)])
               : QModelIndex();
}

QModelIndex LockTreeModel::parent(const QModelIndex& index) const
{
    return index.isValid() ? indexOf(*itemOf(index).parent) : QModelIndex();
}

int LockTreeModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(itemOf(parent).children.size());
}

bool LockTreeModel::isMissing(const Item& item) const
{
    return std::ranges::count(m_snapshot->missing, item.path) > 0;
}

QString LockTreeModel::textOf(const Item& item, int column) const
{
    if (column == Name)
        return (item.flagged > 0 ? "⚠ " : "") +
               escapeForDisplay(item.parent == &m_top ? item.path : zk::nodeName(item.path), 200);
    const auto* lock = item.children.empty() ? item.lock.get() : nullptr;
    const bool isAbsent = !item.lock && item.children.empty();
    const bool isFree = lock && lock->contenders.empty() && lock->flaws.empty();
    if ((isAbsent || isFree) && column != Holding)
        return {};
    if (isAbsent)
        return isMissing(item) ? tr("absent") : "–";
    if (isFree)
        return lock->isUnknown() ? tr("empty") : tr("free");
    if (lock && column == Waiting && m_unqueued.contains(lock->path))
        return QString::number(m_unqueued.at(lock->path));
    if (lock && (lock->holding + lock->waiting == 0 ||
                 (column == Waiting && lock->waiting == 0 && !lock->dialect->waitersVisible)))
        return "?";
    return QString::number(column == Holding ? item.holding : item.waiting);
}

QString LockTreeModel::tipOf(const Item& item) const
{
    QStringList lines{escapeForDisplay(item.path, 400)};
    if (item.lock)
        lines << item.lock->summary();
    else if (isMissing(item))
        lines << tr("This path does not exist");
    else if (item.children.empty())
        lines << tr("No lock here yet");
    return lines.join('\n');
}

QVariant LockTreeModel::data(const QModelIndex& index, int role) const
{
    const auto& item = itemOf(index);
    const bool isAbsent = !item.lock && item.children.empty();
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return textOf(item, index.column());
    case Qt::TextAlignmentRole:
        return static_cast<int>((index.column() == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    case Qt::ToolTipRole: return plainTip(tipOf(item));
    case Qt::ForegroundRole:
        if (index.column() != Name || isAbsent)
            return colours().muted;
        return item.flagged > 0 ? colours().danger : colours().text;
    default: return {};
    }
}

QVariant LockTreeModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((section == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? QStringList{tr("Lock"), tr("Hold"), tr("Wait")}.value(section) : QVariant();
}

} // namespace lockscope::ui

#include "ui/monitor/node_tree.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <algorithm>

namespace lockscope::ui {
namespace {

constexpr std::size_t childrenPerPage = 300;

/// Empty for the row that stands for the rest of a folder.
std::string nodePathOf(const QTreeWidgetItem& item)
{
    return item.data(0, Qt::UserRole).toByteArray().toStdString();
}

QTreeWidgetItem* newNodeItem(const std::string& path)
{
    auto* item = new QTreeWidgetItem({path == "/" ? "/" : escapeForDisplay(zk::nodeName(path), 300)});
    item->setData(0, Qt::UserRole, QByteArray::fromStdString(path));
    item->setToolTip(0, plainTip(escapeForDisplay(path, 1000)));
    return item;
}

/// Adds and removes children until they are these, and keeps the rows that stay.
void matchChildren(QTreeWidgetItem& folder, const std::vector<std::string>& names)
{
    const auto path = nodePathOf(folder);
    int row = 0;
    for (; row < folder.childCount() && !nodePathOf(*folder.child(row)).empty();) {
        if (std::ranges::binary_search(names, std::string(zk::nodeName(nodePathOf(*folder.child(row))))))
            ++row;
        else
            delete folder.takeChild(row);
    }
    row = 0;
    for (const auto& name : names) {
        const auto child = zk::childPath(path, name);
        if (row == folder.childCount() || nodePathOf(*folder.child(row)) != child)
            folder.insertChild(row, newNodeItem(child));
        ++row;
    }
}

} // namespace

NodeTree::NodeTree()
{
    setHeaderLabels({tr("Node"), tr("What it is")});
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    addTopLevelItem(newNodeItem("/"));
    // Without a current item, the view would select the first one when it gets the focus.
    setCurrentItem(topLevelItem(0));
    m_open["/"].limit = childrenPerPage;
    connect(this, &QTreeWidget::itemExpanded, this, [this](const auto* item) { noteExpansion(*item, true); });
    connect(this, &QTreeWidget::itemCollapsed, this, [this](const auto* item) { noteExpansion(*item, false); });
    connect(this, &QTreeWidget::itemActivated, this, [this](const auto* item) { showMore(*item); });
    connect(this, &QTreeWidget::itemClicked, this, [this](const auto* item) { showMore(*item); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &NodeTree::wantsMore);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (m_isFilling || !item || nodePathOf(*item).empty())
            return;
        m_selected = nodePathOf(*item);
        Q_EMIT wantsMore();
    });
}

void NodeTree::noteExpansion(const QTreeWidgetItem& item, bool isExpanded)
{
    if (m_isFilling)
        return;
    const auto path = nodePathOf(item);
    if (isExpanded)
        m_open[path].limit = childrenPerPage;
    else
        std::erase_if(m_open, [&](const auto& entry) { return zk::isAtOrBelow(entry.first, path); });
    Q_EMIT wantsMore();
}

void NodeTree::showMore(const QTreeWidgetItem& item)
{
    if (!nodePathOf(item).empty())
        return;
    m_open[nodePathOf(*item.parent())].limit += childrenPerPage;
    Q_EMIT wantsMore();
}

void NodeTree::search(const QString& typed)
{
    m_open.clear();
    m_selected = std::string("/");
    for (const auto& name : typed.trimmed().split('/', Qt::SkipEmptyParts)) {
        m_open[m_selected] = {name, childrenPerPage};
        const auto child = zk::childPath(m_selected, name.toStdString());
        if (!zk::pathProblem(child).empty())
            break;
        m_selected = child;
    }
    m_open.try_emplace(m_selected, monitor::Browser::OpenFolder{{}, childrenPerPage});
    Q_EMIT wantsMore();
}

QList<QTreeWidgetItem*> NodeTree::visibleNodes() const
{
    QList<QTreeWidgetItem*> items;
    for (auto* item = itemAt(0, 0); item && visualItemRect(item).top() < viewport()->height();
         item = itemBelow(item))
        if (!nodePathOf(*item).empty())
            items << item;
    return items;
}

monitor::Browser::Wanted NodeTree::wanted() const
{
    monitor::Browser::Wanted wanted{m_open, {}, m_selected};
    for (const auto* item : visibleNodes())
        wanted.stats.push_back(nodePathOf(*item));
    return wanted;
}

void NodeTree::fill(QTreeWidgetItem& folder, const monitor::Browser::Look& look)
{
    const auto path = nodePathOf(folder);
    if (path == m_selected && currentItem() != &folder)
        setCurrentItem(&folder);
    if (!m_open.contains(path)) {
        folder.setExpanded(false);
        qDeleteAll(folder.takeChildren());
        return;
    }
    const auto found = look.folders.find(path);
    if (found == look.folders.end())
        return;
    const auto& page = found->second;
    matchChildren(folder, page.names);
    const auto count = static_cast<int>(page.names.size());
    for (int row = 0; row < count; ++row)
        fill(*folder.child(row), look);

    QString note;
    if (page.isRefused)
        note = tr("Not readable");
    else if (page.more > 0)
        note = tr("Show more: %L1 left").arg(page.more);
    else if (count == 0 && !m_open.at(path).filter.isEmpty())
        note = tr("No name matches");
    if (note.isEmpty()) {
        delete folder.takeChild(count);
    } else {
        auto* last = folder.childCount() > count ? folder.child(count) : new QTreeWidgetItem(&folder);
        last->setText(0, note);
        last->setForeground(0, page.more > 0 ? colours().accent : colours().muted);
        last->setFirstColumnSpanned(true);
    }
    folder.setExpanded(true);
}

void NodeTree::present(const monitor::Browser::Look& look, const analysis::Snapshot& locks)
{
    const QScopedValueRollback filling(m_isFilling, true);
    fill(*topLevelItem(0), look);
    for (auto* item : visibleNodes()) {
        const auto path = nodePathOf(*item);
        const auto stat = look.stats.find(path);
        if (stat == look.stats.end())
            continue;
        const auto mark =
            monitor::lockMarkOf(path, locks.lockAt(path).get(), locks.lockAt(zk::parentPath(path)).get());
        item->setText(1, mark.isEmpty() ? monitor::shapeOf(stat->second) : "◆ " + mark);
        item->setToolTip(1, plainTip(item->text(1)));
        item->setForeground(1, mark.isEmpty() ? colours().muted : colours().text);
        item->setChildIndicatorPolicy(stat->second.numChildren > 0
                                          ? QTreeWidgetItem::ShowIndicator
                                          : QTreeWidgetItem::DontShowIndicatorWhenChildless);
    }
}

} // namespace lockscope::ui

#include "ui/monitor/lock_tree.h"

#include "ui/look/parts.h"
#include "ui/monitor/rules_menu.h"
#include "ui/views/distinct_elision.h"

#include <QAbstractItemModel>
#include <QClipboard>
#include <QFrame>
#include <QGuiApplication>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QString>
#include <QTreeView>

#include <algorithm>

namespace lockscope::ui {

LockTree::LockTree(Workspace& workspace)
    : m_workspace(workspace),
      m_filter(named(new QLineEdit(workspace.navigation().filter()), "filter", tr("Filter"))),
      m_view(named(new QTreeView, "tree", tr("Locks"))),
      m_noMatch(paragraph(tr("No path, owner or session matches."), "muted"))
{
    m_filter->setPlaceholderText(tr("Filter by path, owner or session"));
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    m_model->setFilter(m_filter->text());
    m_view->setModel(m_model);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setUniformRowHeights(true);
    m_view->setIndentation(14);
    m_view->setItemDelegateForColumn(LockTreeModel::Name, new DistinctElision(m_view));
    m_view->setStyleSheet("QTreeView::item { padding: 3px 0; }");
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance("000000"));
    m_view->header()->setSectionResizeMode(LockTreeModel::Name, QHeaderView::Stretch);
    m_noMatch->hide();
    setLayout(column({m_filter, m_noMatch, {m_view, 1}}));

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback updating(m_updating, true);
        m_model->setFilter(text);
        m_workspace.navigation().setFilter(text);
    });
    connect(m_view, &QWidget::customContextMenuRequested, this, &LockTree::showMenu);
    connect(m_model, &LockTreeModel::turnEnded, this, &LockTree::showSelection);
    connect(m_model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex& parent) {
        const bool opens = !parent.parent().isValid() || !m_filter->text().isEmpty() ||
                           m_workspace.snapshot()->locks.size() < 200;
        if (parent.isValid() && m_model->rowCount(parent) == 1 && opens && m_newGroups.size() < 20)
            m_newGroups.emplace_back(parent);
    });
    const auto choose = [this](const QModelIndex& index) {
        // When a row is removed, the view makes another one current. That is not the user's choice.
        if (index.isValid() && !m_updating && !m_model->isBusy())
            m_workspace.navigation().select(m_model->pathOf(index));
    };
    connect(m_view, &QTreeView::pressed, this, choose);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [choose](const QModelIndex& index, const QModelIndex& before) {
                if (before.isValid())
                    choose(index);
            });
}

void LockTree::refresh()
{
    const auto& roots = m_workspace.ensemble().profile().roots;
    const bool isFromTheTop = m_workspace.replay() || analysis::isWholeEnsemble(roots);
    m_model->show(m_workspace.snapshot(), isFromTheTop ? std::vector<std::string>() : roots);
    m_model->showUnqueuedWaiters(m_workspace.replay() ? std::map<std::string, int>()
                                                      : m_workspace.listening().unqueuedWaiters());
    showSelection();
}

void LockTree::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

bool LockTree::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (!isEnter(key) && key != Qt::Key_Down)
        return false;
    if (m_workspace.navigation().view() == View::Lock)
        goToResults();
    else
        Q_EMIT tableWanted();
    return true;
}

void LockTree::goToResults()
{
    const auto& locks = m_workspace.snapshot()->locks;
    const auto first =
        std::ranges::find_if(locks, [this](const auto& lock) { return matchesFilter(*lock, m_filter->text()); });
    if (first == locks.end())
        return;
    m_workspace.navigation().select((*first)->path);
    m_view->setFocus();
}

void LockTree::showSelection()
{
    const QScopedValueRollback updating(m_updating, true);
    for (const auto& group : std::exchange(m_newGroups, {}))
        m_view->expand(group);
    const auto index =
        m_model->indexOf(m_workspace.navigation().view() == View::Lock ? m_workspace.navigation().selectedPath()
                                                                       : m_workspace.navigation().folder());
    if (!index.isValid())
        m_view->clearSelection();
    else if (m_model->isCaughtUp() && !m_view->selectionModel()->isSelected(index))
        m_view->setCurrentIndex(index);
    m_noMatch->setVisible(m_model->rowCount() == 0 && m_model->isCaughtUp() && !m_filter->text().isEmpty());
    m_view->viewport()->update();
}

void LockTree::showMenu(const QPoint& point)
{
    const auto path = m_model->pathOf(m_view->indexAt(point));
    if (path.empty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy Path"),
                    [path] { QGuiApplication::clipboard()->setText(QString::fromStdString(path)); });
    auto& ensemble = m_workspace.ensemble();
    const auto& roots = ensemble.profile().roots;
    const bool isPartOfAll =
        analysis::isWholeEnsemble(roots) && std::ranges::count(analysis::wholeEnsemble(), path) > 0;
    if (!m_workspace.replay() && std::ranges::count(roots, path) > 0 && !isPartOfAll)
        menu->addAction(tr("Stop &Watching"), [&ensemble, path] { ensemble.unwatch(path); });
    if (!m_workspace.replay())
        menu->addMenu(new RulesMenu(m_workspace, menu, path));
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

} // namespace lockscope::ui

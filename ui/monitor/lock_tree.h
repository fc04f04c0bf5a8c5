#pragma once

#include "ui/monitor/lock_tree_model.h"
#include "ui/state/workspace.h"

#include <QPersistentModelIndex>
#include <QWidget>

#include <vector>

class QLabel;
class QLineEdit;
class QTreeView;

namespace lockscope::ui {

/// The watched locks, with a filter.
class LockTree : public QWidget {
    Q_OBJECT

public:
    explicit LockTree(Workspace& workspace);
    void refresh();
    void focusFilter();

Q_SIGNALS:
    /// Enter or Down in the filter, while a table and not a lock is shown.
    void tableWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goToResults();
    void showSelection();
    void showMenu(const QPoint& point);

    Workspace& m_workspace;
    LockTreeModel* m_model = new LockTreeModel(this);
    QLineEdit* m_filter;
    QTreeView* m_view;
    QLabel* m_noMatch;
    std::vector<QPersistentModelIndex> m_newGroups;
    bool m_updating = false;
};

} // namespace lockscope::ui

#pragma once

#include "ui/state/workspace.h"

#include <QString>
#include <QTimer>
#include <QWidget>

class QPushButton;

namespace lockscope::ui {

class Banner;
class FindingsList;
class HistoryPanel;
class Inspector;
class LockPanel;
class LockTree;

class MonitorPage : public QWidget {
    Q_OBJECT

public:
    explicit MonitorPage(Workspace& workspace);

    [[nodiscard]] Inspector& inspector() const { return *m_inspector; }
    [[nodiscard]] LockTree& tree() const { return *m_tree; }
    void addPath();
    void findLocks();
    void askForLongHold();

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showConnection();
    void showSelection();

    Workspace& m_workspace;
    LockTree* m_tree;
    FindingsList* m_findings;
    LockPanel* m_lock;
    Inspector* m_inspector;
    HistoryPanel* m_history;
    Banner* m_connection;
    QPushButton* m_addPath;
    QPushButton* m_findLocks;
    analysis::SnapshotPointer m_shown;
    QTimer m_selectionLater;
};

} // namespace lockscope::ui

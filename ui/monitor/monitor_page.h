#pragma once

#include "ui/state/workspace.h"

#include <QString>
#include <QTimer>
#include <QWidget>

class QProgressBar;
class QPushButton;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace lockscope::ui {

class Banner;
class ContentionPanel;
class FindingsList;
class HistoryPanel;
class Inspector;
class LockPanel;
class LockTree;
class OverviewPanel;
class OwnersPanel;
class ProblemsPanel;

class MonitorPage : public QWidget {
    Q_OBJECT

public:
    explicit MonitorPage(Workspace& workspace);

    [[nodiscard]] Inspector& inspector() const { return *m_inspector; }
    [[nodiscard]] LockTree& tree() const { return *m_tree; }
    [[nodiscard]] ContentionPanel& contention() const { return *m_contention; }
    void addPath();
    void findLocks();
    void askForLongHold();
    /// These two act on what is selected in the present view.
    void forceRelease();
    void copyReport();
    /// In a narrow window, the inspector takes the place of the findings below the tree.
    void setNarrow(bool narrow);

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showConnection();
    void showSelection();
    void showView();
    void showCoverage();

    Workspace& m_workspace;
    LockTree* m_tree;
    FindingsList* m_findings;
    LockPanel* m_lock;
    Inspector* m_inspector;
    HistoryPanel* m_history;
    OverviewPanel* m_overview;
    OwnersPanel* m_owners;
    ContentionPanel* m_contention = nullptr;
    ProblemsPanel* m_problems = nullptr;
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_views = nullptr;
    QSplitter* m_side = nullptr;
    QSplitter* m_columns = nullptr;
    Banner* m_connection;
    Banner* m_blindSpots;
    QProgressBar* m_progress;
    QPushButton* m_addPath;
    QPushButton* m_findLocks;
    analysis::SnapshotPointer m_shown;
    QTimer m_selectionLater;
    bool m_isNarrow = false;
};

} // namespace lockscope::ui

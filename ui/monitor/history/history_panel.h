#pragma once

#include "ui/state/workspace.h"

#include <QWidget>

#include <memory>
#include <vector>

class QCheckBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace lockscope::ui {

class RowView;
class TimelineView;

/// Below the lock: its timeline, the log of events, its nodes as they are, and the sandbox's messages.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);
    void refresh();

private:
    void showTimeline();
    void showEvents();
    void showNodes();

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    TimelineView* m_timeline;
    QLabel* m_quality;
    QCheckBox* m_allLocks;
    RowView* m_events;
    RowView* m_nodes;
    zk::Zxid m_revealed = 0;
    std::shared_ptr<std::vector<analysis::LockChange>> m_shownEvents;
};

} // namespace lockscope::ui

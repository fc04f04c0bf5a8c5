#pragma once

#include "lockscope/monitor/search.h"
#include "ui/state/workspace.h"

#include <QDialog>
#include <QString>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;
class QWidget;

namespace lockscope::ui {

/// Searches the ensemble for locks, and offers their roots to watch.
class FindDialog : public QDialog {
    Q_OBJECT

public:
    FindDialog(Workspace& workspace, QWidget* parent);

private:
    void searchOrStop();
    void conclude(const QString& message);
    void showResult(const monitor::SearchResult& result);
    void watchChecked();

    Workspace& m_workspace;
    Job m_job;
    QLineEdit* m_from;
    QPushButton* m_search;
    QProgressBar* m_progress;
    QLabel* m_status;
    QTreeWidget* m_results;
    QPushButton* m_watch;
};

} // namespace lockscope::ui

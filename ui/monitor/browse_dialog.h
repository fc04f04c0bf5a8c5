#pragma once

#include "lockscope/monitor/browse.h"
#include "ui/state/workspace.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace lockscope::ui {

class Banner;
class ElidedLabel;
class NodeTree;

/// Shows any node of the ensemble, and changes none. It stays open beside the window.
class BrowseDialog : public QDialog {
    Q_OBJECT

public:
    BrowseDialog(Workspace& workspace, const std::string& start, QWidget* parent);
    ~BrowseDialog() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Answer {
        monitor::Browser::Look look;
        QString dataText;
    };

    void lookSoon();
    void look();
    void showAnswer(const Answer& answer);

    Workspace& m_workspace;
    std::shared_ptr<monitor::Browser> m_browser;
    NodeTree* m_tree;
    ElidedLabel* m_title;
    QLabel* m_facts;
    QPlainTextEdit* m_data;
    Banner* m_trouble;
    QPushButton* m_showLock;
    std::string m_shownLock;
    QString m_shownData;
    Job m_job;
    QTimer m_nextLook;
    bool m_isOutdated = false;
};

} // namespace lockscope::ui

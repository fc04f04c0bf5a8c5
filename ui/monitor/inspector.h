#pragma once

#include "lockscope/admin/release.h"
#include "ui/state/workspace.h"

#include <QElapsedTimer>
#include <QString>
#include <QTimer>
#include <QWidget>

#include <vector>

class QLabel;
class QPushButton;
class QTextBrowser;

namespace lockscope::ui {

class ElidedLabel;

/// All that is known of the selected contender, and what can be done about it.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);
    void refresh();
    void askToRelease();
    void forceRelease();

private:
    void showAge();
    [[nodiscard]] QString details();
    [[nodiscard]] QString sessionDetails();
    void confirm(bool force);

    Workspace& m_workspace;
    analysis::ReleasePlan m_plan;
    std::vector<analysis::Position> m_links;
    ElidedLabel* m_name;
    QLabel* m_state;
    ElidedLabel* m_age;
    QTextBrowser* m_details;
    QString m_html;
    bool m_isUnfolded = false;
    QPushButton* m_ask;
    QPushButton* m_force;
    QTimer m_later;
    QElapsedTimer m_sinceRefresh;
};

} // namespace lockscope::ui

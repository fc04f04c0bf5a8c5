#pragma once

#include "lockscope/admin/release.h"
#include "ui/state/workspace.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QWidget;

namespace lockscope::ui {

class Banner;

/// Confirms the removal of one node, or a request to its holder. The node is fixed when the dialog opens.
class ReleaseDialog : public QDialog {
    Q_OBJECT

public:
    ReleaseDialog(Workspace& workspace, analysis::ReleasePlan plan, bool force, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void carryOut();
    [[nodiscard]] admin::Access access() const;

    Workspace& m_workspace;
    analysis::ReleasePlan m_plan;
    const bool m_force;
    QLabel* m_consequence;
    Banner* m_obstacle;
    QLineEdit* m_reason;
    QCheckBox* m_allow;
    QPushButton* m_confirm;
};

} // namespace lockscope::ui

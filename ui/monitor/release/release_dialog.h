#pragma once

#include "ui/monitor/release/confirmation.h"

class QLabel;

namespace lockscope::ui {

/// Confirms the removal of one node, or a request to its holder. The node is fixed when the dialog opens.
class ReleaseDialog : public Confirmation {
    Q_OBJECT

public:
    ReleaseDialog(Workspace& workspace, analysis::ReleasePlan plan, bool force, QWidget* parent);

private:
    QString checkAgain() override;
    void carryOut() override;

    analysis::ReleasePlan m_plan;
    const bool m_force;
    QLabel* m_consequence;
};

} // namespace lockscope::ui

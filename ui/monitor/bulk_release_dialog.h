#pragma once

#include "lockscope/analysis/release/bulk_plan.h"
#include "ui/monitor/confirmation.h"

namespace lockscope::ui {

/// Confirms the removal of several nodes, with one preview of all that follows. The nodes are fixed when it opens.
class BulkReleaseDialog : public Confirmation {
    Q_OBJECT

public:
    /// The targets must come from the workspace's present snapshot. `blindSpots` says where targets may have been
    /// missed.
    BulkReleaseDialog(Workspace& workspace, const std::vector<analysis::Position>& targets, QWidget* parent,
                      const QStringList& blindSpots = {});

private:
    QString checkAgain() override;
    void carryOut() override;

    const std::shared_ptr<const analysis::BulkPlan> m_plan;
    const QStringList m_omissions; ///< Why nodes may be left, even if every step succeeds.
};

} // namespace lockscope::ui

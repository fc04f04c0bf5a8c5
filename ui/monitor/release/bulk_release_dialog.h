#pragma once

#include "lockscope/analysis/release/bulk_plan.h"
#include "ui/monitor/release/confirmation.h"

#include <set>

class QComboBox;

namespace lockscope::ui {

class RowView;

/// Confirms the removal of several nodes, with one preview of all that follows. The nodes are fixed when it opens,
/// and the user can leave locks out.
class BulkReleaseDialog : public Confirmation {
    Q_OBJECT

public:
    /// The targets must come from the workspace's present snapshot. `blindSpots` says where targets may have been
    /// missed.
    BulkReleaseDialog(Workspace& workspace, const std::vector<analysis::Position>& targets, QWidget* parent,
                      const QStringList& blindSpots = {});

    /// Asks for an owner, and then opens the dialog for its nodes.
    static void askForOwner(Workspace& workspace, QWidget* parent);
    /// For targets that are all that these sessions have.
    void offerToKeepOut(std::set<zk::SessionId> sessions);

private:
    QString checkAgain() override;
    void carryOut() override;
    void toggle(std::size_t row);
    void planAgain();
    [[nodiscard]] std::chrono::minutes keepOutTime() const;

    const analysis::SnapshotPointer m_snapshot;
    const std::vector<analysis::Position> m_targets;
    const QStringList m_blindSpots;
    const std::shared_ptr<const analysis::BulkPlan> m_wholePlan; ///< It has a row for each lock.
    std::shared_ptr<const analysis::BulkPlan> m_plan;            ///< Of the ticked rows.
    std::set<std::string> m_unticked;
    std::set<zk::SessionId> m_sessions;
    RowView* m_table;
    QComboBox* m_keepOut;
};

/// Opens the dialog for one node or for several.
void askToRelease(Workspace& workspace, const std::vector<analysis::Position>& targets, QWidget* parent);

} // namespace lockscope::ui

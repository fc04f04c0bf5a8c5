#pragma once

#include "lockscope/analysis/reports/by_owner.h"
#include "ui/state/jobs/recomputation.h"
#include "ui/state/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lockscope::ui {

class ElidedLabel;
class RowView;

/// Each host and its sessions, with what they hold, wait for and block.
class OwnersPanel : public QWidget {
    Q_OBJECT

public:
    /// A host, or one of its sessions.
    struct Row {
        QString key;
        QStringList cells;
        std::vector<zk::SessionId> sessions; ///< Empty for the heading of the sessions whose host is not known.
        bool isHost = false;
        bool isRootBlocker = false;
        std::vector<analysis::NodePointer> nodes{}; ///< Of a session. Those that are not locks come first.
    };
    using Rows = std::shared_ptr<const std::vector<Row>>;

    explicit OwnersPanel(Workspace& workspace);
    void refresh();
    void releaseSelected();
    /// The locks that the selected owners have, and those that were just released from here.
    [[nodiscard]] std::vector<std::string> selectedPaths() const;

private:
    void groupAgain();
    void showRows(Rows rows);
    void noteSelection();
    void showSelection();
    void showNodes();
    [[nodiscard]] std::set<zk::SessionId> selectedSessions() const;
    [[nodiscard]] std::vector<analysis::Position> selectedPositions() const;

    Workspace& m_workspace;
    RowView* m_table;
    RowView* m_nodes;
    QLabel* m_advice;
    ElidedLabel* m_note;
    QPushButton* m_report;
    QPushButton* m_release;
    Recomputation m_grouping;
    Rows m_rows = std::make_shared<const std::vector<Row>>();
    std::optional<QString> m_groupedWithFilter; ///< Set once a complete picture has been grouped.
    std::set<QString> m_selected;
    std::set<std::string> m_releasedPaths;
};

} // namespace lockscope::ui

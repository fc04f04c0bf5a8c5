#pragma once

#include "lockscope/analysis/reports/overview.h"
#include "ui/state/jobs/recomputation.h"
#include "ui/state/workspace.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace lockscope::ui {

class ElidedLabel;
class RowView;

/// All locks, or those of one folder, in a table that can be sorted.
class OverviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPanel(Workspace& workspace);
    void refresh();
    void releaseSelected();
    [[nodiscard]] std::vector<std::string> selectedPaths() const { return {m_selected.begin(), m_selected.end()}; }

private:
    using Rows = std::shared_ptr<const std::vector<analysis::OverviewRow>>;

    [[nodiscard]] bool isFamily(const std::string& path) const;
    void open(std::string path);
    void sortAgain();
    void showRows(Rows rows);
    void showCells();
    void showSelection();
    void noteSelection();
    [[nodiscard]] std::vector<analysis::Position> selectedHolders() const;
    [[nodiscard]] QString whyEmpty() const;

    Workspace& m_workspace;
    ElidedLabel* m_title;
    QPushButton* m_showAll;
    QCheckBox* m_elections;
    QCheckBox* m_free;
    RowView* m_table;
    ElidedLabel* m_note;
    QPushButton* m_open;
    QPushButton* m_report;
    QPushButton* m_release;
    Recomputation m_sorting;
    analysis::OverviewOptions m_options;
    std::optional<analysis::OverviewOptions> m_sortedBy; ///< Set once a complete picture has been sorted.
    Rows m_rows = std::make_shared<const std::vector<analysis::OverviewRow>>();
    std::set<std::string> m_selected;
};

} // namespace lockscope::ui

#pragma once

#include "ui/state/contention_study.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;

namespace lockscope::ui {

class RowView;
class WaitingPlot;

/// Where the waiting goes: over time, by lock and by owner.
class ContentionPanel : public QWidget {
    Q_OBJECT

public:
    explicit ContentionPanel(Workspace& workspace);
    void refresh();
    [[nodiscard]] ContentionStudy& study() { return m_study; }
    [[nodiscard]] QString asMarkdown() const;
    void copyReport();

Q_SIGNALS:
    void whatIfWanted(const lockscope::sim::Scenario& scenario);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QLayout* makeTools();
    QWidget* makeExportButton();
    QWidget* makeDetails();
    [[nodiscard]] bool ranksOwners() const;
    void showStudy();
    void showPlot();
    void showRanking();
    void showDetails();
    /// The selected lock, or the one at which the selected owner causes the most waiting. Null if there is none.
    [[nodiscard]] const analysis::contention::LockCost* selectedLock() const;
    [[nodiscard]] const analysis::contention::OwnerCost* selectedOwner() const;
    void showWorstMoment();
    void openPart(std::size_t row);
    void askForPeriod();
    void saveScenario();

    Workspace& m_workspace;
    ContentionStudy m_study;
    QLabel* m_headline;
    WaitingPlot* m_plot;
    QTabBar* m_tabs;
    RowView* m_ranking;
    QLabel* m_explanation;
    RowView* m_parts;
    QWidget* m_content = nullptr;
    QPushButton* m_whole = nullptr;
    QPushButton* m_compare = nullptr;
    QPushButton* m_worst = nullptr;
    QPushButton* m_simulate = nullptr;
    QAction* m_saveScenario = nullptr;
    QTimer m_tick;
    std::vector<std::string> m_names; ///< Of the ranking's rows.
    std::optional<std::string> m_chosen;
    std::size_t m_selected = 0;
};

} // namespace lockscope::ui

#pragma once

#include "ui/state/lab.h"
#include "ui/state/workspace.h"

#include <QString>
#include <QWidget>

#include <map>

class QPushButton;
class QStackedWidget;

namespace lockscope::ui {

class Banner;
class ClientPanel;
class Comparison;
class ElidedLabel;
class ExperimentPanel;
class LiveFigures;
class QueueView;
class ScenarioForm;
class TimelineView;

class SimulatePage : public QWidget {
    Q_OBJECT

public:
    SimulatePage(Lab& lab, Workspace& workspace);

    /// Runs what the form describes.
    void start();
    /// Runs the experiment that compares the scenario with each remedy.
    void tryRemedies(const sim::Scenario& scenario);
    /// In a narrow window, the clients get a tab instead of a column.
    void setNarrow(bool narrow);
    [[nodiscard]] ScenarioForm& form() const { return *m_form; }
    [[nodiscard]] ExperimentPanel& experiment() const { return *m_experiment; }
    void openScenario();
    void saveScenario();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    QWidget* makeControls();
    QWidget* makeLiveView();
    void refresh();
    [[nodiscard]] QString stateText() const;
    void showStatus(const sim::Figures& figures);
    void showQueue();
    void fillQueue();
    void confirmOutsideRun(const sim::Scenario& scenario, const std::function<void()>& launch);
    [[nodiscard]] std::size_t runningGroup() const;

    Lab& m_lab;
    Workspace& m_workspace;
    ScenarioForm* m_form;
    ClientPanel* m_clients;
    LiveFigures* m_figures;
    Comparison* m_comparison;
    ExperimentPanel* m_experiment;
    TimelineView* m_timeline;
    QueueView* m_queue;
    ElidedLabel* m_queuePath;
    ElidedLabel* m_status;
    Banner* m_failure;
    QStackedWidget* m_pages = nullptr;
    QString m_refusal;
    bool m_startedByUser = false;
    QPushButton* m_start = nullptr;
    QPushButton* m_stop = nullptr;
    QPushButton* m_pause = nullptr;
    const void* m_fitted = nullptr; ///< The timeline of the finished run that has been fitted to the view.
    int m_clientsByHand = 0;
    std::map<sim::Behaviour, QPushButton*> m_add;
};

} // namespace lockscope::ui

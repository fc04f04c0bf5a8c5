#pragma once

#include "lockscope/sim/experiments/experiment.h"
#include "ui/state/lab.h"

#include <QWidget>

#include <map>
#include <optional>

class QComboBox;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace lockscope::ui {

class Banner;
class Plot;

/// Sets up an experiment and plots it as it goes.
class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    /// The form as it has been typed, which need not be valid.
    struct Draft {
        std::optional<sim::Scenario> whatIf;
        int choice = 0;
        int sweep = 0;
        int clients = 0;
        int repeats = 0;
        QString recipes;
        QString values;
        QString hold;
        QString duration;
    };

    explicit ExperimentPanel(Lab& lab);
    [[nodiscard]] Draft draft() const;
    void restore(const Draft& draft);
    /// Fills the form and runs it, in place of any experiment that is running.
    void start(const sim::Experiment& experiment);

private:
    QLayout* makeForm();
    QWidget* makeExportButton();
    void showChoice();
    void fill(const sim::Experiment& chosen);
    /// Throws Error.
    [[nodiscard]] sim::Experiment typedExperiment() const;
    void enableFields();
    void toggle();
    void run();
    void showRun();
    void showPlots();
    void showWarnings();

    Lab& m_lab;
    QComboBox* m_choice;
    QLineEdit* m_recipes;
    QComboBox* m_sweep;
    QLineEdit* m_values;
    QSpinBox* m_clients;
    QLineEdit* m_hold;
    QSpinBox* m_repeats;
    QLineEdit* m_duration;
    QPushButton* m_run;
    QProgressBar* m_bar;
    Banner* m_fidelity;
    Banner* m_note;
    std::map<QString, Plot*> m_plots; ///< By the ids of their figures.
    QWidget* m_export = nullptr;

    /// The last entry of `m_choice`, once a measured load has been tried.
    std::optional<sim::Scenario> m_whatIf;
    std::optional<sim::Scenario> m_scenario; ///< The form's load, if its fields do not give it.
    sim::Experiment m_experiment;
    sim::Points m_points;
};

} // namespace lockscope::ui

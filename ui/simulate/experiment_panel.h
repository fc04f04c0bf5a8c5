#pragma once

#include "lockscope/sim/experiment.h"
#include "ui/state/lab.h"

#include <QWidget>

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
    explicit ExperimentPanel(Lab& lab);

private:
    QLayout* makeForm();
    QWidget* makeExportButton();
    void showChoice();
    void fill(const sim::Experiment& chosen);
    /// Throws Error.
    [[nodiscard]] sim::Experiment typedExperiment() const;
    void toggle();
    void showRun();
    void showPlots();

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
    Banner* m_note;
    std::vector<Plot*> m_plots;
    QWidget* m_export = nullptr;

    sim::Experiment m_experiment;
    sim::Points m_points;
};

} // namespace lockscope::ui

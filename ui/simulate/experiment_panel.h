#pragma once

#include "lockscope/sim/experiment.h"
#include "ui/state/lab.h"

#include <QWidget>

#include <memory>
#include <mutex>

class QComboBox;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace lockscope::ui {

class Banner;
class Plot;

/// Sets up an experiment, runs it on a sandbox of its own, and plots it as it goes.
class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentPanel(Lab& lab);
    ~ExperimentPanel() override { m_stop.request_stop(); }

private:
    /// What the experiment's thread has to tell.
    struct Progress {
        std::mutex mutex;
        sim::Points points;
        int done = 0;
        int total = 0;
    };

    QLayout* makeForm();
    QWidget* makeExportButton();
    void showChoice();
    /// Throws Error.
    [[nodiscard]] sim::Experiment typedExperiment() const;
    void toggle();
    void conclude(const QString& failure);
    void showProgress();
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
    std::stop_source m_stop{std::nostopstate};
    std::shared_ptr<Progress> m_progress;
    QTimer m_poll;
};

} // namespace lockscope::ui

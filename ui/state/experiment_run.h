#pragma once

#include "lockscope/sim/experiments/experiment.h"
#include "ui/state/jobs/job.h"

#include <QObject>

#include <memory>
#include <mutex>
#include <optional>

namespace lockscope::ui {

/// The window's present or last experiment, which runs on a sandbox of its own. It outlives the widgets that show
/// it.
class ExperimentRun : public QObject {
    Q_OBJECT

public:
    ExperimentRun();

    /// Throws Error or FileError, with nothing changed, if the experiment cannot be run.
    void start(const sim::Experiment& experiment);
    /// Keeps the runs that have ended.
    void stop() { m_job.interrupt(); }

    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    /// Nothing before the first start.
    [[nodiscard]] const std::optional<sim::Experiment>& experiment() const { return m_experiment; }
    [[nodiscard]] sim::Points points() const;
    /// Of a measured scenario, once it has been run unchanged.
    [[nodiscard]] const std::optional<sim::Fidelity>& fidelity() const { return m_fidelity; }
    [[nodiscard]] int runsDone() const { return m_runsDone; }
    [[nodiscard]] int runsPlanned() const { return m_runsPlanned; }
    [[nodiscard]] const QString& failure() const { return m_failure; }

Q_SIGNALS:
    void changed();

private:
    /// The experiment's thread writes these.
    struct SharedPoints {
        std::mutex mutex;
        sim::Points points;
        std::optional<sim::Fidelity> fidelity;
    };

    /// Returns true if there is news.
    bool takeFidelity();

    std::optional<sim::Experiment> m_experiment;
    std::shared_ptr<SharedPoints> m_shared = std::make_shared<SharedPoints>();
    std::optional<sim::Fidelity> m_fidelity;
    int m_runsDone = 0;
    int m_runsPlanned = 0;
    QString m_failure;
    Job m_job;
};

} // namespace lockscope::ui

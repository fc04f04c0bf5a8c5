#pragma once

#include "lockscope/sim/simulation.h"
#include "ui/state/ensemble.h"
#include "ui/state/experiment_run.h"
#include "ui/state/trial_run.h"

#include <QObject>
#include <QString>
#include <QTimer>

#include <memory>
#include <optional>
#include <vector>

namespace lockscope::ui {

/// The window's simulations: the one that runs, and the figures of those before it. No call waits.
class Lab : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxKeptRuns = 6;

    explicit Lab(Ensemble& ensemble);
    ~Lab() override;

    /// Ends the present run first, and starts a sandbox of the right size unless an outside ensemble is connected.
    void start(sim::Scenario scenario);
    void stop();
    /// To the run that is under way.
    void addClient(sim::Behaviour behaviour, std::size_t group);
    /// The speed holds for later runs too.
    void setSpeed(double speed);
    void setPaused(bool paused);
    [[nodiscard]] double speed() const { return m_speed; }
    [[nodiscard]] bool isPaused() const { return m_paused && isRunning(); }
    [[nodiscard]] bool isBusy() const { return m_running || m_next; }
    [[nodiscard]] bool isRunning() const { return m_running && !m_stopping; }
    /// The present or the last run, or null.
    [[nodiscard]] sim::Simulation* simulation() const { return m_simulation.get(); }
    /// Why the last run failed or did not start.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    /// Oldest first, ending with the present or the last run.
    [[nodiscard]] const std::vector<sim::Figures>& runs() const { return m_runs; }
    void forgetEarlierRuns();

    [[nodiscard]] ExperimentRun& experimentRun() { return m_experimentRun; }
    [[nodiscard]] TrialRun& trialRun() { return m_trialRun; }

Q_SIGNALS:
    void started();
    void changed();

private:
    [[nodiscard]] sim::Figures presentFigures() const;
    void poll();
    void launchNext();
    void onEnsembleChanged();

    Ensemble& m_ensemble;
    ExperimentRun m_experimentRun;
    TrialRun m_trialRun;
    std::shared_ptr<sim::Simulation> m_simulation;
    sim::Scenario m_asRun; ///< With the clients that were added by hand.
    std::optional<sim::Scenario> m_next;
    std::vector<sim::Figures> m_runs;
    std::shared_ptr<history::Recorder> m_recorder;
    QString m_failure;
    QTimer m_poll;
    bool m_running = false;
    bool m_stopping = false;
    bool m_paused = false;
    double m_speed = 1;
};

} // namespace lockscope::ui

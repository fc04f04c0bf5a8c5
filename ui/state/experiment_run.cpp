#include "ui/state/experiment_run.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"

namespace lockscope::ui {

ExperimentRun::ExperimentRun()
{
    connect(&m_job, &Job::progressed, this, [this] {
        const bool hasNewFidelity = takeFidelity();
        if (assignIfDifferent(m_runsDone, static_cast<int>(m_job.progress())) || hasNewFidelity)
            Q_EMIT changed();
    });
}

bool ExperimentRun::takeFidelity()
{
    const std::scoped_lock lock(m_shared->mutex);
    if (m_fidelity || !m_shared->fidelity)
        return false;
    m_fidelity = m_shared->fidelity;
    return true;
}

void ExperimentRun::start(const sim::Experiment& experiment)
{
    m_runsPlanned = static_cast<int>(experiment.scenarios().size()) * experiment.repeats;
    m_runsDone = 0;
    m_experiment = experiment;
    m_failure.clear();
    m_fidelity.reset();
    m_shared = std::make_shared<SharedPoints>();
    // Returns the failure. Being stopped is none.
    const auto run = [experiment, shared = m_shared](const Job::Control& control) {
        const auto publish = [&](const sim::Points& points, int done, int) {
            const std::scoped_lock lock(shared->mutex);
            shared->points = points;
            control.reportProgress(static_cast<std::size_t>(done));
        };
        const auto publishFidelity = [&](const sim::Fidelity& fidelity) {
            const std::scoped_lock lock(shared->mutex);
            shared->fidelity = fidelity;
        };
        try {
            const auto server = std::make_shared<sandbox::Sandbox>(sandbox::SandboxOptions(), control.stop);
            runExperiment(experiment, {{{.servers = server->connectString()}, true}, server}, control.stop,
                          publish, publishFidelity);
            return QString();
        } catch (const std::runtime_error& error) {
            return control.stop.stop_requested() ? QString() : errorText(error);
        }
    };
    const auto conclude = [this](const QString& failure) {
        m_runsDone = static_cast<int>(m_job.progress());
        m_failure = failure;
        takeFidelity();
        Q_EMIT changed();
    };
    m_job.start(run, conclude, conclude);
    Q_EMIT changed();
}

sim::Points ExperimentRun::points() const
{
    const std::scoped_lock lock(m_shared->mutex);
    return m_shared->points;
}

} // namespace lockscope::ui

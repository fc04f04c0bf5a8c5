#include "ui/state/trial_run.h"

namespace lockscope::ui {

namespace trial = sim::trial;

TrialRun::TrialRun()
{
    connect(&m_job, &Job::progressed, this, &TrialRun::progressed);
}

void TrialRun::start(const trial::Options& options)
{
    const auto work = [options](const Job::Control& control) {
        try {
            return trial::tryProgram(options, control.stop, [&](int percent) {
                control.reportProgress(static_cast<std::size_t>(percent));
            });
        } catch (const trial::NeverReady& error) {
            throw std::runtime_error((QStringList{error.what()} + error.output).join('\n').toStdString());
        }
    };
    m_job.start(
        work, [this](const trial::Verdict& verdict) { show(verdict); },
        [this](const QString& failure) { show({}, failure); });
    m_file.clear();
    show({});
}

void TrialRun::stop()
{
    m_job.cancel();
    Q_EMIT changed();
}

void TrialRun::open(const QString& file)
{
    auto verdict = trial::Verdict::load(file);
    m_job.cancel();
    m_file = file;
    show(std::move(verdict));
}

void TrialRun::show(std::optional<trial::Verdict> verdict, const QString& failure)
{
    m_verdict = std::move(verdict);
    m_failure = failure;
    Q_EMIT changed();
}

} // namespace lockscope::ui

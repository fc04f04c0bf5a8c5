#pragma once

#include "lockscope/sim/trial/trial.h"
#include "ui/state/jobs/job.h"

#include <QObject>
#include <QString>

namespace lockscope::ui {

/// The window's trial of an outside program, and its verdict.
class TrialRun : public QObject {
    Q_OBJECT

public:
    TrialRun();

    void start(const sim::trial::Options& options);
    void stop();
    /// Shows a verdict that was saved. Throws FileError.
    void open(const QString& file);

    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    [[nodiscard]] int percent() const { return static_cast<int>(m_job.progress()); }
    [[nodiscard]] const std::optional<sim::trial::Verdict>& verdict() const { return m_verdict; }
    /// Empty unless the verdict was opened from a file.
    [[nodiscard]] const QString& file() const { return m_file; }
    /// Why there is no verdict, with what the program printed.
    [[nodiscard]] const QString& failure() const { return m_failure; }

Q_SIGNALS:
    void progressed();
    void changed();

private:
    void show(std::optional<sim::trial::Verdict> verdict, const QString& failure = {});

    Job m_job;
    std::optional<sim::trial::Verdict> m_verdict;
    QString m_failure;
    QString m_file;
};

} // namespace lockscope::ui

#pragma once

#include "ui/state/jobs/job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lockscope::ui {

/// Paces work that visits every lock. It runs on another thread, one run at a time, and not at every change.
class Recomputation {
public:
    /// `start` must call `run`.
    Recomputation(QObject* owner, const std::function<void()>& start);

    /// For changes of the data. At most one run starts in a second.
    void requestSoon();
    /// For the user's own input.
    void requestNow();
    /// Drops the result of the run that is under way.
    void forget();

    template <class Work, class Done>
    void run(Work work, Done done)
    {
        m_sinceRun.start();
        const auto finish = [this, done](const auto& result) {
            ended();
            done(result);
        };
        m_job.start([work](const Job::Control&) { return work(); }, finish, [this](const QString&) { ended(); });
    }

private:
    void request(std::chrono::milliseconds delay);
    void ended();

    Job m_job;
    QTimer m_timer;
    QElapsedTimer m_sinceRun;
    std::optional<std::chrono::milliseconds> m_delayAfterRun;
};

} // namespace lockscope::ui

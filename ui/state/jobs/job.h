#pragma once

#include "ui/state/jobs/background.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>
#include <type_traits>

namespace lockscope::ui {

/// Background work of which only the latest run counts. This is the one place where outdated results are dropped.
class Job : public QObject {
    Q_OBJECT

public:
    /// What the work gets, on its own thread.
    struct Control {
        std::stop_token stop;
        std::function<void(std::size_t)> reportProgress;
    };

    Job();
    ~Job() override { m_run.request_stop(); }

    /// Cancels any earlier run. Then it calls `work` with a Control, as `inBackground` does.
    template <class Work, class Done>
    void start(Work work, Done done, const std::function<void(const QString&)>& failed)
    {
        const auto control = begin();
        inBackground(
            this, [work, control] { return work(control); },
            [this, done, run = m_run](const auto& result) {
                if (endIfLatest(run))
                    done(result);
                else if constexpr (std::is_convertible_v<decltype(result), std::shared_ptr<const void>>)
                    dispose(result);
            },
            [this, failed, run = m_run](const QString& failure) {
                if (endIfLatest(run))
                    failed(failure);
            });
    }

    /// Asks the work to end early, and still delivers its result.
    void interrupt() { m_run.request_stop(); }
    /// Asks the work to end early, and drops its result.
    void cancel();

    [[nodiscard]] bool isRunning() const { return m_run.stop_possible(); }
    /// What the latest run has last reported.
    [[nodiscard]] std::size_t progress() const { return *m_progress; }

Q_SIGNALS:
    /// Ten times a second while it runs.
    void progressed();

private:
    Control begin();
    bool endIfLatest(const std::stop_source& run);

    std::stop_source m_run{std::nostopstate};
    std::shared_ptr<std::atomic<std::size_t>> m_progress = std::make_shared<std::atomic<std::size_t>>();
    QTimer m_poll;
};

} // namespace lockscope::ui

#pragma once

#include "ui/state/background.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lockscope::ui {

/// Paces work that visits every lock. It runs on another thread, one run at a time, and not at every change.
class Recomputation {
public:
    /// `start` must call `run`. The owner must outlive this object.
    Recomputation(QObject* owner, const std::function<void()>& start);

    /// For changes of the data. At most one run starts in a second.
    void requestSoon();
    /// For the user's own input.
    void requestNow();
    /// Drops the result of the run that is under way.
    void forget() { ++m_generation; }

    template <class Work, class Done>
    void run(Work work, Done done)
    {
        m_isRunning = true;
        m_sinceRun.start();
        const auto finish = [this, done, generation = m_generation](const auto& result) {
            ended();
            if (generation == m_generation)
                done(result);
        };
        inBackground(m_owner, work, finish, [this](const QString&) { ended(); });
    }

private:
    void request(std::chrono::milliseconds delay);
    void ended();

    QObject* m_owner;
    QTimer m_timer;
    QElapsedTimer m_sinceRun;
    std::optional<std::chrono::milliseconds> m_delayAfterRun;
    bool m_isRunning = false;
    int m_generation = 0;
};

} // namespace lockscope::ui

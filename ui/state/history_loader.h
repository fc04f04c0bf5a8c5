#pragma once

#include "lockscope/history/replay.h"
#include "ui/state/ensemble.h"
#include "ui/state/jobs/job.h"

namespace lockscope::ui {

/// Reads a history in the background. A long recording takes minutes, so until the whole is there, it reads an
/// excerpt around each moment that the user asks for.
class HistoryLoader : public QObject {
    Q_OBJECT

public:
    using ReplayPointer = std::shared_ptr<history::Replay>;

    /// The ensemble gives the rules and the threshold.
    explicit HistoryLoader(const Ensemble& ensemble);

    /// Begins with the newest excerpt, unless the source names another.
    void open(history::Source source);
    /// These two add to the history that was opened last.
    void readWhole();
    void readAround(Time moment);
    /// Drops the excerpt that is being read.
    void forgetMoment();
    void cancel();

    [[nodiscard]] bool isLoading() const { return m_main.isRunning(); }
    /// Whether what is being read is the whole of the history of which an excerpt is shown.
    [[nodiscard]] bool isReadingWhole() const { return isLoading() && m_isReadingWhole; }
    /// The moment for which an excerpt is being read.
    [[nodiscard]] const std::optional<Time>& awaitedMoment() const { return m_awaitedMoment; }
    /// Of the whole history, also while only an excerpt has been read.
    [[nodiscard]] const Period& period() const { return m_period; }

Q_SIGNALS:
    void opened(const lockscope::ui::HistoryLoader::ReplayPointer& replay);
    /// Another excerpt, or the whole. `moment` is the one that was awaited.
    void replaced(const lockscope::ui::HistoryLoader::ReplayPointer& replay,
                  std::optional<lockscope::Time> moment);
    /// The path is empty when nothing is being read any more.
    void progressed(const QString& path, int percent);
    /// A moment has been asked for, or given up after a failure or a cancel. Its arrival is `replaced`.
    void awaitedMomentChanged();
    void failed(const QString& message);

private:
    void start(Job& job, const history::Source& source, const std::function<void(const ReplayPointer&)>& present);
    void readExcerpt();
    void replace(const ReplayPointer& replay);
    void giveUpMoment();
    void reportProgress();

    const Ensemble& m_ensemble;
    Job m_main;
    Job m_excerpt;
    QTimer m_excerptDelay;
    QString m_loadingPath;
    bool m_isReadingWhole = false;
    history::Source m_source;
    Period m_period;
    std::optional<Time> m_awaitedMoment;
};

} // namespace lockscope::ui

#pragma once

#include "ui/state/ensemble.h"
#include "ui/state/history_loader.h"
#include "ui/state/listening.h"
#include "ui/state/navigation.h"
#include "ui/state/operations.h"

#include <QElapsedTimer>
#include <QObject>
#include <QString>
#include <QTimer>

#include <deque>
#include <memory>
#include <optional>

namespace lockscope::ui {

/// What all views show: the live ensemble or a moment of the past.
class Workspace : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxEvents = 2000;
    struct Event {
        quint64 number;
        analysis::LockChange change;
    };

    Workspace();

    [[nodiscard]] Ensemble& ensemble() { return m_ensemble; }
    [[nodiscard]] const analysis::SnapshotPointer& snapshot() const { return m_snapshot; }
    /// Null if there is nothing to show.
    [[nodiscard]] std::shared_ptr<const analysis::Timeline> timeline();
    /// Newest first.
    [[nodiscard]] const std::deque<Event>& events() const { return m_events; }
    /// Whether the picture is true now, so that the user may act on it.
    [[nodiscard]] bool isLive() const;
    /// Whether the picture is neither true now nor that of the chosen moment of a history.
    [[nodiscard]] bool isStale() const;
    /// The same node in the present snapshot. The contender is null if the node has gone.
    [[nodiscard]] analysis::Position findAgain(const analysis::Position& earlier) const;

    [[nodiscard]] Navigation& navigation() { return m_navigation; }
    [[nodiscard]] const Navigation& navigation() const { return m_navigation; }
    [[nodiscard]] Operations& operations() { return m_operations; }
    [[nodiscard]] Listening& listening() { return m_listening; }

    /// What it opens is shown as soon as it has been read.
    [[nodiscard]] HistoryLoader& historyLoader() { return m_loader; }
    void closeRecording();
    /// Null while the view is live.
    [[nodiscard]] const history::Replay* replay() const { return m_replay.get(); }
    /// The place in the history. Inside a gap, the snapshot is from before it.
    [[nodiscard]] Time moment() const { return m_moment; }
    /// If the moment is outside the present excerpt, it is shown as soon as its own excerpt has been read.
    void seek(Time moment);
    /// For calls to the replay that read its temporary file. If that fails, it says so and closes the history.
    void readHistory(const std::function<void()>& read);

Q_SIGNALS:
    /// A new snapshot or selection.
    void changed();
    /// Ages have grown by a second.
    void ticked();
    /// Another ensemble or recording.
    void sourceChanged();
    /// Another excerpt of the same recording, or the whole of it.
    void excerptChanged();
    void notice(const QString& message, bool isTrouble);

private:
    void pull();
    void tick();
    void adopt(analysis::SnapshotPointer snapshot);
    void restart();
    using ReplayPointer = HistoryLoader::ReplayPointer;
    void showHistory(const ReplayPointer& replay);
    void replaceExcerpt(const ReplayPointer& replay, std::optional<Time> moment);
    void showMoment(Time moment);

    Ensemble m_ensemble;
    const monitor::Monitor* m_source = nullptr;
    ReplayPointer m_replay;
    Time m_moment{};
    HistoryLoader m_loader{m_ensemble};
    analysis::SnapshotPointer m_snapshot = std::make_shared<const analysis::Snapshot>();
    std::deque<Event> m_events;
    quint64 m_lastEvent = 0;
    Navigation m_navigation{m_snapshot};
    Operations m_operations{*this};
    Listening m_listening{*this};
    QTimer m_pull;
    QTimer m_tick;
    QElapsedTimer m_sincePull;
};

} // namespace lockscope::ui

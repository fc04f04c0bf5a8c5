#pragma once

#include "lockscope/history/replay.h"
#include "ui/state/ensemble.h"

#include <QElapsedTimer>
#include <QObject>
#include <QString>
#include <QTimer>

#include <deque>
#include <memory>
#include <optional>
#include <stop_token>

namespace lockscope::ui {

/// What all views show: the live ensemble or a moment of a recording, and what the user has selected in it.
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
    [[nodiscard]] std::shared_ptr<const analysis::Timeline> timeline() const;
    /// Newest first.
    [[nodiscard]] const std::deque<Event>& events() const { return m_events; }
    /// Whether the picture is true now, so that the user may act on it.
    [[nodiscard]] bool isLive() const;

    [[nodiscard]] const std::string& selectedPath() const { return m_path; }
    /// The selected lock, if it exists, with the selected contender or else its holder.
    [[nodiscard]] analysis::Position selection() const;
    void select(const std::string& path, const analysis::Node* node = nullptr);
    /// The contender with this token, or else this name.
    void selectClient(const std::string& path, const QString& name, zk::Zxid token);

    void openRecording(const QString& file);
    void closeRecording();
    /// Null while the view is live.
    [[nodiscard]] const history::Replay* replay() const { return m_replay.get(); }
    void seek(Time moment);

Q_SIGNALS:
    /// A new snapshot or selection.
    void changed();
    /// Ages have grown by a second.
    void ticked();
    /// Another ensemble or recording.
    void sourceChanged();
    void chosen();
    void notice(const QString& message, bool isTrouble);

private:
    void pull();
    void tick();
    void show(analysis::SnapshotPointer snapshot);
    void restart();

    Ensemble m_ensemble;
    const monitor::Monitor* m_source = nullptr;
    std::shared_ptr<history::Replay> m_replay;
    std::stop_source m_loading;
    analysis::SnapshotPointer m_snapshot = std::make_shared<const analysis::Snapshot>();
    std::deque<Event> m_events;
    quint64 m_lastEvent = 0;
    std::string m_path;
    std::optional<analysis::Node> m_node;
    bool m_chosenByUser = false;
    QTimer m_pull;
    QTimer m_tick;
    QElapsedTimer m_sincePull;
};

} // namespace lockscope::ui

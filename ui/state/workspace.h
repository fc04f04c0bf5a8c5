#pragma once

#include "lockscope/admin/release.h"
#include "lockscope/analysis/reports/report.h"
#include "lockscope/history/replay.h"
#include "ui/state/ensemble.h"

#include <QElapsedTimer>
#include <QObject>
#include <QString>
#include <QTimer>

#include <deque>
#include <memory>
#include <optional>

namespace lockscope::ui {

/// What all views show: the live ensemble or a moment of the past, and what the user has selected in it.
class Workspace : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxEvents = 2000;
    struct Event {
        quint64 number;
        analysis::LockChange change;
    };

    enum class View : std::uint8_t { Overview, Owners, Lock };

    Workspace();

    [[nodiscard]] Ensemble& ensemble() { return m_ensemble; }
    [[nodiscard]] const analysis::SnapshotPointer& snapshot() const { return m_snapshot; }
    /// Null if there is nothing to show.
    [[nodiscard]] std::shared_ptr<const analysis::Timeline> timeline() const;
    /// Newest first.
    [[nodiscard]] const std::deque<Event>& events() const { return m_events; }
    /// Whether the picture is true now, so that the user may act on it.
    [[nodiscard]] bool isLive() const;

    [[nodiscard]] View view() const { return m_view; }
    void show(View view);
    /// The part of the tree that the overview shows. Empty for all of it.
    [[nodiscard]] const std::string& folder() const { return m_folder; }
    void showFolder(const std::string& path);
    [[nodiscard]] const QString& filter() const { return m_filter; }
    void setFilter(const QString& filter);

    [[nodiscard]] const std::string& selectedPath() const { return m_path; }
    /// The selected lock, if it exists, with the selected contender or else its holder.
    [[nodiscard]] analysis::Position selection() const;
    /// Shows the lock at the path. If the path is a folder of locks, it shows them in the overview.
    void select(const std::string& path, const analysis::Node* node = nullptr);
    /// Stops the selection from following the worst finding.
    void keepSelection() { m_chosenByUser = true; }
    /// The contender with this token, or else this name.
    void selectClient(const std::string& path, const QString& name, zk::Zxid token);

    /// Runs `work`, which gives a result for each target, on another thread. Tells the user what came of it, and
    /// keeps that for reports. `omissions` says why the targets may not be all that the user meant.
    void change(const std::vector<analysis::Position>& targets, const QString& reason,
                const std::function<std::vector<admin::ReleaseResult>()>& work, const QStringList& omissions = {});
    /// Puts a report on these locks on the clipboard.
    void copyReport(const std::vector<std::string>& paths);

    /// Reads it in the background, and then shows it.
    void openHistory(const history::Source& source);
    void cancelLoading();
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
    /// The path is empty when nothing is being read any more.
    void loadingChanged(const QString& path, int percent);
    void notice(const QString& message, bool isTrouble);

private:
    void pull();
    void tick();
    void adopt(analysis::SnapshotPointer snapshot);
    void announceChange();
    void restart();

    Ensemble m_ensemble;
    const monitor::Monitor* m_source = nullptr;
    std::shared_ptr<history::Replay> m_replay;
    Job m_loading;
    QString m_loadingPath;
    analysis::SnapshotPointer m_snapshot = std::make_shared<const analysis::Snapshot>();
    std::deque<Event> m_events;
    quint64 m_lastEvent = 0;
    std::string m_path;
    std::optional<analysis::Node> m_node;
    bool m_chosenByUser = false;
    View m_view = View::Lock;
    bool m_viewChosenByUser = false;
    std::string m_folder;
    QString m_filter;
    std::optional<std::string> m_focus; ///< As the monitor was last told.
    /// Each source has a list of its own, so a change that ends late is not reported under the next one.
    std::shared_ptr<std::vector<analysis::Deed>> m_deeds = std::make_shared<std::vector<analysis::Deed>>();
    QTimer m_pull;
    QTimer m_tick;
    QElapsedTimer m_sincePull;
};

} // namespace lockscope::ui

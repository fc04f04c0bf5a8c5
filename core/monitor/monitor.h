#pragma once

#include "lockscope/monitor/change_log.h"
#include "lockscope/monitor/feed.h"
#include "lockscope/monitor/health/surveyor.h"
#include "lockscope/monitor/judging.h"

#include <condition_variable>
#include <stop_token>

namespace lockscope::analysis::contention {
class Ledger;
}

namespace lockscope::monitor {

struct MonitorOptions {
    zk::SessionOptions session{};
    std::vector<std::string> roots = analysis::textbookRoots();
    analysis::Rules rules{};
    Micros longHold = analysis::defaultLongHold;
    Limits limits{};
    /// Without it, the trees are read once and no watch or history is kept.
    bool follow = true;
    bool keepsTimeline = true;
    /// How many changes wait for `takeChanges` before the oldest are dropped.
    std::size_t backlog = 10'000;
    /// Called on the monitor's thread after each new snapshot.
    std::function<void()> onSnapshot{};
    /// Of the servers' AdminServer, or 0 if it is not to be asked.
    std::uint16_t adminPort = 0;
    /// If set, it gets every move, for a profile of the contention.
    std::shared_ptr<analysis::contention::Ledger> ledger{};
};

/// Watches an ensemble's locks on a thread of its own. Any thread may call it, and only `await`, `awaitLive` and
/// the destructor wait.
class Monitor {
public:
    /// Throws Error if the options make no sense.
    explicit Monitor(MonitorOptions options);
    ~Monitor();

    [[nodiscard]] analysis::SnapshotPointer snapshot() const;
    /// The first snapshot that satisfies the condition, or null if stop is requested first.
    analysis::SnapshotPointer await(const std::function<bool(const analysis::Snapshot&)>& condition,
                                    std::stop_token stop = {}) const;
    /// Null if stop is requested first. Throws the Error for which it cannot connect.
    analysis::SnapshotPointer awaitLive(std::stop_token stop = {}) const;
    /// The changes since the last call. If some had to be dropped, a gap comes first.
    std::deque<analysis::LockChange> takeChanges() { return m_changes.take(); }
    [[nodiscard]] std::shared_ptr<const analysis::Timeline> timeline() const { return m_timeline; }
    [[nodiscard]] std::shared_ptr<const analysis::contention::Ledger> ledger() const { return m_options.ledger; }

    /// No gap will be found to have begun before this time. It is up to two seconds old while the servers answer.
    [[nodiscard]] Time seenUntil() const { return m_seenUntil; }

    void setRoots(std::vector<std::string> roots);
    void setRules(analysis::Rules rules);
    void setLongHold(Micros threshold);
    /// Pausing closes the sessions, so that the ensemble hears nothing from us.
    void setPaused(bool paused);
    /// Starts with the present state. Null stops recording.
    void setJournal(std::shared_ptr<analysis::Journal> journal);
    /// Asks the servers for their clients' connections soon, and again every 15 s if they answer. A later snapshot
    /// has the result.
    void lookUpConnections();

private:
    void onChange(analysis::LockChange change);
    void onProgress();
    void publish();
    void publishSoon();
    void tick();
    void describeSource(analysis::Snapshot& next) const;
    void onSurvey(std::int64_t serverMilliseconds, Time connectedAt);

    MonitorOptions m_options;
    const std::shared_ptr<analysis::Timeline> m_timeline = std::make_shared<analysis::Timeline>(false);
    ChangeLog m_changes{m_options.backlog};

    std::atomic<Time> m_seenUntil{};
    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_published;
    analysis::SnapshotPointer m_snapshot = std::make_shared<const analysis::Snapshot>();

    // Only tasks of `m_executor` use the members from here on.
    zk::Executor m_executor;
    Surveyor m_surveyor;
    analysis::Tracker m_tracker;
    std::optional<Feed> m_feed;
    Judging m_judging{m_executor, m_options.longHold, [this] { publishSoon(); }};
    std::uint64_t m_shownRevision = 0;
    zk::Timer m_publishTimer{m_executor};
    zk::Timer m_tickTimer{m_executor};
    zk::Clock::time_point m_nextPublish;
};

} // namespace lockscope::monitor

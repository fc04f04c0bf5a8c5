#pragma once

#include "lockscope/monitor/findings.h"
#include "lockscope/monitor/mirror.h"
#include "lockscope/monitor/recorder.h"

#include <condition_variable>
#include <stop_token>

namespace lockscope::monitor {

std::vector<std::string> defaultRoots();

struct MonitorOptions {
    zk::SessionOptions session{};
    std::vector<std::string> roots = defaultRoots();
    std::map<std::string, const Dialect*> dialects{};
    Micros longHold = defaultLongHold;
    Limits limits{};
    /// Without it, the trees are read once and no watch or history is kept.
    bool follow = true;
    /// Called on the monitor's thread after each new snapshot.
    std::function<void()> onSnapshot{};
};

/// Watches an ensemble's locks on a thread of its own. Any thread may call it, and only `await` and the destructor
/// wait.
class Monitor {
public:
    /// Throws Error if the options make no sense.
    explicit Monitor(MonitorOptions options);
    ~Monitor();

    [[nodiscard]] SnapshotPointer snapshot() const;
    /// The first snapshot that satisfies the condition, or null if stop is requested first.
    SnapshotPointer await(const std::function<bool(const Snapshot&)>& condition, std::stop_token stop = {}) const;
    /// The changes since the last call; the newest 10,000 if there were more.
    std::deque<LockChange> takeChanges();
    [[nodiscard]] std::shared_ptr<const Timeline> timeline() const { return m_timeline; }

    void setRoots(std::vector<std::string> roots);
    void setDialect(std::string path, const Dialect* dialect);
    void setLongHold(Micros threshold);
    /// Pausing closes the sessions, so that the ensemble hears nothing from us.
    void setPaused(bool paused);
    /// Starts with the present state. Null stops recording.
    void setRecorder(std::shared_ptr<Recorder> recorder);
    /// Asks the servers for their clients' addresses, at most every 5 s. A later snapshot has those that they
    /// tell.
    void lookUpAddresses();

private:
    void startMirror();
    void onDirectory(const DirectoryUpdate& update);
    void onProgress();
    void noteChanges(std::vector<LockChange> changes);
    void publish();
    void tick();

    MonitorOptions m_options;
    const std::shared_ptr<Timeline> m_timeline = std::make_shared<Timeline>(false);

    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_published;
    SnapshotPointer m_snapshot = std::make_shared<const Snapshot>();
    std::deque<LockChange> m_changes;

    // From here on, the executor's alone.
    zk::Executor m_executor;
    zk::Executor m_lookUps;
    LockIndex m_index;
    std::unique_ptr<Mirror> m_mirror;
    std::shared_ptr<Recorder> m_recorder;
    std::shared_ptr<const std::map<zk::SessionId, QString>> m_addresses;
    std::vector<std::vector<WaitLink>> m_cycles;
    std::map<std::string, int> m_deferrals;
    zk::Timer m_publishTimer{m_executor};
    zk::Timer m_tickTimer{m_executor};
    zk::Clock::time_point m_nextPublish;
    zk::Clock::time_point m_nextCycleSearch;
    zk::Clock::time_point m_nextLookUp;
    std::optional<Time> m_nextLongHold;
    Time m_lastCurrent{};
    Time m_connectedAt{};
    bool m_cyclesOutdated = false;
    bool m_hasLeftovers = false;
    bool m_connected = false;
};

} // namespace lockscope::monitor

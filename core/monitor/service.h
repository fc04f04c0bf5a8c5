#pragma once

#include "lockscope/monitor/metrics.h"
#include "lockscope/monitor/monitor.h"

#include <atomic>
#include <mutex>
#include <set>
#include <thread>

namespace lockscope::monitor {

struct SearchResult;

struct ServiceOptions {
    MonitorOptions monitor{};
    /// Searches the ensemble for roots, at the start and then now and again.
    bool searchesForRoots = false;
    QString adviceIfRefused{}; ///< The message of the Error if the search may read nothing.
    /// Gets each sentence for the operator's log, on any thread.
    std::function<void(const QString&)> report{};
    std::size_t maxPaths = Metrics::defaultMaxPaths;
    std::shared_ptr<analysis::Journal> recording{};
    /// Returns why the recording cannot be written now, or empty text.
    std::function<QString()> recordingFailure{};
};

/// Keeps a monitor running unattended, with its metrics and its recording. Any thread may call the const methods.
class Service {
public:
    explicit Service(ServiceOptions options);

    /// Returns when stop is requested. Throws Error if the servers refuse us from the start, because waiting does
    /// not mend that.
    void run(const std::stop_token& stop);

    /// It is not live until the first search has said where the locks are.
    [[nodiscard]] analysis::SnapshotPointer snapshot() const;
    [[nodiscard]] std::vector<std::string> roots() const;
    /// In Prometheus's text format.
    [[nodiscard]] std::string metrics() const;

private:
    [[nodiscard]] bool isHeldUp() const;
    void reportState(const analysis::Snapshot& snapshot);
    void checkRecording();
    void keepSearching(const std::stop_token& ending);
    std::size_t addRoots(const SearchResult& found);

    const ServiceOptions m_options;
    Metrics m_metrics;
    mutable std::mutex m_mutex;
    std::vector<std::string> m_roots; ///< Under the mutex.
    std::atomic<bool> m_hasRoots;
    std::atomic<bool> m_searchWasRefused = false;
    std::atomic<bool> m_recordingWorks = true;
    std::atomic<zk::Clock::time_point> m_roundBegan = zk::Clock::now();

    // Only `run` uses these.
    bool m_wasUp = false;
    QString m_state;
    std::set<std::string> m_reportedMissing;

    Monitor m_monitor;
    std::jthread m_searcher;
};

/// For a snapshot that is not live.
QString whyNotCurrent(const analysis::Snapshot& snapshot);

} // namespace lockscope::monitor

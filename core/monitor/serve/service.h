#pragma once

#include "lockscope/monitor/monitor.h"
#include "lockscope/monitor/serve/series.h"

#include <atomic>
#include <set>

namespace lockscope::monitor {

struct ServiceOptions {
    MonitorOptions monitor{};
    QString adviceIfRefused{}; ///< The message of the Error if the whole ensemble is wanted and cannot be read.
    /// Gets each sentence for the operator's log, on any thread.
    std::function<void(const QString&)> report{};
    std::size_t maxPaths = SeriesKeeper::defaultMaxPaths;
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

    [[nodiscard]] analysis::SnapshotPointer snapshot() const;
    [[nodiscard]] const std::vector<std::string>& roots() const { return m_options.monitor.roots; }
    /// In Prometheus's text format.
    [[nodiscard]] std::string metrics() const;

private:
    [[nodiscard]] bool isHeldUp() const;
    void reportState(const analysis::Snapshot& snapshot);
    void checkRecording();

    const ServiceOptions m_options;
    mutable SeriesKeeper m_series;
    std::atomic<bool> m_recordingWorks = true;
    std::atomic<zk::Clock::time_point> m_roundBegan = zk::Clock::now();

    // Only `run` uses these.
    bool m_wasUp = false;
    QString m_state;
    QStringList m_blindSpots;
    std::set<std::string> m_reportedMissing;

    Monitor m_monitor;
};

/// For a snapshot that is not live.
QString whyNotCurrent(const analysis::Snapshot& snapshot);

} // namespace lockscope::monitor

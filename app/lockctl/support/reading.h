#pragma once

#include "support/connection.h"

#include "lockscope/history/recorder.h"
#include "lockscope/monitor/monitor.h"

/// What the commands that run a monitor have in common.
namespace lockscope::cli {

struct ReadingArguments {
    ServerArguments connection;
    std::vector<std::string> paths;
    Typed dialect;
    Typed rules;
    Typed longHold;
    Typed filter;
    bool json = false;

    void addTo(Options& command);
    [[nodiscard]] monitor::MonitorOptions monitorOptions(const Target& target) const;
    [[nodiscard]] bool passesFilter(const analysis::LockView& lock) const;
};

/// Null if interrupted. Throws the Error for which the monitor cannot connect.
analysis::SnapshotPointer awaitLive(const monitor::Monitor& monitor, const std::stop_token& stop = {});

/// Says where an earlier file of that name went. Throws FileError.
std::shared_ptr<history::Recorder> startRecording(const std::string& file, const QString& source);
/// Says why, and returns false, if the recording is not complete.
bool finishRecording(history::Recorder& recorder);

} // namespace lockscope::cli

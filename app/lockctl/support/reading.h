#pragma once

#include "support/connection.h"

#include "lockscope/history/recording/recorder.h"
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

    /// A table and a service have no JSON form, and watch the whole ensemble. A history needs no server.
    enum class Kind : std::uint8_t { Report, Table, Service, History };

    void addTo(Options& command, Kind kind = Kind::Report);
    [[nodiscard]] monitor::MonitorOptions monitorOptions(const Target& target) const;
    /// A session's nodes can be anywhere, so unless the user names paths, this takes the whole ensemble.
    [[nodiscard]] monitor::MonitorOptions optionsForOneLookEverywhere(const Target& target) const;
    /// If neither the user nor the profile names a path, this takes the whole ensemble.
    [[nodiscard]] monitor::MonitorOptions monitorOptionsOrAll(const Target& target) const;
    [[nodiscard]] bool passesFilter(const analysis::LockView& lock) const;
};

/// The snapshot's locks that are worth a line, and that pass the filter.
std::vector<analysis::LockPointer> locksToList(const analysis::Snapshot& snapshot,
                                               const ReadingArguments& arguments,
                                               const std::vector<std::string>& roots);

/// A sentence for each path that was named and does not exist.
QStringList missingPathNotes(const analysis::Snapshot& snapshot);

/// Throws Error if the server does not let us read even its root.
void refuseIfBlind(const analysis::Snapshot& snapshot, const Target& target);

/// Says where an earlier file of that name went. Throws FileError.
std::shared_ptr<history::Recorder> startRecording(const std::string& file, const QString& source);
/// Says why, and returns false, if the recording is not complete.
bool finishRecording(history::Recorder& recorder);

/// Reads the locks, watches them for that long and then until none is undecided, and asks the servers for their
/// connections. Throws Error.
analysis::SnapshotPointer takeSnapshot(const monitor::MonitorOptions& options,
                                       std::chrono::milliseconds observation = {});

} // namespace lockscope::cli

#pragma once

#include "lockscope/admin/release.h"
#include "lockscope/monitor/monitor.h"

/// What comes after a release: looking whether it has lasted, and making it last. Both wait, and throw Error.
namespace lockscope::admin {

/// The steps whose nodes have gone.
std::vector<analysis::Position> removedOf(const std::vector<analysis::Position>& steps,
                                          const std::vector<ReleaseResult>& results);

/// Watches the locks of `removed` for that long, or until shortly after a client has come back, and returns what
/// came back. `scope` has the paths and the rules by which they were read.
std::vector<analysis::Position> lookAgain(monitor::MonitorOptions scope,
                                          const std::vector<analysis::Position>& removed,
                                          std::chrono::milliseconds duration);

struct KeepOut {
    ReleaseRequest request; ///< Its target is not used.
    monitor::MonitorOptions scope;
    std::set<zk::SessionId> sessions;
    /// The picture from which the user decided. Its nodes are not new, and stay.
    analysis::SnapshotPointer before;
    std::chrono::milliseconds duration;
    std::function<void(const analysis::Position&, const ReleaseResult&)> onResult{};
    std::set<std::string> sparedLocks{};
};

struct KeepOutResult {
    enum class End : std::uint8_t { TimePassed, SessionEnded, Cancelled };

    End end = End::TimePassed;
    int removed = 0;
    int failed = 0;
    QString auditFailure{};

    [[nodiscard]] QString endId() const;
    [[nodiscard]] QString message() const;
};

QString keepOutWarning();

/// Removes each new lock node of the sessions as `forceReleaseAll` does, with its guard and its lines in the log.
KeepOutResult keepOut(const KeepOut& order, const std::stop_token& stop);

} // namespace lockscope::admin

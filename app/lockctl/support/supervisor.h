#pragma once

#include "lockscope/base/descriptor.h"
#include "lockscope/zk/options.h"

#include <string>
#include <vector>

/// The supervisor is a process between lockctl and its command. It adopts the command's orphans, so that all that
/// the command starts remains its descendant and can be found. It stops them all at the lease's deadline, even if
/// lockctl is frozen, and kills them if lockctl dies.
namespace lockscope::cli {

/// What the supervisor tells lockctl. A SIGCHLD follows each report.
struct SupervisorReport {
    enum class Kind : int {
        Started, ///< The value is the command's process id, which is also its group's.
        Stopped, ///< A process was stopped by the signal in the value.
        Ended,   ///< The command itself has ended, with the wait status in the value.
        Overdue, ///< The deadline has passed, so the command is being stopped.
    };

    Kind kind;
    int value;
};

/// What lockctl tells the supervisor, again and again. The steady clock is the same for all processes.
struct SupervisorDeadline {
    zk::Clock::time_point stopAt; ///< When every descendant gets SIGTERM, unless a later deadline comes first.
    zk::Milliseconds grace;       ///< From then until SIGKILL.
};

/// Runs in the forked supervisor, until it has no descendant left. The command waits for its grant on `gate`.
[[noreturn]] void supervise(const std::vector<std::string>& words, Descriptor gate, Descriptor toLockctl);

} // namespace lockscope::cli

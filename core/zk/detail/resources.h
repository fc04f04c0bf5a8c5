#pragma once

#include "lockscope/zk/error.h"

#include <mutex>
#include <optional>
#include <system_error>

/// Turns a lack of threads or file descriptors into an Error that says so.
namespace lockscope::zk {

Error outOfThreads(const std::system_error& cause);

Error descriptorsUsedUp();

/// The error to report if this process has no descriptors left for a session. Nothing if it has.
std::optional<Error> outOfDescriptors();

/// The C client aborts the program if it cannot start its two threads. This throws Error instead if few are left.
/// Keep the result until the handle is open, so that other sessions do not count on the same threads.
std::unique_lock<std::timed_mutex> reserveThreadsForHandle();

} // namespace lockscope::zk

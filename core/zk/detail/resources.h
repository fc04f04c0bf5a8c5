#pragma once

#include "lockscope/zk/error.h"

#include <optional>
#include <system_error>

/// Turns a lack of threads or file descriptors into an Error that says so.
namespace lockscope::zk {

Error outOfThreads(const std::system_error& cause);

Error descriptorsUsedUp();

/// The error to report if this process has no descriptors left for a session. Nothing if it has.
std::optional<Error> outOfDescriptors();

} // namespace lockscope::zk

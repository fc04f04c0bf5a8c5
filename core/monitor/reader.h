#pragma once

#include "lockscope/monitor/lock_view.h"

#include <functional>

/// From nodes to who holds and who waits. Pure functions.
namespace lockscope::monitor {

inline constexpr std::string_view kazooGateSuffix = "-__lock__";

using DirectoryLookup = std::function<DirectoryPointer(std::string_view path)>;

/// The path of the semaphore that a directory of this name could be part of, or empty.
std::string_view possibleSemaphoreOf(std::string_view path);
/// Whether the directory looks like the leases of a kazoo semaphore, whose queue is a sibling.
bool hasKazooLeases(const Directory& directory);

LockSource gatherSource(std::string path, const DirectoryLookup& lookUp, const Dialect* setByUser);

/// `without` is left out, to preview its removal.
LockView readLock(LockSource source, const Node* without = nullptr);

} // namespace lockscope::monitor

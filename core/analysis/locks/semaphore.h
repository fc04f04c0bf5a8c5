#pragma once

#include "lockscope/analysis/locks/reader.h"

/// A semaphore is the one layout whose contenders are in two folders: the gate and the leases.
namespace lockscope::analysis {

/// The semaphore whose gate or leases this directory is, not yet ranked. Nothing if it is neither.
std::optional<LockView> gatherSemaphore(const Directory& directory, const ReadingContext& context);

/// Whether a semaphore has this path, with its two folders below it.
bool isSemaphorePath(const Directory& directory, const ReadingContext& context);

/// The directories that change together with this one, judging by its name. A picture in which only one of them is
/// up to date would show a waiter as holding.
std::vector<std::string> companionsOf(std::string_view path, const Rules& rules);

/// Whether a persistent node is named like the lease of a semaphore whose leases need no session.
bool mayBeLease(const Node& persistent, const Rules& rules);

} // namespace lockscope::analysis

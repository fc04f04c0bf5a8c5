#pragma once

#include "lockscope/analysis/dialects/rules.h"
#include "lockscope/analysis/locks/lock_view.h"

/// From nodes to locks. These functions are pure: all that they know of the tree comes from the lookup.
namespace lockscope::analysis {

struct ReadingContext {
    DirectoryLookup lookUp;
    const Rules& rules;
    /// Whether the user named exactly this path.
    std::function<bool(std::string_view)> isNamed = [](std::string_view) { return false; };
    /// The present by the server's clock, in milliseconds. It decides whether a deadline has passed.
    std::int64_t serverNow = now() / std::chrono::milliseconds(1);
};

/// What the children of one directory turned out to be.
struct Reading {
    std::vector<LockView> locks{};
    std::vector<NonLock> nonLocks{};
    /// Nodes that can be rewritten or replaced under the same name, which no watch on the directory would report.
    std::vector<std::string> changingNodes{};
    /// The nodes whose data a dialect reads, here or in another directory. A recording keeps no other data.
    std::vector<NodePointer> readNodes{};
    /// The server time at which a deadline passes and the directory must be read again, or 0.
    std::int64_t validUntil = 0;
    /// The directory looks like a lock's path that nobody uses now.
    bool isEmptyParent = false;
};

/// Reads the locks whose nodes are children of the path. A semaphore is found from either of its two folders.
Reading readDirectory(const std::string& path, const ReadingContext& context);

} // namespace lockscope::analysis

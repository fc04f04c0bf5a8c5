#pragma once

#include "lockscope/analysis/tree/node.h"
#include "lockscope/zk/executor.h"

#include <optional>

namespace lockscope::monitor {

/// The sequence counter never gives a name twice while the parent stands.
bool nameCannotReturn(std::string_view name);

/// Which long, busy queues are only skimmed, to spare the server. Such a queue is listed once a second, and only a
/// few of its nodes are read each time.
struct Skimming {
    static constexpr std::chrono::seconds rest{1};

    /// The lock at this path is still followed in full. With no value, all locks are.
    std::optional<std::string> except;

    [[nodiscard]] bool isFollowedInFull(const std::string& directory) const;
    /// `before` is the directory as it was listed that long ago.
    [[nodiscard]] bool appliesTo(const analysis::Directory& before, const zk::Stat& stat,
                                 zk::Clock::duration ago) const;
    /// Moves all but a few of the unread paths into the directory, as nodes that are known by name alone.
    static void skipAllButOldest(std::vector<std::string>& unread, analysis::Directory& directory);
};

} // namespace lockscope::monitor

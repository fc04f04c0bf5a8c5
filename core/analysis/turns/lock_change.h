#pragma once

#include "lockscope/analysis/turns/timeline.h"
#include "lockscope/analysis/turns/turn.h"

namespace lockscope::analysis {

/// One event in the monitor's log: a contender's move, or a break in the monitoring.
struct LockChange {
    enum class Kind : std::uint8_t {
        Queued,
        Acquired,
        Released,
        Left,
        Named, ///< The holder's name has changed, because it was written only after the grant.
        // These have no lock and no contender.
        Stale, ///< From here on, changes are not seen.
        Gap,   ///< Changes from `since` until `at` were not seen, or were dropped.
        Live,  ///< The picture is up to date again.
    };

    Time at{};
    Kind kind = Kind::Queued;
    std::string lock{};
    Contender contender{};   ///< It has no pointers to other nodes.
    bool seenAtOnce = true;  ///< If not, it happened at some time before `at`.
    std::int64_t key = 0;    ///< The same for all changes of one turn.
    Time since{};            ///< For a gap.
    std::size_t dropped = 0; ///< For a gap: how many events were dropped because nobody read them in time.
    /// Only a server's files tell how a turn ended.
    Ending ending = Ending::Unknown;
    zk::SessionId deletedBy = 0;

    [[nodiscard]] bool isAboutContender() const { return kind < Kind::Stale; }
    [[nodiscard]] QString id() const;
    [[nodiscard]] QString text() const;
    /// For a change that is about a contender.
    [[nodiscard]] Activity activity() const;
};

} // namespace lockscope::analysis

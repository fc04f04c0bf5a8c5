#pragma once

#include <string_view>

namespace lockscope::analysis {

/// What the words in a path suggest that it is for. Words end at anything but a letter, and at a capital.
struct PathWords {
    bool lock = false; ///< As in "/test_lock", "/myLocks" or "/zklock", but not "/blocks" or "/clock".
    /// As in "/leaders", "/overseer_elect" or "/db/primary", but not "/leaderboard" or "/locks/primary".
    bool election = false;

    /// A word such as "nodes" or "services" comes after the last lock word, and not directly, as in
    /// "/lock-api/nodes".
    bool registry = false;

    static PathWords of(std::string_view path);
};

} // namespace lockscope::analysis

#pragma once

#include <string_view>

namespace lockscope::analysis {

/// What the words in a path suggest that it is for. Words end at anything but a letter, and at a capital.
struct PathWords {
    bool lock = false;     ///< As in "/test_lock", "/myLocks" or "/zklock", but not "/blocks" or "/clock".
    bool election = false; ///< As in "/leaders" or "/overseer_elect", but not "/leaderboard" or "/selection".

    /// A word such as "nodes" or "services" comes after the last lock word, and not directly, as in
    /// "/lock-api/nodes".
    bool registry = false;

    static PathWords of(std::string_view path);
};

} // namespace lockscope::analysis

#pragma once

#include "lockscope/monitor/lock_view.h"
#include "lockscope/zk/blocking_session.h"

/// One-off reads, which wait for the server.
namespace lockscope::monitor {

/// The lock that the node would be a contender of, freshly read; null if there is none. Throws Error.
LockPointer fetchLockAround(zk::BlockingSession& session, const std::string& nodePath, const Dialect* setByUser);

struct SearchOptions {
    std::string from = "/";
    std::size_t maxNodes = 50'000;
    std::stop_token stop{};
    std::function<void(std::size_t visited, std::size_t found)> onProgress{};
};

struct SearchResult {
    struct Suggestion {
        std::string root;
        const Dialect* dialect; ///< Of the first lock below it.
        int locks;
    };

    std::vector<Suggestion> suggestions;
    std::size_t visited = 0;
    std::size_t unreadable = 0;
    bool complete = false;
};

/// Walks the tree breadth first, judging by names, and suggests roots to watch. It sets no watch. Throws Error.
SearchResult searchForLocks(const zk::SessionOptions& session, const SearchOptions& options);

} // namespace lockscope::monitor

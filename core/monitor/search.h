#pragma once

#include "lockscope/analysis/dialects/rules.h"
#include "lockscope/analysis/locks/root_suggestions.h"
#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/zk/session.h"

#include <stop_token>

namespace lockscope::monitor {

struct SearchOptions {
    std::string from = "/";
    std::size_t maxNodes = 50'000;
    analysis::Rules rules{};
    std::stop_token stop{};
    std::function<void(std::size_t visited)> onProgress{};
};

struct SearchResult {
    std::string from;
    std::vector<analysis::RootSuggestion> suggestions;
    std::vector<analysis::Finding> hints;
    std::vector<analysis::NodePointer> unexplained; ///< Ephemeral nodes that nothing recognises.
    QString unexplainedNote;
    QStringList listingWarnings;
    std::size_t visited = 0;
    std::vector<std::string> unreadable;
    bool startExists = true;
    bool complete = false;
    bool isServerReadOnly = false;

    /// Whether the server refused to let us read even the starting point.
    [[nodiscard]] bool wasRefused() const { return unreadable.size() == 1 && unreadable.front() == from; }
    /// Sentences that say what the search could not see, and what it means that it found nothing.
    [[nodiscard]] QStringList notes() const;
};

/// Walks the tree and suggests roots to watch. It sets no watch. Throws Error.
SearchResult searchForLocks(const zk::SessionOptions& session, const SearchOptions& options);

} // namespace lockscope::monitor

#pragma once

#include "lockscope/analysis/locks/reader.h"

namespace lockscope::analysis {

/// What can be guessed about the nodes that no dialect recognised.
struct Guess {
    std::vector<Contender> queue{};       ///< Numbered nodes that may be one queue, at the directory's path.
    std::vector<Contender> singleNodes{}; ///< Nodes that may each be a lock of their own.
};

/// `unrecognised` are children of the directory. If `besideKnownLock`, they are only that lock's strays.
Guess guessLocks(const Directory& directory, const std::vector<NodePointer>& unrecognised, bool besideKnownLock,
                 const ReadingContext& context);

/// Whether the dialect "exclusive" could be right for a node that nothing recognises. It would take each place in
/// a queue, and each registration, for a held lock.
bool mayBeLockOfItsOwn(const Node& node);

/// Whether the names differ by plain words where their dialect expects an id, as "order-lock-0" and "stock-lock-1"
/// do. They may then be several locks in one folder.
bool differByWords(const std::vector<Contender>& contenders);

} // namespace lockscope::analysis

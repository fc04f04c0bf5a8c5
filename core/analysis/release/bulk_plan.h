#pragma once

#include "lockscope/analysis/release/release_plan.h"

namespace lockscope::analysis {

/// What would follow from removing several contenders together.
struct BulkPlan {
    struct Effect {
        LockPointer lock;
        std::vector<const Contender*> removed;
        QString consequence;

        /// "web-1 #41 (holding), web-1 #44 (waiting)"
        [[nodiscard]] QString removedText() const;
    };

    /// The nodes in the order of their removal: all waiters, from the back of each queue, and then the holders.
    /// None of them is therefore granted a lock on the way.
    std::vector<Position> steps;
    std::vector<Effect> effects; ///< One for each lock.
    QStringList warnings;        ///< Each once, with the locks that it is about. The vital one is first.
    QStringList leftAlone;       ///< Why some of the targets are not removed.
    QStringList leaves;          ///< What else the targets' sessions have, and keep.

    /// "Remove 5 holders and 2 waiters from 6 locks?"
    [[nodiscard]] QString question() const;
};

/// Says why a contender stays although it was a target.
QString sparedMessage(const Contender& contender);
/// Sentences that say where the snapshot may lack nodes of a session. Empty if it has them all.
QStringList blindSpotsIn(const Snapshot& snapshot);

/// Whether nothing but its numbers suggests that the node is in a lock. It could as well be a registration, so it
/// is not removed merely for being a session's or an owner's.
bool isBareGuess(const Position& position);

/// The contenders whose owner is exactly this, where * stands for any text.
std::vector<Position> positionsOfOwner(const Snapshot& snapshot, const QString& pattern);

/// The targets must come from this snapshot. They may repeat.
BulkPlan planBulkRelease(const std::vector<Position>& targets, const Snapshot& snapshot);

} // namespace lockscope::analysis

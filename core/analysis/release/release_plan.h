#pragma once

#include "lockscope/analysis/locks/snapshot.h"

#include <QStringList>
#include <set>

namespace lockscope::analysis {

/// What would follow from removing one contender.
struct ReleasePlan {
    Position target;
    QString refusal{};             ///< Why it cannot be removed. Empty if it can.
    std::vector<Contender> next{}; ///< Those who would begin to hold.
    QString consequence{};
    QStringList warnings{};
    bool canAsk = false;
    QString askingNote{}; ///< What to expect of a revocation request, or why none can be made.
};

ReleasePlan planRelease(Position target);

/// Two parts of the plan, which cost less than the whole.
QString refusalFor(const LockView& lock, const Contender& contender);
QStringList warningsFor(const LockView& lock, const Contender& removed);

/// Who holds once all of `removed` have gone.
std::vector<Contender> holdersAfter(const LockView& before, const std::set<const Node*>& removed);

/// What can be said of a removal from a queue that is only guessed. Empty for any other lock.
QString consequenceOfGuess(const LockView& lock, bool removesWaiter);

/// Whether the holder may be sent a revocation request. The request rewrites its node, which harms the clients of
/// libraries that do not expect it.
bool canBeAsked(const LockView& lock, const Contender& contender);

/// Explains why a node that is in no lock will not be deleted.
QString refusalForNonLock(const NonLock& other);

} // namespace lockscope::analysis

#pragma once

#include "lockscope/analysis/locks/lock_view.h"
#include "lockscope/model/world.h"

/// A world at one moment, in the forms that the Learn tab draws.
namespace lockscope::model {

struct RecipeLine {
    QString text;
    std::vector<std::size_t> clientsHere{};
};
/// The recipe's steps, with the clients that are at each.
std::vector<RecipeLine> recipeListing(const World& world);

/// The lock as the monitor would read it, but with each client's own belief: whether it is inside and whom it
/// watches.
analysis::LockPointer viewOf(const World& world, std::size_t lock);
/// "inside", "frozen", "orphan" and the like.
QString conditionOf(const World& world, const analysis::Contender& contender);

} // namespace lockscope::model

#pragma once

#include "lockscope/locks/machine.h"

#include <QStringList>

/// Recipes with well-known mistakes, to be broken in lessons. The installed library has none of them.
namespace lockscope::model {

enum class Flaw : std::uint8_t {
    None,
    NoRecheck,  ///< Takes the lock as soon as the watched node is deleted or found missing.
    SortByName, ///< Orders whole names.
    BlindRetry, ///< Creates again when the reply to a create is lost.
};

/// In the order of the enumeration.
QStringList flawNames();
/// Throws Error, listing the names.
Flaw parseFlaw(const QString& name);
/// Flaws are for recipes with one queue.
bool canHaveFlaw(Recipe recipe);

/// The library's own machine, with the flaw planted in it if there is one. BlindRetry is left to the caller.
locks::Machine machineWith(Flaw flaw, const std::shared_ptr<const locks::Attempt>& attempt);

} // namespace lockscope::model

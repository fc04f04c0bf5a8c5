#pragma once

#include "lockscope/locks/recipe.h"

#include <optional>

/// What the name of a child of a lock's path tells about the client that made it.
namespace lockscope::locks {

/// Whether the name is a well-known lock's. Such a node is a contender even if it is persistent.
bool isWellKnownName(std::string_view name);

bool isReadersName(std::string_view name);

/// Whether the client of a later numbered node stays out while our numbered node holds. An unknown client is taken
/// to follow ZooKeeper's recipe, and so to wait for every lower number.
bool staysOut(std::string_view theirs, std::string_view ours, Mode ourMode);

/// The recipe whose nodes that client waits for, with no path. Nothing if the library has none.
std::optional<LockSpec> specToShareWith(std::string_view name);

} // namespace lockscope::locks

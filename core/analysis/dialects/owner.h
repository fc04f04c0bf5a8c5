#pragma once

#include "lockscope/analysis/locks/lock_view.h"

namespace lockscope::analysis {

/// Finds a node that a dialect refers to, such as "members/{owner}". Null if there is none.
using RelatedNodeLookup = std::function<NodePointer(std::string_view relativePath, std::string_view owner)>;

/// Replaces {name} and {parent} with the names of the directory and of its parent, and {owner} with the owner.
std::string fillIn(std::string_view pattern, std::string_view directory, std::string_view owner);

/// The path of a node that a dialect refers to. Empty if there can be none.
std::string relatedPath(std::string_view relativePath, std::string_view directory, std::string_view owner);

/// Follows the dialect's steps to the contender's owner. Empty if none of them finds one.
std::string findOwner(const Contender& contender, std::string_view directory,
                      const RelatedNodeLookup& relatedNode);

} // namespace lockscope::analysis

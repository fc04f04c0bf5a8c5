#pragma once

#include <string>
#include <string_view>

namespace lockscope::zk {

inline constexpr std::size_t maxTypedPathBytes = 4096;

std::string_view trimmed(std::string_view text);

/// Why ZooKeeper would refuse the path; empty if it would not.
std::string_view pathProblem(std::string_view path);

/// A path as typed, without surrounding spaces or a trailing slash. Throws Error if it is no valid path.
std::string cleanPath(std::string_view typed);

std::string childPath(std::string_view parent, std::string_view name);
std::string_view parentPath(std::string_view path);
std::string_view nodeName(std::string_view path);
bool isAtOrBelow(std::string_view path, std::string_view root);

} // namespace lockscope::zk

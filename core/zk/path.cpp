#include "lockscope/zk/path.h"

#include "lockscope/zk/error.h"

#include <algorithm>
#include <cstring>
#include <fmt/core.h>

namespace lockscope::zk {

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view pathProblem(std::string_view path)
{
    if (!path.starts_with('/'))
        return "it must start with /";
    if (std::any_of(path.begin(), path.end(), [](unsigned char c) { return c < 0x20 || c == 0x7f; }))
        return "it contains a control character";
    if (std::any_of(path.begin(), path.end(), [](unsigned char c) { return c >= 0xf0; }))
        return "ZooKeeper does not accept emoji and similar characters";
    for (std::size_t start = 1; path.size() > 1 && start <= path.size();) {
        const auto end = std::min(path.find('/', start), path.size());
        const auto name = path.substr(start, end - start);
        if (name.empty())
            return "it has an empty name between slashes";
        if (name == "." || name == "..")
            return "it contains . or ..";
        start = end + 1;
    }
    return {};
}

std::string cleanPath(std::string_view typed)
{
    auto path = trimmed(typed);
    if (path.size() > maxTypedPathBytes)
        throw Error(Cause::BadArgument, fmt::format("A path may have at most {} bytes.", maxTypedPathBytes));
    while (path.size() > 1 && path.ends_with('/'))
        path.remove_suffix(1);
    if (const auto problem = pathProblem(path); !problem.empty())
        throw Error(Cause::BadArgument, fmt::format("\"{}\" is not a ZooKeeper path: {}.", path, problem));
    return std::string(path);
}

std::string childPath(std::string_view parent, std::string_view name)
{
    std::string path;
    path.reserve(parent.size() + name.size() + 1);
    if (parent != "/")
        path += parent;
    path += '/';
    return path += name;
}

namespace {

/// `rfind` goes byte by byte, and reading a server's log looks for millions of names.
std::size_t lastSlashIn(std::string_view path)
{
    const auto* slash = path.empty() ? nullptr : static_cast<const char*>(memrchr(path.data(), '/', path.size()));
    return slash ? static_cast<std::size_t>(slash - path.data()) : std::string_view::npos;
}

} // namespace

std::string_view parentPath(std::string_view path)
{
    return path.substr(0, std::max<std::size_t>(lastSlashIn(path), 1));
}

std::string_view nodeName(std::string_view path)
{
    return path.substr(lastSlashIn(path) + 1);
}

bool isAtOrBelow(std::string_view path, std::string_view root)
{
    return root == "/" || (path.starts_with(root) && (path.size() == root.size() || path[root.size()] == '/'));
}

} // namespace lockscope::zk

#include "lockscope/locks/recipe.h"

#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <fmt/format.h>
#include <vector>

namespace lockscope {

std::string_view recipeName(Recipe recipe)
{
    constexpr std::array names{"exclusive",  "shared",    "queue",           "mutex",
                               "read-write", "semaphore", "semaphore-mutex", "kazoo"};
    return names.at(static_cast<std::size_t>(recipe));
}

Recipe parseRecipe(std::string_view name)
{
    const auto typed = zk::trimmed(name);
    std::vector<std::string_view> known;
    for (const auto recipe : allRecipes) {
        const auto candidate = recipeName(recipe);
        if (std::equal(typed.begin(), typed.end(), candidate.begin(), candidate.end(),
                       [](unsigned char a, char b) { return std::tolower(a) == b; }))
            return recipe;
        known.push_back(candidate);
    }
    throw Error(Cause::BadArgument,
                fmt::format("There is no recipe \"{}\". Choose from: {}.", typed, fmt::join(known, ", ")));
}

bool hasReaders(Recipe recipe)
{
    return recipe == Recipe::Shared || recipe == Recipe::ReadWrite || recipe == Recipe::Kazoo;
}

bool isReentrant(Recipe recipe)
{
    return recipe == Recipe::Mutex || recipe == Recipe::ReadWrite;
}

LockSpec checked(LockSpec spec)
{
    if (spec.path.empty() && spec.recipe == Recipe::Exclusive)
        spec.path = "/exclusive_lock";
    if (spec.path.empty() && spec.recipe == Recipe::Shared)
        spec.path = "/shared_lock";
    spec.path = zk::cleanPath(spec.path);
    if (spec.path == "/")
        throw Error(Cause::BadArgument, "The root cannot be a lock. Name a path below it.");
    if (spec.prefix.size() > 200 || spec.prefix.find('/') != std::string::npos ||
        !zk::pathProblem('/' + spec.prefix + '0').empty())
        throw Error(Cause::BadArgument, "A prefix has at most 200 bytes, with no slash or control character.");
    if (spec.leases < 1)
        throw Error(Cause::BadArgument, "A semaphore needs at least one lease.");
    if (spec.leases > 1 && spec.recipe != Recipe::Semaphore)
        throw Error(Cause::BadArgument,
                    fmt::format("Only a semaphore has several leases, not {}.", recipeName(spec.recipe)));
    return spec;
}

} // namespace lockscope

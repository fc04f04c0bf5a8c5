#include "lockscope/analysis/locks/root_suggestions.h"

#include "lockscope/base/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace lockscope::analysis {
namespace {

/// Calls `visit` for each ancestor but the root, with the name that follows it in the path, and the rest of the
/// path.
template <class Visit>
void forEachAncestor(std::string_view path, Visit visit)
{
    for (auto child = path; zk::parentPath(child) != "/"; child = zk::parentPath(child))
        visit(zk::parentPath(child), zk::nodeName(child), path.substr(child.size()));
}

bool isInUse(const LockView& lock)
{
    return !lock.isUnknown() && (!lock.contenders.empty() || !lock.flaws.empty() || lock.dialect->isKeptInData());
}

/// A path is a common root if two of its children have locks at the same depth, as in /tenants/a/lock and
/// /tenants/b/lock. One of the two may be free now, if the rest of its path is the same.
std::set<std::string_view> commonRoots(const std::vector<LockPointer>& locks,
                                       const std::vector<std::string>& emptyParents)
{
    std::map<std::pair<std::string_view, std::ptrdiff_t>, std::string_view> childByDepth;
    std::set<std::pair<std::string_view, std::string_view>> shapes;
    std::set<std::string_view> roots;
    std::set<std::string_view> lockPaths;
    for (const auto& lock : locks) {
        lockPaths.insert(lock->path);
        forEachAncestor(lock->path, [&](std::string_view ancestor, std::string_view child, std::string_view rest) {
            shapes.emplace(ancestor, rest);
            if (childByDepth.try_emplace({ancestor, std::ranges::count(rest, '/')}, child).first->second != child)
                roots.insert(ancestor);
        });
        // A lock that is one node, or shares a folder, has no path that lasts. Its neighbours come and go there
        // too.
        const bool isOwnNode = !lock->contenders.empty() && lock->at(0).node->path == lock->path;
        if ((isOwnNode || lock->path.ends_with('*')) && zk::parentPath(lock->path) != "/" &&
            lock->role == Role::Lock)
            roots.insert(zk::parentPath(lock->path));
    }
    for (const auto& path : emptyParents)
        forEachAncestor(path, [&](std::string_view ancestor, std::string_view, std::string_view rest) {
            if (!lockPaths.contains(path) && shapes.contains({ancestor, rest}))
                roots.insert(ancestor);
        });
    roots.merge(lockPaths);
    return roots;
}

} // namespace

QString RootSuggestion::kindText() const
{
    return isMixed ? Text::tr("%1 and others").arg(example->kindText()) : example->kindText();
}

std::vector<RootSuggestion> suggestRoots(const std::vector<LockPointer>& locks,
                                         const std::vector<std::string>& emptyParents)
{
    std::vector<LockPointer> inUse;
    std::ranges::copy_if(locks, std::back_inserter(inUse), [](const LockPointer& lock) { return isInUse(*lock); });
    const auto roots = commonRoots(inUse, emptyParents);
    std::map<std::string_view, RootSuggestion> byRoot;
    for (const auto& lock : inUse) {
        std::string_view highest = lock->path;
        forEachAncestor(lock->path, [&](std::string_view ancestor, std::string_view, std::string_view) {
            if (roots.contains(ancestor))
                highest = ancestor;
        });
        if (highest.ends_with('*'))
            highest = zk::parentPath(highest);
        auto& suggestion = byRoot.try_emplace(highest, RootSuggestion{std::string(highest), lock}).first->second;
        ++suggestion.locks;
        suggestion.isMixed |= lock->dialect != suggestion.example->dialect;
        if (lock->certainty < suggestion.example->certainty)
            suggestion.example = lock;
    }
    std::vector<RootSuggestion> suggestions;
    suggestions.reserve(byRoot.size());
    for (auto& entry : byRoot)
        suggestions.push_back(std::move(entry.second));
    return suggestions;
}

} // namespace lockscope::analysis

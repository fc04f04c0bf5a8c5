#include "lockscope/locks/detail/runtime/survey.h"

#include "lockscope/locks/detail/recipes/client_kinds.h"
#include "lockscope/locks/owner_record.h"
#include "lockscope/locks/scheme.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <map>

namespace lockscope::locks {
namespace {

/// A long queue is sampled, because we need only know which kinds of client it has.
constexpr int readsForEachRecipe = 16;

struct Visitor {
    LockSpec spec;
    bool isForeign = true;
    bool isReader = false;
};

bool isDefault(Recipe recipe)
{
    return recipe == Recipe::Mutex || recipe == Recipe::ReadWrite;
}

/// A semaphore's limit is not stored. Two permits in use show that it is no mutex, and we could not hold it alone.
/// The library's own clients have a mutex to choose instead, so their semaphore is not taken for one either.
bool mayBeASemaphoreMutex(const std::string& path, const Read& read)
{
    const auto folders = read({zk::Request::getChildren(zk::childPath(path, leaseDirectory)),
                               zk::Request::getChildren(zk::childPath(path, gateDirectory))});
    const auto& leases = folders[0].children;
    const bool oneMayWait = !folders[1].children.empty();
    if (leases.empty() || leases.size() > (oneMayWait ? 2U : 1U))
        return false;
    std::vector<zk::Request> reads;
    for (const auto lease : leases)
        reads.push_back(zk::Request::getData(zk::childPath(folders[0].path, lease)));
    return std::ranges::any_of(read(std::move(reads)), [](const zk::Reply& lease) {
        return leaseScheme.place(zk::nodeName(lease.path)) && !OwnerRecord::decode(lease.data);
    });
}

std::vector<Visitor> visitorsAt(const std::string& path, const zk::Names& children, const Read& read)
{
    std::vector<Visitor> visitors;
    std::vector<zk::Request> reads;
    std::map<Recipe, int> sampled;
    for (const auto child : children) {
        const auto spec = specToShareWith(child);
        if (child == leaseDirectory) {
            if (mayBeASemaphoreMutex(path, read))
                visitors.push_back({*spec});
        } else if (spec && ++sampled[spec->recipe] <= readsForEachRecipe) {
            reads.push_back(zk::Request::getData(zk::childPath(path, child)));
        }
    }
    for (const auto& node : read(std::move(reads))) {
        const auto name = zk::nodeName(node.path);
        const auto spec = specToShareWith(name);
        // On a busy lock the node has often gone by now, but its client will be back. If it followed a default
        // recipe, it may well have been one of the library's.
        const bool hasGone = node.code == zk::Code::NoNode;
        if (node.interrupted() || (hasGone && isDefault(spec->recipe)))
            continue;
        if (hasGone || node.stat.ephemeralOwner != 0 || isWellKnownName(name))
            visitors.push_back({*spec, !OwnerRecord::decode(node.data), node.ok() && isReadersName(name)});
    }
    return visitors;
}

} // namespace

Approach matchClients(const Approach& wanted, const Read& read)
{
    const auto& path = wanted.spec.path;
    const auto children = read({zk::Request::getChildren(path)}).front().children;
    const auto visitors = visitorsAt(path, children, read);

    // The library's own queues wait for one another. But one that is not a default was chosen for a reason.
    auto chosen = std::ranges::find(visitors, true, &Visitor::isForeign);
    if (chosen == visitors.end())
        chosen =
            std::ranges::find_if(visitors, [](const Visitor& other) { return !isDefault(other.spec.recipe); });
    if (chosen == visitors.end())
        return wanted;

    Approach matched{chosen->spec, wanted.mode};
    matched.spec.path = path;
    // kazoo's plain Lock ignores readers. Only a reader of kazoo's own shows that its WriteLock is used instead.
    const bool hasKazooReader = std::ranges::any_of(visitors, [](const Visitor& other) {
        return other.spec.recipe == Recipe::Kazoo && other.isForeign && other.isReader;
    });
    const bool mayBePlainKazoo = matched.spec.recipe == Recipe::Kazoo && !hasKazooReader;
    if (!hasReaders(matched.spec.recipe) || mayBePlainKazoo)
        matched.mode = Mode::Exclusive;
    return matched;
}

} // namespace lockscope::locks

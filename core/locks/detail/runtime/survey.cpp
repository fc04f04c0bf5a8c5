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
};

/// A semaphore's limit is not stored. Two permits in use show that it is no mutex, and we could not hold it alone.
bool hasOnePermitInUse(const std::string& path, const Read& read)
{
    const auto replies = read({zk::Request::getChildren(zk::childPath(path, leaseDirectory)),
                               zk::Request::getChildren(zk::childPath(path, gateDirectory))});
    const auto leases = std::ranges::count_if(
        replies[0].children, [](std::string_view name) { return leaseScheme.place(name).has_value(); });
    const bool oneMayWait = !replies[1].children.empty();
    return leases == 1 || (leases == 2 && oneMayWait);
}

std::vector<Visitor> visitorsAt(const std::string& path, const zk::Names& children, const Read& read)
{
    std::vector<Visitor> visitors;
    std::vector<zk::Request> reads;
    std::map<Recipe, int> sampled;
    for (const auto child : children) {
        const auto spec = specToShareWith(child);
        if (child == leaseDirectory) {
            if (hasOnePermitInUse(path, read))
                visitors.push_back({*spec});
        } else if (spec && ++sampled[spec->recipe] <= readsForEachRecipe) {
            reads.push_back(zk::Request::getData(zk::childPath(path, child)));
        }
    }
    for (const auto& node : read(std::move(reads))) {
        const auto name = zk::nodeName(node.path);
        // On a busy lock the node has often gone by now, but its client will be back.
        const bool isContender = node.stat.ephemeralOwner != 0 || node.code == zk::Code::NoNode ||
                                 (!node.interrupted() && isWellKnownName(name));
        if (isContender)
            visitors.push_back({*specToShareWith(name), !OwnerRecord::decode(node.data)});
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
    if (chosen == visitors.end()) {
        chosen = std::ranges::find_if(visitors, [](const Visitor& visitor) {
            return visitor.spec.recipe != Recipe::Mutex && visitor.spec.recipe != Recipe::ReadWrite;
        });
    }
    if (chosen == visitors.end())
        return wanted;

    Approach matched{chosen->spec, wanted.mode};
    matched.spec.path = path;
    // kazoo's plain Lock ignores readers. Only a reader's node shows that its WriteLock is used instead.
    const bool mayBePlainKazoo =
        matched.spec.recipe == Recipe::Kazoo && std::ranges::none_of(children, isReadersName);
    if (!hasReaders(matched.spec.recipe) || mayBePlainKazoo)
        matched.mode = Mode::Exclusive;
    return matched;
}

} // namespace lockscope::locks

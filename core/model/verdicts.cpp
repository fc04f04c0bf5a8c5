#include "lockscope/model/verdicts.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::model {
namespace {

using Life = Actor::Life;
using Task = Actor::Task;
using Clients = std::vector<std::size_t>;

/// Crashed clients are left out.
Clients clientsThat(const World& world, const auto& test)
{
    Clients found;
    for (std::size_t client = 0; client < world.size(); ++client)
        if (world.actor(client).life != Life::Crashed && test(world.actor(client)))
            found.push_back(client);
    return found;
}

/// A stale holder does not count, because no recipe can prevent one.
Clients clashing(const World& world)
{
    auto inside = clientsThat(world, [](const Actor& actor) { return actor.isInside() && !actor.isStale(); });
    const int capacity = world.setup().capacity();
    int permits = 0;
    bool hasWriter = false;
    for (const auto client : inside) {
        permits += capacity > 1 ? world.actor(client).holds : 1;
        hasWriter |= world.actor(client).mode == Mode::Exclusive;
    }
    return permits > capacity && hasWriter ? inside : Clients();
}

/// Those that have not returned, while nothing is under way and no client is left that could release or resume.
Clients stuck(const World& world)
{
    const auto couldMove = [](const Actor& actor) {
        return !actor.expired && (actor.life == Life::Frozen || (actor.isInside() && actor.task == Task::None));
    };
    if (world.nextTraffic() || !clientsThat(world, couldMove).empty())
        return {};
    return clientsThat(world, [](const Actor& actor) { return actor.task != Task::None && !actor.expired; });
}

/// An orphan is a node of a live session that its client will never delete.
Clients withOrphans(const World& world)
{
    return clientsThat(world, [&](const Actor& actor) {
        return std::ranges::any_of(world.server().nodes(), [&](const auto& node) {
            return node->stat.ephemeralOwner == actor.session && !actor.uses(node->path);
        });
    });
}

Clients lackingNodes(const World& world, const std::vector<std::string>& names)
{
    return clientsThat(world, [&](const Actor& actor) {
        const auto owns = [&](const std::string& name) {
            return std::ranges::any_of(world.server().nodes(), [&](const auto& node) {
                return node->stat.ephemeralOwner == actor.session &&
                       node->path.starts_with(zk::childPath(world.path(), name));
            });
        };
        return actor.isInside() && actor.task == Task::None && !actor.isStale() &&
               !std::ranges::all_of(names, owns);
    });
}

Clients readersKeptOut(const World& world)
{
    const auto isActiveWriter = [](const Actor& actor) { return actor.mode == Mode::Exclusive && actor.isBusy(); };
    if (world.nextTraffic() || !clientsThat(world, isActiveWriter).empty())
        return {};
    return clientsThat(world, [](const Actor& actor) { return actor.isAsleep; });
}

} // namespace

std::vector<Breach> findBreaches(const World& world, const Demands& demands)
{
    std::vector<Breach> breaches;
    const auto blame = [&](Property property, Clients clients) {
        if (!clients.empty())
            breaches.push_back({property, std::move(clients)});
    };
    blame(Property::Exclusion, clashing(world));
    if (!demands.ownedNodes.empty())
        blame(Property::OwnsItsNodes, lackingNodes(world, demands.ownedNodes));
    if (demands.safeWrites && world.database().lostUpdates > 0)
        breaches.push_back({Property::NoLostUpdate, {}});
    if (demands.safeWrites && world.database().goodWritesRefused > 0)
        breaches.push_back({Property::RisingTokens, {}});
    blame(Property::NoOrphan, withOrphans(world));
    blame(Property::Progress, stuck(world));
    if (const auto& overtaking = world.tally().overtaking; demands.fair && overtaking)
        blame(Property::Order, {overtaking->first, overtaking->second});
    if (demands.noHerd && world.tally().herd > 1)
        breaches.push_back({Property::NoHerd, {}});
    if (demands.readersShare)
        blame(Property::ReadersShare, readersKeptOut(world));
    return breaches;
}

std::map<QString, int> factsOf(const World& world)
{
    const auto count = [](const Clients& clients) { return static_cast<int>(clients.size()); };
    const auto& tally = world.tally();
    const auto& database = world.database();
    return {{"grants", tally.grants},
            {"handOvers", tally.handOvers},
            {"wakeUps", tally.wakeUps},
            {"expiries", tally.expiries},
            {"herd", tally.herd},
            {"overtakings", tally.overtaking.has_value()},
            {"inside", count(clientsThat(world, [](const Actor& actor) { return actor.isInside(); }))},
            {"waiting", count(clientsThat(world, [](const Actor& actor) { return actor.task == Task::Acquire; }))},
            {"clashing", count(clashing(world))},
            {"stuck", count(stuck(world))},
            {"orphans", count(withOrphans(world))},
            {"stock", database.stock},
            {"sales", database.sales},
            {"lostUpdates", database.lostUpdates},
            {"staleWritesRefused", database.staleWritesRefused}};
}

} // namespace lockscope::model

#include "lockscope/model/written/verdicts.h"

namespace lockscope::model {
namespace {

using Life = ScriptClient::Life;
using Task = ScriptClient::Task;
using Clients = std::vector<std::size_t>;

Clients clientsThat(const ScriptWorld& world, const auto& test)
{
    Clients found;
    for (std::size_t index = 0; index < world.size(); ++index)
        if (world.client(index).life != Life::Crashed && test(world.client(index)))
            found.push_back(index);
    return found;
}

bool isWriter(const ScriptClient& client)
{
    return client.mode == Mode::Exclusive;
}

Clients clashing(const ScriptWorld& world)
{
    const auto holds = [](const ScriptClient& client) { return client.isInside() && !client.isStale(); };
    const auto inside = clientsThat(world, holds);
    const bool hasWriter =
        std::ranges::any_of(inside, [&](std::size_t index) { return isWriter(world.client(index)); });
    return inside.size() > 1 && hasWriter ? inside : Clients();
}

Clients sleeping(const ScriptWorld& world)
{
    return clientsThat(world, [](const ScriptClient& client) { return client.isAsleep(); });
}

/// Those that sleep while nothing is under way, and while no client is left that could release or wake up.
Clients stuck(const ScriptWorld& world)
{
    const auto couldMove = [](const ScriptClient& client) {
        return (client.isInside() && client.task == Task::None && !client.expired) ||
               (client.life == Life::Frozen && !client.expired);
    };
    auto asleep =
        clientsThat(world, [](const ScriptClient& client) { return client.isAsleep() && !client.expired; });
    return asleep.empty() || world.nextTraffic() || !clientsThat(world, couldMove).empty() ? Clients() : asleep;
}

/// A node is an orphan if its client has no use for it any more, or has just returned without ever being told of
/// it.
Clients withOrphans(const ScriptWorld& world)
{
    Clients owners;
    for (std::size_t index = 0; index < world.size(); ++index)
        if (const auto& client = world.client(index);
            client.life == Life::Running && client.task == Task::None && !client.isInside() && world.nodeOf(index))
            owners.push_back(index);
    return owners;
}

Clients readersKeptOut(const ScriptWorld& world)
{
    const auto isActiveWriter = [](const ScriptClient& client) {
        return isWriter(client) && (client.isInside() || client.task != Task::None);
    };
    auto asleep = sleeping(world);
    return asleep.empty() || world.nextTraffic() || !clientsThat(world, isActiveWriter).empty() ? Clients()
                                                                                                : asleep;
}

} // namespace

std::optional<Breach> findBreach(const ScriptWorld& world, const Demands& demands)
{
    const auto& overtaking = world.tally().overtaking;
    if (auto clients = clashing(world); !clients.empty())
        return Breach{Property::Exclusion, std::move(clients)};
    if (demands.safeWrites && world.database().lostUpdates > 0)
        return Breach{Property::NoLostUpdate, {}};
    if (demands.safeWrites && world.database().goodWritesRefused > 0)
        return Breach{Property::RisingTokens, {}};
    if (auto clients = stuck(world); !clients.empty())
        return Breach{Property::Progress, std::move(clients)};
    if (auto clients = withOrphans(world); !clients.empty())
        return Breach{Property::NoOrphan, std::move(clients)};
    if (demands.fair && overtaking)
        return Breach{Property::Order, {overtaking->first, overtaking->second}};
    if (demands.noHerd && world.tally().herd > 1)
        return Breach{Property::NoHerd, {}};
    if (auto clients = demands.readersShare ? readersKeptOut(world) : Clients(); !clients.empty())
        return Breach{Property::ReadersShare, std::move(clients)};
    return {};
}

std::map<QString, int> factsOf(const ScriptWorld& world)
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
            {"inside", count(clientsThat(world, [](const ScriptClient& client) { return client.isInside(); }))},
            {"waiting",
             count(clientsThat(world, [](const ScriptClient& client) { return client.task == Task::Acquire; }))},
            {"clashing", count(clashing(world))},
            {"stuck", count(stuck(world))},
            {"orphans", count(withOrphans(world))},
            {"stock", database.stock},
            {"sales", database.sales},
            {"lostUpdates", database.lostUpdates},
            {"staleWritesRefused", database.staleWritesRefused}};
}

} // namespace lockscope::model

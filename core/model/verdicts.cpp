#include "lockscope/model/verdicts.h"

#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::model {
namespace {

using locks::Phase;

struct Claim {
    std::size_t client;
    const Run* run;
};

std::vector<Claim> claimsIn(const World& world, bool countStale)
{
    std::vector<Claim> claims;
    for (std::size_t client = 0; client < world.size(); ++client) {
        const auto& actor = world.actor(client);
        for (const auto& run : actor.runs)
            if (actor.life != Actor::Life::Crashed && (countStale || !(actor.expired || run.removed)))
                claims.push_back({client, &run});
    }
    return claims;
}

bool areRivals(const Run& a, const Run& b)
{
    return &a != &b && a.lock == b.lock && (a.mode() == Mode::Exclusive || b.mode() == Mode::Exclusive);
}

} // namespace

QString Breach::id() const
{
    return QStringList{"exclusion", "order",         "orphan",      "stuck",
                       "herd",      "readers-apart", "lost-update", "refused-write"}
        .at(static_cast<int>(property));
}

QString Breach::title() const
{
    return QStringList{Text::tr("Mutual exclusion broken"),
                       Text::tr("Out of turn"),
                       Text::tr("Orphan node"),
                       Text::tr("Stuck for good"),
                       Text::tr("A herd"),
                       Text::tr("Readers do not share"),
                       Text::tr("A lost update"),
                       Text::tr("A rightful write refused")}
        .at(static_cast<int>(property));
}

QString Breach::text() const
{
    QStringList names;
    for (const auto client : clients)
        names << clientName(client);
    if (property == Property::NoHerd)
        return Text::tr("One change woke several clients, of which only one can go on.");
    if (property == Property::ReadersShare)
        return Text::tr("%1 waits to read, although no writer is there.").arg(names[0]);
    if (property == Property::NoLostUpdate)
        return Text::tr("The database took a write that was based on an old stock.");
    if (property == Property::RisingTokens)
        return Text::tr("A holder's token was lower than that of an earlier holder.");
    if (property == Property::Order)
        return Text::tr("%1 got in ahead of %2, which queued first.").arg(names[0], names[1]);
    if (property == Property::NoOrphan)
        return Text::tr("%1 has a node that it will never delete.").arg(names[0]);
    if (names.size() == 1)
        return Text::tr("%1 will wait for ever.").arg(names[0]);
    names.sort();
    const auto last = names.takeLast();
    return (property == Property::Exclusion ? Text::tr("%1 and %2 are inside at once.")
                                            : Text::tr("%1 and %2 will wait for ever."))
        .arg(names.join(", "), last);
}

std::optional<Breach> findClash(const World& world, bool countStale)
{
    auto inside = claimsIn(world, countStale);
    std::erase_if(inside, [](const Claim& claim) { return claim.run->status().phase != Phase::Holding; });
    for (const auto& claim : inside) {
        Breach breach{Property::Exclusion, {claim.client}};
        for (const auto& other : inside)
            if (areRivals(*claim.run, *other.run))
                breach.clients.push_back(other.client);
        if (std::ssize(breach.clients) > world.setup().capacity())
            return breach;
    }
    return {};
}

std::optional<Breach> findOvertaking(const World& world)
{
    const auto claims = claimsIn(world, false);
    for (const auto& holder : claims) {
        for (const auto& waiter : claims) {
            const auto& passed = waiter.run->place();
            if (holder.run->place().phase == Phase::Holding && passed.phase == Phase::Acquiring &&
                areRivals(*holder.run, *waiter.run) && passed.token != 0 &&
                passed.token < holder.run->place().token)
                return Breach{Property::Order, {holder.client, waiter.client}};
        }
    }
    return {};
}

std::optional<Breach> findOrphan(const World& world)
{
    for (const auto& node : world.server().nodes()) {
        if (node->stat.ephemeralOwner == 0)
            continue;
        const auto client = World::clientOf(node->stat.ephemeralOwner);
        const auto& owner = world.actor(client);
        if (owner.life != Actor::Life::Crashed && owner.isQuiet() &&
            std::ranges::none_of(owner.runs, [&](const Run& run) { return run.uses(node->path); }))
            return Breach{Property::NoOrphan, {client}};
    }
    return {};
}

std::optional<Breach> findStuck(World world)
{
    for (bool moved = true; std::exchange(moved, false);) {
        world.settle();
        for (const auto& move : world.moves()) {
            const bool helps =
                move.kind == Move::Kind::Release || move.kind == Move::Kind::Resume ||
                (move.kind == Move::Kind::Expire && world.actor(move.client).life == Actor::Life::Crashed);
            if (helps && !std::exchange(moved, true))
                world.play(move);
        }
    }
    Breach breach{Property::Progress, {}};
    for (std::size_t client = 0; client < world.size(); ++client) {
        const auto& actor = world.actor(client);
        if (actor.life != Actor::Life::Crashed &&
            std::ranges::any_of(actor.runs, [](const Run& run) { return run.status().phase != Phase::Done; }))
            breach.clients.push_back(client);
    }
    return breach.clients.empty() ? std::nullopt : std::optional(breach);
}

std::optional<Breach> findAnyBreach(const World& world)
{
    for (const auto& breach : {findClash(world, true), findOvertaking(world), findOrphan(world)})
        if (breach)
            return breach;
    return world.nextTraffic() ? std::nullopt : findStuck(world);
}

} // namespace lockscope::model

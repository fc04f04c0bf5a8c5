#include "lockscope/sim/scenario.h"

#include "lockscope/base/text.h"
#include "lockscope/base/times.h"
#include "lockscope/zk/error.h"

#include <QFileInfo>
#include <algorithm>
#include <set>

namespace lockscope::sim {

QStringList faultNames()
{
    return {"crash",         "hang", "freeze",      "cut",           "latency",        "lose-reply",
            "force-release", "heal", "kill-leader", "kill-follower", "restart-servers"};
}

QString faultTitle(Fault fault)
{
    switch (fault) {
    case Fault::Crash: return Text::tr("Crash");
    case Fault::Hang: return Text::tr("Hang");
    case Fault::Freeze: return Text::tr("Freeze");
    case Fault::Cut: return Text::tr("Cut network");
    case Fault::Latency: return Text::tr("Add latency");
    case Fault::LoseReply: return Text::tr("Lose a reply");
    case Fault::ForceRelease: return Text::tr("Force release");
    case Fault::Heal: return Text::tr("Heal");
    case Fault::KillLeader: return Text::tr("Kill leader");
    case Fault::KillFollower: return Text::tr("Kill follower");
    case Fault::RestartServers: break;
    }
    return Text::tr("Restart servers");
}

QStringList recipeChoices()
{
    QStringList names;
    for (const auto recipe : allRecipes)
        names << fromUtf8(recipeName(recipe));
    return names + script::builtInScripts();
}

void Group::setRecipe(const QString& nameOrFile)
{
    const auto name = nameOrFile.trimmed();
    const auto index = recipeChoices().indexOf(name.toLower());
    if (index < 0 && !name.contains('.') && !name.contains('/') && !QFile::exists(name))
        refuse(Text::tr("There is no recipe \"%1\". Name a script's file, or one of: %2.")
                   .arg(name.left(60), recipeChoices().join(", ")));
    const bool isOfLibrary = index >= 0 && index < std::ssize(allRecipes);
    script = isOfLibrary ? nullptr : script::Script::load(name);
    recipe = isOfLibrary ? allRecipes.at(static_cast<std::size_t>(index)) : Recipe::Queue;
}

QString Group::recipeTitle() const
{
    return script ? QFileInfo(script->name).fileName() : fromUtf8(recipeName(recipe));
}

std::vector<LockSpec> Group::specs() const
{
    if (script && paths.size() > 1)
        refuse(Text::tr("A client with a written recipe takes one lock."));
    if (shards > 1 && paths.size() > 1)
        refuse(Text::tr("Only a client that takes one lock can have shards."));
    const bool hasDefault = recipe == Recipe::Exclusive || recipe == Recipe::Shared;
    std::vector<LockSpec> specs;
    if (script)
        specs.push_back(checked({Recipe::Queue, paths.empty() ? script->defaultPath : paths.front()}));
    else
        for (const auto& path : paths.empty() ? std::vector<std::string>{hasDefault ? "" : "/lock"} : paths)
            specs.push_back(checked({recipe, path, prefix, recipe == Recipe::Semaphore ? leases : 1}));
    if (shards > 1) {
        specs.resize(static_cast<std::size_t>(shards), LockSpec(specs.front()));
        for (std::size_t shard = 0; shard < specs.size(); ++shard)
            specs[shard].path += '-' + std::to_string(shard);
    }
    return specs;
}

QJsonObject Measurement::toJson() const
{
    return {{"perSecond", perSecond}, {"waitP50Ms", static_cast<double>(medianWait.count()) / 1000}};
}

void Scenario::check() const
{
    std::int64_t clientsTimesShards = 0;
    std::map<std::string, std::pair<Recipe, int>> kinds;
    for (const auto& group : groups) {
        clientsTimesShards += std::int64_t{group.clients + group.stuck} * group.shards;
        if (group.shards > Group::maxShards || (group.shards > 1 && clientsTimesShards > maxClientsTimesShards))
            refuse(Text::tr("A lock has at most %1 shards, and clients times shards is at most %2.")
                       .arg(Group::maxShards)
                       .arg(maxClientsTimesShards));
        std::set<std::string> taken;
        for (const auto& spec : group.specs()) {
            const std::pair kind(spec.recipe, spec.leases);
            if (!taken.insert(spec.path).second)
                refuse(Text::tr("A client cannot take %1 twice.").arg(escapeForDisplay(spec.path)));
            if (kinds.try_emplace(spec.path, kind).first->second != kind)
                refuse(Text::tr("All clients of %1 must use one recipe, with one number of leases.")
                           .arg(escapeForDisplay(spec.path)));
        }
    }
    if (clientCount() < 1 || clientCount() > maxClients)
        refuse(Text::tr("A scenario has from 1 to %1 clients in all.").arg(maxClients));
}

QStringList Scenario::traits() const
{
    const auto ofGroups = [this](const auto& describe) {
        QStringList texts;
        for (const auto& group : groups)
            texts << describe(group);
        texts.removeDuplicates();
        return texts.size() > 2 ? name : texts.join('/');
    };
    const auto rangeText = [](TimeRange range) {
        return durationArgument(range.least) +
               (range.upTo > range.least ? "–" + durationArgument(range.upTo) : QString());
    };
    return {ofGroups([](const Group& group) { return group.recipeTitle(); }),
            locking ? Text::tr("with the lock") : Text::tr("no lock"),
            Text::tr("%n client(s)", nullptr, clientCount()),
            ofGroups([&](const Group& group) { return Text::tr("hold %1").arg(rangeText(group.hold)); }),
            ofGroups([&](const Group& group) { return Text::tr("think %1").arg(rangeText(group.think)); }),
            ofGroups([](const Group& group) { return Text::tr("%1% readers").arg(group.readers); }),
            ofGroups([](const Group& group) { return Text::tr("%n session(s)", nullptr, group.sessions); }),
            ofGroups([](const Group& group) { return Text::tr("%n lease(s)", nullptr, group.leases); }),
            ofGroups([](const Group& group) { return Text::tr("%n shard(s)", nullptr, group.shards); }),
            fencing ? Text::tr("fencing") : Text::tr("no fencing"),
            Text::tr("%n server(s)", nullptr, servers),
            faults.empty() ? Text::tr("no faults") : Text::tr("with faults")};
}

int Scenario::clientCount() const
{
    int count = 0;
    for (const auto& group : groups)
        count += group.clients + group.stuck;
    return count;
}

bool Scenario::endsByItself() const
{
    return duration.count() > 0 || std::all_of(groups.begin(), groups.end(), [this](const Group& group) {
               return (group.rounds > 0 || tasks > 0) && group.stuck == 0;
           });
}

std::vector<std::string> Scenario::paths() const
{
    std::vector<std::string> paths;
    std::set<std::string> listed;
    for (const auto& group : groups)
        for (const auto& spec : group.specs())
            if (listed.insert(spec.path).second)
                paths.push_back(spec.path);
    return paths;
}

} // namespace lockscope::sim

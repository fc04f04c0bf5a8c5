#include "lockscope/model/actors/listing.h"

#include "lockscope/analysis/locks/reader.h"
#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::model {
namespace {

using locks::Phase;
using locks::Step;

struct Line {
    std::vector<Step> steps;
    QString text;
    bool ofLease = false;
};

std::vector<Line> queueLines(const Setup& setup)
{
    const bool readers = hasReaders(setup.recipe);
    return {
        {{Step::Create, Step::MakeParent}, Text::tr("Create a numbered ephemeral node")},
        {{Step::List},
         setup.flaw == Flaw::SortByName ? Text::tr("List the children, sorted by name")
                                        : Text::tr("List the children, sorted by number")},
        {{}, readers ? Text::tr("No earlier node conflicts? Go to 6") : Text::tr("First in line? Go to 6")},
        {{Step::Watch},
         readers ? Text::tr("Watch the nearest that conflicts") : Text::tr("Watch the node just ahead")},
        {{Step::Wait},
         setup.flaw == Flaw::NoRecheck ? Text::tr("When it goes, go to 6") : Text::tr("When it goes, go to 2")},
        {{Step::Hold}, Text::tr("Inside: work, watching its own node")},
        {{Step::Delete}, Text::tr("Delete the node")},
        {{Step::Recover},
         setup.flaw == Flaw::BlindRetry ? Text::tr("Reply lost? Go to 1")
                                        : Text::tr("Reply lost? Find the node by its id")},
    };
}

std::vector<Line> linesOf(const Setup& setup)
{
    if (setup.recipe == Recipe::Exclusive)
        return {{{Step::Create, Step::MakeParent}, Text::tr("Create the node “lock”")},
                {{}, Text::tr("Created? Go to 5")},
                {{Step::Watch}, Text::tr("Watch the parent's children")},
                {{Step::Wait}, Text::tr("When they change, go to 1")},
                {{Step::Hold}, Text::tr("Inside: work, watching its own node")},
                {{Step::Delete}, Text::tr("Delete the node if it is still ours")},
                {{Step::Recover}, Text::tr("Reply lost? Read whose the node is")}};
    if (canHaveFlaw(setup.recipe))
        return queueLines(setup);
    return {{{Step::Create, Step::MakeParent, Step::List, Step::Watch, Step::Wait, Step::Recover, Step::Delete},
             Text::tr("Queue for the gate, a mutex")},
            {{Step::Create, Step::MakeParent, Step::Recover}, Text::tr("Create a lease node"), true},
            {{Step::List}, Text::tr("List the leases. Within the limit? Go to 5"), true},
            {{Step::Wait}, Text::tr("When they change, go to 3"), true},
            {{Step::Hold}, Text::tr("Leave the gate. Inside: do the work"), true},
            {{Step::Delete}, Text::tr("Delete the lease"), true}};
}

const Run* runOf(const World& world, const analysis::Node& node)
{
    for (const auto& run : world.actor(World::clientOf(node.stat.ephemeralOwner)).runs)
        if (run.uses(node.path) && (run.status().token == node.stat.czxid || run.place().token == node.stat.czxid))
            return &run;
    return nullptr;
}

/// With the nodes of stale holders, which the server has deleted but which they still believe in.
analysis::DirectoryPointer directoryAt(const World& world, std::string_view path)
{
    auto directory = std::make_shared<analysis::Directory>(analysis::Directory{std::string(path)});
    for (const auto& node : world.server().nodes())
        if (node->path != "/" && zk::parentPath(node->path) == path)
            directory->children.push_back(
                std::make_shared<const analysis::Node>(node->path, node->data, node->stat));
    for (std::size_t client = 0; client < world.size(); ++client) {
        const auto* run = world.actor(client).holding();
        if (!run || zk::parentPath(run->status().node) != path)
            continue;
        const auto& status = run->status();
        if (const auto* real = world.server().find(status.node); !real || real->stat.czxid != status.token)
            directory->children.push_back(std::make_shared<const analysis::Node>(
                status.node, run->specimen.attempt().record,
                zk::Stat{.czxid = status.token, .ephemeralOwner = world.actor(client).session}));
    }
    directory->sortChildren();
    return world.server().find(path) ? directory : nullptr;
}

} // namespace

std::vector<RecipeLine> recipeListing(const World& world)
{
    std::vector<RecipeLine> listing;
    for (const auto& line : linesOf(world.setup())) {
        listing.push_back({line.text});
        for (std::size_t client = 0; client < world.size(); ++client) {
            const auto& actor = world.actor(client);
            const auto isHere = [&](const Run& run) {
                const auto* lease = run.specimen.lease();
                const bool atLease = lease && lease->phase != Phase::Idle;
                const auto step = atLease ? lease->step : run.status().step;
                return atLease == line.ofLease &&
                       std::find(line.steps.begin(), line.steps.end(), step) != line.steps.end();
            };
            if (actor.life != Actor::Life::Crashed && std::ranges::any_of(actor.runs, isHere))
                listing.back().clientsHere.push_back(client);
        }
    }
    return listing;
}

analysis::LockPointer viewOf(const World& world, std::size_t lock)
{
    const auto& path = world.setup().paths.at(lock);
    const analysis::Rules noRules;
    const auto lookUp = [&](std::string_view wanted) { return directoryAt(world, wanted); };
    analysis::LockView view{.path = path, .dialect = &analysis::fallbackDialect(analysis::Layout::None)};
    for (const auto& directory : {path, zk::childPath(path, locks::leaseDirectory)})
        for (auto& found : analysis::readDirectory(directory, {lookUp, noRules}).locks)
            view = std::move(found);
    for (auto& contender : view.contenders) {
        const auto* run = runOf(world, *contender.node);
        const bool inside =
            run && run->status().phase == Phase::Holding && run->status().node == contender.node->path;
        contender.state = inside ? analysis::State::Holding : analysis::State::Waiting;
        const auto* watched = run ? view.find(run->status().waitsFor) : nullptr;
        if (view.isSemaphore() && !inside)
            continue;
        contender.waitsFor = watched ? watched->node.get() : nullptr;
        contender.waitsForIndex = watched ? static_cast<int>(watched - view.contenders.data()) : -1;
    }
    view.count();
    return std::make_shared<const analysis::LockView>(std::move(view));
}

QString conditionOf(const World& world, const analysis::Contender& contender)
{
    const auto& actor = world.actor(World::clientOf(contender.session()));
    const auto* run = runOf(world, *contender.node);
    if (actor.life == Actor::Life::Crashed)
        return Text::tr("crashed");
    if (const auto* real = world.server().find(contender.node->path);
        !real || real->stat.czxid != contender.node->stat.czxid)
        return Text::tr("node gone");
    if (actor.life == Actor::Life::Frozen)
        return Text::tr("frozen");
    if (!run)
        return actor.isQuiet() ? Text::tr("orphan") : Text::tr("not told");
    // Names decide under this flaw, so the part that sorts is what matters.
    if (world.setup().flaw == Flaw::SortByName)
        return escapeForDisplay(contender.node->name(), 7);
    if (contender.state == analysis::State::Holding)
        return run->depth > 1 ? Text::tr("inside ×%1").arg(run->depth) : Text::tr("inside");
    if (run->status().phase == Phase::Leaving)
        return Text::tr("leaving");
    return run->status().step == Step::Wait ? Text::tr("asleep") : Text::tr("checking");
}

} // namespace lockscope::model

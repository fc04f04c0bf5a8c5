#include "lockscope/sim/experiments/what_if.h"

#include "lockscope/base/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lockscope::sim {
namespace {

using analysis::contention::Load;
using analysis::contention::OwnerLoad;
using analysis::contention::Seconds;
using namespace std::chrono_literals;

constexpr int remedyShards = 4;
constexpr int remedyReadPercent = 80;

// A simulated hold cannot be shorter than the sandbox's hand-over, so it should last this long in real time.
constexpr Seconds comfortableHold = 30ms;
constexpr Seconds shortestHold = 12ms;
// What the sandbox and a short run can do, in real time.
constexpr double leastGrantsPerSecond = 30;
constexpr double mostGrantsPerSecond = 300;
constexpr Seconds shortestRun = 4s;
constexpr Seconds longestRun = 20s;
constexpr int roundsOfEachClient = 10;
/// Waits that differ by less than this in real time cannot be told apart.
constexpr Seconds sandboxJitter = 3ms;

Seconds meanOf(const std::vector<Seconds>& times)
{
    return std::accumulate(times.begin(), times.end(), Seconds()) / static_cast<double>(times.size());
}

double withThreeDigits(double value)
{
    return QString::number(value, 'g', 3).toDouble();
}

void setDistribution(TimeRange& range, std::vector<double>& factors, const std::vector<Seconds>& times)
{
    range = {
        std::clamp<Milliseconds>(std::chrono::round<Milliseconds>(meanOf(times)), 1ms, std::chrono::days(365))};
    for (const auto time : times)
        factors.push_back(withThreeDigits(time / range.least));
}

Group groupOf(const OwnerLoad& owner, const Load& load)
{
    auto path = load.name;
    std::ranges::replace(path, '*', 'N');
    const auto label = escapeForDisplay(owner.owner, 200).trimmed().left(60).trimmed();
    Group group{.label = label.isEmpty() ? "others" : label,
                .recipe = load.recipe,
                .paths = {path},
                .leases = load.recipe == Recipe::Semaphore ? std::min(load.leases, Scenario::maxClients) : 1,
                .clients = owner.clients,
                .readers = load.recipe == Recipe::Semaphore ? 0 : qRound(owner.readShare * 100)};
    group.mixed = group.readers > 0 && group.readers < 100;
    setDistribution(group.hold, group.holdFactors, owner.holds);
    setDistribution(group.think, group.thinkFactors, owner.thinks);
    return group;
}

/// Sets the speed and the duration.
void fitIntoAShortRun(Scenario& scenario, const Load& load)
{
    Seconds heldPerSecond{};
    double turnsPerSecond = 0;
    Seconds longestRound{};
    for (const auto& owner : load.owners) {
        heldPerSecond += meanOf(owner.holds) * owner.turnsPerSecond;
        turnsPerSecond += owner.turnsPerSecond;
        longestRound = std::max(longestRound, Seconds(owner.clients / owner.turnsPerSecond));
    }
    const auto meanHold = heldPerSecond / turnsPerSecond;
    const auto needed = longestRound * roundsOfEachClient;
    double speed = std::max({meanHold / comfortableHold, leastGrantsPerSecond / load.perSecond,
                             std::min(needed / longestRun, meanHold / shortestHold)});
    speed = std::min(speed, mostGrantsPerSecond / load.perSecond);
    scenario.speed = withThreeDigits(std::clamp(speed, Scenario::leastSpeed, Scenario::mostSpeed));
    scenario.duration =
        std::chrono::ceil<std::chrono::seconds>(std::clamp(needed / scenario.speed, shortestRun, longestRun));
}

bool isWithin(double simulated, double measured, double slack)
{
    return std::abs(simulated - measured) <= std::max(measured * Fidelity::tolerance, slack);
}

} // namespace

Scenario scenarioOf(const Load& load)
{
    Scenario scenario{.name = escapeForDisplay(load.name, 200),
                      .description = Text::tr("The load that was measured from %1 to %2.")
                                         .arg(isoText(load.period.from), isoText(load.period.to)),
                      .groups = {},
                      .sessionTimeout = 30s,
                      .measured = Measurement{withThreeDigits(load.perSecond), load.medianWait}};
    for (const auto& owner : load.owners)
        scenario.groups.push_back(groupOf(owner, load));
    const int clients = scenario.clientCount();
    if (clients > Scenario::maxClients)
        refuse(Text::tr("%1 has %2 clients, and a scenario can have %3.")
                   .arg(scenario.name)
                   .arg(clients)
                   .arg(Scenario::maxClients));
    const bool hasReads = std::ranges::any_of(scenario.groups, &Group::readers);
    // The remedies need room for more shards.
    const int mostKeys = std::min(Group::maxShards, Scenario::maxClientsTimesShards / clients) / remedyShards;
    for (auto& group : scenario.groups) {
        if (hasReads && !group.hasReaders())
            group.recipe = Recipe::ReadWrite;
        group.shards = std::min(load.keys, mostKeys);
        group.shardBy = load.keys > 1 ? Group::ShardBy::Turn : Group::ShardBy::Client;
    }
    fitIntoAShortRun(scenario, load);
    scenario.check();
    return scenario;
}

Fidelity::Fidelity(const Scenario& scenario, const Figures& run)
    : measured(scenario.measured.value()), simulated{run.perSecond(), run.waits.percentile(0.5)}
{
    // A server logs in whole milliseconds.
    const Seconds slack = sandboxJitter * scenario.speed + 1ms;
    isClose = isWithin(simulated.perSecond, measured.perSecond, 0) &&
              isWithin(Seconds(simulated.medianWait).count(), Seconds(measured.medianWait).count(), slack.count());
}

QString Fidelity::text() const
{
    const auto figures =
        Text::tr(
            "Unchanged, the scenario gives %1 grants a second and a median wait of %2. Measured were %3 and %4.")
            .arg(numberText(simulated.perSecond), durationText(simulated.medianWait),
                 numberText(measured.perSecond), durationText(measured.medianWait));
    return figures + ' ' +
           (isClose ? Text::tr("That is a close match.")
                    : Text::tr("That is a poor match, so do not rely on its predictions. A period of steady load "
                               "may match better."));
}

QJsonObject Fidelity::toJson() const
{
    return {{"measured", measured.toJson()},
            {"simulated", simulated.toJson()},
            {"close", isClose},
            {"message", text()}};
}

std::vector<Remedy> remediesFor(const Scenario& scenario)
{
    const auto& groups = scenario.groups;
    std::vector remedies{Remedy::None};
    if (std::ranges::all_of(groups, [](const Group& group) { return group.paths.size() <= 1; }))
        remedies.push_back(Remedy::FourShards);
    remedies.push_back(Remedy::HalfTheHolds);
    if (std::ranges::all_of(groups, [](const Group& group) { return group.readers == 0 && group.leases == 1; }))
        remedies.push_back(Remedy::MostlyReaders);
    if (groups.size() > 1)
        remedies.push_back(Remedy::WithoutWorstOwner);
    return remedies;
}

void setShareOfReads(Scenario& scenario, int percent)
{
    for (auto& group : scenario.groups) {
        if (!group.hasReaders())
            group.setRecipe(fromUtf8(recipeName(Recipe::ReadWrite)));
        group.readers = percent;
        group.mixed = true;
    }
}

void applyRemedy(Remedy remedy, Scenario& scenario)
{
    switch (remedy) {
    case Remedy::None: break;
    case Remedy::FourShards:
        for (auto& group : scenario.groups)
            group.shards *= remedyShards;
        break;
    case Remedy::HalfTheHolds:
        for (auto& group : scenario.groups) {
            if (group.holdFactors.empty())
                group.holdFactors = {1};
            for (auto& factor : group.holdFactors)
                factor /= 2;
        }
        break;
    case Remedy::MostlyReaders: setShareOfReads(scenario, remedyReadPercent); break;
    case Remedy::WithoutWorstOwner: scenario.groups.erase(scenario.groups.begin()); break;
    }
}

QString remedyId(Remedy remedy)
{
    constexpr std::array ids{"unchanged", "four-shards", "half-the-holds", "mostly-readers",
                             "without-worst-owner"};
    return ids.at(static_cast<std::size_t>(remedy));
}

QString remedyTitle(Remedy remedy, const Scenario& scenario)
{
    switch (remedy) {
    case Remedy::None: return Text::tr("As it is");
    case Remedy::FourShards: return Text::tr("%n shard(s)", nullptr, remedyShards);
    case Remedy::HalfTheHolds: return Text::tr("Holds half as long");
    case Remedy::MostlyReaders: return Text::tr("%1% readers").arg(remedyReadPercent);
    case Remedy::WithoutWorstOwner: break;
    }
    return Text::tr("Without %1").arg(escapeForDisplay(scenario.groups.front().label.toStdString(), 60));
}

} // namespace lockscope::sim

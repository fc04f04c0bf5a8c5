#include "commands.h"
#include "support/reading.h"
#include "support/stage.h"
#include "support/terminal.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "lockscope/history/trace_export.h"
#include "lockscope/monitor/monitor.h"
#include "lockscope/sim/experiments/what_if.h"
#include "lockscope/sim/scenario_file.h"
#include "lockscope/sim/simulation.h"

namespace lockscope::cli {
namespace {

using namespace std::chrono_literals;

struct SimulateArguments {
    ServerArguments connection;
    Typed scenario;
    Typed recipe;
    Typed script;
    Typed path;
    Typed hold;
    Typed think;
    Typed duration;
    Typed record;
    Typed trace;
    Typed csv;
    std::optional<int> clients;
    std::optional<int> sessions;
    std::optional<int> readers;
    std::optional<int> leases;
    std::optional<int> rounds;
    std::optional<int> nodes;
    std::optional<std::int64_t> seed;
    bool noLock = false;
    bool noFencing = false;
    bool list = false;
    bool json = false;
};

void applyFlags(sim::Group& group, const SimulateArguments& arguments)
{
    if (arguments.recipe)
        group.setRecipe(fromUtf8(*arguments.recipe));
    if (arguments.script) {
        group.script = script::Script::load(fromUtf8(*arguments.script));
        group.recipe = Recipe::Queue;
    }
    if (arguments.path)
        group.paths = {zk::cleanPath(*arguments.path)};
    if (arguments.hold)
        group.hold = {durationOf("--hold", arguments.hold, {})};
    if (arguments.think)
        group.think = {durationOf("--think", arguments.think, {})};
    group.clients = arguments.clients.value_or(group.clients);
    group.sessions = arguments.sessions.value_or(group.sessions);
    group.readers = arguments.readers.value_or(group.readers);
    group.leases = arguments.leases.value_or(group.leases);
    group.rounds = arguments.rounds.value_or(arguments.duration ? 0 : group.rounds);
}

sim::Scenario scenarioOf(const SimulateArguments& arguments)
{
    const auto name = fromUtf8(arguments.scenario.value_or(""));
    const bool looksLikeFile = name.contains('.') || name.contains('/') || QFile::exists(name);
    if (arguments.scenario && !looksLikeFile && !sim::builtInScenarios().contains(name.trimmed().toLower()))
        refuse(Text::tr("There is no scenario \"%1\". Name a file, or one of: %2.")
                   .arg(name, sim::builtInScenarios().join(", ")));
    auto scenario = arguments.scenario ? sim::loadScenario(name) : sim::Scenario();
    for (auto& group : scenario.groups)
        applyFlags(group, arguments);
    scenario.duration = durationOf("--duration", arguments.duration, arguments.rounds ? 0ms : scenario.duration);
    if (arguments.duration && scenario.duration == 0ms)
        refuse(Text::tr("--duration must be above zero."));
    if (arguments.rounds && scenario.tasks > 0)
        scenario.tasks = static_cast<int>(
            std::min<qint64>(qint64{*arguments.rounds} * scenario.groups.front().clients, INT_MAX));
    if (!scenario.endsByItself())
        scenario.duration = 10s;
    scenario.sessionTimeout =
        durationOf("--session-timeout", arguments.connection.sessionTimeout, scenario.sessionTimeout);
    scenario.seed = arguments.seed.value_or(scenario.seed);
    scenario.servers = arguments.nodes.value_or(scenario.servers);
    scenario.locking &= !arguments.noLock;
    scenario.fencing &= !arguments.noFencing;
    scenario.check();
    return scenario;
}

void followToEnd(sim::Simulation& simulation, const Interruption& interruption)
{
    const std::stop_callback onInterrupt(interruption.token(), [&] { simulation.stop(); });
    while (!simulation.wait(250ms)) {
        const auto figures = simulation.figures();
        showProgress(Text::tr("%1  %2 grants, %3 a second, %4 waiting, %5 violations")
                         .arg(clockText(figures.elapsed))
                         .arg(figures.acquisitions())
                         .arg(figures.perSecond(), 0, 'f', 1)
                         .arg(figures.samples.empty() ? 0 : figures.samples.back().queueLength)
                         .arg(figures.verdicts.violations));
    }
    showProgress({});
}

/// Only a run of the load as it was measured can be held against the measurement.
std::optional<sim::Fidelity> fidelityOf(const SimulateArguments& arguments, const sim::Scenario& scenario,
                                        const sim::Figures& figures)
{
    const bool changesLoad = arguments.recipe || arguments.script || arguments.hold || arguments.think ||
                             arguments.clients || arguments.readers || arguments.leases || arguments.noLock;
    if (!scenario.measured || changesLoad)
        return std::nullopt;
    return sim::Fidelity(scenario, figures);
}

void printFigures(const sim::Figures& figures, const std::optional<sim::Fidelity>& fidelity, bool json)
{
    if (json) {
        auto object = toJson(figures);
        if (fidelity)
            object["fidelity"] = fidelity->toJson();
        return sayJson(object);
    }
    if (fidelity)
        say(fidelity->text() + '\n');
    QList<QStringList> rows;
    for (const auto& figure : summarise(figures))
        if (!figure.value.isNull())
            rows.append({figure.title, figure.text});
    say(tabulate(rows));
}

int listScenarios(bool json)
{
    QList<QStringList> rows;
    QJsonArray entries;
    for (const auto& name : sim::builtInScenarios()) {
        rows.append({name, sim::loadScenario(name).description});
        entries.append(QJsonObject{{"name", name}, {"description", rows.last().last()}});
    }
    if (json)
        sayJson({{"scenarios", entries}});
    else
        say(tabulate(rows));
    return Done;
}

int simulate(const SimulateArguments& arguments)
{
    if (arguments.list)
        return listScenarios(arguments.json);
    const auto scenario = scenarioOf(arguments);
    auto stage = stageOf(arguments.connection, scenario);
    const auto& session = stage.access.session;
    const Interruption interruption;
    startSandboxIfNeeded(stage, scenario.servers, interruption.token());
    if (!stage.sandbox &&
        std::ranges::any_of(scenario.faults, [](const auto& fault) { return isServerFault(fault.kind); }))
        remark(Text::tr("Server faults are left out: they apply only to the sandbox."));
    std::optional<monitor::Monitor> observer;
    if (arguments.record) {
        observer.emplace(monitor::MonitorOptions{.session = session, .roots = scenario.paths()});
        observer->awaitLive(interruption.token());
        stage.recorder = startRecording(*arguments.record, scenario.name);
        observer->setJournal(stage.recorder);
    }

    sim::Simulation simulation(scenario, stage);
    followToEnd(simulation, interruption);
    const bool isUnfinished = interruption.happened();
    simulation.throwIfFailed();
    const auto figures = simulation.figures();
    printFigures(figures, fidelityOf(arguments, scenario, figures), arguments.json);
    if (arguments.csv)
        saveFile(fromUtf8(*arguments.csv), sim::toCsv({figures}));
    if (arguments.trace)
        saveFile(fromUtf8(*arguments.trace), history::toTrace(*simulation.timeline(), now()));
    if (stage.recorder && !finishRecording(*stage.recorder))
        return BadFile;
    if (isUnfinished)
        remark(Text::tr("The run stopped unfinished, so these figures cover only its start."));
    return isUnfinished || figures.verdicts.violations > 0 || figures.orphans > 0 ? No : Done;
}

} // namespace

void addSimulate(CommandLine& commandLine)
{
    static SimulateArguments arguments;
    auto options =
        commandLine.add("simulate", Text::tr("Let real threads contend, in a sandbox unless a server is named"),
                        "herd --recipe mutex --duration 10s", [] { return simulate(arguments); });
    options.text("SCENARIO", arguments.scenario, Text::tr("A built-in scenario or a file"));
    options.suggest(sim::builtInScenarios);
    options.flag("--list", arguments.list, Text::tr("List the built-in scenarios"));
    options.text("--recipe", arguments.recipe, Text::tr("The recipe"), "NAME");
    options.suggest(recipeNames);
    options.text("--script", arguments.script, Text::tr("A recipe in Lua: a file, or a name such as plain-queue"),
                 "FILE");
    options.forbidTogether("--recipe", "--script");
    options.text("--path", arguments.path, Text::tr("The lock"));
    options.number("--clients", arguments.clients, 1, 1000, Text::tr("1 to 1000"));
    options.number("--sessions", arguments.sessions, 0, 1000,
                   Text::tr("That the clients share; 0 gives each its own"));
    options.number("--readers", arguments.readers, 0, 100, Text::tr("Percent of the clients"));
    options.number("--leases", arguments.leases, 1, 1000, Text::tr("A semaphore's limit"));
    options.text("--hold", arguments.hold, Text::tr("Time inside"), "DURATION");
    options.text("--think", arguments.think, Text::tr("Time between rounds"), "DURATION");
    options.number("--rounds", arguments.rounds, 1, INT_MAX, Text::tr("For each client"));
    options.text("--duration", arguments.duration, Text::tr("Default 10s if the scenario has no end"), "DURATION");
    options.forbidTogether("--duration", "--rounds");
    options.number("--seed", arguments.seed, Text::tr("For random times and faults"));
    options.oneOf("--nodes", arguments.nodes, {1, 3}, Text::tr("Of the sandbox"));
    options.flag("--no-lock", arguments.noLock, Text::tr("Switch the lock off"));
    options.flag("--no-fencing", arguments.noFencing, Text::tr("Let the resource accept stale writes"));
    options.text("--record", arguments.record, Text::tr("Write a recording"), "FILE");
    options.text("--trace", arguments.trace, Text::tr("Write the timeline for Perfetto"), "FILE");
    options.text("--csv", arguments.csv, Text::tr("Write the figures"), "FILE");
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli

#include "connection.h"
#include "terminal.h"

#include "lockscope/monitor/json_file.h"
#include "lockscope/monitor/monitor.h"
#include "lockscope/monitor/text.h"
#include "lockscope/monitor/trace_export.h"
#include "lockscope/sim/scenario_file.h"
#include "lockscope/sim/simulation.h"

namespace lockscope::cli {
namespace {

using namespace std::chrono_literals;

void applyFlags(sim::Group& group, const SimulateArguments& arguments)
{
    if (arguments.recipe)
        group.recipe = parseRecipe(*arguments.recipe);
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
    const auto name = QString::fromStdString(arguments.scenario.value_or(""));
    const bool looksLikeFile = name.contains('.') || name.contains('/') || QFile::exists(name);
    if (arguments.scenario && !looksLikeFile && !sim::builtInScenarios().contains(name.trimmed().toLower()))
        refuseUsage(Text::tr("There is no scenario \"%1\". Name a file, or one of: %2.")
                        .arg(name, sim::builtInScenarios().join(", ")));
    auto scenario = arguments.scenario ? sim::loadScenario(name) : sim::Scenario();
    for (auto& group : scenario.groups)
        applyFlags(group, arguments);
    scenario.duration = durationOf("--duration", arguments.duration, arguments.rounds ? 0ms : scenario.duration);
    if (arguments.duration && scenario.duration == 0ms)
        refuseUsage(Text::tr("--duration must be above zero."));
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
                         .arg(monitor::clockText(figures.elapsed))
                         .arg(figures.acquisitions())
                         .arg(figures.perSecond(), 0, 'f', 1)
                         .arg(figures.samples.empty() ? 0 : figures.samples.back().queueLength)
                         .arg(figures.verdicts.violations));
    }
    showProgress({});
}

void printFigures(const sim::Figures& figures, bool json)
{
    if (json)
        return sayJson(toJson(figures));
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
    json ? sayJson({{"scenarios", entries}}) : say(tabulate(rows));
    return Done;
}

} // namespace

int simulate(const SimulateArguments& arguments)
{
    if (arguments.list)
        return listScenarios(arguments.json);
    const auto scenario = scenarioOf(arguments);
    sim::Stage stage{.access = namesServer(arguments.connection) ? targetOf(arguments.connection).access
                                                                 : monitor::Access{{}, true}};
    stage.access.requireChanges();
    auto& session = stage.access.session;
    session.connectTimeout =
        durationOf("--connect-timeout", arguments.connection.connectTimeout, session.connectTimeout);
    if (arguments.record)
        stage.recorder =
            std::make_shared<monitor::Recorder>(QString::fromStdString(*arguments.record), scenario.name);

    const Interruption interruption;
    if (session.servers.empty()) {
        showProgress(Text::tr("Starting the sandbox…"));
        stage.sandbox = std::make_shared<sandbox::Sandbox>(sandbox::SandboxOptions{.nodes = scenario.servers},
                                                           interruption.token());
        session.servers = stage.sandbox->connectString();
    } else if (std::ranges::any_of(scenario.faults, [](const auto& fault) { return isServerFault(fault.kind); })) {
        remark(Text::tr("Server faults are left out: they apply only to the sandbox."));
    }
    std::optional<monitor::Monitor> observer;
    if (stage.recorder) {
        observer.emplace(monitor::MonitorOptions{.session = session, .roots = scenario.paths()});
        observer->setRecorder(stage.recorder);
        observer->await(
            [](const auto& snapshot) { return snapshot.link == monitor::Link::Live || snapshot.failure; },
            interruption.token());
    }

    sim::Simulation simulation(scenario, stage);
    followToEnd(simulation, interruption);
    if (const auto failure = simulation.failure())
        throw Error(*failure);
    const auto figures = simulation.figures();
    printFigures(figures, arguments.json);
    if (arguments.csv)
        monitor::saveFile(QString::fromStdString(*arguments.csv), sim::toCsv({figures}));
    if (arguments.trace)
        monitor::saveFile(QString::fromStdString(*arguments.trace),
                          monitor::toTrace(*simulation.timeline(), monitor::now()));
    if (stage.recorder) {
        stage.recorder->finish();
        if (!stage.recorder->failure().isEmpty()) {
            complain(stage.recorder->failure().toStdString());
            return BadFile;
        }
    }
    return figures.verdicts.violations > 0 || figures.orphans > 0 ? No : Done;
}

int serveSandbox(const SandboxArguments& arguments)
{
    const Interruption interruption;
    const sandbox::Sandbox sandbox({.nodes = arguments.nodes, .port = static_cast<std::uint16_t>(arguments.port)},
                                   interruption.token());
    say(QString::fromStdString(sandbox.connectString()));
    remark(Text::tr("The sandbox runs until you press Ctrl-C. Its data goes with it."));
    while (interruption.sleepFor(1h)) {
    }
    return Done;
}

} // namespace lockscope::cli

#include "commands.h"
#include "support/stage.h"
#include "support/terminal.h"

#include "lockscope/base/text.h"
#include "lockscope/sim/experiments/experiment.h"
#include "lockscope/sim/scenario_file.h"

namespace lockscope::cli {
namespace {

using sim::Experiment;

struct ExperimentArguments {
    ServerArguments connection;
    Typed name;
    Typed scenario;
    Typed recipes;
    Typed sweep;
    Typed hold;
    Typed think;
    Typed duration;
    Typed csv;
    std::optional<int> clients;
    std::optional<int> readers;
    std::optional<int> repeats;
    bool json = false;
};

Experiment startingPoint(const ExperimentArguments& arguments)
{
    if (arguments.scenario)
        return Experiment::whatIf(sim::loadScenario(fromUtf8(*arguments.scenario)));
    QStringList names;
    for (const auto& experiment : sim::builtInExperiments()) {
        if (experiment.name == fromUtf8(arguments.name.value_or("")).trimmed().toLower())
            return experiment;
        names << experiment.name;
    }
    if (arguments.name || !arguments.recipes)
        refuse(Text::tr("Give --recipes or --scenario, or name one of: %1.").arg(names.join(", ")));
    return {.name = "custom"};
}

Experiment experimentOf(const ExperimentArguments& arguments)
{
    auto experiment = startingPoint(arguments);
    if (arguments.recipes)
        experiment.recipes = fromUtf8(*arguments.recipes).split(',', Qt::SkipEmptyParts);
    if (arguments.scenario && arguments.recipes) {
        experiment.sweep = Experiment::Sweep::Nothing;
        experiment.values.clear();
    }
    if (arguments.sweep) {
        const auto typed = fromUtf8(*arguments.sweep);
        const auto kind = sim::sweepNames().indexOf(typed.section('=', 0, 0).trimmed().toLower());
        if (kind < 0)
            refuse(Text::tr("--sweep takes clients, hold, readers or shards with a list, as in "
                            "clients=2,10,50, or remedies."));
        experiment.sweep = static_cast<Experiment::Sweep>(kind);
        experiment.setValues(typed.section('=', 1));
    }
    auto& load = experiment.load;
    load.clients = arguments.clients.value_or(load.clients);
    load.readers = arguments.readers.value_or(load.readers);
    load.hold = {durationOf("--hold", arguments.hold, load.hold.least)};
    load.think = {durationOf("--think", arguments.think, load.think.least)};
    experiment.repeats = arguments.repeats.value_or(experiment.repeats);
    experiment.duration = durationOf("--duration", arguments.duration, experiment.duration);
    return experiment;
}

void printTable(const Experiment& experiment, const sim::Points& points)
{
    const bool sweeps = experiment.sweep != Experiment::Sweep::Nothing;
    QList<QStringList> rows{{Text::tr("Recipe"), sweeps ? experiment.sweepTitle() : QString()}};
    for (const auto& figure : experiment.figures())
        rows.last() << figure.second;
    for (const auto& point : points) {
        const auto value = experiment.sweep == Experiment::Sweep::Remedies ? experiment.valueText(point.value)
                                                                           : QString::number(point.value);
        rows.append({escapeForDisplay(point.recipe.toStdString()), sweeps ? value : QString()});
        for (const auto& figure : experiment.figures()) {
            const auto spread = point.spreadOf(figure.first);
            rows.last() << QString("%1%2 (%3–%4)")
                               .arg(figure.first == "waitP99Ms" && !point.waitsHaveSettled() ? "≥ " : "",
                                    numberText(spread.median), numberText(spread.least), numberText(spread.most));
        }
        if (point.violations() > 0)
            rows.last() << "! " + Text::tr("%n violation(s)", nullptr, static_cast<int>(point.violations()));
    }
    say(tabulate(rows) + "\n\n" + Text::tr("Each cell has the median, and the least and the greatest run."));
    if (!std::ranges::all_of(points, &sim::Point::waitsHaveSettled))
        say(Text::tr(
            "≥ means that the longest waits had not ended when a run did. A longer --duration tells more."));
}

int experiment(const ExperimentArguments& arguments)
{
    const auto experiment = experimentOf(arguments);
    // Mistakes are refused before a server is started.
    const auto first = experiment.scenarios().front();
    auto stage = stageOf(arguments.connection, first);
    const Interruption interruption;
    startSandboxIfNeeded(stage, first.servers, interruption.token());
    int runsLeft = 0;
    const auto onProgress = [&](const sim::Points&, int done, int total) {
        runsLeft = total - done;
        showProgress(Text::tr("%1 of %2 runs done").arg(done).arg(total));
    };
    std::optional<sim::Fidelity> fidelity;
    const auto onFidelity = [&](const sim::Fidelity& found) {
        fidelity = found;
        showProgress({});
        if (!arguments.json)
            say(found.text() + '\n');
    };
    const auto points = runExperiment(experiment, stage, interruption.token(), onProgress, onFidelity);
    showProgress({});
    if (arguments.json) {
        auto object = toJson(experiment, points);
        if (fidelity)
            object["fidelity"] = fidelity->toJson();
        sayJson(object);
    } else {
        printTable(experiment, points);
    }
    if (arguments.csv)
        saveFile(fromUtf8(*arguments.csv), toCsv(experiment, points));
    if (runsLeft > 0) {
        remark(Text::tr("The experiment stopped unfinished. Runs that are missing: %1.").arg(runsLeft));
        return No;
    }
    return std::ranges::any_of(points, [](const sim::Point& point) { return point.violations() > 0; }) ? No : Done;
}

} // namespace

void addExperiment(CommandLine& commandLine)
{
    static ExperimentArguments arguments;
    auto options =
        commandLine.add("experiment", Text::tr("Compare recipes under one load, or as the load varies"),
                        "--recipes mutex,mine.lua --sweep clients=2,10,50", [] { return experiment(arguments); });
    options.text("NAME", arguments.name, Text::tr("A built-in experiment, such as herd-against-queue"));
    options.text("--scenario", arguments.scenario, Text::tr("Take the load from it; by default, try each remedy"),
                 "FILE");
    options.text("--recipes", arguments.recipes,
                 Text::tr("The library's recipes, written ones and files, with commas between"), "LIST");
    options.text("--sweep", arguments.sweep,
                 Text::tr("clients=2,10,50, hold=1ms,10ms, readers=0,50,100, shards=1,2,4 or remedies"),
                 "WHAT=LIST");
    options.number("--clients", arguments.clients, 1, 1000, Text::tr("Default 20"));
    options.number("--readers", arguments.readers, 0, 100, Text::tr("Percent of the clients"));
    options.text("--hold", arguments.hold, Text::tr("Time inside; default 1ms"), "DURATION");
    options.text("--think", arguments.think, Text::tr("Time between rounds"), "DURATION");
    for (const auto* other : {"NAME", "--clients", "--readers", "--hold", "--think"})
        options.forbidTogether("--scenario", other);
    options.number("--repeats", arguments.repeats, 1, 100, Text::tr("Default 3"));
    options.text("--duration", arguments.duration, Text::tr("Of each run; default 2s"), "DURATION");
    options.text("--csv", arguments.csv, Text::tr("Write a row for each point"), "FILE");
    options.flag("--json", arguments.json, Text::tr("Print JSON, with every run"));
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli

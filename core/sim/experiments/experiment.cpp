#include "lockscope/sim/experiments/experiment.h"

#include "lockscope/base/csv.h"
#include "lockscope/base/text.h"

namespace lockscope::sim {
namespace {

using Sweep = Experiment::Sweep;
using namespace std::chrono_literals;

double figureOf(const Figures& run, const QString& id)
{
    if (id == "waitP99Ms")
        return std::chrono::duration<double, std::milli>(run.waitP99SoFar()).count();
    return toJson(run)[id].toDouble();
}

QJsonValue valueAsJson(const Experiment& experiment, const Point& point)
{
    if (experiment.sweep == Sweep::Remedies)
        return remedyId(static_cast<Remedy>(point.value));
    return experiment.sweep == Sweep::Nothing ? QJsonValue() : point.value;
}

int largestValueOf(Sweep sweep)
{
    if (sweep == Sweep::Hold)
        return 60'000;
    return sweep == Sweep::Readers ? 100 : Scenario::maxClients;
}

/// Keeps the groups' proportions, and leaves none of them empty.
void setClientsInAll(Scenario& scenario, int total)
{
    int before = 0;
    for (const auto& group : scenario.groups)
        before += group.clients;
    int sharesGiven = 0;
    int given = 0;
    for (auto& group : scenario.groups) {
        sharesGiven += group.clients;
        group.clients = std::max(1, sharesGiven * total / std::max(before, 1) - given);
        given += group.clients;
    }
}

void vary(Scenario& scenario, Sweep sweep, int value)
{
    if (sweep == Sweep::Clients)
        setClientsInAll(scenario, value);
    if (sweep == Sweep::Remedies)
        applyRemedy(static_cast<Remedy>(value), scenario);
    for (auto& group : scenario.groups) {
        if (sweep == Sweep::Readers)
            group.readers = value;
        if (sweep == Sweep::Hold)
            group.hold = {Milliseconds(value)};
        if (sweep == Sweep::Shards)
            group.shards *= value;
    }
}

/// Recipes cannot share a path, and some leave folders behind.
void moveToOwnFolder(Group& group, bool keepsPaths)
{
    const auto folder =
        "/lockscope-experiment/" + group.recipeTitle().replace(QRegularExpression("[^-\\w]"), "_").toStdString();
    if (!keepsPaths || group.paths.empty())
        group.paths = {folder};
    else
        for (auto& path : group.paths)
            path.insert(0, folder);
}

} // namespace

QStringList sweepNames()
{
    return {"nothing", "clients", "hold", "readers", "shards", "remedies"};
}

std::vector<Experiment> builtInExperiments()
{
    return {{"herd-against-queue",
             Text::tr("Herd against queue, 2 to 200 clients"),
             {"exclusive", "queue"},
             Sweep::Clients,
             {2, 5, 10, 20, 50, 100, 200}},
            {"share-of-readers",
             Text::tr("Read/write lock against mutex, by the share of readers"),
             {"read-write", "mutex"},
             Sweep::Readers,
             {0, 50, 80, 95, 100},
             {.clients = 20, .hold = {10ms}}},
            {"written-against-library",
             Text::tr("Written recipes against the library's"),
             {"single-node", "flawed-herd", "plain-queue", "mutex"}}};
}

Experiment Experiment::whatIf(Scenario scenario)
{
    Experiment experiment{.name = scenario.name, .sweep = Sweep::Remedies};
    if (scenario.duration.count() > 0)
        experiment.duration = scenario.duration;
    experiment.scenario = std::move(scenario);
    experiment.setValues({});
    return experiment;
}

void Experiment::setValues(const QString& typed)
{
    if (sweep == Sweep::Remedies) {
        values.clear();
        for (const auto remedy : remediesFor(scenario.value_or(Scenario{.groups = {load}})))
            values.push_back(static_cast<int>(remedy));
        return;
    }
    static const QRegularExpression item(R"([^,;\s]+(?:\s+(?:ms|s)\b)?)",
                                         QRegularExpression::CaseInsensitiveOption);
    std::set<int> sorted;
    for (const auto& match : item.globalMatch(sweep == Sweep::Nothing ? QString() : QString(typed).remove('%'))) {
        bool isNumber = true;
        const auto value =
            sweep == Sweep::Hold ? parseDuration(match.captured()).count() : match.captured().toInt(&isNumber);
        const int least = sweep == Sweep::Clients || sweep == Sweep::Shards ? 1 : 0;
        const int most = largestValueOf(sweep);
        if (!isNumber || value < least || value > most)
            refuse(Text::tr("\"%1\" is not a value from %2 to %3.")
                       .arg(match.captured().left(40), valueText(least), valueText(most)));
        sorted.insert(static_cast<int>(value));
    }
    values.assign(sorted.begin(), sorted.end());
}

QString Experiment::valueText(int value) const
{
    if (sweep == Sweep::Remedies)
        return remedyTitle(static_cast<Remedy>(value), scenario.value_or(Scenario()));
    return sweep == Sweep::Hold ? durationArgument(Milliseconds(value)) : QString::number(value);
}

QString Experiment::sweepTitle() const
{
    switch (sweep) {
    case Sweep::Nothing: break;
    case Sweep::Clients: return Text::tr("Clients");
    case Sweep::Hold: return Text::tr("Hold time (ms)");
    case Sweep::Readers: return Text::tr("Readers (%)");
    case Sweep::Shards: return Text::tr("Shards");
    case Sweep::Remedies: return Text::tr("Remedy");
    }
    return {};
}

std::vector<Scenario> Experiment::scenarios() const
{
    if ((recipes.isEmpty() && !scenario) || (sweep != Sweep::Nothing && values.empty()))
        refuse(Text::tr("An experiment needs a recipe, and values for what it varies."));
    // An empty name keeps the scenario's own recipes.
    const auto chosen = recipes.isEmpty() ? QStringList{QString()} : recipes;
    if (static_cast<std::size_t>(chosen.size() * repeats) * std::max<std::size_t>(values.size(), 1) > maxRuns)
        refuse(Text::tr("An experiment may have at most %1 runs.").arg(maxRuns));
    if (duration < 100ms)
        refuse(Text::tr("Each run must last 100ms or more."));
    std::vector<Scenario> all;
    for (const auto& recipe : chosen) {
        // An overloaded server must not end sessions.
        auto base = scenario.value_or(Scenario{.name = name, .groups = {load}, .sessionTimeout = 30s});
        base.duration = duration;
        if (scenario && sweep == Sweep::Readers)
            setShareOfReads(base, 0);
        if (!recipes.isEmpty())
            for (auto& group : base.groups)
                group.setRecipe(recipe);
        for (const int value : sweep == Sweep::Nothing ? std::vector{0} : values) {
            auto& varied = all.emplace_back(base);
            vary(varied, sweep, value);
            for (auto& group : varied.groups)
                moveToOwnFolder(group, scenario.has_value());
            varied.check();
        }
    }
    return all;
}

std::vector<std::pair<QString, QString>> Experiment::figures() const
{
    std::vector<std::pair<QString, QString>> all{{"perSecond", Text::tr("Throughput (grants/s)")},
                                                 {"waitP99Ms", Text::tr("99% wait (ms)")},
                                                 {"wakeUpsPerGrant", Text::tr("Wake-ups per grant")}};
    if (scenario)
        all.emplace(all.begin() + 1, "waitP50Ms", Text::tr("Median wait (ms)"));
    return all;
}

Point::Spread Point::spreadOf(const QString& figure) const
{
    std::vector<double> numbers;
    for (const auto& run : runs)
        numbers.push_back(figureOf(run, figure));
    std::ranges::sort(numbers);
    return {(numbers[(numbers.size() - 1) / 2] + numbers[numbers.size() / 2]) / 2, numbers.front(),
            numbers.back()};
}

bool Point::waitsHaveSettled() const
{
    return std::ranges::all_of(runs, &Figures::waitsHaveSettled);
}

std::int64_t Point::violations() const
{
    std::int64_t count = 0;
    for (const auto& run : runs)
        count += run.verdicts.violations;
    return count;
}

Points runExperiment(const Experiment& experiment, const Stage& stage, const std::stop_token& stop,
                     const std::function<void(const Points&, int, int)>& onProgress,
                     const std::function<void(const Fidelity&)>& onFidelity)
{
    const auto scenarios = experiment.scenarios();
    const auto run = [&](Scenario scenario) {
        Simulation simulation(std::move(scenario), stage);
        const std::stop_callback onStop(stop, [&] { simulation.stop(); });
        while (!simulation.wait(1s)) {
        }
        simulation.throwIfFailed();
        return simulation.figures();
    };
    Points points;
    const int total = static_cast<int>(scenarios.size()) * experiment.repeats;
    onProgress(points, 0, total);
    // A server that has just started is slow until Java has compiled it.
    if (stage.sandbox)
        run({.groups = {{.paths = {"/lockscope-experiment/warm-up"}, .hold = {}}},
             .duration = std::min<Milliseconds>(experiment.duration, 2s)});
    if (experiment.scenario && experiment.scenario->measured && onFidelity) {
        auto unchanged = *experiment.scenario;
        unchanged.duration = experiment.duration;
        const auto figures = run(unchanged);
        if (!stop.stop_requested())
            onFidelity(Fidelity(unchanged, figures));
    }
    for (int done = 0; done < total;) {
        const auto index = static_cast<std::size_t>(done) % scenarios.size();
        auto figures = run(scenarios[index]);
        if (stop.stop_requested())
            break;
        const auto& values = experiment.values;
        if (index == points.size())
            points.push_back({figures.recipes, values.empty() ? 0 : values[index % values.size()]});
        points[index].runs.push_back(std::move(figures));
        onProgress(points, ++done, total);
    }
    return points;
}

QJsonObject toJson(const Experiment& experiment, const Points& points)
{
    QJsonArray entries;
    for (const auto& point : points) {
        QJsonArray runs;
        for (const auto& run : point.runs)
            runs.append(toJson(run));
        QJsonObject entry{{"recipe", point.recipe},
                          {"value", valueAsJson(experiment, point)},
                          {"waitsSettled", point.waitsHaveSettled()},
                          {"violations", qint64{point.violations()}},
                          {"runs", runs}};
        for (const auto& figure : experiment.figures()) {
            const auto spread = point.spreadOf(figure.first);
            entry[figure.first] =
                QJsonObject{{"median", spread.median}, {"least", spread.least}, {"most", spread.most}};
        }
        entries.append(entry);
    }
    return {{"experiment", experiment.name},
            {"sweep", sweepNames().at(static_cast<int>(experiment.sweep))},
            {"points", entries}};
}

QByteArray toCsv(const Experiment& experiment, const Points& points)
{
    QStringList names{"recipe", "sweep", "value", "runs"};
    for (const auto& figure : experiment.figures())
        names << figure.first << figure.first + "Least" << figure.first + "Most";
    auto csv = csvHeader(names << "waitsSettled"
                               << "violations");
    for (const auto& point : points) {
        QList<QJsonValue> cells{point.recipe, sweepNames().at(static_cast<int>(experiment.sweep)),
                                valueAsJson(experiment, point), static_cast<int>(point.runs.size())};
        for (const auto& figure : experiment.figures()) {
            const auto spread = point.spreadOf(figure.first);
            cells << spread.median << spread.least << spread.most;
        }
        csv += csvRow(cells << point.waitsHaveSettled() << qint64{point.violations()});
    }
    return csv;
}

} // namespace lockscope::sim

#include "lockscope/sim/experiment.h"

#include "lockscope/base/csv.h"
#include "lockscope/base/text.h"

namespace lockscope::sim {
namespace {

using Sweep = Experiment::Sweep;
using namespace std::chrono_literals;

[[noreturn]] void refuse(const QString& why)
{
    throw Error(Cause::BadArgument, why.toStdString());
}

double figureOf(const Figures& run, const QString& id)
{
    if (id == "waitP99Ms")
        return std::chrono::duration<double, std::milli>(run.waitP99SoFar()).count();
    return toJson(run)[id].toDouble();
}

} // namespace

QStringList sweepNames()
{
    return {"nothing", "clients", "hold", "readers"};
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

void Experiment::setValues(const QString& typed)
{
    static const QRegularExpression item(R"([^,;\s]+(?:\s+(?:ms|s)\b)?)",
                                         QRegularExpression::CaseInsensitiveOption);
    std::set<int> sorted;
    for (const auto& match : item.globalMatch(sweep == Sweep::Nothing ? QString() : QString(typed).remove('%'))) {
        bool isNumber = true;
        const auto value =
            sweep == Sweep::Hold ? parseDuration(match.captured()).count() : match.captured().toInt(&isNumber);
        const int least = sweep == Sweep::Clients ? 1 : 0;
        const int most = sweep == Sweep::Clients ? Scenario::maxClients : sweep == Sweep::Readers ? 100 : 60'000;
        if (!isNumber || value < least || value > most)
            refuse(Text::tr("\"%1\" is not a value from %2 to %3.")
                       .arg(match.captured().left(40), valueText(least), valueText(most)));
        sorted.insert(static_cast<int>(value));
    }
    values.assign(sorted.begin(), sorted.end());
}

QString Experiment::valueText(int value) const
{
    return sweep == Sweep::Hold ? durationArgument(Milliseconds(value)) : QString::number(value);
}

QString Experiment::sweepTitle() const
{
    return sweep == Sweep::Clients ? Text::tr("Clients")
           : sweep == Sweep::Hold  ? Text::tr("Hold time (ms)")
                                   : Text::tr("Readers (%)");
}

std::vector<Scenario> Experiment::scenarios() const
{
    if (recipes.isEmpty() || (sweep != Sweep::Nothing && values.empty()))
        refuse(Text::tr("An experiment needs a recipe, and values for what it varies."));
    if (static_cast<std::size_t>(recipes.size() * repeats) * std::max<std::size_t>(values.size(), 1) > maxRuns)
        refuse(Text::tr("An experiment may have at most %1 runs.").arg(maxRuns));
    if (duration < 100ms)
        refuse(Text::tr("Each run must last 100ms or more."));
    std::vector<Scenario> all;
    for (const auto& recipe : recipes) {
        auto group = load;
        group.setRecipe(recipe);
        for (const int value : sweep == Sweep::Nothing ? std::vector{0} : values) {
            group.clients = sweep == Sweep::Clients ? value : load.clients;
            group.readers = sweep == Sweep::Readers ? value : load.readers;
            group.hold = sweep == Sweep::Hold ? TimeRange{Milliseconds(value)} : load.hold;
            // Recipes cannot share a path, and some leave folders behind.
            group.paths = {"/lockscope-experiment/" +
                           group.recipeTitle().replace(QRegularExpression("[^-\\w]"), "_").toStdString()};
            // An overloaded server must not end sessions.
            all.push_back({.name = name, .groups = {group}, .duration = duration, .sessionTimeout = 30s});
            all.back().check();
        }
    }
    return all;
}

std::vector<std::pair<QString, QString>> experimentFigures()
{
    return {{"perSecond", Text::tr("Throughput (grants/s)")},
            {"waitP99Ms", Text::tr("99% wait (ms)")},
            {"wakeUpsPerGrant", Text::tr("Wake-ups per grant")}};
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
                     const std::function<void(const Points&, int, int)>& onProgress)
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
             .duration = experiment.duration});
    for (int done = 0; done < total;) {
        const auto index = static_cast<std::size_t>(done) % scenarios.size();
        auto figures = run(scenarios[index]);
        if (stop.stop_requested())
            break;
        if (index == points.size())
            points.push_back({figures.recipes, experiment.values.empty()
                                                   ? 0
                                                   : experiment.values[index % experiment.values.size()]});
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
                          {"value", experiment.sweep == Sweep::Nothing ? QJsonValue() : point.value},
                          {"waitsSettled", point.waitsHaveSettled()},
                          {"violations", qint64{point.violations()}},
                          {"runs", runs}};
        for (const auto& figure : experimentFigures()) {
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
    for (const auto& figure : experimentFigures())
        names << figure.first << figure.first + "Least" << figure.first + "Most";
    auto csv = csvHeader(names << "waitsSettled"
                               << "violations");
    for (const auto& point : points) {
        QList<QJsonValue> cells{point.recipe, sweepNames().at(static_cast<int>(experiment.sweep)),
                                experiment.sweep == Sweep::Nothing ? QJsonValue() : point.value,
                                static_cast<int>(point.runs.size())};
        for (const auto& figure : experimentFigures()) {
            const auto spread = point.spreadOf(figure.first);
            cells << spread.median << spread.least << spread.most;
        }
        csv += csvRow(cells << point.waitsHaveSettled() << qint64{point.violations()});
    }
    return csv;
}

} // namespace lockscope::sim

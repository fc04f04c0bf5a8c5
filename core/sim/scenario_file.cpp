#include "lockscope/sim/scenario_file.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "lockscope/base/times.h"
#include "lockscope/zk/path.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace lockscope::sim {
namespace {

using namespace std::chrono_literals;

int count(Fields& fields, const QString& name, int fallback, int least, int most)
{
    return static_cast<int>(fields.integer(name, fallback, least, most));
}

TimeRange readRange(Fields& fields, const QString& name, TimeRange range)
{
    const bool hasLimit = fields.has(name + "UpTo");
    range = {fields.duration(name, range.least), fields.duration(name + "UpTo", range.upTo)};
    if (hasLimit && range.upTo < range.least)
        fields.refuse(name + "UpTo", Text::tr("must not be shorter than \"%1\".").arg(name));
    return range;
}

QStringList shardByNames()
{
    return {"client", "turn"};
}

std::vector<double> readFactors(Fields& fields, const QString& name, const std::vector<double>& fallback)
{
    constexpr std::size_t maxFactors = 1000;
    auto factors = fields.has(name) ? fields.numbers(name, 0, 1000) : fallback;
    if (factors.size() > maxFactors)
        fields.refuse(name, Text::tr("expected at most %1 numbers.").arg(maxFactors));
    return factors;
}

std::optional<Measurement> readMeasurement(Fields& scenario)
{
    constexpr double most = 1e12;
    std::optional<Measurement> measured;
    for (auto& fields : scenario.objects("measured")) {
        measured = {fields.number("perSecond", 0, 0, most),
                    Micros(qRound64(fields.number("waitP50Ms", 0, 0, most) * 1000))};
        fields.finish();
    }
    return measured;
}

Group readGroup(Fields& fields, Group group)
{
    group.label = fields.text("label", group.label);
    if (group.label.isEmpty() || group.label.size() > 60)
        fields.refuse("label", Text::tr("expected 1 to 60 characters."));
    if (fields.has("script")) {
        group.script =
            script::Script::fromText(fields.text("recipe", "script"), fields.lines("script").join('\n'));
        group.recipe = Recipe::Queue;
    } else if (fields.has("recipe")) {
        // A scenario must not make Lockscope read other files.
        const auto name = fields.text("recipe").toLower();
        fields.parsed("recipe", [&] {
            group.setRecipe(
                recipeChoices().contains(name) ? name : fromUtf8(recipeName(parseRecipe(name.toStdString()))));
        });
    }
    if (fields.has("path"))
        group.paths.clear();
    for (const auto& path : fields.texts("path"))
        group.paths.push_back(fields.parsed("path", [&] {
            return checked({Recipe::Mutex, path.toStdString()}).path;
        }));
    if (group.paths.size() > 10)
        fields.refuse("path", Text::tr("a client takes at most 10 locks."));
    group.prefix = fields.text("prefix", QString::fromStdString(group.prefix)).toStdString();
    fields.parsed("prefix", [&] { return group.specs(); });
    group.leases = count(fields, "leases", group.leases, 1, Scenario::maxClients);
    group.clients = count(fields, "clients", group.clients, 0, Scenario::maxClients);
    group.sessions = count(fields, "sessions", group.sessions, 0, Scenario::maxClients);
    group.readers = count(fields, "readers", group.readers, 0, 100);
    group.stuck = count(fields, "stuck", group.stuck, 0, Scenario::maxClients);
    group.rounds = count(fields, "rounds", group.rounds, 0, INT_MAX);
    group.hold = readRange(fields, "hold", group.hold);
    group.think = readRange(fields, "think", group.think);
    group.holdFactors = readFactors(fields, "holdFactors", group.holdFactors);
    group.thinkFactors = readFactors(fields, "thinkFactors", group.thinkFactors);
    group.mixed = fields.flag("mixed", group.mixed);
    group.shards = count(fields, "shards", group.shards, 1, Group::maxShards);
    fields.parsed("shards", [&] { return group.specs(); });
    group.shardBy =
        static_cast<Group::ShardBy>(fields.choice("shardBy", shardByNames(), static_cast<int>(group.shardBy)));
    return group;
}

PlannedFault readFault(Fields& fields)
{
    if (!fields.has("kind"))
        fields.refuse("kind", Text::tr("expected one of: %1.").arg(faultNames().join(", ")));
    if (fields.has("at") == fields.has("every"))
        fields.refuse("every", Text::tr("give either \"at\" or \"every\"."));
    const bool repeats = fields.has("every");
    const PlannedFault fault{static_cast<Fault>(fields.choice("kind", faultNames(), 0)), fields.duration("at", {}),
                             fields.duration("every", {}), fields.duration("lasting", {})};
    if (repeats && fault.every < 10ms)
        fields.refuse("every", Text::tr("expected at least 10ms."));
    fields.finish();
    return fault;
}

void writeRange(QJsonObject& object, const QString& name, TimeRange range)
{
    object[name] = durationArgument(range.least);
    if (range.upTo > range.least)
        object[name + "UpTo"] = durationArgument(range.upTo);
}

void writeFactors(QJsonObject& object, const QString& name, const std::vector<double>& factors)
{
    QJsonArray numbers;
    for (const double factor : factors)
        numbers.append(factor);
    if (!numbers.isEmpty())
        object[name] = numbers;
}

QJsonObject toJson(const Group& group)
{
    QJsonArray paths;
    for (const auto& path : group.paths)
        paths.append(QString::fromStdString(path));
    QJsonObject object{{"label", group.label},
                       {"recipe", group.recipeTitle()},
                       {"path", paths.size() == 1 ? paths.first() : QJsonValue(paths)},
                       {"prefix", QString::fromStdString(group.prefix)},
                       {"leases", group.leases},
                       {"clients", group.clients},
                       {"sessions", group.sessions},
                       {"readers", group.readers},
                       {"stuck", group.stuck},
                       {"rounds", group.rounds},
                       {"mixed", group.mixed},
                       {"shards", group.shards},
                       {"shardBy", shardByNames().at(static_cast<int>(group.shardBy))}};
    if (group.script)
        object["script"] = QJsonArray::fromStringList(group.script->text.split('\n'));
    writeRange(object, "hold", group.hold);
    writeRange(object, "think", group.think);
    writeFactors(object, "holdFactors", group.holdFactors);
    writeFactors(object, "thinkFactors", group.thinkFactors);
    return object;
}

QJsonObject toJson(const PlannedFault& fault)
{
    const bool repeats = fault.every.count() > 0;
    return {{"kind", faultNames().at(static_cast<int>(fault.kind))},
            {repeats ? "every" : "at", durationArgument(repeats ? fault.every : fault.at)},
            {"lasting", durationArgument(fault.lasting)}};
}

} // namespace

QStringList builtInScenarios()
{
    return {"demo", "fifty-threads", "stock", "herd", "readers-writers", "stuck-holder", "deadlock", "chaos"};
}

Scenario loadScenario(const QString& nameOrFile)
{
    const auto name = nameOrFile.trimmed().toLower();
    const auto file = builtInScenarios().contains(name) ? ":/scenarios/" + name + ".json" : nameOrFile;
    if (!QFileInfo::exists(file))
        throw FileError(
            file, Text::tr("no such file, nor a built-in scenario (%1).").arg(builtInScenarios().join(", ")));
    auto fields = Fields::load(file, Scenario::formatVersion);
    Scenario scenario{fields.text("name", QFileInfo(file).completeBaseName()),
                      translatedData("Scenarios", fields.text("description"))};
    const auto common = readGroup(fields, {});
    scenario.groups.clear();
    for (auto& entry : fields.objects("groups")) {
        scenario.groups.push_back(readGroup(entry, common));
        entry.finish();
    }
    const bool hasGroups = !scenario.groups.empty();
    if (!hasGroups)
        scenario.groups.push_back(common);
    for (auto& entry : fields.objects("faults"))
        scenario.faults.push_back(readFault(entry));
    scenario.duration = fields.duration("duration", {});
    scenario.sessionTimeout = fields.duration("sessionTimeout", scenario.sessionTimeout);
    if (scenario.sessionTimeout < 100ms || scenario.sessionTimeout > 24h)
        fields.refuse("sessionTimeout", Text::tr("expected 100ms to 24h."));
    scenario.tasks = count(fields, "tasks", 0, 0, INT_MAX);
    if (fields.has("stock"))
        scenario.stock = count(fields, "stock", 0, 0, INT_MAX);
    scenario.servers = count(fields, "servers", 1, 1, 3);
    if (scenario.servers == 2)
        fields.refuse("servers", Text::tr("expected 1 or 3."));
    scenario.seed = fields.integer("seed", 1, 0, qint64{1} << 53);
    scenario.locking = fields.flag("locking", true);
    scenario.fencing = fields.flag("fencing", true);
    scenario.speed = fields.number("speed", 1, Scenario::leastSpeed, Scenario::mostSpeed);
    scenario.measured = readMeasurement(fields);
    fields.finish();
    const auto* fieldOfOneGroup = common.paths.size() > 1 ? "path" : "clients";
    fields.parsed(hasGroups ? "groups" : fieldOfOneGroup, [&] { scenario.check(); });
    return scenario;
}

void saveScenario(const QString& file, const Scenario& scenario)
{
    QJsonArray groups;
    for (const auto& group : scenario.groups)
        groups.append(toJson(group));
    QJsonArray faults;
    for (const auto& fault : scenario.faults)
        faults.append(toJson(fault));
    auto object = groups.size() == 1 ? groups.first().toObject() : QJsonObject{{"groups", groups}};
    object["version"] = Scenario::formatVersion;
    object["name"] = scenario.name;
    object["description"] = scenario.description;
    object["faults"] = faults;
    object["duration"] = durationArgument(scenario.duration);
    object["sessionTimeout"] = durationArgument(scenario.sessionTimeout);
    object["tasks"] = scenario.tasks;
    if (scenario.stock)
        object["stock"] = *scenario.stock;
    object["servers"] = scenario.servers;
    object["seed"] = scenario.seed;
    object["locking"] = scenario.locking;
    object["fencing"] = scenario.fencing;
    object["speed"] = scenario.speed;
    if (scenario.measured)
        object["measured"] = scenario.measured->toJson();
    saveFile(file, QJsonDocument(object).toJson());
}

} // namespace lockscope::sim

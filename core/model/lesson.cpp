#include "lockscope/model/lesson.h"

#include "lockscope/base/json_file.h"
#include "lockscope/model/properties.h"
#include "lockscope/zk/detail/path.h"

#include <QDir>
#include <algorithm>

namespace lockscope::model {
namespace {

Setup readSetup(Fields& fields, Setup setup)
{
    if (fields.has("recipe"))
        setup.recipe = fields.parsed("recipe", [&] { return parseRecipe(fields.text("recipe").toStdString()); });
    setup.flaw = static_cast<Flaw>(fields.choice("flaw", flawNames(), 0));
    setup.clients = static_cast<int>(fields.integer("clients", setup.clients, 1, Setup::maxClients));
    for (const auto& path : fields.texts("paths"))
        setup.paths.push_back(fields.parsed("paths", [&] { return zk::cleanPath(path.toStdString()); }));
    setup.fencing = fields.flag("fencing", true);
    fields.parsed("flaw", [&] { return World(setup); });
    return setup;
}

} // namespace

std::map<QString, int> factsOf(const World& world)
{
    int reading = 0;
    int writing = 0;
    int waiting = 0;
    int readersWaiting = 0;
    for (std::size_t client = 0; client < world.size(); ++client) {
        const auto& actor = world.actor(client);
        if (actor.holding())
            ++(actor.holding()->mode() == Mode::Shared ? reading : writing);
        if (actor.waiting() && actor.waiting()->status().step == locks::Step::Wait) {
            ++waiting;
            readersWaiting += actor.waiting()->mode() == Mode::Shared;
        }
    }
    const auto stuck = world.nextTraffic() ? std::nullopt : findStuck(world);
    const auto& tally = world.tally();
    return {{"grants", tally.grants},
            {"wakeUps", tally.wakeUps},
            {"expiries", tally.expiries},
            {"staleWritesTaken", tally.staleWritesTaken},
            {"reading", reading},
            {"writing", writing},
            {"waiting", waiting},
            {"readersWaiting", readersWaiting},
            {"clashes", findClash(world).has_value()},
            {"orphans", findOrphan(world).has_value()},
            {"stuck", stuck ? static_cast<int>(stuck->clients.size()) : 0}};
}

bool Lesson::isReachedIn(const World& world) const
{
    const auto facts = factsOf(world);
    return std::all_of(goal.begin(), goal.end(),
                       [&](const auto& wanted) { return facts.at(wanted.first) >= wanted.second; });
}

Lesson loadLesson(const QString& file)
{
    auto fields = Fields::load(file, Lesson::formatVersion);
    Lesson lesson{QFileInfo(file).baseName().section('-', 1),
                  fields.text("title"),
                  fields.text("introduction"),
                  fields.text("task"),
                  fields.text("hint"),
                  fields.text("conclusion"),
                  readSetup(fields, {})};
    for (const auto& name : fields.texts("moves"))
        lesson.moves.push_back(fields.parsed("moves", [&] { return Move::parse(name + " A").kind; }));
    lesson.manualTraffic = fields.flag("manualTraffic", false);
    lesson.offersReentry = fields.flag("reentry", false);
    lesson.isFreePlay = fields.flag("freePlay", false);
    QStringList facts;
    for (const auto& fact : factsOf(World(lesson.setup)))
        facts << fact.first;
    for (auto& part : fields.objects("goal")) {
        for (const auto& fact : facts)
            if (part.has(fact))
                lesson.goal[fact] = static_cast<int>(part.integer(fact, 0, 1, 1000));
        part.finish();
    }
    for (const auto& move : fields.texts("solution"))
        lesson.solution.push_back(fields.parsed("solution", [&] { return Move::parse(move); }));
    for (auto& remedy : fields.objects("remedy")) {
        lesson.remedy = readSetup(remedy, lesson.setup);
        lesson.remedyOrdersLocks = remedy.flag("orderLocks", false);
        lesson.remedyTitle = remedy.text("title");
        lesson.remedyConclusion = remedy.text("conclusion");
        remedy.finish();
    }
    fields.finish();
    return lesson;
}

std::vector<Lesson> builtInLessons()
{
    std::vector<Lesson> lessons;
    for (const auto& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        lessons.push_back(loadLesson(file.filePath()));
    return lessons;
}

} // namespace lockscope::model

#include "lockscope/model/lesson.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"

#include <QDir>

namespace lockscope::model {
namespace {

using script::Script;

constexpr qsizetype maxLessonMoves = 200;

QString prose(Fields& fields, const QString& name)
{
    const auto text = fields.text(name);
    if (text.isEmpty() || text.size() > 2000)
        fields.refuse(name, Text::tr("expected 1 to %1 characters.").arg(2000));
    return translatedData("Lessons", text);
}

/// The name of a recipe that comes with Lockscope, or the lines of a script.
QString readRecipe(Fields& fields, const QString& name)
{
    const auto lines = fields.lines(name);
    const bool isName = lines.size() == 1 && script::builtInScripts().contains(lines[0].trimmed().toLower());
    return isName ? script::scriptText(lines[0].trimmed()) : lines.join('\n');
}

std::vector<Move> readMoves(Fields& fields, const QString& name)
{
    const auto texts = fields.texts(name);
    if (texts.size() > maxLessonMoves)
        fields.refuse(name, Text::tr("there may be at most %1.").arg(maxLessonMoves));
    std::vector<Move> moves;
    for (const auto& text : texts)
        moves.push_back(fields.parsed(name, [&] { return Move::parse(text); }));
    return moves;
}

/// Like `Fields::parsed`, but it also blames the field for a ScriptError.
auto blaming(Fields& fields, const QString& name, const auto& work)
{
    try {
        return fields.parsed(name, work);
    } catch (const script::ScriptError& error) {
        fields.refuse(name, Text::tr("line %1: %2").arg(error.line).arg(error.cause));
    }
}

void playOrRefuse(History& history, const Move& move, bool settles)
{
    if (!(settles ? history.playAndSettle(move) : history.play(move)))
        refuse(Text::tr("the move \"%1\" is not possible at that point.").arg(move.text()));
}

void readExercise(Fields& fields, Lesson::Exercise& exercise)
{
    exercise.task = prose(fields, "task");
    for (const auto& hint : fields.texts("hints"))
        exercise.hints << translatedData("Lessons", hint);
    exercise.conclusion = prose(fields, "conclusion");
}

void readIdea(Fields& fields, Lesson& lesson)
{
    lesson.idea = {prose(fields, "text"), fields.has("recipe") ? readRecipe(fields, "recipe") : lesson.recipe};
    for (auto& step : fields.objects("steps")) {
        lesson.idea.scenes.push_back({readMoves(step, "moves"), prose(step, "say")});
        step.finish();
    }
    if (!lesson.idea.scenes.empty())
        blaming(fields, "steps", [&] { return lesson.demonstration(); });
    fields.finish();
}

Lesson::Break readBreak(Fields& fields, const World& start)
{
    Lesson::Break exercise;
    readExercise(fields, exercise);
    exercise.manualDelivery = fields.flag("manualDelivery", false);
    for (auto& part : fields.objects("goal")) {
        for (const auto& fact : factsOf(start))
            if (part.has(fact.first))
                exercise.goal[fact.first] = static_cast<int>(part.integer(fact.first, 0, 1, 1000));
        part.finish();
    }
    if (exercise.isReachedIn(start))
        fields.refuse("goal", Text::tr("expected a goal that is not reached before the first move."));
    exercise.solution = readMoves(fields, "solution");
    blaming(fields, "solution", [&] {
        if (!exercise.solution.empty() && !exercise.isReachedIn(exercise.solvedIn(start.setup()).world()))
            refuse(Text::tr("these moves do not reach the goal."));
    });
    fields.finish();
    return exercise;
}

Lesson::Mend readMend(Fields& fields)
{
    Lesson::Mend exercise;
    readExercise(fields, exercise);
    exercise.solution = readRecipe(fields, "solution");
    exercise.clients = static_cast<int>(fields.integer("clients", 3, 1, Setup::maxClients));
    auto& bounds = exercise.bounds;
    bounds.kinds.clear();
    for (const auto& name : fields.texts("faults"))
        bounds.kinds.push_back(fields.parsed("faults", [&] { return parseFaultKind(name); }));
    bounds.readers = bounds.demands.readersShare = fields.flag("readers", false);
    bounds.reentrant = fields.flag("reentrant", false);
    bounds.demands.fair = fields.flag("fair", false);
    for (const auto& name : fields.texts("holderOwns")) {
        if (name.isEmpty() || name.startsWith('/'))
            fields.refuse("holderOwns", Text::tr("expected names below the lock's path, with no slash in front."));
        bounds.demands.ownedNodes.push_back(name.toStdString());
    }
    bounds.demands.noHerd = fields.flag("noHerd", false);
    fields.finish();
    return exercise;
}

QStringList builtInFiles()
{
    QStringList files;
    for (const auto& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        files << file.filePath();
    return files;
}

QString idOfBuiltIn(const QString& file)
{
    return QFileInfo(file).baseName().section('-', 1);
}

} // namespace

bool Lesson::Break::isReachedIn(const World& world) const
{
    const auto facts = factsOf(world);
    return std::ranges::all_of(goal, [&](const auto& wanted) { return facts.at(wanted.first) >= wanted.second; });
}

std::optional<std::size_t> Lesson::Break::firstReachedIn(const History& history) const
{
    for (std::size_t position = 1; position <= history.position(); ++position)
        if (isReachedIn(history.worldAt(position)))
            return position;
    return {};
}

History Lesson::Break::solvedIn(const Setup& setup) const
{
    History history(setup);
    for (const auto& move : solution)
        playOrRefuse(history, move, !manualDelivery);
    while (!isReachedIn(history.world()) && history.step()) {
    }
    return history;
}

QString Lesson::Break::conclusionIn(const World& world) const
{
    auto text = conclusion;
    for (const auto& fact : factsOf(world))
        text.replace('{' + fact.first + '}', QString::number(fact.second));
    return text;
}

std::pair<History, std::vector<std::size_t>> Lesson::demonstration() const
{
    History history({Script::fromText(id, idea.recipe), clients});
    std::vector<std::size_t> ends;
    for (const auto& step : idea.scenes) {
        for (const auto& move : step.moves)
            playOrRefuse(history, move, true);
        ends.push_back(history.length());
    }
    return {std::move(history), std::move(ends)};
}

Lesson loadLesson(const QString& file)
{
    auto fields = Fields::load(file, Lesson::formatVersion);
    // A teacher's lesson must not share its progress with one of ours.
    Lesson lesson{file.startsWith(':') ? idOfBuiltIn(file) : "file-" + QFileInfo(file).completeBaseName(),
                  prose(fields, "title"), readRecipe(fields, "recipe"),
                  static_cast<int>(fields.integer("clients", 2, 1, Setup::maxClients))};
    for (const auto& name : fields.texts("moves"))
        lesson.moves.push_back(fields.parsed("moves", [&] { return Move::parse(name + " A").kind; }));
    lesson.offersReentry = fields.flag("reentry", false);
    if (!fields.has("idea"))
        fields.refuse("idea", Text::tr("every lesson needs one, with a text."));
    for (auto& idea : fields.objects("idea"))
        readIdea(idea, lesson);
    for (auto& part : fields.objects("break"))
        lesson.breaking = readBreak(part, blaming(fields, "recipe", [&] {
                                        return World({Script::fromText(lesson.id, lesson.recipe), lesson.clients});
                                    }));
    for (auto& part : fields.objects("mend"))
        lesson.mending = readMend(part);
    fields.finish();
    return lesson;
}

std::vector<Lesson> builtInLessons()
{
    std::vector<Lesson> lessons;
    for (const auto& file : builtInFiles())
        lessons.push_back(loadLesson(file));
    return lessons;
}

Lesson lessonNamed(const QString& nameOrFile)
{
    QStringList ids;
    for (const auto& file : builtInFiles()) {
        ids << idOfBuiltIn(file);
        if (const auto name = nameOrFile.trimmed().toLower(); name == ids.last() || name.toInt() == ids.size())
            return loadLesson(file);
    }
    if (!QFileInfo::exists(nameOrFile))
        throw FileError(
            nameOrFile,
            Text::tr("no such file, nor a lesson that comes with Lockscope (%1).").arg(ids.join(", ")));
    return loadLesson(nameOrFile);
}

} // namespace lockscope::model

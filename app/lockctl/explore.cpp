#include "commands.h"
#include "support/connection.h"
#include "support/terminal.h"

#include "lockscope/base/text.h"
#include "lockscope/model/lesson.h"
#include "lockscope/model/narrator.h"
#include "lockscope/model/schedule_file.h"

namespace lockscope::cli {
namespace {

struct ExploreArguments {
    Typed recipe;
    Typed flaw;
    Typed script;
    Typed lesson;
    Typed faultKinds;
    std::optional<int> clients;
    std::optional<int> faults;
    std::optional<int> turns;
    std::optional<int> leases;
    std::optional<int> maxStates;
    Typed save;
    bool json = false;
};

std::pair<model::Setup, model::Bounds> searchOf(const ExploreArguments& arguments)
{
    model::Setup setup;
    model::Bounds bounds;
    if (arguments.lesson) {
        const auto lesson = model::lessonNamed(fromUtf8(*arguments.lesson));
        if (!lesson.mending)
            refuse(Text::tr("That lesson has nothing to mend."));
        setup.clients = lesson.mending->clients;
        bounds = lesson.mending->bounds;
    }
    if (arguments.faultKinds) {
        bounds.kinds.clear();
        for (const auto& name :
             fromUtf8(*arguments.faultKinds).split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts))
            bounds.kinds.push_back(model::parseFaultKind(name));
    }
    bounds.faults = arguments.faults.value_or(bounds.faults);
    bounds.turns = arguments.turns.value_or(bounds.turns);
    if (arguments.maxStates)
        bounds.maxStates = static_cast<std::size_t>(*arguments.maxStates);

    if (arguments.script)
        setup.script = script::Script::load(fromUtf8(*arguments.script));
    else if (arguments.recipe)
        setup.recipe = parseRecipe(*arguments.recipe);
    else
        refuse(Text::tr("Name one of the library's recipes with --recipe, or a written one with --script."));
    setup.flaw = model::parseFlaw(fromUtf8(arguments.flaw.value_or("none")));
    setup.clients = arguments.clients.value_or(setup.clients);
    setup.leases = arguments.leases.value_or(setup.leases);
    return {setup, bounds};
}

void report(const model::Exploration& result, const model::History& counterexample, bool json)
{
    QJsonArray steps;
    QList<QStringList> rows;
    for (std::size_t index = 0; index < counterexample.length(); ++index) {
        const auto& world = counterexample.worldAt(index);
        const auto& move = counterexample.moveAt(index);
        const auto title = model::moveTitle(world, move);
        QJsonObject step{{"move", move.text()}, {"text", title}};
        rows.append({QString::number(index + 1).rightJustified(3), title});
        if (world.setup().script && move.kind == model::Move::Kind::Apply) {
            step["line"] = world.actor(move.client).line();
            rows.last() << Text::tr("line %1").arg(step["line"].toInt());
        }
        steps.append(step);
    }
    if (json)
        sayJson({{"states", static_cast<qint64>(result.states)},
                 {"exhausted", result.exhausted},
                 {"proved", result.exhausted ? result.proof : QJsonValue()},
                 {"property", result.breach ? result.breach->id() : QJsonValue()},
                 {"message", result.breach ? result.failureText() : QJsonValue()},
                 {"counterexample", result.breach ? steps : QJsonValue()}});
    else if (result.breach)
        say(tabulate(rows) + '\n' +
            Text::tr("%1 Found after %2 states.")
                .arg(escapeForDisplay(result.failureText().toStdString()), QString::number(result.states)));
    else if (result.exhausted)
        say(result.proof);
    if (!result.breach && !result.exhausted)
        remark(
            Text::tr("The search stopped unfinished after %1 states, so nothing is proved.").arg(result.states));
}

int explore(const ExploreArguments& arguments)
{
    const auto [setup, bounds] = searchOf(arguments);
    const Interruption interruption;
    const auto result = model::check(setup, bounds, interruption.token(),
                                     [](std::size_t states) { showProgress(Text::tr("%1 states").arg(states)); });
    showProgress({});
    const model::History counterexample(result.setup, result.counterexample);
    report(result, counterexample, arguments.json);
    if (result.breach && arguments.save)
        model::saveSchedule(fromUtf8(*arguments.save), counterexample);
    return result.exhausted ? Done : No;
}

} // namespace

void addExplore(CommandLine& commandLine)
{
    static ExploreArguments arguments;
    auto options =
        commandLine.add("explore", Text::tr("Search every schedule of a recipe for a failure"),
                        "--script mine.lua --fault-kinds crash,lose-reply", [] { return explore(arguments); });
    options.text("--recipe", arguments.recipe, Text::tr("One of the library's recipes"), "NAME");
    options.suggest(recipeNames);
    options.text("--flaw", arguments.flaw, Text::tr("no-recheck, sort-by-name or blind-retry"), "NAME");
    options.suggest(model::flawNames);
    options.text("--script", arguments.script, Text::tr("A recipe in Lua: a file, or a name such as plain-queue"),
                 "FILE");
    options.text("--fault-kinds", arguments.faultKinds,
                 Text::tr("For a script: crash (the default), lose-reply, cancel, delete, freeze"), "LIST");
    options.suggest([] { return QStringList{"crash", "lose-reply", "cancel", "delete", "freeze"}; });
    options.text("--lesson", arguments.lesson,
                 Text::tr("Mark the script by this lesson's Check: a number, an id or a file"), "LESSON");
    options.number("--clients", arguments.clients, 1, 6, Text::tr("1 to 6; default 3"));
    options.number("--turns", arguments.turns, 1, 6, Text::tr("How often each client takes the lock; default 1"));
    options.number("--faults", arguments.faults, 0, 6, Text::tr("0 to 6; default 1"));
    options.number("--leases", arguments.leases, 1, 6, Text::tr("A semaphore's limit; default 2"));
    options.number("--max-states", arguments.maxStates, 1, INT_MAX,
                   Text::tr("Stop unfinished here; default 5000000"));
    options.text("--save", arguments.save, Text::tr("Write a counterexample for the Learn tab"), "FILE");
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    for (const auto* ofLibrary : {"--recipe", "--flaw", "--leases"})
        for (const auto* ofScript : {"--script", "--fault-kinds", "--lesson"})
            options.forbidTogether(ofLibrary, ofScript);
}

} // namespace lockscope::cli

#include "commands.h"
#include "support/terminal.h"

#include "lockscope/model/explorer.h"
#include "lockscope/model/history.h"
#include "lockscope/model/narrator.h"
#include "lockscope/model/schedule_file.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lockscope::cli {
namespace {

struct ExploreArguments {
    std::string recipe;
    Typed flaw;
    std::optional<int> clients;
    std::optional<int> faults;
    std::optional<int> leases;
    std::optional<int> maxStates;
    Typed save;
    bool json = false;
};

int explore(const ExploreArguments& arguments)
{
    const model::Setup setup{.recipe = parseRecipe(arguments.recipe),
                             .flaw = model::parseFlaw(QString::fromStdString(arguments.flaw.value_or("none"))),
                             .clients = arguments.clients.value_or(3),
                             .leases = arguments.leases.value_or(2)};
    const Interruption interruption;
    const auto result = model::explore(
        setup,
        {.faults = arguments.faults.value_or(1),
         .maxStates = static_cast<std::size_t>(arguments.maxStates.value_or(5'000'000))},
        interruption.token(), [](std::size_t states) { showProgress(Text::tr("%1 states").arg(states)); });
    showProgress({});

    model::History history(setup);
    QJsonArray steps;
    QList<QStringList> rows;
    for (const auto& move : result.counterexample) {
        const auto title = model::moveTitle(history.world(), move);
        history.play(move);
        steps.append(QJsonObject{{"move", move.text()}, {"text", title}});
        rows.append({QString::number(history.length()).rightJustified(3), title});
    }
    if (arguments.json)
        sayJson({{"states", static_cast<qint64>(result.states)},
                 {"exhausted", result.exhausted},
                 {"property", result.breach ? result.breach->id() : QJsonValue()},
                 {"counterexample", result.breach ? steps : QJsonValue()}});
    else if (result.breach)
        say(tabulate(rows) + '\n' +
            Text::tr("%1: %2 Found after %3 states.")
                .arg(result.breach->title(), result.breach->text())
                .arg(result.states));
    else
        say((result.exhausted ? Text::tr("No failure in any schedule: %1 states.")
                              : Text::tr("Stopped unfinished after %1 states, with no failure so far."))
                .arg(result.states));
    if (result.breach && arguments.save)
        model::saveSchedule(QString::fromStdString(*arguments.save), history);
    return result.breach ? No : Done;
}

} // namespace

void addExplore(CommandLine& commandLine)
{
    static ExploreArguments arguments;
    auto options = commandLine.add("explore", Text::tr("Search every schedule of a recipe for a failure"),
                                   "--recipe mutex --flaw no-recheck", [] { return explore(arguments); });
    options.requiredText("--recipe", arguments.recipe, Text::tr("The recipe"), "NAME");
    options.text("--flaw", arguments.flaw, Text::tr("no-recheck, sort-by-name or blind-retry"), "NAME");
    options.number("--clients", arguments.clients, 1, 6, Text::tr("1 to 6; default 3"));
    options.number("--faults", arguments.faults, 0, 6, Text::tr("0 to 6; default 1"));
    options.number("--leases", arguments.leases, 1, 6, Text::tr("A semaphore's limit; default 2"));
    options.number("--max-states", arguments.maxStates, 1, INT_MAX,
                   Text::tr("Stop unfinished here; default 5000000"));
    options.text("--save", arguments.save, Text::tr("Write a counterexample for the Learn tab"), "FILE");
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
}

} // namespace lockscope::cli

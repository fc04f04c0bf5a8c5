#include "commands.h"
#include "terminal.h"

#include "lockscope/model/explorer.h"
#include "lockscope/model/history.h"
#include "lockscope/model/narrator.h"
#include "lockscope/model/schedule_file.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lockscope::cli {

int explore(const ExploreArguments& arguments)
{
    const model::Setup setup{.recipe = parseRecipe(arguments.recipe),
                             .flaw = model::parseFlaw(QString::fromStdString(arguments.flaw)),
                             .clients = arguments.clients,
                             .leases = arguments.leases};
    const Interruption interruption;
    const auto result =
        model::explore(setup, {.faults = arguments.faults, .maxStates = arguments.maxStates}, interruption.token(),
                       [](std::size_t states) { showProgress(Text::tr("%1 states").arg(states)); });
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

} // namespace lockscope::cli

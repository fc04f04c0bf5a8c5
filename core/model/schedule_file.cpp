#include "lockscope/model/schedule_file.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "lockscope/model/search/bounds.h"

#include <QJsonDocument>

namespace lockscope::model {
namespace {

constexpr int scheduleFormatVersion = 6;
constexpr int firstVersionOfTodaysRecipes = 5;
constexpr int maxMoves = 2000;

/// `apply` and `deliver` mean a client's next message, and the recipes of earlier releases sent other messages. So
/// for an older file, traffic that is not there is left out, and traffic that a move has to wait for is added.
Schedule withMoves(Fields& fields, History history)
{
    const auto moves = fields.texts("moves");
    if (moves.size() > maxMoves)
        fields.refuse("moves", Text::tr("there may be at most %1.").arg(maxMoves));
    const bool isOlder = fields.version() < firstVersionOfTodaysRecipes && !history.world().setup().script;
    bool isAdapted = false;
    for (qsizetype index = 0; index < moves.size(); ++index) {
        const auto move = fields.parsed("moves", [&] { return Move::parse(moves[index]); });
        while (!history.play(move)) {
            isAdapted = true;
            if (isOlder && move.isTraffic() && move.client < history.world().size())
                break;
            const auto traffic = history.world().nextTraffic(move.client);
            if (!isOlder || !traffic)
                fields.refuse(
                    "moves",
                    Text::tr("move %1, \"%2\", is not possible at that point.").arg(index + 1).arg(moves[index]));
            history.play(*traffic);
        }
    }
    fields.finish();
    // A counterexample ends at its failure, which today's recipe may need a few more messages to reach.
    const auto demands = Bounds().with(history.world().setup()).demands;
    while (isOlder && findBreaches(history.world(), demands).empty() && history.step())
        isAdapted = true;
    return {std::move(history), isAdapted};
}

} // namespace

void saveSchedule(const QString& file, const History& history)
{
    const auto& setup = history.world().setup();
    QJsonArray moves;
    for (std::size_t index = 0; index < history.length(); ++index)
        moves.append(history.moveAt(index).text());
    QJsonObject object{{"version", scheduleFormatVersion}, {"clients", setup.clients}, {"moves", moves}};
    if (setup.firstSequence > 0)
        object["firstSequence"] = setup.firstSequence;
    if (setup.script) {
        object["script"] = QJsonArray::fromStringList(setup.script->text.split('\n'));
    } else {
        object["recipe"] = escapeForDisplay(recipeName(setup.recipe));
        object["flaw"] = flawNames().at(static_cast<int>(setup.flaw));
        object["leases"] = setup.leases;
    }
    saveFile(file, QJsonDocument(object).toJson());
}

Schedule loadSchedule(const QString& file)
{
    auto fields = Fields::load(file, scheduleFormatVersion);
    Setup setup{.clients = static_cast<int>(fields.integer("clients", 3, 1, Setup::maxClients))};
    setup.firstSequence = static_cast<int>(fields.integer("firstSequence", 0, 0, 1'000'000'000));
    if (fields.has("script")) {
        setup.script = script::Script::fromText(file, fields.lines("script").join('\n'));
    } else {
        setup.recipe = fields.parsed("recipe", [&] { return parseRecipe(fields.text("recipe").toStdString()); });
        setup.flaw = static_cast<Flaw>(fields.choice("flaw", flawNames(), 0));
        setup.leases = static_cast<int>(fields.integer("leases", 2, 1, Setup::maxClients));
    }
    return withMoves(fields, fields.parsed("flaw", [&] { return History(setup); }));
}

} // namespace lockscope::model

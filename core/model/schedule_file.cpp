#include "lockscope/model/schedule_file.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"

#include <QJsonDocument>

namespace lockscope::model {

void saveSchedule(const QString& file, const History& history)
{
    QJsonArray moves;
    for (std::size_t index = 0; index < history.length(); ++index)
        moves.append(history.moveAt(index).text());
    const auto& setup = history.world().setup();
    const QJsonObject object{{"version", setup.scheduleVersion},
                             {"recipe", escapeForDisplay(recipeName(setup.recipe))},
                             {"flaw", flawNames().at(static_cast<int>(setup.flaw))},
                             {"clients", setup.clients},
                             {"leases", setup.leases},
                             {"moves", moves}};
    saveFile(file, QJsonDocument(object).toJson());
}

History loadSchedule(const QString& file)
{
    constexpr int maxMoves = 2000;
    auto fields = Fields::load(file, scheduleFormatVersion);
    const Setup setup{
        .recipe = fields.parsed("recipe", [&] { return parseRecipe(fields.text("recipe").toStdString()); }),
        .flaw = static_cast<Flaw>(fields.choice("flaw", flawNames(), 0)),
        .clients = static_cast<int>(fields.integer("clients", 3, 1, Setup::maxClients)),
        .leases = static_cast<int>(fields.integer("leases", 2, 1, Setup::maxClients)),
        // Moves name messages by their order, so they fit only the rule that they were written for.
        .scheduleVersion = fields.version()};
    auto history = fields.parsed("flaw", [&] { return History(setup); });
    const auto moves = fields.texts("moves");
    if (moves.size() > maxMoves)
        fields.refuse("moves", Text::tr("there may be at most %1.").arg(maxMoves));
    for (const auto& text : moves)
        if (!history.play(fields.parsed("moves", [&] { return Move::parse(text); })))
            fields.refuse(
                "moves",
                Text::tr("move %1, \"%2\", is not possible at that point.").arg(history.length() + 1).arg(text));
    fields.finish();
    return history;
}

} // namespace lockscope::model

#include "lockscope/model/schedule_file.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"

#include <QJsonDocument>

namespace lockscope::model {
namespace {

/// This version adds schedules of written recipes. Those of the library's recipes are still written as before.
constexpr int scriptFormatVersion = 5;
constexpr int maxMoves = 2000;

void save(const QString& file, const auto& history, QJsonObject object)
{
    QJsonArray moves;
    for (std::size_t index = 0; index < history.length(); ++index)
        moves.append(history.moveAt(index).text());
    object["clients"] = history.world().setup().clients;
    object["moves"] = moves;
    saveFile(file, QJsonDocument(object).toJson());
}

auto withMoves(Fields& fields, auto history)
{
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

} // namespace

void saveSchedule(const QString& file, const History& history)
{
    const auto& setup = history.world().setup();
    save(file, history,
         {{"version", setup.scheduleVersion},
          {"recipe", escapeForDisplay(recipeName(setup.recipe))},
          {"flaw", flawNames().at(static_cast<int>(setup.flaw))},
          {"leases", setup.leases}});
}

void saveSchedule(const QString& file, const ScriptHistory& history)
{
    save(file, history,
         {{"version", scriptFormatVersion},
          {"script", QJsonArray::fromStringList(history.world().setup().script->text.split('\n'))}});
}

std::variant<History, ScriptHistory> loadSchedule(const QString& file)
{
    auto fields = Fields::load(file, scriptFormatVersion);
    const auto clients = static_cast<int>(fields.integer("clients", 3, 1, Setup::maxClients));
    if (fields.has("script"))
        return withMoves(
            fields, ScriptHistory({script::Script::fromText(file, fields.lines("script").join('\n')), clients}));
    const Setup setup{
        .recipe = fields.parsed("recipe", [&] { return parseRecipe(fields.text("recipe").toStdString()); }),
        .flaw = static_cast<Flaw>(fields.choice("flaw", flawNames(), 0)),
        .clients = clients,
        .leases = static_cast<int>(fields.integer("leases", 2, 1, Setup::maxClients)),
        // Moves name messages by their order, so they fit only the rule that they were written for.
        .scheduleVersion = std::min(fields.version(), scheduleFormatVersion)};
    return withMoves(fields, fields.parsed("flaw", [&] { return History(setup); }));
}

} // namespace lockscope::model

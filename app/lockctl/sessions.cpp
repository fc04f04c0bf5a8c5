#include "commands.h"
#include "support/json_values.h"
#include "support/reading.h"
#include "support/terminal.h"

#include "lockscope/analysis/locks/non_locks.h"
#include "lockscope/analysis/release/bulk_plan.h"
#include "lockscope/analysis/reports/by_owner.h"
#include "lockscope/base/text.h"

#include <QJsonArray>

namespace lockscope::cli {
namespace {

using namespace analysis;

QJsonArray lockPathsOf(const std::vector<Position>& positions)
{
    QStringList paths;
    for (const auto& position : positions)
        paths << fromUtf8(position.lock->path);
    paths.removeDuplicates();
    return QJsonArray::fromStringList(paths);
}

QJsonObject sessionAsJson(const SessionHoldings& one, const QString& host, const Snapshot& snapshot)
{
    return {{"session", hexText(one.session)},
            {"owner", textOrNull(one.owner())},
            {"host", textOrNull(host)},
            {"address", textOrNull(snapshot.addressOf(one.session))},
            {"holds", lockPathsOf(one.holds)},
            {"waits", lockPathsOf(one.waits)},
            {"blocks", one.blocks},
            {"nodes", pathsAsJson(one.nodePaths())}};
}

QString sessionAsText(const SessionHoldings& one, const Snapshot& snapshot)
{
    QStringList heading{hexText(one.session), one.owner(), snapshot.addressOf(one.session)};
    if (one.blocks > 0)
        heading << Text::tr("blocks %1").arg(one.blocks);
    heading.removeAll(QString());
    QList<QStringList> rows;
    const auto addRows = [&rows](const QString& title, const auto& items, const auto& pathOf) {
        constexpr std::size_t maxListed = 10;
        for (std::size_t i = 0; i < std::min(maxListed, items.size()); ++i)
            rows.append({title, escapeForDisplay(pathOf(items[i]))});
        if (items.size() > maxListed)
            rows.append({title, Text::tr("%1 more; --json lists them all").arg(items.size() - maxListed)});
    };
    const auto lockOf = [](const Position& position) { return position.lock->path; };
    addRows(Text::tr("holds"), one.holds, lockOf);
    addRows(Text::tr("waits"), one.waits, lockOf);
    addRows(Text::tr("has"), one.others, [](const NodePointer& node) { return node->path; });
    return heading.join("  ") + '\n' + tabulate(rows, "  ");
}

int listSessions(const ReadingArguments& arguments)
{
    const auto target = targetOf(arguments.connection);
    const auto snapshot = takeSnapshot(arguments.optionsForOneLookEverywhere(target));
    refuseIfBlind(*snapshot, target);
    auto notes = blindSpotsIn(*snapshot) + missingPathNotes(*snapshot);
    QJsonArray sessions;
    bool lacksAddress = false;
    const auto hosts = groupByOwner(*snapshot, fromUtf8(arguments.filter.value_or("")));
    for (const auto& host : hosts) {
        for (const auto& one : host.sessions) {
            lacksAddress |= snapshot->addressOf(one.session).isEmpty();
            if (const auto count = std::ssize(one.nodePaths()); count >= manyNodesOfOneSession)
                notes << Text::tr("The session %1 has %2 nodes. If the number grows, it leaks them.")
                             .arg(hexText(one.session))
                             .arg(count);
            if (arguments.json)
                sessions.append(sessionAsJson(one, host.host, *snapshot));
            else
                say(sessionAsText(one, *snapshot));
        }
    }
    if (hosts.empty())
        notes << Text::tr("No session has an ephemeral node here.");
    if (lacksAddress && !snapshot->connections->advice.isEmpty())
        notes << snapshot->connections->advice;
    if (arguments.json)
        sayJson({{"sessions", sessions}, {"notes", QJsonArray::fromStringList(notes)}});
    else if (!notes.isEmpty())
        say(notes.join('\n'));
    return Done;
}

} // namespace

void addSessions(CommandLine& commandLine)
{
    static ReadingArguments arguments;
    auto options = commandLine.add("sessions", Text::tr("List each session with its owner, address and nodes"),
                                   "--server zk1 --admin-port 8080", [] { return listSessions(arguments); });
    options.texts("PATH", arguments.paths, Text::tr("Default: the whole ensemble"));
    options.text("--filter", arguments.filter, Text::tr("Only sessions whose id, owner or paths have this text"));
    addRulesOption(options, arguments.rules);
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli

#include "commands.h"
#include "support/connection.h"
#include "support/json_values.h"
#include "support/terminal.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/search.h"

namespace lockscope::cli {
namespace {

struct FindArguments {
    ServerArguments connection;
    Typed from;
    Typed rules;
    std::optional<int> maxNodes;
    bool json = false;
};

void printJson(const monitor::SearchResult& result)
{
    QJsonArray roots;
    for (const auto& suggestion : result.suggestions) {
        const auto& example = *suggestion.example;
        roots.append(QJsonObject{{"path", fromUtf8(suggestion.root)},
                                 {"locks", suggestion.locks},
                                 {"dialect", fromUtf8(example.dialect->reportedId)},
                                 {"system", textOrNull(example.dialect->system)},
                                 {"mixed", suggestion.isMixed},
                                 {"assumed", example.isAssumed()}});
    }
    QJsonArray hints;
    for (const auto& hint : result.hints)
        hints.append(QJsonObject{{"path", fromUtf8(hint.lock->path)},
                                 {"kind", findingId(hint.kind)},
                                 {"message", findingMessage(hint, {})}});
    QJsonArray unrecognised;
    for (const auto& node : result.unexplained)
        unrecognised.append(fromUtf8(node->path));
    sayJson({{"roots", roots},
             {"unrecognised", unrecognised},
             {"hints", hints},
             {"missing", result.startExists ? QJsonArray() : QJsonArray{fromUtf8(result.from)}},
             {"visited", static_cast<qint64>(result.visited)},
             {"unreadable", static_cast<qint64>(result.unreadable.size())},
             {"complete", result.complete}});
}

void printText(const monitor::SearchResult& result)
{
    QList<QStringList> rows{{Text::tr("ROOT"), Text::tr("LOCKS"), Text::tr("DIALECT"), Text::tr("KIND")}};
    for (const auto& suggestion : result.suggestions)
        rows.append(
            {escapeForDisplay(suggestion.root), QString::number(suggestion.locks),
             suggestion.isMixed ? Text::tr("(several)") : fromUtf8(suggestion.example->dialect->reportedId),
             suggestion.kindText()});
    if (!result.suggestions.empty())
        say(tabulate(rows));
    for (const auto& hint : result.hints)
        say(escapeForDisplay(hint.lock->path) + ": " + findingMessage(hint, {}));
    for (const auto& note : result.notes())
        say(note);
}

int find(const FindArguments& arguments)
{
    const auto target = targetOf(arguments.connection);
    const Interruption interruption;
    monitor::SearchOptions options{
        .from = arguments.from.value_or("/"),
        .rules = rulesOf(target, arguments.rules),
        .stop = interruption.token(),
        .onProgress = [](std::size_t visited) { showProgress(Text::tr("%1 nodes read").arg(visited)); }};
    if (arguments.maxNodes)
        options.maxNodes = static_cast<std::size_t>(*arguments.maxNodes);
    const auto result = monitor::searchForLocks(target.access.session, options);
    showProgress({});
    if (arguments.json)
        printJson(result);
    else
        printText(result);
    if (result.visited >= options.maxNodes && !result.complete)
        remark(Text::tr("Raise --max-nodes to read more."));
    if (!result.wasRefused())
        return Done;
    complain(permissionAdvice(target.access));
    return NotPermitted;
}

} // namespace

void addFind(CommandLine& commandLine)
{
    static FindArguments arguments;
    auto options = commandLine.add("find", Text::tr("Search the ensemble for paths with locks"), "--server zk1",
                                   [] { return find(arguments); });
    options.text("PATH", arguments.from, Text::tr("Where to start; default /"));
    options.number("--max-nodes", arguments.maxNodes, 1, 10'000'000, Text::tr("Default 50000"));
    addRulesOption(options, arguments.rules);
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli

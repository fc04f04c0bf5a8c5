#include "commands.h"
#include "support/connection.h"
#include "support/json_values.h"
#include "support/terminal.h"

#include "lockscope/admin/audit_log.h"
#include "lockscope/analysis/tree/node_data.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/browse.h"
#include "lockscope/monitor/fetch.h"

#include <QJsonArray>

namespace lockscope::cli {
namespace {

struct LsArguments {
    ServerArguments connection;
    Typed path;
    Typed rules;
    bool json = false;
};

struct ListedNode {
    monitor::NodeDetails details;
    std::vector<std::string_view> children{};
    std::map<std::string, QString> lockMarks{};
    QString warning{};

    [[nodiscard]] QString markOf(const std::string& path) const
    {
        const auto found = lockMarks.find(path);
        return found == lockMarks.end() ? QString() : found->second;
    }
    [[nodiscard]] QString markOfChild(std::string_view name) const
    {
        return markOf(zk::childPath(details.path, name));
    }
};

std::map<std::string, QString> marksOf(const std::vector<analysis::LockView>& locks)
{
    std::map<std::string, QString> marks;
    for (const auto& lock : locks) {
        for (const auto& contender : lock.contenders)
            marks[contender.node->path] = monitor::lockMarkOf(contender.node->path, nullptr, &lock);
        marks[lock.path] = monitor::lockMarkOf(lock.path, &lock, nullptr);
    }
    return marks;
}

void printListingAsJson(const ListedNode& node)
{
    const auto& details = node.details;
    QJsonArray acl;
    for (const auto& entry : details.acl.value_or(std::vector<zk::Acl>()))
        acl.append(QJsonObject{{"scheme", fromUtf8(entry.scheme)},
                               {"id", fromUtf8(entry.id)},
                               {"permissions", monitor::permissionLetters(entry)}});
    QJsonArray children;
    for (const auto name : node.children)
        children.append(QJsonObject{{"name", fromUtf8(name)}, {"lock", textOrNull(node.markOfChild(name))}});
    const auto bytes = QByteArray::fromStdString(details.data.value_or(""));
    const bool isText = details.data && analysis::isText(*details.data) && bytes.isValidUtf8();
    sayJson({{"path", fromUtf8(details.path)},
             {"data", isText ? QString::fromUtf8(bytes) : QJsonValue()},
             {"dataBase64", details.data ? QString::fromLatin1(bytes.toBase64()) : QJsonValue()},
             {"stat", details.stat ? admin::statAsJson(*details.stat) : QJsonValue()},
             {"acl", details.acl ? acl : QJsonValue()},
             {"lock", textOrNull(node.markOf(details.path))},
             {"warnings", node.warning.isEmpty() ? QJsonArray() : QJsonArray{node.warning}},
             {"children", children}});
}

void printListing(const ListedNode& node)
{
    const auto& details = node.details;
    QStringList lines{(escapeForDisplay(details.path) + "  " + node.markOf(details.path)).trimmed(),
                      tabulate(details.facts(), "  ")};
    if (details.data && !details.data->empty())
        lines << "" << details.dataText();
    if (!node.children.empty())
        lines << "";
    for (const auto name : node.children) {
        const auto mark = node.markOfChild(name);
        lines << escapeForDisplay(name) + (mark.isEmpty() ? QString() : "  [" + mark + ']');
    }
    say(lines.join('\n'));
}

int listNode(const LsArguments& arguments)
{
    const auto path = zk::cleanPath(arguments.path.value_or("/"));
    const auto target = targetOf(arguments.connection);
    const auto rules = rulesOf(target, arguments.rules);
    zk::BlockingSession session(target.access.session.forMonitoring());
    ListedNode node{monitor::fetchDetails(session, path)};
    if (!node.details.exists) {
        complain(Text::tr("%1 does not exist.").arg(escapeForDisplay(path)));
        return No;
    }
    const auto listing = monitor::askAll(session, {zk::Request::getChildren(path)}).front();
    node.children.assign(listing.children.begin(), listing.children.end());
    std::ranges::sort(node.children);
    node.warning = monitor::listingWarning(path, listing.children);
    node.lockMarks = marksOf(monitor::fetchLocksAround(session, path, rules));
    if (arguments.json)
        printListingAsJson(node);
    else
        printListing(node);
    if (!node.warning.isEmpty())
        remark(node.warning);
    if (session.status().isServerReadOnly)
        remark(analysis::readOnlyServerNote());
    if (node.details.data)
        return Done;
    complain(permissionAdvice(target.access));
    return NotPermitted;
}

} // namespace

void addLs(CommandLine& commandLine)
{
    static LsArguments arguments;
    auto options = commandLine.add("ls", Text::tr("Show any node's data, stat, ACL and children"),
                                   "--server zk1 /config/payments", [] { return listNode(arguments); });
    options.text("PATH", arguments.path, Text::tr("Default /"));
    addRulesOption(options, arguments.rules);
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli

#include "commands.h"
#include "support/connection.h"
#include "support/terminal.h"

#include "lockscope/monitor/health/servers.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lockscope::cli {
namespace {

struct ServersArguments {
    ServerArguments connection;
    bool check = false;
    bool json = false;
};

QJsonObject healthAsJson(const monitor::EnsembleHealth& health)
{
    QJsonArray servers;
    for (const auto& server : health.servers) {
        const auto ifServing = [&](const QJsonValue& value) {
            return server.mode.isEmpty() ? QJsonValue() : value;
        };
        servers.append(QJsonObject{{"address", server.address},
                                   {"answers", server.answers},
                                   {"mode", ifServing(server.mode)},
                                   {"zxid", ifServing(server.zxid)},
                                   {"latencyMs", ifServing(server.latencyMs)},
                                   {"connections", ifServing(server.connections)},
                                   {"version", ifServing(server.version)}});
    }
    const auto quorum = health.hasQuorum();
    return {{"servers", servers},
            {"quorum", quorum ? QJsonValue(*quorum) : QJsonValue()},
            {"quorumAtRisk", health.isQuorumAtRisk()},
            {"message", health.verdict()}};
}

int listServers(const ServersArguments& arguments)
{
    const auto health = monitor::askServers(targetOf(arguments.connection).access.session);
    QList<QStringList> rows{monitor::ServerHealth::titles()};
    for (const auto& server : health.servers)
        rows << server.cells();
    if (arguments.json)
        sayJson(healthAsJson(health));
    else
        say(tabulate(rows) + '\n' + health.verdict());
    if (!health.hasQuorum().has_value())
        return NoServer;
    return arguments.check && health.down() > 0 ? No : Done;
}

} // namespace

void addServers(CommandLine& commandLine)
{
    static ServersArguments arguments;
    auto options = commandLine.add("servers", Text::tr("Show each server's role and latency, and the quorum"),
                                   "--server zk1,zk2,zk3", [] { return listServers(arguments); });
    options.flag("--check", arguments.check, Text::tr("Exit 1 if a server does not serve"));
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
    arguments.connection.addTo(options);
}

} // namespace lockscope::cli

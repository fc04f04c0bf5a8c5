#include "lockscope/monitor/health/servers.h"

#include "lockscope/base/text.h"
#include "lockscope/monitor/health/members.h"
#include "lockscope/zk/transport/dial.h"

#include <QRegularExpression>
#include <algorithm>
#include <future>

namespace lockscope::monitor {
namespace {

ServerHealth askForHealth(const zk::Endpoint& server, const zk::SessionOptions& options,
                          const std::stop_token& stop)
{
    auto answer = fromUtf8(askFourLetters(server, options, "srvr", stop));
    // One late answer is no reason to call a server dead.
    if (answer.isEmpty())
        answer = fromUtf8(askFourLetters(server, options, "srvr", stop));
    const auto field = [&answer](const char* pattern) {
        const QRegularExpression line(pattern, QRegularExpression::MultilineOption);
        return line.match(answer).captured(1);
    };
    ServerHealth health{fromUtf8(server.text())};
    health.mode = field(R"(^Mode: ([\w-]+))");
    health.answers = !health.mode.isEmpty() || answer.contains("not currently serving");
    health.zxid = field(R"(^Zxid: (\w+))");
    health.version = field(R"(version: (v?[\d.]+))");
    health.latencyMs = field(R"(^Latency min/avg/max: [\d.]+/([\d.,]+))").replace(',', '.').toDouble();
    health.connections = field(R"(^Connections: (\d+))").toInt();
    return health;
}

/// One name can stand for a whole ensemble. A name with one address in each family is a single server.
std::vector<zk::Endpoint> serversNamedBy(const zk::SessionOptions& ensemble)
{
    std::vector<zk::Endpoint> servers;
    for (const auto& named : zk::ConnectString::parse(ensemble.servers).endpoints) {
        std::vector<zk::Endpoint> addresses;
        try {
            if (!ensemble.isSecured())
                addresses = zk::ConnectString{{named}, {}}.resolve();
        } catch (const Error&) {
            // It is listed by its name, as a server that does not answer.
        }
        std::erase_if(addresses, [](const zk::Endpoint& one) { return one.host.find(':') != std::string::npos; });
        if (addresses.size() < 2)
            addresses = {named};
        for (const auto& address : addresses)
            if (std::ranges::count(servers, address) == 0)
                servers.push_back(address);
    }
    return servers;
}

std::optional<Membership> readMembership(zk::SessionOptions options, const QString& server,
                                         const std::stop_token& stop)
{
    options.servers = server.toStdString();
    options.retry.retries = 0;
    Membership members;
    try {
        zk::BlockingSession session(options.forReading(), stop);
        members.voters = static_cast<int>(std::ranges::count(readMembers(session), true, &Member::votes));
    } catch (const Error&) {
        // The servers that were named then stand for the ensemble.
    }
    return members.voters == 0 ? std::nullopt : std::optional(members);
}

bool isInQuorum(const ServerHealth& server)
{
    return !server.mode.isEmpty() && server.mode != "read-only";
}

int countInMode(const EnsembleHealth& health, const QString& mode)
{
    return static_cast<int>(std::ranges::count(health.servers, mode, &ServerHealth::mode));
}

int votersOf(const EnsembleHealth& health)
{
    if (health.members)
        return health.members->voters;
    return static_cast<int>(health.servers.size()) - countInMode(health, "observer");
}

int votersServing(const EnsembleHealth& health)
{
    return countInMode(health, "leader") + countInMode(health, "follower");
}

} // namespace

QStringList ServerHealth::titles()
{
    return {Text::tr("Server"),      Text::tr("Role"), Text::tr("Latency"),
            Text::tr("Connections"), "zxid",           Text::tr("Version")};
}

QStringList ServerHealth::cells() const
{
    if (mode.isEmpty())
        return {address, answers ? Text::tr("not serving") : Text::tr("no answer"), {}, {}, {}, {}};
    return {address, mode,   Text::tr("%1 ms").arg(latencyMs, 0, 'f', 1), QString::number(connections),
            zxid,    version};
}

std::optional<bool> EnsembleHealth::hasQuorum() const
{
    if (std::ranges::none_of(servers, &ServerHealth::answers))
        return {};
    return std::ranges::any_of(servers, isInQuorum);
}

int EnsembleHealth::down() const
{
    return static_cast<int>(std::ssize(servers) - std::ranges::count_if(servers, isInQuorum));
}

bool EnsembleHealth::isQuorumAtRisk() const
{
    if (hasQuorum() != true || countInMode(*this, "standalone") > 0)
        return false;
    // A silent server does not say whether it votes, so it is taken for a voter while one is unaccounted for.
    const int voters = votersOf(*this);
    const int votersDown = std::min(down(), voters - votersServing(*this));
    return votersDown > 0 && voters - votersDown <= voters / 2 + 1;
}

QString EnsembleHealth::verdict() const
{
    if (!hasQuorum().has_value())
        return Text::tr("No server answers.");
    if (hasQuorum() == false)
        return Text::tr("There is no quorum: no server that answers is part of one.");
    if (countInMode(*this, "standalone") > 0)
        return Text::tr("This is a single server, with nothing to take over if it fails.");
    const int voters = votersOf(*this);
    QStringList parts{
        Text::tr("%1 of %2 voting servers are seen to serve.").arg(votersServing(*this)).arg(voters)};
    if (isQuorumAtRisk())
        parts << Text::tr("The quorum is at risk: one more failure stops the ensemble.");
    else if (down() == 0 && votersServing(*this) < voters)
        parts << Text::tr("The others were not asked. Name all the servers to see whether the quorum is at risk.");
    return parts.join(' ');
}

EnsembleHealth askServers(const zk::SessionOptions& ensemble, const std::stop_token& stop,
                          std::optional<Membership> known)
{
    std::vector<std::future<ServerHealth>> answers;
    for (const auto& server : serversNamedBy(ensemble))
        answers.push_back(std::async(std::launch::async, askForHealth, server, ensemble, stop));
    EnsembleHealth health{.members = known};
    for (auto& answer : answers)
        health.servers.push_back(answer.get());
    const auto serving = std::ranges::find_if(health.servers, isInQuorum);
    if (!known && serving != health.servers.end() && serving->mode != "standalone")
        health.members = readMembership(ensemble, serving->address, stop);
    return health;
}

} // namespace lockscope::monitor

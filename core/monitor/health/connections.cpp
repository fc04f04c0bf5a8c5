#include "lockscope/monitor/health/connections.h"

#include "lockscope/base/text.h"
#include "lockscope/monitor/health/members.h"
#include "lockscope/zk/transport/dial.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace lockscope::monitor {
namespace {

/// What `cons` lists: the connections of the port that was asked.
struct PortListing {
    QSet<QString> addresses; ///< Of every connection, with a session or without.
    std::set<zk::SessionId> sessions;
    bool hasAllPorts = false;
};

/// The request takes the session's own route, so that it passes an SSH host too. The AdminServer has no TLS by
/// default, whatever the client port has.
QJsonObject fetchAdminConnections(const zk::Endpoint& adminServer, zk::SessionOptions route,
                                  const std::stop_token& stop)
{
    route.tls.reset();
    // An AdminServer's first answer is slow, because it loads its classes then.
    for (int attempt = 0; attempt < 3 && !stop.stop_requested(); ++attempt) {
        const auto answer = askFourLetters(adminServer, route, "GET /commands/connections HTTP/1.0\r\n\r\n", stop);
        if (const auto body = answer.find("\r\n\r\n"); body != std::string::npos)
            return QJsonDocument::fromJson(QByteArray::fromStdString(answer.substr(body))).object();
    }
    return {};
}

PortListing askAdminServer(const std::string& host, const zk::SessionOptions& options, ConnectionSurvey& survey,
                           const std::stop_token& stop)
{
    const auto answer = fetchAdminConnections({host, survey.adminPort}, options, stop);
    PortListing listing;
    listing.hasAllPorts = answer.contains("secure_connections");
    for (const auto* port : {"connections", "secure_connections"}) {
        for (const auto entry : answer[port].toArray()) {
            const auto connection = entry.toObject();
            const auto address = escapeForDisplay(
                connection["remote_socket_address"].toString().section('/', -1).toStdString(), 100);
            const auto id = connection["session_id"];
            const auto session =
                id.isString() ? id.toString().toULongLong(nullptr, 0) : static_cast<zk::SessionId>(id.toInteger());
            listing.addresses.insert(address);
            if (session == 0)
                continue;
            listing.sessions.insert(session);
            survey.connections.addresses[session] = address;
            survey.establishedAt[session] = connection["established"].toInteger();
        }
    }
    return listing;
}

QString adviceOnAddresses(std::uint16_t adminPort)
{
    if (adminPort != 0)
        return Text::tr("A server does not tell its clients' addresses: no AdminServer answered on port %1. Check "
                        "its settings admin.enableServer and admin.serverPort.")
            .arg(adminPort);
    return Text::tr(
        "A server does not tell its clients' addresses. Add cons to its setting 4lw.commands.whitelist, "
        "or give its AdminServer's port (--admin-port), which is 8080 by default.");
}

/// Adds one server's connections to the survey. The listing is empty if the server does not tell.
PortListing askServer(const zk::Endpoint& server, const zk::SessionOptions& options, ConnectionSurvey& survey,
                      const std::stop_token& stop)
{
    static const QRegularExpression line(
        R"(/([\w.:%\[\]]+:\d+)\[\d+\]\(queued=(?:[^)\n]*sid=0x([0-9a-f]+),[^)\n]*est=(\d+))?)");
    auto listing = survey.adminPort == 0 ? PortListing() : askAdminServer(server.host, options, survey, stop);
    if (listing.hasAllPorts)
        return listing;
    const auto answer = fromUtf8(askFourLetters(server, options, "cons", stop));
    if (listing.addresses.isEmpty() && answer.contains("whitelist"))
        survey.connections.advice = adviceOnAddresses(survey.adminPort);
    for (const auto& match : line.globalMatch(answer)) {
        listing.addresses.insert(match.captured(1));
        if (!match.hasCaptured(2))
            continue;
        const auto session = *listing.sessions.insert(match.captured(2).toULongLong(nullptr, 16)).first;
        survey.connections.addresses[session] = match.captured(1);
        survey.establishedAt[session] = match.captured(3).toLongLong();
    }
    return listing;
}

/// The server's answer to `srvr`, if the survey now has all its connections, including that of `ownSession`.
///
/// A server may have a plain and a TLS port. `cons` lists only one of them, but `srvr` counts both. A connection
/// that is listed both before and after the count was counted, and so was the one that asked for the count.
std::optional<QString> askForAllConnections(const zk::Endpoint& server, const zk::SessionOptions& options,
                                            zk::SessionId ownSession, ConnectionSurvey& survey,
                                            const std::stop_token& stop)
{
    static const QRegularExpression countLine(R"(^Connections: (\d+))", QRegularExpression::MultilineOption);
    // A client that comes or goes meanwhile spoils the comparison.
    constexpr int attempts = 3;
    auto before = askServer(server, options, survey, stop);
    for (int attempt = 0; attempt < attempts && before.sessions.contains(ownSession); ++attempt) {
        const auto summary = fromUtf8(askFourLetters(server, options, "srvr", stop));
        if (before.hasAllPorts)
            return summary;
        auto after = askServer(server, options, survey, stop);
        const auto known = (before.addresses & after.addresses).size() + 1;
        if (const auto count = countLine.match(summary); count.hasMatch() && count.captured(1).toInt() <= known)
            return summary;
        before = std::move(after);
    }
    return {};
}

/// The top byte of a session's id is the id of the server that made it.
unsigned serverOf(zk::SessionId session)
{
    return static_cast<unsigned>(session >> 56);
}

/// Asks the servers again, and returns whether that covered the whole ensemble. The user may have named only some
/// of its servers, or one server under two names, so a session of our own on each address shows who answered.
bool askEveryMember(zk::SessionOptions options, const std::vector<zk::Endpoint>& addresses,
                    ConnectionSurvey& survey, const std::stop_token& stop)
{
    std::set<unsigned> members;
    std::set<unsigned> answered;
    for (const auto& address : addresses) {
        options.servers = address.text();
        zk::BlockingSession probe(options, stop);
        for (const auto& member : readMembers(probe))
            members.insert(member.id & 0xff);
        const auto summary = askForAllConnections(address, options, probe.status().id, survey, stop);
        if (!summary)
            continue;
        answered.insert(serverOf(probe.status().id));
        if (summary->contains("Mode: standalone"))
            return true;
    }
    return !members.empty() && std::ranges::includes(answered, members);
}

/// A holder that has finished since we read its node has no connection either.
std::set<zk::SessionId> stillAlive(const zk::SessionOptions& options,
                                   const std::map<zk::SessionId, std::string>& holders,
                                   const std::stop_token& stop)
{
    std::vector<zk::Request> requests{zk::Request::sync("/")};
    for (const auto& holder : holders)
        requests.push_back(zk::Request::exists(holder.second));
    std::set<zk::SessionId> alive;
    for (const auto& reply : zk::BlockingSession(options, stop).callAll(std::move(requests)))
        if (holders.contains(reply.stat.ephemeralOwner))
            alive.insert(reply.stat.ephemeralOwner);
    return alive;
}

} // namespace

ConnectionSurvey surveyConnections(const zk::SessionOptions& ensemble, std::uint16_t adminPort,
                                   const std::map<zk::SessionId, std::string>& holders,
                                   const std::stop_token& stop)
{
    ConnectionSurvey survey{adminPort};
    auto unseen = holders;
    const auto forgetConnected = [&] {
        std::erase_if(unseen,
                      [&](const auto& holder) { return survey.connections.addresses.contains(holder.first); });
    };
    try {
        std::vector<zk::Endpoint> answering;
        // A secured route needs the servers' names: for their certificates, their principals, or the SSH host.
        const auto servers = zk::ConnectString::parse(ensemble.servers);
        for (const auto& address : ensemble.isSecured() ? servers.endpoints : servers.resolve())
            if (!stop.stop_requested() && !askServer(address, ensemble, survey, stop).addresses.isEmpty())
                answering.push_back(address);
        forgetConnected();
        auto options = ensemble.forReading();
        options.retry.retries = 0;
        if (unseen.empty() || answering.empty() || !askEveryMember(options, answering, survey, stop))
            return survey;
        forgetConnected();
        survey.connections.disconnected = stillAlive(options, unseen, stop);
    } catch (const Error&) {
        // A server is out of reach, so nobody is known to be disconnected.
    }
    return survey;
}

} // namespace lockscope::monitor

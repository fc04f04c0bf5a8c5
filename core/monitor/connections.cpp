#include "lockscope/monitor/connections.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/blocking_session.h"
#include "lockscope/zk/transport/dial.h"

#include <QRegularExpression>
#include <QSet>

namespace lockscope::monitor {
namespace {

/// What `cons` lists: the connections of the port that was asked.
struct PortListing {
    QSet<QString> addresses; ///< Of every connection, with a session or without.
    std::set<zk::SessionId> sessions;
};

/// Adds one server's connections to the survey. The listing is empty if the server does not tell.
PortListing askServer(const zk::Endpoint& server, const zk::SessionOptions& options, ConnectionSurvey& survey,
                      const std::stop_token& stop)
{
    static const QRegularExpression line(
        R"(/([\w.:%\[\]]+:\d+)\[\d+\]\(queued=(?:[^)\n]*sid=0x([0-9a-f]+),[^)\n]*est=(\d+))?)");
    const auto answer = fromUtf8(askFourLetters(server, options, "cons", stop));
    PortListing listing;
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

std::set<unsigned> membersIn(const std::string& configuration)
{
    static const QRegularExpression member(R"(^server\.(\d+)=)", QRegularExpression::MultilineOption);
    std::set<unsigned> members;
    for (const auto& match : member.globalMatch(QString::fromStdString(configuration)))
        members.insert(match.captured(1).toULongLong() & 0xff);
    return members;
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
        members.merge(membersIn(probe.call(zk::Request::getData("/zookeeper/config")).data));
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

ConnectionSurvey surveyConnections(const zk::SessionOptions& ensemble,
                                   const std::map<zk::SessionId, std::string>& holders,
                                   const std::stop_token& stop)
{
    ConnectionSurvey survey;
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

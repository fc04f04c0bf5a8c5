#include "lockscope/monitor/connections.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/blocking_session.h"
#include "lockscope/zk/transport/dial.h"

#include <QRegularExpression>

namespace lockscope::monitor {
namespace {

/// Adds one server's connections to the survey, and returns their sessions. Nothing if the server does not tell.
std::optional<std::set<zk::SessionId>> askServer(const zk::Endpoint& server, const zk::SessionOptions& options,
                                                 ConnectionSurvey& survey, const std::stop_token& stop)
{
    static const QRegularExpression line(
        R"(/([\w.:%\[\]]+:\d+)\[\d+\]\([^)\n]*sid=0x([0-9a-f]+),[^)\n]*est=(\d+))");
    const auto answer = fromUtf8(askFourLetters(server, options, "cons", stop));
    // A real answer lists at least the connection that asked.
    if (!answer.contains("(queued="))
        return {};
    std::set<zk::SessionId> sessions;
    for (const auto& match : line.globalMatch(answer)) {
        const auto session = *sessions.insert(match.captured(2).toULongLong(nullptr, 16)).first;
        survey.connections.addresses[session] = match.captured(1);
        survey.establishedAt[session] = match.captured(3).toLongLong();
    }
    return sessions;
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
        if (const auto sessions = askServer(address, options, survey, stop);
            !sessions || !sessions->contains(probe.status().id))
            continue;
        answered.insert(serverOf(probe.status().id));
        if (fromUtf8(askFourLetters(address, options, "srvr", stop)).contains("Mode: standalone"))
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
            if (!stop.stop_requested() && askServer(address, ensemble, survey, stop))
                answering.push_back(address);
        forgetConnected();
        auto options = ensemble;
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

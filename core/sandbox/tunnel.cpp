#include "lockscope/sandbox/tunnel.h"

#include "lockscope/sandbox/calls.h"
#include "lockscope/zk/error.h"
#include "lockscope/zk/opcode.h"
#include "lockscope/zk/transport/handshake.h"

#include <QtEndian>
#include <algorithm>
#include <netdb.h>
#include <netinet/tcp.h>

namespace lockscope::sandbox {
namespace {

// A packet is its length, then the xid that pairs a reply with its request, then a request's operation.
constexpr std::size_t xidOffset = 4;
constexpr std::size_t operationOffset = 8;
constexpr std::size_t replyHeaderSize = 20;
constexpr std::size_t statSize = 68;
constexpr std::size_t sessionInHandshake = 20;
constexpr std::size_t maxPacketSize = 256 << 20;
constexpr std::size_t maxQueuedBytes = 8 << 20;
constexpr std::size_t maxTickets = 10'000;
constexpr std::int32_t firstOperationAfterVersion34 = 15;
constexpr std::int32_t unknownOperation = 99;

using zk::integerAt;

bool isAfterVersion34(std::int32_t operation)
{
    return operation >= firstOperationAfterVersion34 && operation < unknownOperation;
}

/// The server ignores the password of a new session. An old session with a wrong one is told that it has expired.
void spoilSessionPassword(std::string& handshake)
{
    if (handshake.size() > zk::passwordInRequest)
        handshake[zk::passwordInRequest] ^= 1;
}

/// A pattern is used up by the request that it matches.
bool consumes(std::optional<RequestPattern>& pattern, std::string_view request)
{
    if (!pattern)
        return false;
    const auto operation = integerAt(request, operationOffset);
    const bool isOfKind = pattern->ops.empty()
                              ? !isHousekeeping(operation)
                              : std::count(pattern->ops.begin(), pattern->ops.end(), opOf(operation)) > 0;
    if (!isOfKind || request.find(pattern->containing) == std::string_view::npos || pattern->skip-- > 0)
        return false;
    pattern.reset();
    return true;
}

} // namespace

Conditions& RouteState::conditionsOf(zk::SessionId session)
{
    const auto own = bySession.find(session);
    return own == bySession.end() ? common : own->second;
}

Tunnel::Tunnel(Descriptor client, const zk::Endpoint& server, RouteState& route)
    : m_route(route), m_client(std::move(client))
{
    if (route.wiretap)
        m_ear.emplace(route.wiretap, route.party);
    addrinfo hints{};
    hints.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV;
    hints.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (getaddrinfo(server.host.c_str(), std::to_string(server.port).c_str(), &hints, &found) != 0)
        throw Error(Cause::BadAddress, server.text());
    const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> address(found, freeaddrinfo);
    m_server = Descriptor(socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const int on = 1;
    for (const int descriptor : descriptors())
        setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    m_replies.ended = connect(m_server.get(), address->ai_addr, address->ai_addrlen) != 0 && errno != EINPROGRESS;
}

bool Tunnel::pump()
{
    m_nextDue.reset();
    if (m_route.conditionsOf(m_session).cut)
        return !haveBothHungUp();
    receive(m_client, m_requests);
    // A handshake may just have shown that this is a session with a fault.
    const auto& conditions = m_route.conditionsOf(m_session);
    if (conditions.cut || conditions.refusing)
        return !conditions.refusing;
    receive(m_server, m_replies);
    // The answer to a four-letter word is still wanted after the client has stopped sending.
    const bool requestsGoOn = send(m_server, m_requests, conditions) || m_isForeign;
    const bool repliesGoOn = send(m_client, m_replies, conditions);
    // No new event comes for the bytes that were left unread.
    for (const auto* flow : {&m_requests, &m_replies})
        if (flow->isPaused && flow->queuedBytes < maxQueuedBytes)
            m_nextDue = zk::Clock::now();
    return requestsGoOn && repliesGoOn;
}

bool Tunnel::haveBothHungUp() const
{
    std::array ends{pollfd{m_client.get(), POLLRDHUP, 0}, pollfd{m_server.get(), POLLRDHUP, 0}};
    return poll(ends.data(), ends.size(), 0) == 2;
}

void Tunnel::receive(const Descriptor& from, Flow& flow)
{
    std::array<char, 65536> buffer;
    while (!flow.ended && flow.queuedBytes < maxQueuedBytes) {
        const auto size = recv(from.get(), buffer.data(), buffer.size(), 0);
        if (size < 0 && errno == EAGAIN)
            break;
        flow.ended = size <= 0;
        flow.partial.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
        splitIntoPackets(flow);
    }
    flow.isPaused = flow.queuedBytes >= maxQueuedBytes;
}

void Tunnel::splitIntoPackets(Flow& flow)
{
    const auto admit = [&](Packet& packet, Conditions& conditions) {
        return &flow == &m_requests ? admitRequest(packet, conditions) : admitReply(packet, conditions);
    };
    std::string_view rest = flow.partial;
    while (!rest.empty()) {
        auto& conditions = m_route.conditionsOf(m_session);
        auto size = 4 + std::size_t{static_cast<std::uint32_t>(integerAt(rest, 0))};
        m_isForeign |= !conditions.opaque && size > maxPacketSize;
        const bool isOpaque = conditions.opaque || m_isForeign;
        if (isOpaque)
            size = rest.size();
        if (size > rest.size())
            break;
        Packet packet{zk::Clock::now() + conditions.latency, std::string(rest.substr(0, size))};
        rest.remove_prefix(size);
        conditions.bytes += size;
        packet.isToBeHeard = m_ear && flow.pastHandshake && !isOpaque;
        if (!isOpaque && !admit(packet, conditions)) {
            flow.ended = true;
            rest = {};
            break;
        }
        flow.pastHandshake = true;
        flow.queuedBytes += packet.bytes.size();
        flow.packets.push_back(std::move(packet));
    }
    flow.partial.erase(0, flow.partial.size() - rest.size());
}

bool Tunnel::admitRequest(Packet& packet, Conditions& conditions)
{
    const bool isForKeeper = conditions.serverKind == ServerKind::Keeper;
    if (!m_requests.pastHandshake) {
        if (packet.bytes.size() >= sessionInHandshake + sizeof m_session)
            m_session = qFromBigEndian<quint64>(packet.bytes.data() + sessionInHandshake);
        if (isForKeeper)
            spoilSessionPassword(packet.bytes);
        return true;
    }
    const auto operation = integerAt(packet.bytes, operationOffset);
    if (isForKeeper && isAfterVersion34(operation))
        return false;
    inspectRequest(packet, conditions);
    return true;
}

bool Tunnel::admitReply(Packet& packet, Conditions& conditions)
{
    if (!m_replies.pastHandshake) {
        noteTicket(packet.bytes);
        return true;
    }
    if (integerAt(packet.bytes, xidOffset) == m_doomedXid) {
        ++conditions.lostReplies;
        conditions.cut |= m_cutsAfterLoss;
        if (m_ear)
            m_ear->hearLostReply(*m_doomedXid);
        return false;
    }
    restoreExistsReply(packet.bytes);
    return true;
}

void Tunnel::noteTicket(std::string_view connectResponse)
{
    if (!m_ear || connectResponse.size() < zk::passwordInResponse + zk::sessionPasswordBytes)
        return;
    const auto ticket = zk::decodeTicket(connectResponse);
    m_ear->hearHandshake(m_session, ticket);
    if (ticket.id == 0)
        return;
    m_session = ticket.id;
    if (m_route.tickets.size() >= maxTickets)
        m_route.tickets.erase(m_route.tickets.begin());
    m_route.tickets[ticket.id] = ticket;
}

void Tunnel::inspectRequest(Packet& packet, Conditions& conditions)
{
    conditions.requests += integerAt(packet.bytes, operationOffset) != zk::PingOpcode;
    packet.held = consumes(conditions.toHold, packet.bytes);
    conditions.holding |= packet.held;
    const bool cutsAfterLoss = conditions.toLose && conditions.toLose->cutsAfterLoss;
    if (consumes(conditions.toLose, packet.bytes)) {
        m_doomedXid = integerAt(packet.bytes, xidOffset);
        m_cutsAfterLoss = cutsAfterLoss;
    }
    imitate(conditions.serverKind, packet.bytes);
}

// The real server still gives every answer. Only the operation that it is asked for changes.
void Tunnel::imitate(ServerKind kind, std::string& request)
{
    const auto operation = integerAt(request, operationOffset);
    // Only `exists` can watch a node that is missing, so a request with a watch is left as it is.
    if (kind == ServerKind::GuardsExists && operation == zk::ExistsOpcode && request.back() == 0) {
        qToBigEndian<std::int32_t>(zk::GetDataOpcode, request.data() + operationOffset);
        m_existsXids.push_back(integerAt(request, xidOffset));
    }
    if (kind == ServerKind::Old && isAfterVersion34(operation))
        qToBigEndian(unknownOperation, request.data() + operationOffset);
}

void Tunnel::restoreExistsReply(std::string& reply)
{
    if (m_existsXids.empty() || m_existsXids.front() != integerAt(reply, xidOffset))
        return;
    m_existsXids.pop_front();
    if (reply.size() < replyHeaderSize + statSize)
        return;
    reply.erase(replyHeaderSize, reply.size() - replyHeaderSize - statSize);
    qToBigEndian(static_cast<std::int32_t>(reply.size() - xidOffset), reply.data());
}

bool Tunnel::send(const Descriptor& to, Flow& flow, const Conditions& conditions)
{
    for (; !flow.packets.empty(); flow.packets.pop_front()) {
        auto& packet = flow.packets.front();
        if (packet.held && conditions.holding)
            return true;
        if (packet.due > zk::Clock::now()) {
            m_nextDue = std::min(m_nextDue.value_or(packet.due), packet.due);
            return true;
        }
        if (packet.isToBeHeard && &flow == &m_requests)
            m_ear->hearRequest(packet.bytes);
        else if (packet.isToBeHeard)
            m_ear->hearReply(packet.bytes);
        packet.isToBeHeard = false;
        while (!packet.bytes.empty()) {
            const auto sent = ::send(to.get(), packet.bytes.data(), packet.bytes.size(), MSG_NOSIGNAL);
            if (sent < 0)
                return errno == EAGAIN;
            packet.bytes.erase(0, static_cast<std::size_t>(sent));
            flow.queuedBytes -= static_cast<std::size_t>(sent);
        }
    }
    return !flow.ended;
}

} // namespace lockscope::sandbox

#include "lockscope/sandbox/tunnel.h"

#include "lockscope/zk/error.h"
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
constexpr std::int32_t existsOperation = 3;
constexpr std::int32_t getDataOperation = 4;
constexpr std::int32_t pingOperation = 11;
constexpr std::int32_t firstOperationAfterVersion34 = 15;
constexpr std::int32_t unknownOperation = 99;

using zk::integerAt;

std::optional<zk::Op> operationOf(std::string_view request)
{
    switch (integerAt(request, operationOffset)) {
    case 1:
    case 15:
    case 19: return zk::Op::Create;
    case 2: return zk::Op::Delete;
    case 3: return zk::Op::Exists;
    case 4: return zk::Op::GetData;
    case 5: return zk::Op::SetData;
    case 8:
    case 12: return zk::Op::GetChildren;
    case 9: return zk::Op::Sync;
    case 14: return zk::Op::Multi;
    default: return {};
    }
}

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
    if (!pattern ||
        std::find(pattern->ops.begin(), pattern->ops.end(), operationOf(request)) == pattern->ops.end() ||
        request.find(pattern->containing) == std::string_view::npos || pattern->skip-- > 0)
        return false;
    pattern.reset();
    return true;
}

} // namespace

Tunnel::Tunnel(Descriptor client, const zk::Endpoint& server) : m_client(std::move(client))
{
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

bool Tunnel::pump(Conditions& conditions)
{
    m_nextDue.reset();
    if (conditions.cut)
        return true;
    receive(m_client, m_requests, conditions);
    receive(m_server, m_replies, conditions);
    const bool requestsGoOn = send(m_server, m_requests, conditions);
    return send(m_client, m_replies, conditions) && requestsGoOn;
}

void Tunnel::receive(const Descriptor& from, Flow& flow, Conditions& conditions)
{
    std::array<char, 65536> buffer;
    while (!flow.ended) {
        const auto size = recv(from.get(), buffer.data(), buffer.size(), 0);
        if (size < 0 && errno == EAGAIN)
            break;
        flow.ended = size <= 0;
        flow.partial.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    }
    std::string_view rest = flow.partial;
    while (!rest.empty()) {
        const auto size =
            conditions.opaque ? rest.size() : 4 + std::size_t{static_cast<std::uint32_t>(integerAt(rest, 0))};
        if (size > rest.size())
            break;
        Packet packet{zk::Clock::now() + conditions.latency, std::string(rest.substr(0, size))};
        rest.remove_prefix(size);
        conditions.bytes += size;
        const bool hasHeader = flow.pastHandshake && !conditions.opaque;
        flow.pastHandshake = true;
        const bool isForKeeper = conditions.serverKind == ServerKind::Keeper && &flow == &m_requests;
        if (isForKeeper && !hasHeader) {
            spoilSessionPassword(packet.bytes);
        } else if (isForKeeper && isAfterVersion34(integerAt(packet.bytes, operationOffset))) {
            flow.ended = true;
            rest = {};
            break;
        } else if (hasHeader && &flow == &m_requests) {
            inspectRequest(packet, conditions);
        } else if (hasHeader && integerAt(packet.bytes, xidOffset) == m_doomedXid) {
            ++conditions.lostReplies;
            flow.ended = true;
            rest = {};
            break;
        }
        if (hasHeader && &flow == &m_replies)
            restoreExistsReply(packet.bytes);
        flow.packets.push_back(std::move(packet));
    }
    flow.partial.erase(0, flow.partial.size() - rest.size());
}

void Tunnel::inspectRequest(Packet& packet, Conditions& conditions)
{
    conditions.requests += integerAt(packet.bytes, operationOffset) != pingOperation;
    packet.held = consumes(conditions.toHold, packet.bytes);
    conditions.holding |= packet.held;
    if (consumes(conditions.toLose, packet.bytes))
        m_doomedXid = integerAt(packet.bytes, xidOffset);
    imitate(conditions.serverKind, packet.bytes);
}

// The real server still gives every answer. Only the operation that it is asked for changes.
void Tunnel::imitate(ServerKind kind, std::string& request)
{
    const auto operation = integerAt(request, operationOffset);
    // Only `exists` can watch a node that is missing, so a request with a watch is left as it is.
    if (kind == ServerKind::GuardsExists && operation == existsOperation && request.back() == 0) {
        qToBigEndian(getDataOperation, request.data() + operationOffset);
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
        while (!packet.bytes.empty()) {
            const auto sent = ::send(to.get(), packet.bytes.data(), packet.bytes.size(), MSG_NOSIGNAL);
            if (sent < 0)
                return errno == EAGAIN;
            packet.bytes.erase(0, static_cast<std::size_t>(sent));
        }
    }
    return !flow.ended;
}

} // namespace lockscope::sandbox

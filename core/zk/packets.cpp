#include "lockscope/zk/packets.h"

#include "lockscope/zk/detail/server_terms.h"
#include "lockscope/zk/opcode.h"
#include "lockscope/zk/path.h"
#include "lockscope/zk/transport/stream.h"

namespace lockscope::zk {
namespace {

constexpr int recursiveWatchMode = 1;

class PacketWriter {
public:
    PacketWriter& int32(std::int64_t value)
    {
        m_bytes += integerBytes(static_cast<std::size_t>(value));
        return *this;
    }
    PacketWriter& int64(std::int64_t value) { return int32(value >> 32).int32(value); }
    PacketWriter& flag(bool value)
    {
        m_bytes += static_cast<char>(value);
        return *this;
    }
    PacketWriter& bytes(std::string_view value)
    {
        int32(std::ssize(value));
        m_bytes += value;
        return *this;
    }
    [[nodiscard]] std::string finished() const { return integerBytes(m_bytes.size()) + m_bytes; }

private:
    std::string m_bytes;
};

Stat decodeStat(JuteView& packet)
{
    Stat stat;
    stat.czxid = packet.int64();
    packet.int64();
    stat.ctime = plausibleTime(packet.int64());
    stat.mtime = plausibleTime(packet.int64());
    stat.version = packet.int32();
    stat.cversion = packet.int32();
    packet.int32();
    stat.ephemeralOwner = static_cast<SessionId>(packet.int64());
    stat.dataLength = std::max(packet.int32(), 0);
    stat.numChildren = std::max(packet.int32(), 0);
    stat.pzxid = packet.int64();
    return stat;
}

Names decodeNames(JuteView& packet)
{
    std::vector<std::string_view> names;
    for (auto count = packet.int32(); count > 0; --count) {
        names.push_back(packet.bytes());
        if (names.back().empty() || names.back().find('/') != std::string_view::npos)
            throw Malformed();
    }
    return Names(std::move(names));
}

std::vector<Acl> decodeAcl(JuteView& packet)
{
    std::vector<Acl> acl;
    for (auto count = packet.int32(); count > 0; --count) {
        auto& entry = acl.emplace_back();
        entry.permissions = packet.int32();
        entry.scheme = packet.bytes();
        entry.id = packet.bytes();
    }
    return acl;
}

Opcode opcodeOfPart(const Request& part)
{
    return part.op == Op::GetData ? GetDataOpcode : GetNamesOpcode;
}

Reply decodePart(const Request& part, JuteView& packet)
{
    Reply reply{.path = part.path};
    const auto opcode = packet.int32();
    packet.flag();
    packet.int32();
    if (opcode == ErrorOpcode) {
        reply.serverCode = packet.int32();
        reply.code = reply.serverCode == 0 ? Code::Failed : toCode(reply.serverCode);
    } else if (opcode != opcodeOfPart(part)) {
        throw Malformed();
    } else if (opcode == GetDataOpcode) {
        reply.data = packet.bytes();
        reply.stat = decodeStat(packet);
    } else {
        reply.children = decodeNames(packet);
    }
    return reply;
}

std::string multiReadPacket(PacketWriter& packet, const Request& request, const std::string& chroot)
{
    for (const auto& part : request.parts) {
        if (part.op != Op::GetData && part.op != Op::GetChildren)
            return {};
        packet.int32(opcodeOfPart(part)).flag(false).int32(-1).bytes(toServerPath(chroot, part.path)).flag(false);
    }
    return packet.int32(-1).flag(true).int32(-1).finished();
}

} // namespace

std::string connectPacket(const SessionTicket& ticket, Zxid lastSeen, bool acceptsReadOnlyServer)
{
    PacketWriter packet;
    packet.int32(0).int64(lastSeen).int32(ticket.timeout.count()).int64(static_cast<std::int64_t>(ticket.id));
    return packet.bytes(ticket.password).flag(acceptsReadOnlyServer).finished();
}

std::string loginPacket(std::string_view digest)
{
    return PacketWriter().int32(loginXid).int32(LoginOpcode).int32(0).bytes("digest").bytes(digest).finished();
}

std::string pingPacket()
{
    return PacketWriter().int32(pingXid).int32(PingOpcode).finished();
}

std::string closePacket()
{
    return PacketWriter().int32(0).int32(CloseOpcode).finished();
}

std::string requestPacket(int xid, const Request& request, const std::string& chroot)
{
    if (!pathProblem(request.path).empty())
        return {};
    PacketWriter packet;
    packet.int32(xid);
    const auto path = toServerPath(chroot, request.path);
    const bool watches = request.watch == Watch::Yes;
    switch (request.op) {
    case Op::Exists: return packet.int32(ExistsOpcode).bytes(path).flag(watches).finished();
    case Op::GetData: return packet.int32(GetDataOpcode).bytes(path).flag(watches).finished();
    case Op::GetChildren: return packet.int32(GetChildrenOpcode).bytes(path).flag(watches).finished();
    case Op::GetReaders: return packet.int32(GetAclOpcode).bytes(path).finished();
    case Op::Sync: return packet.int32(SyncOpcode).bytes(path).finished();
    case Op::CountTree: return packet.int32(CountOpcode).bytes(path).finished();
    case Op::WatchTree: return packet.int32(AddWatchOpcode).bytes(path).int32(recursiveWatchMode).finished();
    case Op::MultiRead: return multiReadPacket(packet.int32(MultiReadOpcode), request, chroot);
    default: return {};
    }
}

SessionTicket decodeTicket(std::string_view connectResponse)
{
    JuteView packet(connectResponse);
    packet.take(8);
    SessionTicket ticket;
    ticket.timeout = Milliseconds(packet.int32());
    ticket.id = static_cast<SessionId>(packet.int64());
    ticket.password = packet.bytes();
    return ticket;
}

ReplyHeader decodeHeader(JuteView& packet)
{
    ReplyHeader header;
    header.xid = packet.int32();
    header.zxid = packet.int64();
    header.status = packet.int32();
    return header;
}

Reply decodeReply(const Request& request, int status, JuteView packet)
{
    Reply reply{.code = toCode(status), .path = request.path, .serverCode = status};
    if (status != 0)
        return reply;
    switch (request.op) {
    case Op::Exists: break;
    case Op::GetData: reply.data = packet.bytes(); break;
    case Op::GetChildren: reply.children = decodeNames(packet); break;
    case Op::GetReaders:
        reply.acl = decodeAcl(packet);
        reply.data = readersIn(reply.acl);
        break;
    case Op::CountTree: reply.stat.numChildren = std::max(packet.int32(), 0); return reply;
    case Op::MultiRead:
        reply.parts.reserve(request.parts.size());
        for (const auto& part : request.parts)
            reply.parts.push_back(decodePart(part, packet));
        return reply;
    default: return reply;
    }
    reply.stat = decodeStat(packet);
    return reply;
}

std::optional<WatchEvent> decodeEvent(JuteView packet, const std::string& chroot)
{
    // The server numbers its events from 1, in the order of our changes.
    const auto type = packet.int32();
    packet.int32();
    const auto path = packet.bytes();
    if (type < 1 || type > 4)
        return {};
    if (!path.starts_with('/') || (path.size() > 1 && path.ends_with('/')) ||
        (!chroot.empty() && !isAtOrBelow(path, chroot)))
        throw Malformed();
    return WatchEvent{static_cast<Change>(type - 1), fromServerPath(chroot, path)};
}

} // namespace lockscope::zk

#pragma once

#include "lockscope/zk/jute.h"
#include "lockscope/zk/protocol.h"

/// The bytes of the requests that only read, and of their replies. Decoding throws Malformed.
namespace lockscope::zk {

/// The numbers that stand in place of a request's own.
inline constexpr int eventXid = -1;
inline constexpr int pingXid = -2;
inline constexpr int loginXid = -4;

struct SessionTicket {
    SessionId id = 0; ///< 0 asks for a new session.
    std::string password = std::string(16, 0);
    Milliseconds timeout{};
};

// Each of these has its length in front.
std::string connectPacket(const SessionTicket& ticket, Zxid lastSeen, bool acceptsReadOnlyServer);
std::string loginPacket(std::string_view digest);
std::string pingPacket();
std::string closePacket();
/// Empty if the request writes, or has a bad path.
std::string requestPacket(int xid, const Request& request, const std::string& chroot);

SessionTicket decodeTicket(std::string_view connectResponse);

struct ReplyHeader {
    int xid = 0;
    Zxid zxid = 0;
    int status = 0;
};
ReplyHeader decodeHeader(JuteView& packet);
/// These two take what follows the header.
Reply decodeReply(const Request& request, int status, JuteView packet);
/// Nothing if the event is not about a node.
std::optional<WatchEvent> decodeEvent(JuteView packet, const std::string& chroot);

} // namespace lockscope::zk

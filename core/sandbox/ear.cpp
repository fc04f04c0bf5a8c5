#include "lockscope/sandbox/ear.h"

#include "lockscope/sandbox/calls.h"
#include "lockscope/zk/opcode.h"

namespace lockscope::sandbox {

using What = analysis::talk::Message::What;

Ear::~Ear()
{
    if (m_isOpen)
        tell(What::Disconnected);
}

void Ear::tell(What what, analysis::talk::Message message)
{
    message.what = what;
    message.party = m_party;
    message.session = m_session;
    m_wiretap->hear(std::move(message));
}

void Ear::hearHandshake(zk::SessionId asked, const zk::SessionTicket& granted)
{
    m_isOpen = granted.timeout.count() > 0;
    m_session = m_isOpen ? granted.id : asked;
    if (m_isOpen)
        tell(asked == 0 ? What::Opened : What::Resumed, {.timeout = granted.timeout});
    else
        tell(What::Expired);
}

void Ear::hearRequest(std::string_view packet)
{
    constexpr std::size_t headerSize = 12;
    if (packet.size() < headerSize)
        return;
    zk::JuteView body(packet.substr(4));
    const auto xid = body.int32();
    const auto operation = body.int32();
    if (operation == zk::PingOpcode)
        return;
    if (operation == zk::CloseOpcode) {
        m_isOpen = false;
        return tell(What::Closed);
    }
    auto& request = m_unanswered[xid] = readRequest(operation, body);
    // Our own library proves its session in this way, every second while it holds.
    const auto& parts = request.request.parts;
    request.isHousekeeping |= parts.size() == 1 && parts.front().op == zk::Op::Check && parts.front().path == "/";
    tell(What::Request, request);
}

void Ear::hearReply(std::string_view packet)
{
    try {
        zk::JuteView body(packet.substr(4));
        const auto header = zk::decodeHeader(body);
        if (header.xid == zk::eventXid) {
            if (const auto event = zk::decodeEvent(body, {}))
                tell(What::Event, {.event = *event});
        } else if (auto asked = m_unanswered.extract(header.xid)) {
            asked.mapped().reply = readAnswer(asked.mapped().request, header.status, body);
            tell(What::Reply, std::move(asked.mapped()));
        }
    } catch (const zk::Malformed&) {
        // The bytes still reach the client, which is the one to complain.
    }
}

void Ear::hearLostReply(std::int32_t xid)
{
    if (auto asked = m_unanswered.extract(xid))
        tell(What::LostReply, std::move(asked.mapped()));
}

} // namespace lockscope::sandbox

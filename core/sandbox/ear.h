#pragma once

#include "lockscope/sandbox/wiretap.h"
#include "lockscope/zk/packets.h"

namespace lockscope::sandbox {

/// Listens to one connection, and tells the wiretap. Each packet has its length in front.
class Ear {
public:
    Ear(std::shared_ptr<Wiretap> wiretap, analysis::talk::Party party)
        : m_wiretap(std::move(wiretap)), m_party(party)
    {
    }
    /// Reports that the connection has broken, unless the client closed its session.
    ~Ear();
    Ear(const Ear&) = delete;
    Ear& operator=(const Ear&) = delete;

    /// `asked` is the session that the client wanted to go on with, or 0.
    void hearHandshake(zk::SessionId asked, const zk::SessionTicket& granted);
    void hearRequest(std::string_view packet);
    void hearReply(std::string_view packet);
    void hearLostReply(std::int32_t xid);

private:
    void tell(analysis::talk::Message::What what, analysis::talk::Message message = {});

    std::shared_ptr<Wiretap> m_wiretap;
    analysis::talk::Party m_party;
    zk::SessionId m_session = 0;
    bool m_isOpen = false;
    std::map<std::int32_t, analysis::talk::Message> m_unanswered;
};

} // namespace lockscope::sandbox

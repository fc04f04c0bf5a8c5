#pragma once

#include "lockscope/base/descriptor.h"
#include "lockscope/sandbox/ear.h"
#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/executor.h"
#include "lockscope/zk/protocol.h"

#include <deque>
#include <optional>

namespace lockscope::sandbox {

struct RequestPattern {
    std::vector<zk::Op> ops;    ///< If empty, any call but those that keep the session going.
    std::string containing{};   ///< Such as part of a path.
    int skip = 0;               ///< Lets this many matches pass first.
    bool cutsAfterLoss = false; ///< After a lost reply, the client cannot connect again until `heal`.
};

/// The kind of server that a route makes its target look like.
enum class ServerKind : std::uint8_t {
    AsItIs,
    /// ZooKeeper 3.8.4, 3.9.2 and later, where `exists` needs read permission.
    GuardsExists,
    /// ZooKeeper 3.4, which has no `create2`, no containers and no way to remove a watch.
    Old,
    /// ClickHouse Keeper, which lacks the same calls. It hangs up on them, and never resumes a session.
    Keeper,
};

/// What a route does to its traffic, and what it has seen.
struct Conditions {
    bool opaque = false; ///< Not the client protocol, so it is not taken apart.
    ServerKind serverKind = ServerKind::AsItIs;
    bool cut = false;
    bool refusing = false;
    bool holding = false; ///< A request has matched `toHold`.
    zk::Milliseconds latency{};
    std::optional<RequestPattern> toHold{};
    std::optional<RequestPattern> toLose{};
    std::uint64_t requests = 0; ///< Without pings and handshakes.
    std::uint64_t bytes = 0;    ///< In both directions.
    std::uint64_t lostReplies = 0;
};

/// What the connections of one route share.
struct RouteState {
    Conditions common;
    /// A session that has a fault of its own follows these conditions instead.
    std::map<zk::SessionId, Conditions> bySession;
    /// Of the sessions that a route with a wiretap has seen open.
    std::map<zk::SessionId, zk::SessionTicket> tickets;
    std::shared_ptr<Wiretap> wiretap;
    analysis::talk::Party party = analysis::talk::outsideParty;

    Conditions& conditionsOf(zk::SessionId session);
};

/// One connection through the proxy.
class Tunnel {
public:
    /// The route must outlive it.
    Tunnel(Descriptor client, const zk::Endpoint& server, RouteState& route);

    [[nodiscard]] std::array<int, 2> descriptors() const { return {m_client.get(), m_server.get()}; }
    /// Moves all that may move. False once the connection is over.
    bool pump();
    /// 0 until the handshake has shown it.
    [[nodiscard]] zk::SessionId session() const { return m_session; }
    /// When delayed bytes are next due, if `pump` left any.
    [[nodiscard]] std::optional<zk::Clock::time_point> nextDue() const { return m_nextDue; }

private:
    struct Packet {
        zk::Clock::time_point due;
        std::string bytes;
        bool held = false;
        bool isToBeHeard = false;
    };
    struct Flow {
        std::string partial;
        std::deque<Packet> packets;
        bool pastHandshake = false;
        bool ended = false;
        std::size_t queuedBytes = 0;
        bool isPaused = false; ///< More may be there to read, but the other side has not taken what is queued.
    };

    void receive(const Descriptor& from, Flow& flow);
    void splitIntoPackets(Flow& flow);
    /// These return false if the connection is to break in place of the packet.
    bool admitRequest(Packet& packet, Conditions& conditions);
    bool admitReply(Packet& packet, Conditions& conditions);
    void noteTicket(std::string_view connectResponse);
    [[nodiscard]] bool haveBothHungUp() const;
    void inspectRequest(Packet& packet, Conditions& conditions);
    void imitate(ServerKind kind, std::string& request);
    void restoreExistsReply(std::string& reply);
    bool send(const Descriptor& to, Flow& flow, const Conditions& conditions);

    RouteState& m_route;
    std::optional<Ear> m_ear;
    zk::SessionId m_session = 0;
    bool m_isForeign = false; ///< The client does not speak the protocol, as when it sends a four-letter word.
    Descriptor m_client;
    Descriptor m_server;
    Flow m_requests;
    Flow m_replies;
    std::optional<std::int32_t> m_doomedXid;
    bool m_cutsAfterLoss = false;
    std::deque<std::int32_t> m_existsXids; ///< Of `exists` requests that were sent on as `getData`.
    std::optional<zk::Clock::time_point> m_nextDue;
};

} // namespace lockscope::sandbox

#pragma once

#include "lockscope/base/descriptor.h"
#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/executor.h"
#include "lockscope/zk/protocol.h"

#include <deque>
#include <optional>

namespace lockscope::sandbox {

struct RequestPattern {
    std::vector<zk::Op> ops;
    std::string containing{}; ///< Such as part of a path.
    int skip = 0;             ///< Lets this many matches pass first.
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

/// One connection through the proxy.
class Tunnel {
public:
    Tunnel(Descriptor client, const zk::Endpoint& server);

    [[nodiscard]] std::array<int, 2> descriptors() const { return {m_client.get(), m_server.get()}; }
    /// Moves all that may move. False once the connection is over.
    bool pump(Conditions& conditions);
    /// When delayed bytes are next due, if `pump` left any.
    [[nodiscard]] std::optional<zk::Clock::time_point> nextDue() const { return m_nextDue; }

private:
    struct Packet {
        zk::Clock::time_point due;
        std::string bytes;
        bool held = false;
    };
    struct Flow {
        std::string partial;
        std::deque<Packet> packets;
        bool pastHandshake = false;
        bool ended = false;
    };

    void receive(const Descriptor& from, Flow& flow, Conditions& conditions);
    void inspectRequest(Packet& packet, Conditions& conditions);
    void imitate(ServerKind kind, std::string& request);
    void restoreExistsReply(std::string& reply);
    bool send(const Descriptor& to, Flow& flow, const Conditions& conditions);

    Descriptor m_client;
    Descriptor m_server;
    Flow m_requests;
    Flow m_replies;
    std::optional<std::int32_t> m_doomedXid;
    std::deque<std::int32_t> m_existsXids; ///< Of `exists` requests that were sent on as `getData`.
    std::optional<zk::Clock::time_point> m_nextDue;
};

} // namespace lockscope::sandbox

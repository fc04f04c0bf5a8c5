#pragma once

#include "lockscope/analysis/talk/conversation.h"
#include "lockscope/zk/protocol.h"

#include <memory>
#include <optional>

namespace lockscope::analysis::talk {

/// Whose route a message took. The clients of a trial are numbered from 0.
using Party = int;
inline constexpr Party outsideParty = -1;
inline constexpr Party simulatedParty = -2;

/// One thing that a real client and a server said to each other, or that happened to the client.
struct Message {
    enum class What : std::uint8_t {
        Request,
        Reply,
        Event,
        LostReply,
        // From here on, they are about the session and name no node.
        Opened,
        Resumed,
        Disconnected,
        Closed,
        Expired, ///< The server has told the client so.
        Action,
        Fault,
    };

    What what = What::Request;
    Party party = outsideParty;
    zk::SessionId session = 0;
    std::uint64_t number = 0;
    Time at{};

    zk::Request request{}; ///< A reply has the request that it answers.
    /// The name of a call that `zk::Op` lacks. The request then has at most a path, and the watches that it moves.
    const char* otherCall = nullptr;
    bool isHousekeeping = false; ///< The client's library sends it by itself, as it does a login.
    zk::Reply reply{};
    zk::WatchEvent event{};
    zk::Milliseconds timeout{}; ///< Of a session that has opened.

    QString text{}; ///< Of an action or a fault.
    std::optional<Conversation::Presence> presence{};

    /// Whether it only shows that the session works. Charts leave it out, as they do pings.
    [[nodiscard]] bool isHeartbeat() const;
    /// Whether it names the path, or a node below it.
    [[nodiscard]] bool concerns(std::string_view path) const;
};
using MessagePointer = std::shared_ptr<const Message>;

/// Whether the request asks for a watch, and gets one with that answer.
bool setsWatch(const zk::Request& request, zk::Code answer);

} // namespace lockscope::analysis::talk

#pragma once

#include "lockscope/zk/transport/dial.h"

namespace lockscope::zk {

/// A connection on which the server has answered the request for a session, and any SASL login is done.
struct ServerConnection {
    std::unique_ptr<Stream> stream;
    std::string response;      ///< The server's ConnectResponse.
    std::string receivedSince; ///< What the server has sent since.
};

/// Where a ConnectRequest and a ConnectResponse have the session's password, counting their length in front.
inline constexpr std::size_t passwordInRequest = 32;
inline constexpr std::size_t passwordInResponse = 24;
inline constexpr std::size_t sessionPasswordBytes = 16;

/// False if the response says that the session has expired.
bool grantsSession(std::string_view response);

/// Dials the server, sends it the client's ConnectRequest, and logs in. Throws Error.
ServerConnection greet(const Endpoint& server, const SessionOptions& options, const std::string& request,
                       Waiter& waiter);

} // namespace lockscope::zk

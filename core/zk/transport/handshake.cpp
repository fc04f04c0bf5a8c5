#include "lockscope/zk/transport/handshake.h"

#include "lockscope/zk/opcode.h"
#include "lockscope/zk/transport/sasl.h"

#include <fmt/core.h>

namespace lockscope::zk {
namespace {

constexpr std::size_t timeoutInResponse = 8;

// A request is its length, an id, the operation and the token. A reply is its length, the id, a zxid, an error
// code and the token. A token has its own length in front.
constexpr std::size_t errorInReply = 16;
constexpr std::size_t tokenInReply = 24;

/// Kerberos may have to ask its server, which cannot be interrupted.
template <class Step>
std::optional<std::string> awaitToken(Waiter& waiter, Step step)
{
    const auto token = std::make_shared<std::optional<std::string>>();
    if (!waiter.waitFor([token, step] { *token = step(); }))
        throw Error(Cause::Unreachable, "The Kerberos server did not answer in time.");
    return *token;
}

Error loginRefusal(const SaslOptions& options)
{
    if (options.mechanism == SaslOptions::Mechanism::Kerberos)
        return {Cause::NotPermitted,
                "It refused the Kerberos login. It may not be set up for Kerberos, or has another principal."};
    return {
        Cause::NotPermitted,
        fmt::format("It refused the login of {}: the password is wrong, or it has no such user.", options.user)};
}

void logIn(ServerConnection& server, const SaslOptions& options, const std::shared_ptr<SaslClient>& client,
           std::optional<std::string> token, Waiter& waiter)
{
    for (std::size_t id = 1; token; ++id) {
        const auto request = integerBytes(id) + integerBytes(SaslOpcode) + integerBytes(token->size()) + *token;
        server.stream->sendAll(integerBytes(request.size()) + request, waiter);
        const auto reply = server.stream->receivePacket(server.receivedSince, waiter);
        if (reply.empty())
            throw Error(Cause::Unreachable, "It closed the connection during the login.");
        if (integerAt(reply, errorInReply) != 0)
            throw loginRefusal(options);
        const auto challenge = reply.substr(std::min(reply.size(), tokenInReply));
        if (id == 1 && challenge.empty() && options.mechanism == SaslOptions::Mechanism::DigestMd5)
            throw Error(Cause::NotPermitted, "It does not offer a SASL login.");
        token = awaitToken(waiter, [client, challenge] { return client->answer(challenge); });
    }
}

} // namespace

bool grantsSession(std::string_view response)
{
    return integerAt(response, timeoutInResponse) > 0;
}

ServerConnection greet(const Endpoint& server, const SessionOptions& options, const std::string& request,
                       Waiter& waiter)
{
    // The first token is fetched before connecting, so that a missing ticket leaves no session behind on the
    // server.
    const auto client = options.sasl ? makeSaslClient(*options.sasl, server.host) : nullptr;
    const auto firstToken = client ? awaitToken(waiter, [client] { return client->start(); }) : std::nullopt;

    ServerConnection greeted{dial(server, options, waiter), {}, {}};
    greeted.stream->sendAll(request, waiter);
    greeted.response = greeted.stream->receivePacket(greeted.receivedSince, waiter);
    if (greeted.response.size() < passwordInResponse + sessionPasswordBytes)
        throw Error(Cause::Unreachable,
                    options.tls ? "It closed the connection without a session. Its ensemble may have no quorum."
                                : std::string(mayWantTls));
    if (client && grantsSession(greeted.response))
        logIn(greeted, *options.sasl, client, firstToken, waiter);
    return greeted;
}

} // namespace lockscope::zk

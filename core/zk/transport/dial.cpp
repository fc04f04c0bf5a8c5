#include "lockscope/zk/transport/dial.h"

#include "lockscope/zk/transport/sasl.h"
#include "lockscope/zk/transport/ssh.h"
#include "lockscope/zk/transport/tls.h"

#include <fmt/core.h>
#include <future>
#include <netdb.h>

namespace lockscope::zk {
namespace {

using namespace std::chrono_literals;

using Addresses = std::shared_ptr<addrinfo>;

Addresses lookUp(const Endpoint& server, Waiter& waiter)
{
    const auto result = std::make_shared<Addresses>();
    const bool hasAnswer = waiter.waitFor([server, result] {
        addrinfo hints{};
        hints.ai_socktype = SOCK_STREAM;
        addrinfo* found = nullptr;
        if (const int status =
                getaddrinfo(server.host.c_str(), std::to_string(server.port).c_str(), &hints, &found);
            status != 0)
            throw Error(Cause::UnknownHost,
                        fmt::format("Cannot find the host {}: {}.", server.host, gai_strerror(status)));
        result->reset(found, freeaddrinfo);
    });
    if (!hasAnswer)
        throw Error(Cause::UnknownHost,
                    fmt::format("The name server did not answer for {} in time.", server.host));
    return *result;
}

std::unique_ptr<Stream> connectToAny(const Addresses& addresses, Waiter& waiter)
{
    const auto deadline = waiter.deadline();
    int failure = ETIMEDOUT;
    for (const auto* address = addresses.get(); address; address = address->ai_next) {
        const int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        if (descriptor < 0 && errno == EAFNOSUPPORT)
            continue;
        auto stream = std::make_unique<PlainStream>(Descriptor(descriptor));
        failure = connect(descriptor, address->ai_addr, address->ai_addrlen) == 0 ? 0 : errno;
        // An address that is silent must leave time for the next.
        waiter.setDeadline(address->ai_next ? Clock::now() + (deadline - Clock::now()) / 2 : deadline);
        socklen_t size = sizeof failure;
        if (failure == EINPROGRESS && (!waiter.wait(descriptor, POLLOUT) ||
                                       getsockopt(descriptor, SOL_SOCKET, SO_ERROR, &failure, &size) != 0))
            failure = ETIMEDOUT;
        waiter.setDeadline(deadline);
        if (failure == 0)
            return stream;
    }
    throw Error(Cause::Unreachable,
                "Its port cannot be reached: " + std::generic_category().message(failure) + '.');
}

/// Nothing if the answer is not whole in time. The server closes the connection after it.
std::optional<std::string> exchangeWord(const Endpoint& server, const SessionOptions& options, std::string word,
                                        const std::stop_token& stop)
{
    constexpr std::size_t maxAnswerBytes = 32 << 20;
    try {
        Waiter waiter(stop);
        waiter.setDeadline(Clock::now() + (options.isSecured() ? 3s : 1s));
        const auto stream = dial(server, options, waiter);
        std::string answer;
        for (stream->sendAll(std::move(word), waiter); stream->receive(answer);)
            if (answer.size() > maxAnswerBytes || !waiter.wait(stream->descriptor(), POLLIN))
                return {};
        return answer;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

std::unique_ptr<Stream> dial(const Endpoint& server, const SessionOptions& options, Waiter& waiter,
                             const std::function<void(DialStep)>& onStep)
{
    std::unique_ptr<Stream> stream;
    if (options.ssh) {
        onStep(DialStep::Tunnel);
        options.ssh->master->awaitLogin(*options.ssh, options.connectTimeout, waiter);
        // The SSH host resolves the server's name.
        onStep(DialStep::Port);
        stream = options.ssh->master->forward(*options.ssh, server);
    } else {
        onStep(DialStep::Name);
        const auto addresses = lookUp(server, waiter);
        onStep(DialStep::Port);
        stream = connectToAny(addresses, waiter);
    }
    if (!options.tls)
        return stream;
    onStep(DialStep::Tls);
    return startTls(std::move(stream), server.host, *options.tls, waiter);
}

void prepareTransport(const SessionOptions& options, const std::stop_token& stop)
{
    if (options.tls)
        loadTlsFiles(*options.tls);
    if (options.sasl)
        requireSasl();
    if (options.ssh) {
        Waiter waiter(stop);
        options.ssh->master->awaitLogin(*options.ssh, options.connectTimeout, waiter);
    }
}

std::string askFourLetters(const Endpoint& server, const SessionOptions& options, std::string_view word,
                           const std::stop_token& stop)
{
    return exchangeWord(server, options, std::string(word), stop).value_or("");
}

Diagnosis diagnose(const std::vector<Endpoint>& servers, const SessionOptions& options,
                   const std::stop_token& stop)
{
    // Every server allows "srvr". A TLS port reads five bytes before it gives up, hence the line's end. The
    // servers are asked side by side, so that silent ones do not use up the time.
    std::vector<std::future<std::optional<std::string>>> answers;
    for (const auto& server : servers)
        answers.push_back(std::async(exchangeWord, server, options, options.tls ? "srvr" : "srvr\n", stop));
    constexpr char tlsAlert = 0x15;
    Diagnosis found;
    for (std::size_t i = 0; i < servers.size(); ++i) {
        const auto answer = answers[i].get();
        if (!answer)
            continue;
        if (answer->find("Mode: read-only") != std::string::npos)
            found.readOnlyServers.push_back(servers[i]);
        else if (answer->find("Mode: ") != std::string::npos)
            found.hasQuorum = true;
        else if (answer->find("not currently serving") != std::string::npos)
            found.sentence = "It is running, but serves no requests: its ensemble has no quorum.";
        else if (answer->empty() || answer->front() == tlsAlert)
            found.sentence = mayWantTls;
    }
    if (found.hasQuorum)
        return {.hasQuorum = true};
    return found;
}

} // namespace lockscope::zk

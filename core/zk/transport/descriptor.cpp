#include "lockscope/zk/transport/descriptor.h"

#include "lockscope/zk/detail/resources.h"
#include "lockscope/zk/error.h"

#include <array>
#include <fmt/core.h>
#include <netinet/in.h>
#include <system_error>
#include <unistd.h>

namespace lockscope {

Descriptor::Descriptor(int descriptor) : m_descriptor(descriptor)
{
    if (descriptor < 0 && (errno == EMFILE || errno == ENFILE))
        throw zk::descriptorsUsedUp();
    if (descriptor < 0)
        throw Error(Cause::Unreachable,
                    "Cannot open a connection: " + std::generic_category().message(errno) + '.');
}

Descriptor::~Descriptor()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

std::pair<Descriptor, Descriptor> Descriptor::socketPair()
{
    std::array ends{-1, -1};
    Descriptor first(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0 ? ends[0] : -1);
    return {std::move(first), Descriptor(ends[1])};
}

namespace {

[[noreturn]] void refusePort(std::uint16_t port)
{
    throw Error(Cause::Unreachable,
                fmt::format("Cannot listen on port {}: {}.", port, std::generic_category().message(errno)));
}

} // namespace

Descriptor reserveOnLoopback(std::uint16_t port)
{
    Descriptor reserved(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    const auto setReusable = [&](int reuse) {
        setsockopt(reserved.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse);
    };
    // A port that the system chooses must be nobody else's.
    setReusable(port != 0);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    if (bind(reserved.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        refusePort(port);
    setReusable(1);
    return reserved;
}

Descriptor listenOnLoopback(std::uint16_t port)
{
    auto listener = reserveOnLoopback(port);
    if (listen(listener.get(), SOMAXCONN) != 0)
        refusePort(port);
    return listener;
}

std::uint16_t portOf(const Descriptor& socket)
{
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

} // namespace lockscope

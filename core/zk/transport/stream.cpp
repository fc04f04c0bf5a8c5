#include "lockscope/zk/transport/stream.h"

#include <cstring>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace lockscope::zk {
namespace {

// Only the packets of a handshake are taken apart. A Kerberos token is the largest of them.
constexpr std::int32_t maxHandshakeBytes = 1 << 17;

void waitOrThrow(Waiter& waiter, int descriptor, short events)
{
    if (!waiter.wait(descriptor, events))
        throw Error(Cause::Unreachable, "It took the connection, but did not answer in time.");
}

} // namespace

bool Stream::sendAll(std::string bytes, Waiter& waiter)
{
    while (send(bytes)) {
        if (bytes.empty())
            return true;
        waitOrThrow(waiter, descriptor(), POLLOUT);
    }
    return false;
}

std::string Stream::receivePacket(std::string& buffer, Waiter& waiter)
{
    for (;; waitOrThrow(waiter, descriptor(), POLLIN)) {
        const bool isOpen = receive(buffer);
        const auto length = integerAt(buffer, 0);
        if (length < 0 || length > maxHandshakeBytes)
            return {};
        if (const auto size = static_cast<std::size_t>(length) + 4; buffer.size() >= size) {
            auto packet = buffer.substr(0, size);
            buffer.erase(0, size);
            return packet;
        }
        if (!isOpen)
            return {};
    }
}

PlainStream::PlainStream(Descriptor socket) : m_socket(std::move(socket))
{
    const int on = 1;
    setsockopt(m_socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    fcntl(m_socket.get(), F_SETFL, O_NONBLOCK);
}

bool PlainStream::receive(std::string& bytes)
{
    std::array<char, 1 << 16> buffer;
    const auto size = recv(m_socket.get(), buffer.data(), buffer.size(), 0);
    if (size > 0)
        bytes.append(buffer.data(), static_cast<std::size_t>(size));
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

bool PlainStream::send(std::string& bytes)
{
    const auto size = bytes.empty() ? 0 : ::send(m_socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (size > 0)
        bytes.erase(0, static_cast<std::size_t>(size));
    return size >= 0 || errno == EAGAIN || errno == EINTR;
}

std::int32_t integerAt(std::string_view bytes, std::size_t offset)
{
    std::uint32_t value = 0;
    if (bytes.size() >= offset + sizeof value)
        std::memcpy(&value, bytes.data() + offset, sizeof value);
    return static_cast<std::int32_t>(ntohl(value));
}

std::string integerBytes(std::size_t value)
{
    const auto ordered = htonl(static_cast<std::uint32_t>(value));
    return {reinterpret_cast<const char*>(&ordered), sizeof ordered};
}

} // namespace lockscope::zk

#pragma once

#include "lockscope/zk/transport/waiter.h"

namespace lockscope::zk {

/// Bytes in both directions, with calls that do not block.
class Stream {
public:
    virtual ~Stream() = default;

    /// Appends what has arrived. False once the peer has closed. Throws Error if it has refused us.
    virtual bool receive(std::string& bytes) = 0;
    /// Removes what could be sent. False once the connection is broken.
    virtual bool send(std::string& bytes) = 0;
    [[nodiscard]] virtual int descriptor() const = 0;

    /// False if the peer closes first. Throws Error at the waiter's deadline.
    bool sendAll(std::string bytes, Waiter& waiter);
    /// The next packet of ZooKeeper's protocol, with its length in front. Empty if the peer closes first, or does
    /// not speak the protocol. What came after the packet stays in `buffer`. Throws Error at the waiter's
    /// deadline.
    std::string receivePacket(std::string& buffer, Waiter& waiter);
};

class PlainStream : public Stream {
public:
    explicit PlainStream(Descriptor socket);

    bool receive(std::string& bytes) override;
    bool send(std::string& bytes) override;
    [[nodiscard]] int descriptor() const override { return m_socket.get(); }

private:
    Descriptor m_socket;
};

/// ZooKeeper's integers have four bytes, with the highest first. A number past the end reads as 0.
std::int32_t integerAt(std::string_view bytes, std::size_t offset);
std::string integerBytes(std::size_t value);

} // namespace lockscope::zk

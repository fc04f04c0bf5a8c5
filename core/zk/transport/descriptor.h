#pragma once

#include <cstdint>
#include <utility>

namespace lockscope {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    /// Throws Error, with the cause from errno, if `descriptor` is negative.
    explicit Descriptor(int descriptor);
    Descriptor(Descriptor&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(m_descriptor, other.m_descriptor);
        return *this;
    }
    ~Descriptor();

    /// Two connected ends, which block.
    static std::pair<Descriptor, Descriptor> socketPair();

    [[nodiscard]] int get() const { return m_descriptor; }
    explicit operator bool() const { return m_descriptor >= 0; }

private:
    int m_descriptor = -1;
};

/// A non-blocking listener. Port 0 picks a free one. Throws Error if the port is taken.
Descriptor listenOnLoopback(std::uint16_t port = 0);
/// Binds the port without listening. The system no longer picks it as a free one, but a server that names it can
/// still listen on it. Throws Error if the port is taken.
Descriptor reserveOnLoopback(std::uint16_t port);
std::uint16_t portOf(const Descriptor& socket);

} // namespace lockscope

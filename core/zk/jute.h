#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <endian.h>
#include <stdexcept>
#include <string_view>

namespace lockscope::zk {

/// The bytes are not what ZooKeeper writes.
class Malformed : public std::runtime_error {
public:
    Malformed() : std::runtime_error("malformed") {}
};

/// Reads ZooKeeper's serialisation from memory. The C client's decoders are not used, because they are not
/// exported and they allocate whatever a length says.
class JuteView {
public:
    explicit JuteView(std::string_view bytes) : m_rest(bytes) {}

    std::string_view take(std::size_t size)
    {
        if (size > m_rest.size())
            throw Malformed();
        const auto bytes = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return bytes;
    }
    std::int32_t int32() { return static_cast<std::int32_t>(be32toh(raw<std::uint32_t>())); }
    std::int64_t int64() { return static_cast<std::int64_t>(be64toh(raw<std::uint64_t>())); }
    bool flag() { return take(1).front() != 0; }
    /// A text or a buffer. The length -1 stands for null.
    std::string_view bytes() { return take(static_cast<std::size_t>(std::max(int32(), 0))); }
    [[nodiscard]] std::size_t left() const { return m_rest.size(); }

private:
    template <class Number>
    Number raw()
    {
        Number value = 0;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

    std::string_view m_rest;
};

/// A timestamp from outside, in a range in which no arithmetic on it can overflow.
inline std::int64_t plausibleTime(std::int64_t milliseconds)
{
    return std::clamp<std::int64_t>(milliseconds, 0, std::int64_t{1} << 47);
}

} // namespace lockscope::zk

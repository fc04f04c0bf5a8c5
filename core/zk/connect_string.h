#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lockscope::zk {

struct Endpoint {
    std::string host;
    std::uint16_t port = 2181;

    [[nodiscard]] std::string text() const;
    bool operator==(const Endpoint&) const = default;
};

struct ConnectString {
    std::vector<Endpoint> endpoints;
    std::string chroot; ///< Empty for none.

    /// Reads HOST[:PORT][,...][/chroot] as people paste it. Throws Error, naming what is wrong.
    static ConnectString parse(std::string_view typed);

    [[nodiscard]] std::string text() const;

    /// The numeric addresses behind the hosts. Blocks on DNS; throws Error if no host is known.
    [[nodiscard]] std::vector<Endpoint> resolve() const;
};

/// A server to list twice if the servers' names give an even number of addresses. Blocks on DNS.
std::optional<Endpoint> addressForOddCount(const std::vector<Endpoint>& servers);

} // namespace lockscope::zk

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lockscope {

/// What Curator's Revoker writes over a node's data to ask its holder to release.
inline constexpr std::string_view revocationRequest = "__REVOKE__";

/// The request may also follow an owner record.
constexpr std::string_view withoutRevocation(std::string_view data)
{
    return data.ends_with(revocationRequest) ? data.substr(0, data.size() - revocationRequest.size()) : data;
}

/// The data of every node that this library creates.
struct OwnerRecord {
    static constexpr int formatVersion = 1;

    std::string id{}; ///< Unique to the attempt. A create whose reply was lost is found again by it.
    std::string host{};
    int pid = 0;
    std::string thread{};
    std::string label{};
    bool revocable = false;

    [[nodiscard]] std::string encode() const;
    /// Nothing if the data is someone else's.
    static std::optional<OwnerRecord> decode(std::string_view data);
    bool operator==(const OwnerRecord&) const = default;
};

} // namespace lockscope

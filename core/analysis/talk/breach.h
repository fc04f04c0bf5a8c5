#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace lockscope::analysis::talk {

/// "A", "B" and so on.
QString clientName(std::size_t client);

/// What a lock must keep to.
enum class Property : std::uint8_t {
    Exclusion,
    Order,
    NoOrphan,
    Progress,
    NoHerd,
    ReadersShare,
    NoLostUpdate,
    RisingTokens,
    NoError,
    OwnsItsNodes,
};

struct Breach {
    Property property;
    std::vector<std::size_t> clients;

    /// Whether it should be reported instead of the other.
    [[nodiscard]] bool isWorseThan(const Breach& other) const;
    /// "exclusion", "order", "orphan", "stuck" and so on
    [[nodiscard]] QString id() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString text() const;
};

} // namespace lockscope::analysis::talk

#pragma once

#include "lockscope/model/world.h"

/// What a lock must never do, judged from outside the recipes.
namespace lockscope::model {

enum class Property : std::uint8_t {
    Exclusion,
    Order,
    NoOrphan,
    Progress,
    // Only lessons on written recipes demand these.
    NoHerd,
    ReadersShare,
    NoLostUpdate,
    RisingTokens,
};

struct Breach {
    Property property;
    std::vector<std::size_t> clients;

    /// "exclusion", "order", "orphan", "stuck" and so on
    [[nodiscard]] QString id() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString text() const;
};

/// Conflicting clients that are inside together. A stale holder, whose node was taken from it, counts only if
/// asked for.
std::optional<Breach> findClash(const World& world, bool countStale = false);
/// A holder that has passed a conflicting client which queued before it.
std::optional<Breach> findOvertaking(const World& world);
/// A node of a live session that its client, with nothing on its way, knows nothing of.
std::optional<Breach> findOrphan(const World& world);
/// Clients that would wait for ever even if every holder that is free to release did so.
std::optional<Breach> findStuck(World world);

/// The first that a learner should hear of.
std::optional<Breach> findAnyBreach(const World& world);

} // namespace lockscope::model

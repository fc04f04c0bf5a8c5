#pragma once

#include "lockscope/model/world.h"

#include <map>

/// What a lock must never do, judged from outside the recipes.
namespace lockscope::model {

enum class Property : std::uint8_t {
    Exclusion,
    Order,
    NoOrphan,
    Progress,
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

/// All that is wrong now, in the order in which a learner should hear of it.
std::vector<Breach> findBreaches(const World& world, const Demands& demands);

/// The numbers that a lesson's goal and its conclusion are made of.
std::map<QString, int> factsOf(const World& world);

} // namespace lockscope::model

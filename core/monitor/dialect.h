#pragma once

#include "lockscope/locks/scheme.h"
#include "lockscope/monitor/node.h"

#include <QString>
#include <span>

namespace lockscope::monitor {

/// One library's way of laying out a lock. A new queue dialect is one more row in dialect.cpp.
struct Dialect {
    enum Trait : unsigned {
        UniqueNames = 1,          ///< A name never returns.
        Election = 2,             ///< Holding for ever is the point.
        SortsStrays = 4,          ///< An unrelated child that sorts first blocks the queue.
        FailsOnStrays = 8,        ///< An unrelated child makes the library's own call fail.
        ReaderWatchesFirst = 16,  ///< A reader watches the earliest writer, not the nearest.
        WaitersInvisible = 32,    ///< Those who wait have no node, or none for long.
        DeletedWaiterHolds = 64,  ///< A waiter whose node is deleted acquires without one.
        DeletedWaiterHangs = 128, ///< It neither rejoins nor acquires.
        Revocable = 256,          ///< Its holders can opt in to revocation.
    };

    std::string_view id;
    const char* title;
    /// Dialects of one family wait for each other.
    std::string_view family{};
    unsigned traits = 0;
    /// Null for a layout that is more than one queue.
    std::optional<locks::Place> (*place)(std::string_view name) = nullptr;
    /// Tells this dialect from others with the same marker. Not asked when the user has set the dialect.
    bool (*ownsStem)(std::string_view stem) = nullptr;
    /// The owner's name from a node that has no owner record; null if the data is that name.
    std::string_view (*owner)(const Node& node, std::string_view stem) = nullptr;

    [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
    [[nodiscard]] QString displayTitle() const;
};

std::span<const Dialect> allDialects();
/// Ignores letter case and surrounding spaces. Throws Error, listing the names.
const Dialect& dialectNamed(std::string_view id);

struct Recognition {
    const Dialect* dialect;
    locks::Place place;
};
/// The first dialect that owns the name. A plain queue is never recognised from one name.
std::optional<Recognition> recognise(std::string_view name);

bool isKazooId(std::string_view text);

} // namespace lockscope::monitor

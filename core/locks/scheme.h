#pragma once

#include "lockscope/locks/recipe.h"
#include "lockscope/zk/protocol.h"

#include <optional>

/// How the sequential recipes name their nodes, and who blocks whom. A test holds the dialect files to the same
/// names.
namespace lockscope::locks {

/// The server's counter sticks here, and from then on numbers repeat.
inline constexpr std::int64_t lastSequence = 2147483647;
inline constexpr std::size_t sequenceDigits = 10;

/// A contender's place in line, as its name tells it.
struct Place {
    std::int64_t sequence = 0;
    Mode mode = Mode::Exclusive;
    std::string_view stem; ///< The name before the marker: a host name, a unique id or a prefix.
};

constexpr bool conflict(Mode a, Mode b)
{
    return a == Mode::Exclusive || b == Mode::Exclusive;
}

struct Standing {
    bool listed = false;
    int blockers = 0;
    std::string_view nearest{}; ///< The blocker to watch.
};

struct Scheme;
using BlockingRule = Standing (*)(const Scheme&, const zk::Names& children, std::string_view own);

/// Every earlier node of a conflicting mode blocks.
Standing earlierConflictsBlock(const Scheme& scheme, const zk::Names& children, std::string_view own);
/// Every child that is not a later lease uses up a permit, as Curator counts them.
Standing everyOtherChildCounts(const Scheme& scheme, const zk::Names& children, std::string_view own);

struct Scheme {
    enum class Stem : std::uint8_t { Prefix, Host, CuratorId, KazooId };

    Stem stem = Stem::Prefix;
    std::string_view exclusiveMarker{};
    std::string_view sharedMarker{};
    zk::CreateMode parentMode = zk::CreateMode::Persistent;
    BlockingRule rule = earlierConflictsBlock;
    /// A downgrade puts a new node ahead of those who wait, so an old listing proves nothing.
    bool allowsDowngrade = false;
    /// In a long queue, a holder's release also proves that it held, which spares its successor a listing.
    /// This needs unique names and no readers.
    bool signalsHandOver = false;
    /// Enter without listing again when the only blocker goes. This is safe only for a semaphore's gate, where the
    /// listing of the leases follows. Elsewhere we could miss that the same transaction deleted our own node.
    bool trustsLastListing = false;

    /// Nothing if the name is not one of this scheme's.
    [[nodiscard]] std::optional<Place> place(std::string_view name) const;
    /// Like `place`, for a client whose own node has the place `ours`. Another prefix is another recipe's.
    [[nodiscard]] std::optional<Place> placeBeside(const Place& ours, std::string_view name) const;
    [[nodiscard]] bool hasUniqueNames() const { return stem == Stem::CuratorId || stem == Stem::KazooId; }
};

inline constexpr Scheme plainScheme{};
inline constexpr Scheme sharedScheme{Scheme::Stem::Host, "-W-", "-R-"};
inline constexpr Scheme kazooScheme{Scheme::Stem::KazooId, "__lock__", "__rlock__"};
inline constexpr Scheme mutexScheme{.stem = Scheme::Stem::CuratorId,
                                    .exclusiveMarker = "lock-",
                                    .parentMode = zk::CreateMode::Container,
                                    .signalsHandOver = true};
/// A semaphore's gate is a mutex, and the listing of the leases follows it.
inline constexpr Scheme gateScheme = [] {
    auto scheme = mutexScheme;
    scheme.trustsLastListing = true;
    return scheme;
}();
inline constexpr Scheme leaseScheme{Scheme::Stem::CuratorId, "lease-", "", zk::CreateMode::Container,
                                    everyOtherChildCounts};
inline constexpr Scheme readWriteScheme{Scheme::Stem::CuratorId, "__WRIT__", "__READ__", zk::CreateMode::Container,
                                        earlierConflictsBlock,   true};

/// Null for a recipe that has no queue directly below its path.
const Scheme* queueSchemeOf(Recipe recipe);

/// Added to a node's name to name its hand-over signal. See `HandOver`.
inline constexpr std::string_view handOverSuffix = "-held";
inline constexpr std::string_view exclusiveNodeName = "lock";
inline constexpr std::string_view gateDirectory = "locks";
inline constexpr std::string_view leaseDirectory = "leases";

} // namespace lockscope::locks

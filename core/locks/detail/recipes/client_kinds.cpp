#include "lockscope/locks/detail/recipes/client_kinds.h"

#include "lockscope/locks/scheme.h"

#include <algorithm>

namespace lockscope::locks {
namespace {

/// The texts are about the head of a name, which is all that comes before its number.
struct ClientKind {
    std::string_view headStart;
    std::string_view headEnd;
    Mode mode;
    /// It waits for a node whose head ends in one of these.
    std::array<std::string_view, 2> waitsFor;
    Recipe recipe;
    std::string_view prefix{};
    std::size_t headSize = 0; ///< 0 for any.
};

constexpr auto writer = Mode::Exclusive;
constexpr auto reader = Mode::Shared;
constexpr std::array<std::string_view, 2> everyNumber{};

// The first match counts.
constexpr ClientKind clientKinds[] = {
    // kazoo
    {"", "__lock__", writer, {"__lock__", "__rlock__"}, Recipe::Kazoo},
    {"", "__rlock__", reader, {"__lock__", "__lock__"}, Recipe::Kazoo},
    // go-zookeeper, whose id has no dashes. It fails on a name that it cannot put in order.
    {"_c_", "-lock-", writer, everyNumber, Recipe::Mutex, "", 41},
    // Curator
    {"_c_", "-lock-", writer, {"lock-", "lock-"}, Recipe::Mutex},
    {"", "__WRIT__", writer, {"__WRIT__", "__READ__"}, Recipe::ReadWrite},
    {"", "__READ__", reader, {"__WRIT__", "__WRIT__"}, Recipe::ReadWrite},
    {"_c_", "-latch-", writer, {"latch-", "latch-"}, Recipe::Queue, "latch-"},
    // The read/write queue that names its hosts
    {"", "-W-", writer, everyNumber, Recipe::Shared},
    {"", "-R-", reader, {"-W-", "-W-"}, Recipe::Shared},
    // Apache's WriteLock, which takes the number after the last dash
    {"x-", "-", writer, {"-", "-"}, Recipe::Mutex},
    // Hive
    {"LOCK-EXCLUSIVE-", "", writer, {"LOCK-EXCLUSIVE-", "LOCK-SHARED-"}, Recipe::Queue, "LOCK-EXCLUSIVE-"},
    {"LOCK-SHARED-", "", reader, {"LOCK-EXCLUSIVE-", "LOCK-EXCLUSIVE-"}, Recipe::Queue, "LOCK-EXCLUSIVE-"},
    // zk-ruby's reader
    {"sh", "", reader, {"ex", "ex"}, Recipe::Queue, "ex", 2},
    // ZooKeeper's recipes document, which leaves open on which side of the word an id goes
    {"read-", "", reader, {"write-", "write-"}, Recipe::Queue, "write-"},
    {"", "-read-", reader, {"write-", "write-"}, Recipe::Queue, "write-"},
    {"write-", "", writer, everyNumber, Recipe::Queue, "write-"},
    {"", "-write-", writer, everyNumber, Recipe::Queue, "write-"},
    {"lock-", "", writer, everyNumber, Recipe::Queue, "lock-"},
    {"", "-lock-", writer, everyNumber, Recipe::Queue, "lock-"},
};

const ClientKind* kindOf(std::string_view name)
{
    const auto place = plainScheme.place(name);
    if (!place)
        return nullptr;
    const auto head = place->stem;
    for (const auto& kind : clientKinds) {
        const bool hasSize = kind.headSize == 0 || kind.headSize == head.size();
        if (hasSize && head.starts_with(kind.headStart) && head.ends_with(kind.headEnd))
            return &kind;
    }
    return nullptr;
}

} // namespace

bool isWellKnownName(std::string_view name)
{
    return kindOf(name) != nullptr;
}

bool isReadersName(std::string_view name)
{
    const auto* kind = kindOf(name);
    return kind && kind->mode == reader;
}

bool staysOut(std::string_view theirs, std::string_view ours, Mode ourMode)
{
    const auto* kind = kindOf(theirs);
    if (!kind || !conflict(kind->mode, ourMode))
        return true;
    const auto head = plainScheme.place(ours)->stem;
    return head.ends_with(kind->waitsFor[0]) || head.ends_with(kind->waitsFor[1]);
}

std::optional<LockSpec> specToShareWith(std::string_view name)
{
    if (name == exclusiveNodeName)
        return LockSpec{Recipe::Exclusive};
    if (name == leaseDirectory)
        return LockSpec{Recipe::Semaphore};
    if (const auto* kind = kindOf(name))
        return LockSpec{.recipe = kind->recipe, .prefix = std::string(kind->prefix)};
    const auto place = plainScheme.place(name);
    if (!place)
        return {};
    // A client that sorts whole names orders only its own prefix rightly. A head with digits is one client's id.
    if (place->stem.find_first_of("0123456789") == std::string_view::npos)
        return LockSpec{.recipe = Recipe::Queue, .prefix = std::string(place->stem)};
    return LockSpec{Recipe::Mutex};
}

} // namespace lockscope::locks

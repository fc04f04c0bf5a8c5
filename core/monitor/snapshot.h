#pragma once

#include "lockscope/monitor/lock_view.h"
#include "lockscope/zk/error.h"

#include <map>

namespace lockscope::monitor {

/// A contender, with the lock that keeps it alive.
struct Position {
    LockPointer lock;
    const Contender* contender = nullptr;
};

/// One client's wait for another.
struct WaitLink {
    Position waiter;
    Position holder;
};

struct Finding {
    FindingKind kind;
    LockPointer lock;
    const Node* node = nullptr; ///< The evidence, if it is one node.
    std::vector<WaitLink> cycle{};
};

/// What is known of the server's clock. ZooKeeper does not tell the time, but no timestamp of its is in its
/// future.
struct ServerClock {
    std::optional<Micros> leastOffset; ///< The server is at least this far ahead of `now()`.
    bool confirmed = false;            ///< A timestamp was seen fresh, so the bound is tight.

    void observe(std::int64_t serverMilliseconds, Time seenAt, bool fresh);
    /// At least this long has passed on the server since the timestamp.
    [[nodiscard]] Micros since(std::int64_t serverMilliseconds, Time at) const;
};

enum class Link : std::uint8_t {
    Connecting,
    Loading,
    Live,
    Stale, ///< Disconnected, or catching up after that.
    Failed,
    Paused,
    Recorded,
};

struct Age {
    Micros duration{};
    bool exact = false;

    /// "4:12" or "≥ 4:12"
    [[nodiscard]] QString brief() const;
    /// "4 min 12 s" or "at least 4 min 12 s"
    [[nodiscard]] QString full() const;
};

/// All that the monitor knew at one moment. It never changes.
struct Snapshot {
    Link link = Link::Connecting;
    std::optional<Error> failure;
    Time takenAt{};
    ServerClock clock;
    std::vector<LockPointer> locks; ///< By path.
    std::vector<Finding> findings;  ///< Worst first.
    std::vector<bool> hasFinding;   ///< For each of `locks`.
    std::shared_ptr<const std::map<zk::SessionId, QString>> addresses;
    std::size_t contenders = 0;
    std::size_t watches = 0;

    /// The lock's place in `locks`.
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view path) const;
    [[nodiscard]] LockPointer lockAt(std::string_view path) const;
    /// The moment that ages are counted to: the present while live, else when the picture was last true.
    [[nodiscard]] Time present() const { return link == Link::Live || link == Link::Loading ? now() : takenAt; }
    [[nodiscard]] Age heldFor(const Contender& holder) const { return heldFor(holder, present()); }
    [[nodiscard]] Age heldFor(const Contender& holder, Time at) const;
    [[nodiscard]] Age queuedFor(const Contender& contender) const;
    [[nodiscard]] QString addressOf(zk::SessionId session) const;
    /// All that a session holds and waits for.
    [[nodiscard]] std::vector<Position> positionsOf(zk::SessionId session) const;
};
using SnapshotPointer = std::shared_ptr<const Snapshot>;

/// Whether the lock's path, or a contender's owner or session, contains the text in any letter case.
bool matchesFilter(const LockView& lock, const QString& filter);

} // namespace lockscope::monitor

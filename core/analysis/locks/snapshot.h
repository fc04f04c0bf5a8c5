#pragma once

#include "lockscope/analysis/locks/lock_view.h"
#include "lockscope/analysis/tree/coverage.h"
#include "lockscope/zk/error.h"

#include <map>
#include <set>

namespace lockscope::analysis {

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
using Cycle = std::vector<WaitLink>;

struct Finding {
    FindingKind kind;
    LockPointer lock;
    const Node* node = nullptr; ///< The evidence, if it is one node.
    Cycle cycle{};
    bool isVictim = false; ///< The holder is waiting itself, behind one that is stuck.
};

/// One cause, with all the findings that it explains.
struct Problem {
    enum class Kind : std::uint8_t { Ensemble, Deadlock, StuckHolder, Unsafe, NoLeader, Starved, Overloaded };

    Kind kind;
    /// It stays the same while the problem lasts, and differs from those of the other problems.
    std::string key;
    bool isUrgent = false;
    /// If not, the nodes do not show when the hold began, and the lock may be moving slowly.
    bool isCertain = true;
    std::string owner{}; ///< The culprit, or the client that starves. Empty if there is none, or it has no name.
    std::vector<zk::SessionId> sessions{};
    std::vector<LockPointer> locks{}; ///< The culprit's come first, and then those that wait behind them.
    std::size_t ownLocks = 0;
    std::optional<int> blocked{}; ///< Unset if the waiters cannot be seen.
    Time since{};
    /// The culprit's holds, or those that form the cycle.
    std::vector<Position> holds{};
    std::optional<Finding> evidence{};
    int attempts = 0; ///< How often the client that starves has given up.
};

/// A time in which the ensemble did not work.
struct Outage {
    static constexpr Time lasting = Time::max();
    /// A shorter one is an ordinary change of leader.
    static constexpr std::chrono::seconds leastProblem{5};

    Time from{};
    Time to = lasting;
    bool operator==(const Outage&) const = default;
};

class Families;
class WaitGraph;

/// What is known of the server's clock. ZooKeeper does not tell the time, so it is learned from timestamps: none
/// is in the server's future, and one that was seen fresh is its present. Until then, this machine's clock stands
/// in.
struct ServerClock {
    std::optional<Micros> leastOffset; ///< The server is at least this far ahead of `now()`.
    bool confirmed = false;            ///< A timestamp was seen fresh, so the offset is known.
    /// The latest time that the server's clock was set, and the offset until then.
    std::optional<Time> steppedAt{};
    Micros offsetBeforeStep{};

    void observe(std::int64_t serverMilliseconds, Time seenAt, bool fresh);
    /// The server's time at one of our moments, in milliseconds.
    [[nodiscard]] std::int64_t timeAt(Time at) const;
    /// How long has passed on the server since the timestamp. Zero if the timestamp is 0.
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

/// How long something has lasted. Where that is not known exactly, it is a range.
struct Age {
    Micros least{};
    std::optional<Micros> most{}; ///< Unset if the server hides the node's stat.

    [[nodiscard]] bool isExact() const { return most && *most - least < std::chrono::seconds(1); }
    /// "4:12", "≤ 4:12" or "0:30–4:12"
    [[nodiscard]] QString brief() const;
    /// "4 min 12 s", "up to 4 min 12 s" or "between 30 s and 4 min 12 s"
    [[nodiscard]] QString full() const;
};

/// What the servers said of their clients' connections.
struct Connections {
    std::map<zk::SessionId, QString> addresses;
    /// Holders' sessions that are alive, but that no server of the ensemble has a connection for.
    std::set<zk::SessionId> disconnected;
    /// Which setting would make the servers tell the addresses. Empty if they all do.
    QString advice{};

    bool operator==(const Connections&) const = default;
};

using NonLockFolders = std::vector<std::shared_ptr<const std::vector<NonLock>>>;

/// All that the monitor knew at one moment. It never changes.
struct Snapshot {
    Link link = Link::Connecting;
    std::optional<Error> failure;
    bool isServerReadOnly = false; ///< It has lost its quorum, so the rest of the ensemble may have moved on.
    Time takenAt{};
    ServerClock clock;
    std::vector<LockPointer> locks; ///< Sorted by path.
    std::vector<LockPointer>
        emptyParents;                 ///< Not locks: each carries the hint about many empty paths or piled nodes.
    std::vector<std::string> missing; ///< The roots that do not exist.
    int unrecognisedNodes = 0;        ///< Ephemeral nodes that are neither locks nor known to be something else.
    /// The ephemeral nodes that are in no lock, by folder.
    std::shared_ptr<const NonLockFolders> nonLocks = std::make_shared<const NonLockFolders>();
    std::shared_ptr<const Connections> connections; ///< Null until the servers have been asked.
    TreeCoverage coverage;
    std::vector<Outage> outages; ///< The latest, oldest first.
    std::shared_ptr<const Families> families;
    std::size_t contenders = 0;
    std::size_t watches = 0;

    // `assess` sets these.
    std::vector<Problem> problems; ///< Worst first.
    std::shared_ptr<const WaitGraph> waits;
    int undecided = 0;             ///< Locks of which a few more seconds may show that they move.
    std::vector<Finding> findings; ///< Worst first.
    std::vector<Finding> hints;
    std::vector<bool> hasFinding; ///< For each of `locks`.
    std::vector<FindingKind>
        worstFinding;                 ///< For each of `locks`. It means something only where `hasFinding` is set.
    Time nextFindingAt = Time::max(); ///< When time alone would bring another finding.

    /// The lock's place in `locks`.
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view path) const;
    [[nodiscard]] LockPointer lockAt(std::string_view path) const;
    /// The moment that ages are counted to: the present while live, else when the picture was last true.
    [[nodiscard]] Time present() const { return link == Link::Live || link == Link::Loading ? now() : takenAt; }
    [[nodiscard]] Age heldFor(const Contender& holder) const { return heldFor(holder, present()); }
    [[nodiscard]] Age heldFor(const Contender& holder, Time at) const;
    [[nodiscard]] Age queuedFor(const Contender& contender) const { return queuedFor(contender, present()); }
    [[nodiscard]] Age queuedFor(const Contender& contender, Time at) const;
    [[nodiscard]] QString addressOf(zk::SessionId session) const;
    /// All that a session holds and waits for.
    [[nodiscard]] std::vector<Position> positionsOf(zk::SessionId session) const;
};
using SnapshotPointer = std::shared_ptr<const Snapshot>;

/// What to tell the user while `isServerReadOnly` is set.
QString readOnlyServerNote();

/// Whether the lock's path or system, or a contender's owner or session, contains the text in any letter case.
bool matchesFilter(const LockView& lock, const QString& filter);

} // namespace lockscope::analysis

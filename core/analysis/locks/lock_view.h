#pragma once

#include "lockscope/analysis/dialects/dialect.h"
#include "lockscope/analysis/tree/node.h"
#include "lockscope/analysis/turns/attempts.h"
#include "lockscope/analysis/turns/trend.h"

namespace lockscope::analysis {

/// The threshold for holds and waits, where neither the user nor a rule gives one.
inline constexpr std::chrono::seconds defaultLongHold{60};

enum class State : std::uint8_t { Holding, Waiting, Unknown };

/// One client's place in a lock.
struct Contender {
    /// What the node is for in its layout.
    enum class Part : std::uint8_t { Claim, Lease, Gate, Standby };

    NodePointer node{};
    /// A copy of the node's session, so that a search by session need not visit every node.
    zk::SessionId ephemeralOwner = 0;
    const Dialect* dialect = nullptr;
    std::string owner{}; ///< Empty if nothing says who it is.
    State state = State::Unknown;
    Mode mode = Mode::Exclusive;
    Part part = Part::Claim;
    bool blocksNobody = false;
    bool isFirstAtGate = false;
    std::int64_t sequence = -1;
    const Node* waitsFor = nullptr;
    int waitsForIndex = -1; ///< Also -1 if `waitsFor` is a stray child.
    /// The gate node of a semaphore's first waiter, whose `node` is the lease that it has created in advance.
    const Node* gateNode = nullptr;

    // These two are milliseconds by the server's clock, or 0 if they are not known.
    std::int64_t queuedAt = 0;
    std::int64_t provenToHoldAt = 0;

    Time holdingSince{};      ///< When it was first seen to hold.
    Time seenWaitingUntil{};  ///< If the hold began in a gap, the start of that gap.
    bool sawHandOver = false; ///< Whether the hold began at `holdingSince`.

    [[nodiscard]] zk::SessionId session() const { return ephemeralOwner; }
    /// The owner, or else the session, or else the node's name.
    [[nodiscard]] QString displayName() const;
    /// The name and the sequence number: "etl-7 #43".
    [[nodiscard]] QString reference() const;
    [[nodiscard]] QString modeText() const;
    [[nodiscard]] QString stateText() const;
    /// The session's id, or words for a node that has none or hides it.
    [[nodiscard]] QString sessionText() const;
};

/// A node that is in no lock.
struct NonLock {
    NodePointer node;
    const Dialect* dialect; ///< Says what it is instead. Null for an ephemeral node that nothing recognises.
};

/// Within one lock, the worst comes first.
enum class FindingKind : std::uint8_t {
    MixedDialects,
    SequenceExhausted,
    PossibleDeadlock,
    StrayChild,
    HolderDisconnected,
    NoLeader,
    LongHold,
    LongWait,
    Starved,
    NoSession,
    SelfWait,
    Unreadable,
    Oversized,
    // From here on, these are always hints.
    Overloaded,
    ReaderMayWait,
    WriterMayHold,
    OtherSession,
    QueuedTwice,
    CompatibleDialects,
    PiledNodes,
    EmptyParents,
};

/// A Bloom filter of one word, which lets a search by session skip most locks. By default it skips none.
struct SessionFilter {
    std::uint64_t bits = ~std::uint64_t(0);

    /// For the contenders in that state, or for all.
    static SessionFilter of(const std::vector<Contender>& contenders, std::optional<State> state = {});
    [[nodiscard]] bool mayHave(zk::SessionId session) const;
};

inline void prefetchBytes(const void* start, std::size_t size)
{
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; start && offset < size; offset += cacheLine)
        __builtin_prefetch(static_cast<const char*>(start) + offset);
}

/// One lock as its nodes showed it at one moment.
struct LockView {
    struct PastHold {
        Micros length{};
        Time endedAt{};
    };

    /// Something wrong that the nodes alone show.
    struct Flaw {
        FindingKind kind;
        const Node* node = nullptr;
        /// If set, the state is normal for a moment, and counts only once this contender has waited a while.
        int afterWaitOf = -1;
    };

    /// How sure the monitor is that these nodes are a lock.
    enum class Certainty : std::uint8_t {
        Known,     ///< A dialect recognised the nodes, or the user said what they are.
        Likely,    ///< A guess, but the user named the path, or the path says "lock".
        Possible,  ///< A guess with nothing to support it, so it gives hints and no findings.
        OnlyNamed, ///< Any ephemeral node that the user named. It is not released until its dialect is set.
    };

    std::string path;
    const Dialect* dialect = nullptr;
    Role role = Role::Lock;
    Certainty certainty = Certainty::Known;
    std::optional<Micros> threshold{}; ///< From a rule for this path.
    std::optional<Micros> waitThreshold{};
    Directory::Problem problem = Directory::Problem::None;
    zk::Stat parentStat{}; ///< Of the node whose children are the holders.

    std::vector<Contender> contenders{}; ///< In queue order, one for each client.
    std::vector<Contender> gateNodes{};  ///< The nodes that `Contender::gateNode` points to.
    std::vector<NodePointer> otherNodes{};
    std::vector<Flaw> flaws{};
    std::int64_t lockedUntil = 0; ///< For a deadline: milliseconds since 1970, or 0 if it cannot be read.
    int emptyParents = 0;         ///< For the hint of that name.
    int piledNodes = 0;           ///< For the hint of that name.
    std::string readers{};        ///< See `Directory::readers`.
    Trend trend{};
    std::vector<FailedAttempts> failedAttempts{};
    Time emptySince{};      ///< When it was seen to lose its last contender, if it was.
    PastHold longestHold{}; ///< Of those that were seen to end while a present contender waited.

    // `count` works these out from the contenders, so that a pass over all locks need not visit them.
    int holding = 0;
    int waiting = 0;
    int oldestIndex = -1;
    std::int64_t oldestQueuedAt = 0;
    std::int64_t oldestWaiterQueuedAt = 0;
    std::int64_t meanWaiterQueuedAt = 0;
    SessionFilter sessions{};
    SessionFilter waitingSessions{};

    /// A pass over thousands of locks mostly waits for memory. It calls these for a lock that it will come to: the
    /// first well ahead, and the second once the lock itself has arrived.
    void prefetch() const { prefetchBytes(this, sizeof *this); }
    void prefetchFirstContender() const { prefetchBytes(contenders.data(), sizeof(Contender)); }

    void count();
    void addFlaw(const Flaw& flaw);

    [[nodiscard]] bool isAssumed() const { return certainty != Certainty::Known; }
    [[nodiscard]] bool isSemaphore() const
    {
        return dialect->layout == Layout::Semaphore || dialect->layout == Layout::Counted;
    }
    [[nodiscard]] bool isUnknown() const { return dialect->layout == Layout::None; }
    /// Some systems hold a lock for as long as they use a resource. That is read as an election, but may be free.
    [[nodiscard]] bool needsLeader() const
    {
        return role == Role::Election && (dialect->system.isEmpty() || !dialect->noLeaderWhere.empty());
    }
    [[nodiscard]] const Contender& at(int index) const { return contenders[static_cast<std::size_t>(index)]; }
    [[nodiscard]] const Contender* find(std::string_view nodePath) const;
    /// Like `find`, but it also looks in `gateNodes`.
    [[nodiscard]] const Contender* findNode(std::string_view nodePath) const;
    [[nodiscard]] const Contender* findByToken(zk::Zxid czxid) const;
    [[nodiscard]] const Contender* firstHolder() const;
    /// The contender or stray child that this one waits for. Empty if there is none.
    [[nodiscard]] QString blockerName(const Contender& contender) const;
    /// All the nodes at the lock's path, contenders or not.
    [[nodiscard]] std::vector<NodePointer> nodes() const;
    /// "Curator mutex (election)"
    [[nodiscard]] QString kindText() const;
    /// "Read/write queue · 2 reading · 5 waiting"
    [[nodiscard]] QString summary() const;
};
using LockPointer = std::shared_ptr<const LockView>;

/// "web-1 #41, web-2 #42 and 3 more"
QString listOfNames(const std::vector<Contender>& contenders);

} // namespace lockscope::analysis

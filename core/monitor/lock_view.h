#pragma once

#include "lockscope/monitor/dialect.h"
#include "lockscope/monitor/times.h"

namespace lockscope::monitor {

enum class State : std::uint8_t { Holding, Waiting, Unknown };

struct Contender {
    NodePointer node{};
    zk::SessionId ephemeralOwner =
        0; ///< The node's, copied so that a search by session need not visit every node.
    const Dialect* dialect = nullptr;
    std::string_view owner{}; ///< Points into `node`. Empty if the node does not say.
    State state = State::Unknown;
    Mode mode = Mode::Exclusive;
    std::int64_t sequence = -1;
    const Node* waitsFor = nullptr;
    int waitsForIndex = -1; ///< -1 also if `waitsFor` is a stray child.
    bool isFirstAtGate = false;

    Time holdingSince{};               ///< When the monitor first saw it hold.
    bool sawHandOver = false;          ///< Whether that is when the hold began.
    std::int64_t heldByServerTime = 0; ///< A server timestamp by which it certainly held, or 0.

    [[nodiscard]] zk::SessionId session() const { return ephemeralOwner; }
    /// The owner, or else the session, or else the node's name.
    [[nodiscard]] QString displayName() const;
    /// The name and the sequence number: "etl-7 #43".
    [[nodiscard]] QString reference() const;
    [[nodiscard]] QString modeText() const;
    [[nodiscard]] QString stateText() const;
};

/// Worst first.
enum class FindingKind : std::uint8_t {
    MixedDialects,
    SequenceExhausted,
    PossibleDeadlock,
    StrayChild,
    LongHold,
    NoSession,
    SelfWait,
    Unreadable,
    Oversized,
};

/// The directories that make up one lock.
struct LockSource {
    std::string path;
    DirectoryPointer main{};
    DirectoryPointer gate{};   ///< A semaphore's queue.
    DirectoryPointer leases{}; ///< Curator's; kazoo keeps them in `main`.
    const Dialect* setByUser = nullptr;
};

/// A Bloom filter of one word, with which a search by session passes over most locks. By default it rules out
/// none.
struct SessionSieve {
    std::uint64_t bits = ~std::uint64_t(0);

    /// Of the contenders in that state, or of all.
    static SessionSieve of(const std::vector<Contender>& contenders, std::optional<State> state = {});
    [[nodiscard]] bool mayHave(zk::SessionId session) const;
};

struct LockView {
    struct Flaw {
        FindingKind kind;
        const Node* node;
    };

    LockSource source;
    const Dialect* dialect = nullptr;
    bool assumed = false;
    std::vector<Contender> contenders{}; ///< In queue order.
    std::vector<Flaw> flaws{};           ///< The findings that the nodes alone give.
    int holding = 0;
    int waiting = 0;
    SessionSieve sessions{};
    SessionSieve waitingSessions{};

    [[nodiscard]] const std::string& path() const { return source.path; }
    [[nodiscard]] bool isSemaphore() const { return dialect->id.ends_with("semaphore"); }
    [[nodiscard]] bool isUnknown() const { return dialect->id == "unknown"; }
    [[nodiscard]] const Contender* find(std::string_view nodePath) const;
    [[nodiscard]] const Contender* findByToken(zk::Zxid czxid) const;
    [[nodiscard]] const Contender* firstHolder() const;
    /// "Read/write queue · 2 reading · 5 waiting"
    [[nodiscard]] QString summary() const;
};
using LockPointer = std::shared_ptr<const LockView>;

/// "web-1 #41, web-2 #42 and 3 more"
QString listOfNames(const std::vector<Contender>& contenders);

} // namespace lockscope::monitor

#pragma once

#include "lockscope/locks/scheme.h"

/// The recipes as state machines: copyable values with no I/O, whose `step(event)` returns the requests to make.
namespace lockscope::locks {

/// One attempt to take one lock. It never changes.
struct Attempt {
    LockSpec spec;
    Mode mode = Mode::Exclusive;
    std::string id{}; ///< A dashed UUID.
    std::string host{};
    std::string record{}; ///< The node's data; contains `id`.
    bool tryOnly = false;
    std::string downgradeFrom{}; ///< The write node whose place a read node takes.
    int longQueue = 8;           ///< With this many ahead, a hand-over is worth signalling.
    bool watchesForIntruders = false;
};

enum class Phase : std::uint8_t { Idle, Acquiring, Holding, Leaving, Done };

enum class Outcome : std::uint8_t {
    None,
    Released,
    Busy,
    TimedOut,
    Cancelled,
    NodeDeleted,
    SessionLost,
    SequenceExhausted,
    NotPermitted,
    BadPath,
    ServerError,
    MixedRecipes,
};

/// The line of the recipe that a machine has reached.
enum class Step : std::uint8_t { None, Create, MakeParent, List, Watch, Wait, Hold, Delete, Recover };

enum class Purpose : std::uint8_t {
    Create,
    Parent,
    List,
    Blocker,
    Own,
    Delete,
    Search,
    Candidate,
    Sync,
    Signal,
    Count,
    Neighbour,
};

/// Says what a request was for. It comes back with the reply.
struct Tag {
    Purpose purpose = Purpose::Create;
    std::uint8_t part = 0;   ///< Which part of a semaphore sent the request.
    std::uint16_t round = 0; ///< Replies from an earlier round are out of date.
};

struct Action {
    zk::Request request;
    Tag tag;
};
using Actions = std::vector<Action>;

/// Who owns a node, as far as the session can tell. The owner record is not enough, because other tools can
/// overwrite it.
enum class Ownership : std::uint8_t {
    ByRecord,  ///< The session cannot tell, so the record decides.
    Taken,     ///< It is another session's, or another attempt has it.
    Unclaimed, ///< It is our session's, and no other attempt has it or could find it by its record.
};

struct Event {
    enum class Kind : std::uint8_t { Start, Reply, Watch, Disconnected, Expired, Stop };

    Kind kind = Kind::Start;
    Tag tag{};
    zk::Reply reply{};
    zk::WatchEvent watch{};
    Outcome reason = Outcome::None;
    Ownership ownership = Ownership::ByRecord; ///< Of the node that the reply shows.

    static Event replied(Tag tag, zk::Reply reply) { return {Kind::Reply, tag, std::move(reply)}; }
    static Event watched(zk::WatchEvent watch) { return {.kind = Kind::Watch, .watch = std::move(watch)}; }
    /// A release, a timeout or a cancellation.
    static Event stop(Outcome reason) { return {.kind = Kind::Stop, .reason = reason}; }
};

struct Status {
    Phase phase = Phase::Idle;
    Step step = Step::None;
    Outcome outcome = Outcome::None; ///< Set from Leaving on.
    std::string node{};              ///< Empty until the server has named it.
    zk::Zxid token = 0;
    std::string waitsFor{};
    bool revocationRequested = false;
    bool inDoubt = false; ///< The node is being read again: it may have gone, or its name passed to someone else.
    std::string reason{}; ///< The server's error in words, or for MixedRecipes the child that is in the way.

    [[nodiscard]] bool isWokenBy(const zk::WatchEvent& event) const;
};

} // namespace lockscope::locks

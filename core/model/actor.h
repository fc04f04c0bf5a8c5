#pragma once

#include "lockscope/locks/machine_types.h"
#include "lockscope/model/move.h"
#include "lockscope/model/server.h"
#include "lockscope/script/interpreter.h"

#include <array>

namespace lockscope::model {

/// A request, a request with its reply, or a watch event.
struct Message {
    zk::Request request{};
    std::optional<locks::Tag> tag{}; ///< Only the library's machines say what a request is for.
    std::size_t run = 0;             ///< Which of its sender's acquires the request belongs to.
    std::optional<zk::Reply> reply{};
    bool hasAddedWatch = false;
    std::optional<zk::WatchEvent> event{};
};
using MessagePointer = std::shared_ptr<const Message>;

/// A client of the model: one thread with a session and a connection. A subclass runs the recipe.
class Actor {
public:
    enum class Life : std::uint8_t { Running, Frozen, Crashed };
    enum class Task : std::uint8_t { None, Acquire, Release };

    virtual ~Actor() = default;
    [[nodiscard]] virtual std::shared_ptr<Actor> clone() const = 0;

    // These run the recipe until it has to wait, and put its requests in the outbox. They may throw ScriptError.
    virtual void acquire(bool triesOnly) = 0;
    virtual void release() = 0;
    virtual void giveUp() = 0;
    virtual void receive(const Message& message) = 0;
    /// The connection breaks and comes back. The session survives.
    virtual void reconnect(Server& server) = 0;
    virtual void learnOfExpiry() = 0;

    /// Whether Try, Cancel or Drop means anything to the recipe now.
    [[nodiscard]] virtual bool reactsTo(Move::Kind kind) const = 0;
    [[nodiscard]] virtual bool wantsEvents() const { return true; }
    /// Changes the server's reply into the one that this kind of client is to see.
    virtual void adjustReply(Message& /*message*/, const Server& /*server*/) const {}
    /// Whether it may still delete this node of its session.
    [[nodiscard]] virtual bool uses(std::string_view node) const = 0;
    /// The node that stands for its claim, or null.
    [[nodiscard]] virtual const Znode* nodeIn(const Server& server) const = 0;
    /// Where it is in the recipe's text, from 1. It is 0 if it is nowhere.
    [[nodiscard]] virtual int line() const = 0;
    [[nodiscard]] virtual std::vector<script::Variable> variables() const = 0;
    /// How many calls a script has made in its present acquire or release. The search uses it to find endless
    /// loops.
    [[nodiscard]] virtual int callsSoFar() const { return 0; }
    /// Appends the recipe's state and its messages.
    virtual void appendState(std::string& key) const = 0;

    [[nodiscard]] bool isInside() const { return holds > 0; }
    [[nodiscard]] bool isBusy() const { return task != Task::None || isInside(); }
    /// It believes that it holds, but the server has taken its node.
    [[nodiscard]] bool isStale() const { return isInside() && (expired || wasRobbed); }
    [[nodiscard]] bool isQuiet() const { return outbox.empty() && inbox.empty(); }

    // The subclass keeps these up to date.
    Task task = Task::None;
    int holds = 0; ///< Acquires that have returned and have not been released.
    std::int64_t token = 0;
    bool isAsleep = false;
    bool isPastTheGate = false; ///< A semaphore promises order only up to its gate.

    // The world keeps the rest.
    zk::SessionId session = 0;
    std::vector<MessagePointer> outbox;
    std::vector<MessagePointer> inbox;
    Life life = Life::Running;
    int secondsLeft = 0;  ///< Of its session, while it is silent.
    bool expired = false; ///< The server has ended the session, and the client does not know.
    Mode mode = Mode::Exclusive;
    int acquires = 0;
    bool hasSlept = false;
    bool wasRobbed = false; ///< An operator has deleted its node.
    int arrival = 0;        ///< Its rank in the order of arrival, from its first node or sleep. 0 if not queued.
    int stockRead = 0;
    bool hasWritten = false;
};

/// Like real ones, the ids do not sort in the order of the clients.
inline script::Identity identityOf(std::size_t client)
{
    constexpr std::array ids{"7f3a", "2c91", "e5d0", "09b4", "a86e", "41cf"};
    return {"host-" + clientName(client).toStdString(), ids.at(client)};
}

} // namespace lockscope::model

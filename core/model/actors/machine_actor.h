#pragma once

#include "lockscope/model/actors/flaw.h"
#include "lockscope/model/server.h"

namespace lockscope::model {

/// One acquisition.
struct Run {
    Specimen specimen;
    std::uint8_t lock = 0;
    int depth = 1;        ///< Acquires of a re-entrant lock that still await their release.
    bool removed = false; ///< An operator has deleted its node.

    [[nodiscard]] const locks::Status& status() const { return specimen.status(); }
    [[nodiscard]] Mode mode() const { return specimen.attempt().mode; }
    /// Its place in the queue: for a semaphore, that of its gate node.
    [[nodiscard]] const locks::Status& place() const;
    [[nodiscard]] bool uses(std::string_view node) const;
};

/// A request, the reply to one, or a watch event.
struct Message {
    std::size_t run = 0;
    locks::Action action{};
    std::optional<zk::Reply> reply{};
    std::optional<zk::WatchEvent> event{};
};
using MessagePointer = std::shared_ptr<const Message>;

/// A client with one thread and a session, and its connection in both directions.
struct Actor {
    enum class Life : std::uint8_t { Running, Frozen, Crashed };

    zk::SessionId session = 0;
    Life life = Life::Running;
    bool expired = false; ///< The server has ended the session, and the client does not know.
    std::vector<Run> runs{};
    std::vector<MessagePointer> outbox{};
    std::vector<MessagePointer> inbox{};
    std::vector<std::pair<std::size_t, Watch>> watches{}; ///< By run, as far as the client knows of them.

    /// Hands the event to a run, and sends the requests that come of it.
    void step(std::size_t run, const locks::Event& event);
    void stepAll(const locks::Event& event);
    /// Takes the next message. Returns whether it woke a waiter.
    bool receive();

    /// The run that blocks its thread, or null.
    [[nodiscard]] const Run* waiting() const;
    /// The newest run that it believes it holds, or null.
    [[nodiscard]] const Run* holding() const;
    [[nodiscard]] bool isQuiet() const { return outbox.empty() && inbox.empty(); }
    void appendState(std::string& key) const;
};

} // namespace lockscope::model

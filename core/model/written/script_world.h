#pragma once

#include "lockscope/model/actors/trace.h"
#include "lockscope/model/move.h"
#include "lockscope/model/server.h"

namespace lockscope::model {

struct ScriptSetup {
    static constexpr int maxClients = 6;

    script::ScriptPointer script{};
    int clients = 3;
    bool keepsVariables = true;
};

/// A client with one thread, which runs the script.
struct ScriptClient {
    enum class Life : std::uint8_t { Running, Frozen, Crashed };
    enum class Task : std::uint8_t { None, Acquire, Release };

    zk::SessionId session = 0;
    const Trace* trace = nullptr;
    Life life = Life::Running;
    int secondsLeft = 0;  ///< Of its session, while it is silent.
    bool expired = false; ///< The server has ended the session, and the client does not know.

    Task task = Task::None;
    Mode mode = Mode::Exclusive;
    int holds = 0; ///< Acquires that have returned and have not been released.
    int acquires = 0;
    bool hasSlept = false;
    bool wasCancelled = false;
    bool wasRobbed = false; ///< An operator has deleted its node.
    /// Set once it has a node or has gone to sleep: the clients that had queued before it, as bits.
    std::optional<unsigned> behind{};

    bool isSending = false; ///< Its request is on the way to the server.
    std::optional<zk::Request> unconfirmedWatch{};
    std::vector<script::Input> inbox{};
    std::vector<zk::WatchEvent> keptEvents{};

    int stockRead = 0;
    std::int64_t token = 0;
    bool hasWritten = false;

    [[nodiscard]] bool isInside() const { return holds > 0; }
    /// It believes that it holds, but the server has taken its node.
    [[nodiscard]] bool isStale() const { return isInside() && (expired || wasRobbed); }
    [[nodiscard]] bool isAsleep() const
    {
        return task != Task::None && trace->pause.kind == script::Pause::Kind::Wait;
    }
    [[nodiscard]] bool isQuiet() const { return !isSending && inbox.empty(); }
};

/// What the lock protects. A client reads the stock as it enters, and may write it back one lower.
struct Database {
    static constexpr int firstStock = 10;

    int stock = firstStock;
    std::int64_t highestToken = 0;
    int sales = 0;
    int lostUpdates = 0;
    int staleWritesRefused = 0;
    int goodWritesRefused = 0;
};

/// What has happened so far. It has no bearing on what happens next.
struct ScriptTally {
    int grants = 0;
    int handOvers = 0; ///< Grants to a client that had slept.
    int wakeUps = 0;
    int expiries = 0;
    int herd = 0; ///< The most sleeping writers that one change has woken.
    /// A client that got in, and one that had queued before it.
    std::optional<std::pair<std::size_t, std::size_t>> overtaking{};
};

/// Clients that run a written recipe against the model server. It is a value, as `World` is, but its copies share
/// their traces, and so they belong to one thread.
class ScriptWorld {
public:
    using SetupType = ScriptSetup;
    static constexpr int sessionSeconds = 5;

    /// Throws Error if the setup cannot work.
    explicit ScriptWorld(ScriptSetup setup);

    [[nodiscard]] bool allows(const Move& move) const;
    /// The move must be allowed. Throws ScriptError, after which this world must not be used.
    void play(const Move& move);
    /// The next message. Sleepers are woken first, and then `favoured` goes on before the others.
    [[nodiscard]] std::optional<Move> nextMessage(std::size_t favoured = 0) const;
    /// The next message, or else the next second of a silent session.
    [[nodiscard]] std::optional<Move> nextTraffic(std::size_t favoured = 0) const;

    [[nodiscard]] const ScriptSetup& setup() const { return *m_setup; }
    [[nodiscard]] const std::string& path() const { return m_setup->script->defaultPath; }
    [[nodiscard]] const Server& server() const { return m_server; }
    [[nodiscard]] std::size_t size() const { return m_clients.size(); }
    [[nodiscard]] const ScriptClient& client(std::size_t index) const { return *m_clients.at(index); }
    [[nodiscard]] const Database& database() const { return m_database; }
    [[nodiscard]] const ScriptTally& tally() const { return m_tally; }
    /// The newest ephemeral node of the client's session, or null.
    [[nodiscard]] const Znode* nodeOf(std::size_t client) const;
    static std::size_t clientOf(zk::SessionId session) { return (session - 1) % ScriptSetup::maxClients; }
    void appendState(std::string& key) const;

private:
    ScriptClient& edit(std::size_t index);
    void feed(std::size_t index, script::Input input);
    void enter(std::size_t index);
    void joinQueue(std::size_t index);
    void leaveQueue(std::size_t index);
    void apply(std::size_t index);
    void deliver(std::size_t index);
    void drop(std::size_t index);
    void write(ScriptClient& client);
    void expire(std::size_t index);
    void startAfresh(std::size_t index);
    void notify(const Notifications& fired);

    std::shared_ptr<const ScriptSetup> m_setup;
    std::shared_ptr<Traces> m_traces;
    Server m_server;
    std::vector<std::shared_ptr<ScriptClient>> m_clients;
    Database m_database;
    ScriptTally m_tally;
};

} // namespace lockscope::model

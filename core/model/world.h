#pragma once

#include "lockscope/model/actor.h"
#include "lockscope/model/setup.h"

namespace lockscope::model {

/// What the lock protects. A client reads the stock as it enters, and may write it back one lower.
struct Database {
    int stock = 10;
    std::int64_t highestToken = 0;
    int sales = 0;
    int lostUpdates = 0;
    int staleWritesRefused = 0;
    int goodWritesRefused = 0;
};

/// What has happened so far. Verdicts and lessons read it, but it changes nothing that happens next.
struct Tally {
    int grants = 0;
    int handOvers = 0; ///< Grants to a client that had slept.
    int wakeUps = 0;
    int expiries = 0;
    int herd = 0; ///< The most sleeping writers that one change has woken.
    /// A client that got in, and one that had queued before it.
    std::optional<std::pair<std::size_t, std::size_t>> overtaking{};
};

/// Clients that run a recipe against the model server. Sending, applying and delivering are separate moves, each
/// in order per connection. A world is a value. Its copies share what they have in common, and belong to one
/// thread.
class World {
public:
    static constexpr int sessionSeconds = 5;

    /// Throws Error if the setup cannot work.
    explicit World(Setup setup);

    [[nodiscard]] bool allows(const Move& move) const;
    /// The move must be allowed. Throws ScriptError, after which this world must not be used.
    void play(const Move& move);
    /// The next message. Sleepers are woken first, and then `favoured` goes on before the others.
    [[nodiscard]] std::optional<Move> nextMessage(std::size_t favoured = 0) const;
    /// The next message, or else the next second of a silent session.
    [[nodiscard]] std::optional<Move> nextTraffic(std::size_t favoured = 0) const;

    [[nodiscard]] const Setup& setup() const { return *m_setup; }
    [[nodiscard]] const std::string& path() const { return m_setup->path; }
    [[nodiscard]] const Server& server() const { return m_server; }
    [[nodiscard]] std::size_t size() const { return m_actors.size(); }
    [[nodiscard]] const Actor& actor(std::size_t client) const { return *m_actors.at(client); }
    [[nodiscard]] const Database& database() const { return m_database; }
    [[nodiscard]] const Tally& tally() const { return m_tally; }
    /// The client whose session this is, or was.
    [[nodiscard]] static std::size_t clientOf(zk::SessionId session) { return (session - 1) % Setup::maxClients; }
    /// Appends all that can bear on a verdict under these demands, so that a search can merge equal states.
    void appendState(std::string& key, const Demands& demands) const;

private:
    void createPaths();
    Actor& edit(std::size_t client);
    void runRecipe(Actor& self, const Move& move);
    void enter(Actor& self, std::size_t client);
    void joinQueue(Actor& self);
    void apply(Actor& self);
    void write(Actor& self);
    void expire(Actor& self);
    void removeNode(std::string path);
    void notify(const Notifications& fired);

    std::shared_ptr<const Setup> m_setup;
    Server m_server;
    std::vector<std::shared_ptr<Actor>> m_actors;
    Database m_database;
    Tally m_tally;
    int m_arrivals = 0;
};

} // namespace lockscope::model

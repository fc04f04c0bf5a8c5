#pragma once

#include "lockscope/model/actors/machine_actor.h"
#include "lockscope/model/move.h"

namespace lockscope::model {

struct Setup {
    static constexpr int maxClients = 6;

    Recipe recipe = Recipe::Mutex;
    Flaw flaw = Flaw::None;
    int clients = 3;
    std::vector<std::string> paths{}; ///< Empty for one lock at the recipe's usual path.
    int leases = 2;                   ///< Of a semaphore.
    bool fencing = true;
    /// Lowered, it lets a few clients use the hand-over signal of long queues.
    int longQueue = locks::Attempt().longQueue;

    [[nodiscard]] int capacity() const { return recipe == Recipe::Semaphore ? leases : 1; }
};

/// What has happened so far. It has no bearing on what happens next.
struct Tally {
    int grants = 0;
    int wakeUps = 0;
    int expiries = 0;
    int writes = 0;
    int staleWritesTaken = 0;
    int staleWritesRefused = 0;
};

/// Clients that run the library's state machines against the model server. Sending, applying and delivering are
/// separate steps, each in order per connection. A world is a value: copies share what they have in common.
class World {
public:
    using SetupType = Setup;
    static constexpr std::chrono::seconds sessionTimeout{5};

    /// Throws Error if the setup cannot work.
    explicit World(Setup setup);

    [[nodiscard]] bool allows(const Move& move) const;
    /// The move must be allowed.
    void play(const Move& move);
    /// Every move that is allowed.
    [[nodiscard]] std::vector<Move> moves() const;
    /// The next step of traffic, finishing with `favoured` before it turns to other clients.
    [[nodiscard]] std::optional<Move> nextTraffic(std::size_t favoured = 0) const;
    void settle();

    [[nodiscard]] const Setup& setup() const { return *m_setup; }
    [[nodiscard]] const Server& server() const { return m_server; }
    [[nodiscard]] std::size_t size() const { return m_actors.size(); }
    [[nodiscard]] const Actor& actor(std::size_t client) const { return *m_actors.at(client); }
    [[nodiscard]] const Tally& tally() const { return m_tally; }
    /// The client whose session this is, or was.
    [[nodiscard]] static std::size_t clientOf(zk::SessionId session) { return (session - 1) % Setup::maxClients; }
    void appendState(std::string& key) const;

private:
    Actor& edit(std::size_t client);
    void acquire(Actor& actor, const Move& move);
    void release(Actor& actor);
    void write(const Actor& actor);
    void apply(Actor& actor);
    void drop(Actor& actor);
    void learnOfExpiry(Actor& actor);
    void notify(const Notifications& fired);
    void removeNode(std::string path);

    std::shared_ptr<const Setup> m_setup;
    Server m_server;
    std::vector<std::shared_ptr<Actor>> m_actors;
    Tally m_tally;
    zk::Zxid m_highestToken = 0;
};

} // namespace lockscope::model

#pragma once

#include "lockscope/sim/host.h"
#include "lockscope/sim/scoreboard.h"

#include <condition_variable>
#include <random>

namespace lockscope::sim {

enum class Behaviour : std::uint8_t { Writer, Reader, Stuck, ByHand };

struct ClientStatus {
    enum class State : std::uint8_t { Connecting, Thinking, Waiting, Holding, Down, Done };

    int id = 0;
    QString name{};
    Behaviour behaviour = Behaviour::Writer;
    State state = State::Connecting;
    std::string lock{};
    Time since{};  ///< When it began to wait or to hold, by the run's own clock.
    Grant grant{}; ///< Its latest.
    std::int64_t grants = 0;
    std::int64_t rounds = 0;      ///< Rounds that have ended, in whatever way.
    std::optional<Fault> fault{}; ///< The fault that affects the worker now.

    [[nodiscard]] QString stateText() const;
};

/// What the workers of a run share.
struct Workplace {
    const Scenario& scenario;
    Scoreboard& board;
    std::stop_token stop;
    /// Returns when the worker may begin.
    std::function<void(Behaviour)> onReady;
    /// The worker carries on afterwards, unless the run has stopped.
    std::function<void(const Error&)> onError;
    std::function<void(const script::ScriptError&)> onScriptError;
    std::atomic<std::int64_t> tasksTaken = 0;
};

/// One simulated client: a real thread that calls the blocking API.
class Worker {
public:
    Worker(Workplace& workplace, const Group& group, std::shared_ptr<Host> host, ClientStatus identity);

    void join() { m_thread = {}; }
    [[nodiscard]] ClientStatus status() const;
    [[nodiscard]] Host& host() const { return *m_host; }

    /// The worker itself hangs or freezes. Other faults happen elsewhere, and are only noted in its status.
    void setFault(std::optional<Fault> fault);
    /// Tells a client that is driven by hand to acquire, or to release or give up.
    void setWantsLock(bool wants);
    /// Announces a forced release, which a holder that is cut off would not hear of.
    void expectRemoval(std::int64_t token);
    void mark(const QString& text) const;

private:
    struct Turn {
        const LockSpec* spec;
        std::unique_ptr<Hold> hold;
        Time since{};
    };

    /// Gives each of its values once, in a random order, before it repeats one. A short run then has the whole
    /// distribution.
    struct Deck {
        double draw(std::mt19937_64& random);

        std::vector<double> values;
        std::size_t drawn = 0;
    };

    void run();
    bool claimRound();
    void playRound(Connection& connection);
    /// A measured load was timed by the server, so its holds and think times have the hand-overs in them. It would
    /// be slower than the real one if the sandbox's own round trips came on top.
    [[nodiscard]] bool timesLikeAServer() const { return m_workplace.scenario.measured.has_value(); }
    [[nodiscard]] Time beginningOfHold(const std::string& path, Time asked) const;
    void stayInside(Time since, const std::stop_token& interrupted);
    void think();
    void leave(const Connection& connection, const Turn& turn, bool write);
    void writeToResource(const std::string& path);
    void thaw();
    void report(analysis::Activity::Kind kind, const std::string& lock, std::int64_t token = 0);
    void setState(ClientStatus::State state);
    Micros draw(TimeRange range, Deck& factors);
    bool readsInThisRound();
    /// The first of `m_specs` that this round takes, and the one after the last.
    std::pair<std::size_t, std::size_t> locksOfThisRound();

    Workplace& m_workplace;
    const Group& m_group;
    const std::vector<LockSpec> m_specs;
    const std::shared_ptr<Host> m_host;
    const int m_id;
    const std::string m_name;
    const Behaviour m_behaviour;
    std::mt19937_64 m_random;
    Time m_releasedAt{};
    Deck m_holdFactors{m_group.holdFactors};
    Deck m_thinkFactors{m_group.thinkFactors};

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    ClientStatus m_status;
    bool m_wasFrozen = false;
    // For a client that is driven by hand.
    bool m_isRoundWanted = false;
    bool m_keepsLock = false; ///< In the present round.
    std::stop_source m_round; ///< Interrupts the present round.
    std::int64_t m_removedToken = 0;
    std::jthread m_thread;
};

} // namespace lockscope::sim

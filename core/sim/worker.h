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
    Grant grant{}; ///< Set only while the worker holds the lock.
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

    void run();
    bool claimRound();
    void playRound(Connection& connection);
    void stayInside(const std::stop_token& interrupted);
    void leave(const Connection& connection, const Turn& turn, bool write);
    void writeToResource(const std::string& path);
    void thaw();
    void report(analysis::Activity::Kind kind, const std::string& lock, std::int64_t token = 0);
    void setState(ClientStatus::State state);
    Milliseconds draw(TimeRange range);

    Workplace& m_workplace;
    const Group& m_group;
    const std::vector<LockSpec> m_specs;
    const std::shared_ptr<Host> m_host;
    const int m_id;
    const std::string m_name;
    const Behaviour m_behaviour;
    std::mt19937_64 m_random;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_faultChanged;
    ClientStatus m_status;
    bool m_wasFrozen = false;
    bool m_wantsLock = false;
    std::stop_source m_round; ///< Interrupts the present round.
    std::int64_t m_removedToken = 0;
    std::jthread m_thread;
};

} // namespace lockscope::sim

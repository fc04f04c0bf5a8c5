#pragma once

#include "lockscope/sim/saboteur.h"
#include "lockscope/zk/blocking_session.h"

namespace lockscope::sim {

struct Stage {
    admin::Access access;
    std::shared_ptr<sandbox::Sandbox> sandbox{}; ///< Null for an outside ensemble.
    /// Sends the clients through the fault proxy even if the scenario plans no fault.
    bool faultsByHand = false;
    std::shared_ptr<history::Recorder> recorder{};
    /// Hears the clients, if they go through the fault proxy.
    std::shared_ptr<sandbox::Wiretap> wiretap{};
};

/// One run of a scenario, on threads of its own. Only `wait` and the destructor wait.
class Simulation {
public:
    /// Starts at once. Throws Error if the scenario cannot run or changes are not allowed.
    Simulation(Scenario scenario, Stage stage);
    ~Simulation();

    void stop() { m_stop.request_stop(); }
    /// Whether the run has ended, and its threads, sessions and nodes have gone.
    bool wait(Milliseconds atMost = {});
    [[nodiscard]] std::optional<Error> failure() const;
    /// Throws the Error, or the ScriptError, that has ended the run.
    void throwIfFailed() const;

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] Figures figures() const;
    [[nodiscard]] std::vector<ClientStatus> clients() const;
    [[nodiscard]] std::shared_ptr<const analysis::Timeline> timeline() const { return m_board.timeline; }
    void setRecorder(std::shared_ptr<history::Recorder> recorder) { m_board.setRecorder(std::move(recorder)); }

    /// Throws Error for a reader if the group's recipe has none.
    void addClient(Behaviour behaviour, std::size_t group = 0);
    /// For a client that is driven by hand.
    void setWantsLock(int client, bool wants);
    /// See `Pace`. It multiplies the scenario's own speed.
    void setSpeed(double speed);
    [[nodiscard]] const Pace& pace() const { return m_board.pace; }
    void inject(Fault fault, int client = -1, Milliseconds lasting = {});

private:
    void supervise();
    void play(zk::BlockingSession& control);
    void sample();
    int noteOpenWaits();
    void awaitStart(Behaviour behaviour);
    void onWorkerError(const Error& error);
    void onScriptError(const script::ScriptError& error);
    void fail(const Error& error);
    void awaitWorkers();
    void closeSessions();
    [[nodiscard]] bool allWorkers(const std::function<bool(const ClientStatus&)>& condition) const;

    const Scenario m_scenario;
    const Stage m_stage;
    Scoreboard m_board;
    Network m_network;
    std::stop_source m_stop;
    Workplace m_workplace;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    enum class Phase : std::uint8_t { Connecting, StuckFirst, Running, Ending, Ended } m_phase = Phase::Connecting;
    std::optional<Error> m_failure;
    std::optional<script::ScriptError> m_scriptFailure;
    std::vector<std::pair<Behaviour, std::size_t>> m_newcomers;
    Time m_startedAt{};
    Time m_endedAt{};

    std::int64_t m_samples = 0;
    Crew m_crew;
    std::unique_ptr<Saboteur> m_saboteur; ///< Under the mutex.
    std::jthread m_supervisor;
};

} // namespace lockscope::sim

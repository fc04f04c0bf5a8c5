#pragma once

#include "lockscope/admin/profiles.h"
#include "lockscope/sandbox/sandbox.h"
#include "lockscope/sim/crew.h"

namespace lockscope::sim {

/// Does the part of a fault that is in the network. A lost reply is that of the next write that names `lock`.
void strikeRoute(Fault fault, sandbox::Route& route, zk::SessionId session, const std::string& lock = {});

/// Brings faults about, on request or on the scenario's seeded schedule, and ends them. Any thread may call it.
class Saboteur {
public:
    /// `sandbox` is null for an outside ensemble, whose servers are left alone.
    Saboteur(const Scenario& scenario, Crew& crew, Scoreboard& board, admin::Access access,
             std::shared_ptr<sandbox::Sandbox> sandbox);
    /// Ends every fault.
    ~Saboteur();

    void startSchedule();
    /// With no `lasting`, a crash or a freeze outlasts the session timeout, and the rest stay until healed.
    void inject(Fault fault, int client, Milliseconds lasting = {});

private:
    void schedule(const PlannedFault& plan);
    void strikeAt(Time due, const PlannedFault& plan);
    Worker* chooseVictim(Fault fault);
    void strike(Fault fault, Worker& victim, Milliseconds lasting);
    void heal(Worker& victim);
    void forceRelease(Worker& victim);
    void strikeServer(Fault fault, Milliseconds lasting);
    void restartServers();
    void markEnsemble(const QString& text);

    const Scenario& m_scenario;
    Crew& m_crew;
    Scoreboard& m_board;
    const admin::Access m_access;
    const std::shared_ptr<sandbox::Sandbox> m_sandbox;
    std::mt19937_64 m_random;
    std::map<Worker*, zk::Executor::TimerId> m_healTimers;
    /// Runs the faults that wait for a server, so that they do not delay the timers that end other faults.
    zk::Executor m_errands;
    zk::Executor m_executor;
};

} // namespace lockscope::sim

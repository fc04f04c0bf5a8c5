#include "lockscope/sim/saboteur.h"

#include "lockscope/admin/release.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/fetch.h"

namespace lockscope::sim {
namespace {

using sandbox::Role;
using zk::Clock;
using State = ClientStatus::State;

constexpr Milliseconds addedLatency{100};

} // namespace

void strikeRoute(Fault fault, sandbox::Route& route, zk::SessionId session, const std::string& lock)
{
    if (fault == Fault::LoseReply)
        route.loseReply({{zk::Op::Create, zk::Op::Delete, zk::Op::Multi}, lock}, session);
    else if (fault == Fault::Latency)
        route.setLatency(addedLatency, session);
    else if (fault == Fault::Cut || fault == Fault::Freeze)
        route.cut(session);
}

Saboteur::Saboteur(const Scenario& scenario, Crew& crew, Scoreboard& board, admin::Access access,
                   std::shared_ptr<sandbox::Sandbox> sandbox)
    : m_scenario(scenario), m_crew(crew), m_board(board), m_access(std::move(access)),
      m_sandbox(std::move(sandbox)), m_random(static_cast<std::uint64_t>(scenario.seed))
{
}

Saboteur::~Saboteur()
{
    m_executor.stop();
    m_errands.stop();
    restartServers();
    for (auto* worker : m_crew.workers())
        worker->setFault({});
}

void Saboteur::startSchedule()
{
    m_executor.post([this] {
        for (const auto& plan : m_scenario.faults)
            schedule(plan);
    });
}

void Saboteur::schedule(const PlannedFault& plan)
{
    const auto delay = plan.at + plan.every * std::uniform_int_distribution(50, 150)(m_random) / 100;
    strikeAt(m_board.pace.now() + delay, plan);
}

/// `due` is by the run's own clock, whose speed can change. A timer that comes too early is set again.
void Saboteur::strikeAt(Time due, const PlannedFault& plan)
{
    const auto wait = std::max<Micros>(
        std::chrono::duration_cast<Micros>((due - m_board.pace.now()) / std::max(m_board.pace.speed(), 1.0)),
        std::chrono::milliseconds(m_board.pace.speed() < 1 ? 20 : 0));
    m_executor.postAt(Clock::now() + wait, [this, due, &plan] {
        if (m_board.pace.now() < due || m_board.pace.speed() == 0)
            return strikeAt(due, plan);
        if (isServerFault(plan.kind))
            inject(plan.kind, -1, plan.lasting);
        else if (auto* victim = chooseVictim(plan.kind))
            strike(plan.kind, *victim, plan.lasting);
        if (plan.every.count() > 0)
            schedule(plan);
    });
}

Worker* Saboteur::chooseVictim(Fault fault)
{
    // Drawn first, so that the schedule does not depend on how the threads happen to run.
    const auto draw = m_random();
    const bool wantsHolder =
        fault == Fault::Hang || fault == Fault::Freeze || fault == Fault::ForceRelease || draw >> 63;
    std::vector<Worker*> candidates;
    std::vector<Worker*> holders;
    for (auto* worker : m_crew.workers()) {
        const auto status = worker->status();
        if (status.fault.has_value() != (fault == Fault::Heal) || status.state == State::Down ||
            status.state == State::Done || status.behaviour == Behaviour::ByHand)
            continue;
        candidates.push_back(worker);
        if (status.state == State::Holding)
            holders.push_back(worker);
    }
    const auto& pool = wantsHolder && !holders.empty() ? holders : candidates;
    return pool.empty() ? nullptr : pool[draw % pool.size()];
}

void Saboteur::inject(Fault fault, int client, Milliseconds lasting)
{
    if (isServerFault(fault)) {
        m_errands.post([=, this] { strikeServer(fault, lasting); });
        return;
    }
    m_executor.post([=, this] {
        if (auto* victim = m_crew.worker(client))
            strike(fault, *victim, lasting);
    });
}

void Saboteur::strike(Fault fault, Worker& victim, Milliseconds lasting)
{
    if (fault == Fault::Heal)
        return heal(victim);
    const auto connection = victim.host().current();
    if (!connection || (needsProxy(fault) && !connection->route) ||
        (fault == Fault::ForceRelease && victim.status().state != State::Holding))
        return;
    m_board.change([](Figures& figures) { ++figures.faults; });
    victim.mark(faultTitle(fault));
    if (lasting.count() == 0 && (fault == Fault::Crash || fault == Fault::Freeze))
        lasting = connection->session().timeout * 3 / 2;

    if (fault == Fault::Crash) {
        victim.host().crash(lasting);
        // A process that has died is no longer frozen or hung.
        m_executor.cancel(m_healTimers[&victim]);
        return victim.setFault({});
    }
    if (fault == Fault::LoseReply)
        return strikeRoute(fault, *connection->route, sandbox::Route::everyone, victim.status().lock);
    if (fault == Fault::ForceRelease)
        return forceRelease(victim);
    victim.setFault(fault);
    if (fault != Fault::Hang)
        strikeRoute(fault, *connection->route, sandbox::Route::everyone);
    m_executor.cancel(m_healTimers[&victim]);
    if (lasting.count() > 0)
        m_healTimers[&victim] = m_executor.postAt(Clock::now() + lasting, [this, &victim] { heal(victim); });
}

void Saboteur::heal(Worker& victim)
{
    m_executor.cancel(m_healTimers[&victim]);
    if (victim.status().fault)
        victim.mark(victim.status().fault == Fault::Freeze ? Text::tr("resumed") : Text::tr("healed"));
    victim.setFault({});
    victim.host().heal(false);
}

void Saboteur::forceRelease(Worker& victim)
{
    m_errands.post([this, &victim, grant = victim.status().grant] {
        try {
            zk::BlockingSession session(m_access.session);
            const auto lock = grant.node.empty() ? nullptr : monitor::fetchNode(session, grant.node, {}).lock;
            if (const auto* holder = lock ? lock->findByToken(grant.fencingToken) : nullptr) {
                victim.expectRemoval(grant.fencingToken);
                admin::forceRelease({m_access, {lock, holder}, {}, {}});
            }
        } catch (const Error& error) {
            victim.mark(error.what());
        }
    });
}

void Saboteur::strikeServer(Fault fault, Milliseconds lasting)
{
    if (!m_sandbox || m_sandbox->size() < 3)
        return;
    if (fault == Fault::RestartServers)
        return restartServers();
    // Planned faults never take the quorum away, because the clients could then do nothing.
    const bool isWhole = m_sandbox->find(Role::Stopped) < 0 && m_sandbox->find(Role::Electing) < 0;
    const int node = m_sandbox->find(fault == Fault::KillLeader ? Role::Leader : Role::Follower);
    if (node < 0 || (lasting.count() > 0 && !isWhole))
        return;
    m_board.change([](Figures& figures) { ++figures.faults; });
    m_sandbox->kill(node);
    markEnsemble((fault == Fault::KillLeader ? Text::tr("Server %1, the leader, killed")
                                             : Text::tr("Server %1, a follower, killed"))
                     .arg(node + 1));
    if (lasting.count() > 0)
        m_errands.postAt(Clock::now() + lasting, [this] { restartServers(); });
}

void Saboteur::restartServers()
{
    for (int node = 0; m_sandbox && m_sandbox->size() > 1 && node < m_sandbox->size(); ++node) {
        if (m_sandbox->role(node) != Role::Stopped)
            continue;
        try {
            m_sandbox->restart(node);
            markEnsemble(Text::tr("Server %1 restarted").arg(node + 1));
        } catch (const Error& error) {
            markEnsemble(error.what());
        }
    }
}

void Saboteur::markEnsemble(const QString& text)
{
    m_board.note({.kind = analysis::Activity::Kind::Mark, .text = text.toStdString()});
}

} // namespace lockscope::sim

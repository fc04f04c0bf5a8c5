#include "lockscope/sim/simulation.h"

#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"
#include "lockscope/sim/orphan_audit.h"

#include <QScopeGuard>
#include <algorithm>

namespace lockscope::sim {
namespace {

using zk::Clock;
using State = ClientStatus::State;
using namespace std::chrono_literals;

constexpr auto samplePeriod = 500ms;
constexpr auto pollPeriod = 20ms;

QString recipesOf(const Scenario& scenario)
{
    QStringList names;
    for (const auto& group : scenario.groups)
        names << group.recipeTitle();
    names.removeDuplicates();
    return scenario.locking ? names.join(", ") : Text::tr("no lock");
}

} // namespace

Simulation::Simulation(Scenario scenario, Stage stage)
    : m_scenario(std::move(scenario)), m_stage(std::move(stage)),
      m_board(m_scenario.fencing), m_workplace{m_scenario,
                                               m_board,
                                               m_stop.get_token(),
                                               [this](Behaviour behaviour) { awaitStart(behaviour); },
                                               [this](const Error& error) { onWorkerError(error); },
                                               [this](const script::ScriptError& error) { onScriptError(error); }},
      m_crew(m_workplace, m_network)
{
    m_stage.access.requireChanges();
    m_scenario.check();
    if (m_scenario.measured && !m_stage.sandbox)
        refuse(Text::tr("This scenario repeats the load of a real lock, so it runs only in the sandbox."));
    m_board.pace.setSpeed(m_scenario.speed);
    raiseDescriptorLimit();
    m_board.setRecorder(m_stage.recorder);
    m_network.wiretap = m_stage.wiretap;
    m_network.options = m_stage.access.session;
    m_network.options.sessionTimeout = m_scenario.sessionTimeout;
    m_network.options.retry = {200ms, 0, 1s};
    m_saboteur = std::make_unique<Saboteur>(m_scenario, m_crew, m_board, admin::Access{m_network.options, true},
                                            m_stage.sandbox);
    m_supervisor = std::jthread([this] { supervise(); });
}

Simulation::~Simulation()
{
    stop();
}

void Simulation::supervise()
{
    try {
        zk::BlockingSession control(m_network.options, m_stop.get_token());
        m_network.servers = zk::ConnectString::parse(m_network.options.servers);
        // The fault proxy would take the place of the server whose name a secured connection has to prove.
        if (!m_network.options.isSecured()) {
            m_network.servers.endpoints = m_network.servers.resolve();
            if (m_stage.faultsByHand || !m_scenario.faults.empty())
                m_network.proxy = std::make_shared<sandbox::FaultProxy>();
        } else if (std::ranges::any_of(m_scenario.faults, needsProxy, &PlannedFault::kind)) {
            refuse(Text::tr("Over TLS, SASL or SSH, the only faults are hang and "
                            "force-release. Run this scenario in the sandbox."));
        }
        play(control);
    } catch (const Error& error) {
        fail(error);
    } catch (const std::system_error& error) {
        fail(tooManyClients(error));
    }
    stop();
    awaitWorkers();
    closeSessions();
    m_network.proxy.reset();
    const std::scoped_lock lock(m_mutex);
    m_phase = Phase::Ended;
    m_changed.notify_all();
}

void Simulation::play(zk::BlockingSession& control)
{
    const auto stopped = m_stop.get_token();
    const auto enter = [this](Phase phase) {
        const std::scoped_lock lock(m_mutex);
        m_phase = phase;
        if (phase == Phase::StuckFirst)
            m_startedAt = m_board.pace.now();
        else if (phase == Phase::Ending)
            m_endedAt = m_board.pace.now();
        m_changed.notify_all();
    };
    for (const auto& group : m_scenario.groups)
        m_crew.hire(group);
    while (!allWorkers([](const auto& client) { return client.state != State::Connecting; }) &&
           pauseFor(2ms, stopped)) {
    }
    enter(Phase::StuckFirst);
    const auto started = Clock::now();
    while (!allWorkers(
               [](const auto& client) { return client.behaviour != Behaviour::Stuck || client.grants > 0; }) &&
           Clock::now() < started + 500ms && pauseFor(2ms, stopped)) {
    }
    m_saboteur->startSchedule();
    enter(Phase::Running);

    OrphanAudit audit(m_scenario, m_crew, control);
    // A client that is away for a whole session timeout loses its nodes anyway.
    const auto patience = 3 * control.status().timeout;
    std::jthread auditor([&] {
        while (pauseFor(patience / 3, stopped)) {
            for (const auto& host : m_crew.hosts())
                host->dropExpiredConnections();
            if (m_board.figures().faults > 0)
                audit.inspect(patience);
            m_board.change([&](Figures& figures) { figures.orphans = audit.orphans(); });
        }
    });
    {
        const auto stopOnLeaving = qScopeGuard([&] {
            noteOpenWaits();
            enter(Phase::Ending);
            stop();
        });
        const auto onOwnClock = [this](Micros time) {
            return std::chrono::duration_cast<Micros>(time * m_scenario.speed);
        };
        // A year at the highest speed would overflow the clock.
        const auto duration = std::min<Micros>(m_scenario.duration, m_scenario.speed > 1 ? 24h : Micros::max());
        const auto end = duration.count() > 0 ? m_startedAt + onOwnClock(duration) : Time::max();
        const auto left = [&] { return end - m_board.pace.now(); };
        while (!allWorkers([](const auto& client) { return client.state == State::Done; }) &&
               pauseFor(std::min<Micros>(left(), pollPeriod), stopped) && left() > 0us) {
            std::unique_lock lock(m_mutex);
            const auto newcomers = std::exchange(m_newcomers, {});
            lock.unlock();
            for (const auto& newcomer : newcomers)
                m_crew.hire(m_scenario.groups[newcomer.second], newcomer.first);
            if (m_board.pace.now() < m_startedAt + onOwnClock((m_samples + 1) * samplePeriod))
                continue;
            sample();
            if (const auto failure = m_stage.sandbox ? m_stage.sandbox->failure() : QString(); !failure.isEmpty())
                fail(Error(Cause::Unreachable, failure.toStdString()));
        }
    }

    awaitWorkers();
    auditor.join();
    while (control.status().state == zk::SessionState::Connected &&
           audit.inspect(patience) > static_cast<std::size_t>(audit.orphans()))
        std::this_thread::sleep_for(pollPeriod);
    m_board.change([&](Figures& figures) { figures.orphans = audit.orphans(); });
}

/// Ends the faults first, because a worker may be held up by one.
void Simulation::awaitWorkers()
{
    std::unique_lock lock(m_mutex);
    auto saboteur = std::move(m_saboteur);
    // Restarting servers takes a while, and the window asks for figures meanwhile.
    lock.unlock();
    saboteur.reset();
    for (const auto& host : m_crew.hosts())
        host->heal(true);
    for (auto* worker : m_crew.workers())
        worker->join();
}

void Simulation::closeSessions()
{
    // Closing waits for the server, so many go at once.
    const auto hosts = m_crew.hosts();
    const auto deadline = Clock::now() + std::min<Clock::duration>(m_scenario.sessionTimeout, 5s);
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> closers(std::min<std::size_t>(hosts.size(), 64));
    const auto closeSome = [&] {
        for (auto i = next++; i < hosts.size(); i = next++)
            hosts[i]->shutDown(deadline);
    };
    try {
        for (auto& closer : closers)
            closer = std::jthread(closeSome);
    } catch (const std::system_error&) {
        closeSome();
    }
}

/// Returns how many clients wait.
int Simulation::noteOpenWaits()
{
    std::vector<Micros> waits;
    bool someAwaitFirstTurn = false;
    for (const auto& client : clients()) {
        if (client.state == State::Waiting) {
            waits.push_back(m_board.pace.now() - client.since);
            someAwaitFirstTurn |= client.grants == 0;
        }
    }
    m_board.change([&](Figures& figures) {
        figures.openWaits = waits;
        figures.someAwaitFirstTurn = someAwaitFirstTurn;
    });
    return static_cast<int>(waits.size());
}

void Simulation::sample()
{
    const int waiting = noteOpenWaits();
    m_board.change([&](Figures& figures) {
        figures.addSample(m_board.pace.now() - m_startedAt, figures.lastGrantAt - m_startedAt, waiting);
        figures.meanQueueLength += (waiting - figures.meanQueueLength) / static_cast<double>(++m_samples);
    });
}

void Simulation::awaitStart(Behaviour behaviour)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, m_stop.get_token(), [&] {
        return m_phase >= (behaviour == Behaviour::Stuck ? Phase::StuckFirst : Phase::Running);
    });
}

void Simulation::onWorkerError(const Error& error)
{
    const auto cause = error.cause();
    const auto hosts = m_crew.hosts();
    const auto connected = std::count_if(hosts.begin(), hosts.end(), [](const auto& host) {
        const auto connection = host->current();
        return connection && connection->session().state == zk::SessionState::Connected;
    });
    const auto sandboxFailure =
        m_stage.sandbox && cause == Cause::Unreachable ? m_stage.sandbox->failure() : QString();
    if (!sandboxFailure.isEmpty())
        fail(Error(cause, sandboxFailure.toStdString()));
    else if (cause == Cause::SessionLost || cause == Cause::NodeDeleted ||
             (cause == Cause::Unreachable && m_board.figures().faults > 0))
        m_board.change([](Figures& figures) { ++figures.interrupted; });
    else if (cause == Cause::Unreachable && connected > 0)
        fail(Error(
            cause,
            Text::tr(
                "The server took %1 of this run's connections and refuses more. Its maxClientCnxns setting, 60 by "
                "default, is the likely cause. Let the clients share sessions, or raise it.")
                .arg(connected)
                .toStdString()));
    else if (cause == Cause::Unreachable)
        fail(Error(cause, Text::tr("The server at %1 no longer accepts connections. If it still runs, its "
                                   "maxClientCnxns setting is the "
                                   "likely cause.")
                              .arg(escapeForDisplay(m_network.servers.text()))
                              .toStdString()));
    else
        fail(error);
}

void Simulation::onScriptError(const script::ScriptError& error)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_stop.stop_requested() && !m_scriptFailure)
            m_scriptFailure = error;
    }
    fail(Error(Cause::BadArgument, error.what()));
}

void Simulation::fail(const Error& error)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_stop.stop_requested() && !m_failure)
            m_failure = error;
    }
    stop();
}

bool Simulation::wait(Milliseconds atMost)
{
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, atMost, [this] { return m_phase == Phase::Ended; });
}

std::optional<Error> Simulation::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

Figures Simulation::figures() const
{
    auto figures = m_board.figures();
    figures.scenario = m_scenario.name;
    figures.recipes = recipesOf(m_scenario);
    figures.traits = [scenario = std::make_shared<const Scenario>(m_scenario)] { return scenario->traits(); };
    if (m_scenario.stock)
        figures.stock = *m_scenario.stock - figures.verdicts.updates;
    m_crew.measure(figures);
    const std::scoped_lock lock(m_mutex);
    if (m_startedAt != Time())
        figures.elapsed = (m_endedAt != Time() ? m_endedAt : m_board.pace.now()) - m_startedAt;
    return figures;
}

std::vector<ClientStatus> Simulation::clients() const
{
    std::vector<ClientStatus> statuses;
    for (const auto* worker : m_crew.workers())
        statuses.push_back(worker->status());
    return statuses;
}

bool Simulation::allWorkers(const std::function<bool(const ClientStatus&)>& condition) const
{
    const auto workers = m_crew.workers();
    return std::all_of(workers.begin(), workers.end(),
                       [&](const Worker* worker) { return condition(worker->status()); });
}

void Simulation::addClient(Behaviour behaviour, std::size_t group)
{
    const auto& joined = m_scenario.groups.at(group);
    if (behaviour == Behaviour::Reader && !joined.hasReaders())
        refuse(Text::tr("The recipe %1 has no readers.").arg(joined.recipeTitle()));
    const std::scoped_lock lock(m_mutex);
    m_newcomers.emplace_back(behaviour, group);
}

void Simulation::setWantsLock(int client, bool wants)
{
    if (auto* worker = m_crew.worker(client))
        worker->setWantsLock(wants);
}

void Simulation::setSpeed(double speed)
{
    if (m_board.pace.speed() == speed * m_scenario.speed)
        return;
    m_board.pace.setSpeed(speed * m_scenario.speed);
    const auto text = speed == 0 ? Text::tr("Paused") : Text::tr("Speed: %1%").arg(speed * 100);
    m_board.note({.kind = analysis::Activity::Kind::Pace, .text = text.toStdString()});
}

void Simulation::throwIfFailed() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_scriptFailure)
        throw script::ScriptError(*m_scriptFailure);
    if (m_failure)
        throw Error(*m_failure);
}

void Simulation::inject(Fault fault, int client, Milliseconds lasting)
{
    const std::scoped_lock lock(m_mutex);
    if (m_saboteur)
        m_saboteur->inject(fault, client, lasting);
}

} // namespace lockscope::sim

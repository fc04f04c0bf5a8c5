#include "lockscope/sim/worker.h"

#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"

#include <QScopeGuard>

namespace lockscope::sim {

using analysis::Activity;
using State = ClientStatus::State;
using namespace std::chrono_literals;

QString ClientStatus::stateText() const
{
    switch (state) {
    case State::Connecting: return Text::tr("Connecting");
    case State::Thinking: return Text::tr("Thinking");
    case State::Waiting: return Text::tr("Waiting");
    case State::Holding: return Text::tr("Holding");
    case State::Down: return Text::tr("Crashed");
    case State::Done: break;
    }
    return Text::tr("Done");
}

Worker::Worker(Workplace& workplace, const Group& group, std::shared_ptr<Host> host, ClientStatus identity)
    : m_workplace(workplace), m_group(group), m_specs(group.specs()), m_host(std::move(host)), m_id(identity.id),
      m_name(identity.name.toStdString()), m_behaviour(identity.behaviour),
      m_random(static_cast<std::uint64_t>(workplace.scenario.seed) * 1009 + static_cast<std::uint64_t>(m_id)),
      m_status(std::move(identity))
{
    m_status.lock = m_specs.front().path;
    m_thread = std::jthread([this] { run(); });
}

void Worker::run()
{
    const auto& stop = m_workplace.stop;
    const bool sessionPerTask = m_workplace.scenario.tasks > 0;
    try {
        if (!sessionPerTask)
            m_host->connection(stop);
    } catch (const Error& error) {
        m_workplace.onError(error);
    }
    setState(State::Thinking);
    m_workplace.onReady(m_behaviour);
    while (claimRound()) {
        try {
            playRound(*m_host->connection(stop));
        } catch (const Error& error) {
            m_workplace.onError(error);
            pauseFor(100ms, stop);
        }
        if (sessionPerTask)
            m_host->exit();
        {
            const std::scoped_lock lock(m_mutex);
            ++m_status.rounds;
        }
        if (status().rounds != m_group.rounds)
            pauseFor(draw(m_group.think), stop);
    }
    setState(State::Done);
}

bool Worker::claimRound()
{
    thaw();
    const std::scoped_lock lock(m_mutex);
    m_wasFrozen = m_status.fault == Fault::Freeze;
    if (m_workplace.stop.stop_requested())
        return false;
    if (m_behaviour == Behaviour::Stuck)
        return m_status.grants == 0;
    if (const int tasks = m_workplace.scenario.tasks; tasks > 0)
        return m_workplace.tasksTaken++ < tasks;
    return m_group.rounds == 0 || m_status.rounds < m_group.rounds;
}

void Worker::playRound(Connection& connection)
{
    const std::stop_source interruption;
    const auto interrupted = interruption.get_token();
    std::deque<StopRelay> relays;
    relays.emplace_back(m_workplace.stop, interruption);
    relays.emplace_back(connection.crashed.get_token(), interruption);
    const bool reader = m_behaviour == Behaviour::Reader;
    AcquireOptions options{.mode = reader ? Mode::Shared : Mode::Exclusive, .stop = interrupted, .label = m_name};
    if (m_behaviour != Behaviour::Stuck)
        options.onRevocation = [source = interruption]() mutable { source.request_stop(); };

    std::deque<Hold> holds;
    bool finished = false;
    const auto leaveAll = qScopeGuard([&] {
        thaw();
        const bool crashed = connection.crashed.stop_requested();
        for (; !holds.empty(); holds.pop_back())
            leave(holds.back(), finished && !reader && !crashed, crashed);
        setState(crashed ? State::Down : State::Thinking);
    });
    for (const auto& spec : m_specs) {
        const auto asked = now();
        report(Activity::Kind::Wait, spec.path);
        auto givenUp = qScopeGuard([&] { report(Activity::Kind::End, spec.path); });
        auto lease =
            m_workplace.scenario.locking ? connection.locks[holds.size()].acquireWith(options) : std::nullopt;
        if (m_workplace.scenario.locking && !lease)
            return;
        givenUp.dismiss();

        const auto grant = lease ? lease->grants().front() : Grant();
        m_workplace.board.checker.enter(spec.path, m_id, reader, spec.leases, grant.fencingToken);
        if (lease)
            relays.emplace_back(lease->stopToken(), interruption);
        holds.push_back({&spec, std::move(lease), now()});
        m_workplace.board.change([&](Figures& figures) { figures.waits.add(holds.back().since - asked); });
        {
            const std::scoped_lock lock(m_mutex);
            m_status.grant = grant;
            ++m_status.grants;
        }
        report(reader ? Activity::Kind::Read : Activity::Kind::Write, spec.path, grant.fencingToken);
        stayInside(interrupted);
        if (interrupted.stop_requested())
            break;
    }
    // A process that was frozen picks up where it was, and writes before it has looked at its lease.
    const std::scoped_lock lock(m_mutex);
    finished = !interrupted.stop_requested() || m_wasFrozen;
}

void Worker::stayInside(const std::stop_token& interrupted)
{
    pauseFor(draw(m_group.hold), interrupted);
    std::unique_lock lock(m_mutex);
    m_faultChanged.wait(lock, interrupted,
                        [this] { return m_behaviour != Behaviour::Stuck && m_status.fault != Fault::Hang; });
}

void Worker::leave(Hold& hold, bool write, bool crashed)
{
    auto& board = m_workplace.board;
    const auto& path = hold.spec->path;
    // Several holders of a semaphore have no common value to protect.
    if (write && hold.spec->leases == 1)
        board.checker.write(path, m_id);
    const auto hasExcuse = [&] {
        const std::scoped_lock lock(m_mutex);
        return hold.lease &&
               (m_wasFrozen || m_removedToken == hold.lease->fencingToken() || hold.lease->nodeWasDeleted());
    };
    // A successor can hear of a forced release a moment before the holder does.
    if (hold.lease && board.checker.overlapped(path, m_id) && !hasExcuse())
        pauseFor(100ms, hold.lease->stopToken());
    board.checker.leave(path, m_id, hasExcuse());

    const bool lost = hold.lease && hold.lease->state() == LeaseState::Lost;
    if (lost && !crashed)
        mark(Text::tr("lost the lock"));
    board.change([&](Figures& figures) {
        figures.holds.add(now() - hold.since);
        figures.interrupted += lost || crashed;
    });
    report(Activity::Kind::End, path);
}

void Worker::thaw()
{
    std::unique_lock lock(m_mutex);
    m_faultChanged.wait(lock, m_workplace.stop, [this] { return m_status.fault != Fault::Freeze; });
}

void Worker::report(Activity::Kind kind, const std::string& lock, std::int64_t token)
{
    m_workplace.board.note({.kind = kind, .lock = lock, .client = m_name, .key = m_id, .token = token});
    const std::scoped_lock guard(m_mutex);
    m_status.lock = lock;
    m_status.state = kind == Activity::Kind::Wait  ? State::Waiting
                     : kind == Activity::Kind::End ? State::Thinking
                                                   : State::Holding;
}

void Worker::mark(const QString& text) const
{
    m_workplace.board.note({.kind = Activity::Kind::Mark,
                            .lock = status().lock,
                            .client = m_name,
                            .key = m_id,
                            .text = text.toStdString()});
}

void Worker::setState(State state)
{
    const std::scoped_lock lock(m_mutex);
    m_status.state = state;
}

ClientStatus Worker::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

void Worker::setFault(std::optional<Fault> fault)
{
    const std::scoped_lock lock(m_mutex);
    m_status.fault = fault;
    m_wasFrozen |= fault == Fault::Freeze;
    m_faultChanged.notify_all();
}

void Worker::expectRemoval(std::int64_t token)
{
    const std::scoped_lock lock(m_mutex);
    m_removedToken = token;
}

Milliseconds Worker::draw(TimeRange range)
{
    return Milliseconds(
        std::uniform_int_distribution(range.least.count(), std::max(range.least, range.upTo).count())(m_random));
}

} // namespace lockscope::sim

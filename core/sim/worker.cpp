#include "lockscope/sim/worker.h"

#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"

#include <QScopeGuard>

#include <algorithm>
#include <deque>

namespace lockscope::sim {

using analysis::Activity;
using State = ClientStatus::State;
using namespace std::chrono_literals;

QString ClientStatus::stateText() const
{
    switch (state) {
    case State::Connecting: return Text::tr("Connecting");
    case State::Thinking: return behaviour == Behaviour::ByHand ? Text::tr("Idle") : Text::tr("Thinking");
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
    // Real clients do not all come at the same moment.
    if (!m_group.thinkFactors.empty() && (m_behaviour == Behaviour::Writer || m_behaviour == Behaviour::Reader))
        m_workplace.board.pace.pass(
            draw(m_group.think, m_thinkFactors) * std::uniform_int_distribution(0, 100)(m_random) / 100, stop);
    while (claimRound()) {
        try {
            playRound(*m_host->connection(stop));
        } catch (const Error& error) {
            m_workplace.onError(error);
            pauseFor(100ms, stop);
        } catch (const script::ScriptError& error) {
            m_workplace.onScriptError(error);
        }
        if (sessionPerTask)
            m_host->exit();
        {
            const std::scoped_lock lock(m_mutex);
            ++m_status.rounds;
        }
        if (status().rounds != m_group.rounds && m_behaviour != Behaviour::ByHand)
            think();
    }
    setState(State::Done);
}

bool Worker::claimRound()
{
    thaw();
    std::unique_lock lock(m_mutex);
    m_round = {};
    if (m_behaviour == Behaviour::ByHand)
        m_changed.wait(lock, m_workplace.stop, [this] { return m_isRoundWanted; });
    m_keepsLock = m_isRoundWanted;
    m_isRoundWanted = false;
    m_wasFrozen = m_status.fault == Fault::Freeze;
    if (m_workplace.stop.stop_requested())
        return false;
    if (m_behaviour == Behaviour::ByHand)
        return true;
    if (m_behaviour == Behaviour::Stuck)
        return m_status.grants == 0;
    if (const int tasks = m_workplace.scenario.tasks; tasks > 0)
        return m_workplace.tasksTaken++ < tasks;
    return m_group.rounds == 0 || m_status.rounds < m_group.rounds;
}

void Worker::playRound(Connection& connection)
{
    const auto interruption = m_round;
    const auto interrupted = interruption.get_token();
    std::deque<StopRelay> relays;
    relays.emplace_back(m_workplace.stop, interruption);
    relays.emplace_back(connection.crashed.get_token(), interruption);
    const bool reader = readsInThisRound();
    AcquireOptions options{.mode = reader ? Mode::Shared : Mode::Exclusive, .stop = interrupted, .label = m_name};
    if (isHostName(m_name))
        options.host = m_name;
    if (m_behaviour != Behaviour::Stuck)
        options.onRevocation = [source = interruption]() mutable { source.request_stop(); };

    std::vector<Turn> turns;
    bool finished = false;
    const auto leaveAll = qScopeGuard([&] {
        thaw();
        const bool crashed = connection.crashed.stop_requested();
        for (; !turns.empty(); turns.pop_back())
            leave(connection, turns.back(), finished && !reader && !crashed);
        setState(crashed ? State::Down : State::Thinking);
    });
    const auto locks = locksOfThisRound();
    for (auto number = locks.first; number < locks.second; ++number) {
        const auto& spec = m_specs[number];
        const auto asked = m_workplace.board.pace.now();
        report(Activity::Kind::Wait, spec.path);
        auto givenUp = qScopeGuard([&] { report(Activity::Kind::End, spec.path); });
        auto hold = m_workplace.scenario.locking ? connection.acquire(number, options) : std::make_unique<Hold>();
        if (!hold)
            return;
        givenUp.dismiss();

        const auto grant = hold->grant;
        m_workplace.board.checker.enter(spec.path, m_id, reader, spec.leases, hold->token);
        relays.emplace_back(hold->lost, interruption);
        turns.push_back({&spec, std::move(hold), beginningOfHold(spec.path, asked)});
        m_workplace.board.change([&](Figures& figures) {
            figures.waits.add(turns.back().since - asked);
            figures.lastGrantAt = std::max(figures.lastGrantAt, turns.back().since);
        });
        {
            const std::scoped_lock lock(m_mutex);
            m_status.grant = grant;
            ++m_status.grants;
        }
        report(reader ? Activity::Kind::Read : Activity::Kind::Write, spec.path, grant.fencingToken);
        stayInside(turns.back().since, interrupted);
        if (interrupted.stop_requested())
            break;
    }
    // A process that was frozen picks up where it was, and writes before it has looked at its lease.
    const std::scoped_lock lock(m_mutex);
    finished = !interrupted.stop_requested() || m_wasFrozen;
}

Time Worker::beginningOfHold(const std::string& path, Time asked) const
{
    const auto& board = m_workplace.board;
    return timesLikeAServer() ? std::max(asked, board.lastRelease(path)) : board.pace.now();
}

void Worker::think()
{
    auto& pace = m_workplace.board.pace;
    const auto passed = timesLikeAServer() ? pace.now() - m_releasedAt : 0us;
    pace.pass(draw(m_group.think, m_thinkFactors) - passed, m_workplace.stop);
}

void Worker::stayInside(Time since, const std::stop_token& interrupted)
{
    auto& pace = m_workplace.board.pace;
    if (m_behaviour != Behaviour::ByHand)
        pace.pass(draw(m_group.hold, m_holdFactors) - (timesLikeAServer() ? pace.now() - since : 0us),
                  interrupted);
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, interrupted, [this] {
        return m_behaviour != Behaviour::Stuck && !m_keepsLock && m_status.fault != Fault::Hang;
    });
}

void Worker::writeToResource(const std::string& path)
{
    const auto written = m_workplace.board.checker.write(path, m_id);
    const auto& stock = m_workplace.scenario.stock;
    if (!written || !stock)
        return;
    m_workplace.board.change([&](Figures& figures) {
        figures.stockWrites.push_back({*stock - written->value, written->hasLostAnUpdate});
        if (std::ssize(figures.stockWrites) > Figures::maxStockWrites)
            figures.stockWrites.pop_front();
    });
    if (written->hasLostAnUpdate)
        mark(Text::tr("lost update: it wrote %1 over a stock that it had not seen").arg(*stock - written->value));
}

void Worker::leave(const Connection& connection, const Turn& turn, bool write)
{
    auto& board = m_workplace.board;
    auto& hold = *turn.hold;
    const auto& path = turn.spec->path;
    const bool crashed = connection.crashed.stop_requested();
    // Several holders of a semaphore have no common value to protect.
    if (write && turn.spec->leases == 1)
        writeToResource(path);
    const auto hasExcuse = [&] {
        const bool wasTakenAway = hold.wasTakenAway();
        const std::scoped_lock lock(m_mutex);
        const bool wasRemoved = m_removedToken != 0 && m_removedToken == hold.grant.fencingToken;
        return m_workplace.scenario.locking && (m_wasFrozen || wasRemoved || wasTakenAway);
    };
    // A successor can hear of a forced release a moment before the holder does.
    if (hold.lost.stop_possible() && board.checker.overlapped(path, m_id) && !hasExcuse())
        pauseFor(100ms, hold.lost);
    board.checker.leave(path, m_id, hasExcuse());

    const bool lost = hold.isLost();
    if (lost && !crashed)
        mark(Text::tr("lost the lock"));
    board.change([&](Figures& figures) {
        figures.holds.add(board.pace.now() - turn.since);
        figures.interrupted += lost || crashed;
    });
    report(Activity::Kind::End, path);
    if (timesLikeAServer()) {
        m_releasedAt = board.pace.now();
        board.noteRelease(path, m_releasedAt);
    }
    try {
        hold.release(m_workplace.stop);
    } catch (const Error& error) {
        m_workplace.onError(error);
    } catch (const script::ScriptError& error) {
        m_workplace.onScriptError(error);
    }
}

void Worker::thaw()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, m_workplace.stop, [this] { return m_status.fault != Fault::Freeze; });
}

void Worker::report(Activity::Kind kind, const std::string& lock, std::int64_t token)
{
    m_workplace.board.note({.kind = kind, .lock = lock, .client = m_name, .key = m_id, .token = token});
    const std::scoped_lock guard(m_mutex);
    m_status.lock = lock;
    m_status.since = m_workplace.board.pace.now();
    if (kind == Activity::Kind::Wait)
        m_status.state = State::Waiting;
    else
        m_status.state = kind == Activity::Kind::End ? State::Thinking : State::Holding;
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
    m_changed.notify_all();
}

void Worker::setWantsLock(bool wants)
{
    std::unique_lock lock(m_mutex);
    m_isRoundWanted = wants && m_behaviour == Behaviour::ByHand;
    if (!wants)
        m_keepsLock = false;
    m_changed.notify_all();
    auto round = m_round;
    const bool givesUp = !wants && m_behaviour == Behaviour::ByHand && m_status.state == State::Waiting;
    lock.unlock();
    if (givesUp)
        round.request_stop();
}

void Worker::expectRemoval(std::int64_t token)
{
    const std::scoped_lock lock(m_mutex);
    m_removedToken = token;
}

double Worker::Deck::draw(std::mt19937_64& random)
{
    if (values.empty())
        return 1;
    if (drawn % values.size() == 0)
        std::ranges::shuffle(values, random);
    return values[drawn++ % values.size()];
}

Micros Worker::draw(TimeRange range, Deck& factors)
{
    const Milliseconds time(
        std::uniform_int_distribution(range.least.count(), std::max(range.least, range.upTo).count())(m_random));
    return std::chrono::duration_cast<Micros>(time * factors.draw(m_random));
}

bool Worker::readsInThisRound()
{
    if (m_behaviour == Behaviour::Writer && m_group.mixed && m_group.hasReaders())
        return std::uniform_int_distribution(0, 99)(m_random) < m_group.readers;
    return m_behaviour == Behaviour::Reader;
}

std::pair<std::size_t, std::size_t> Worker::locksOfThisRound()
{
    if (m_group.shards == 1)
        return {0, m_specs.size()};
    const int shard = m_group.shardBy == Group::ShardBy::Client
                          ? m_id % m_group.shards
                          : std::uniform_int_distribution(0, m_group.shards - 1)(m_random);
    return {shard, shard + 1};
}

} // namespace lockscope::sim

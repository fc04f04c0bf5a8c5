#include "lockscope/locks/detail/runtime/driver.h"

#include "lockscope/locks/detail/recipes/client_kinds.h"
#include "lockscope/locks/owner_record.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

namespace lockscope::locks {
namespace {

// Passing through a semaphore's gate takes three round trips.
constexpr std::chrono::seconds patienceAtGate{1};

Error closedError()
{
    return {Cause::Closed, "The client has been closed."};
}

bool allAre(const std::vector<Machine>& machines, Phase phase)
{
    return std::all_of(machines.begin(), machines.end(),
                       [&](const Machine& machine) { return machine.status().phase == phase; });
}

bool any(const std::vector<Machine>& machines, bool Status::*flag)
{
    return std::any_of(machines.begin(), machines.end(),
                       [&](const Machine& machine) { return machine.status().*flag; });
}

void markLost(Ticket& ticket)
{
    ticket.become(LeaseState::Lost);
    if (ticket.state == LeaseState::Lost)
        ticket.lost.request_stop();
}

void runRevocationCallback(Ticket& ticket)
{
    std::unique_lock lock(ticket.mutex);
    if (ticket.released)
        return;
    ticket.revocationThread = std::this_thread::get_id();
    lock.unlock();
    ticket.onRevocation();
    lock.lock();
    ticket.revocationThread = {};
    ticket.changed.notify_all();
}

} // namespace

Driver::Driver(const zk::SessionOptions& options)
    : m_connectTimeout(options.connectTimeout),
      // The server accepts any digest password, and a wrong one simply has no permissions.
      m_permissionAdvice(options.digest.empty()
                             ? "the server refused permission"
                             : "the server refused permission; the password is wrong, or this user has no access")
{
    const SessionKeeper::Listener listener{{[this](const zk::SessionEvent& event) { onSession(event); },
                                            [this](const zk::WatchEvent& event) { onWatch(event); }},
                                           [this] { return !m_entitled.empty(); },
                                           [this] { onHealthChanged(); },
                                           [this] { onDeadlinePassed(); }};
    m_executor.run([&] { m_keeper = std::make_unique<SessionKeeper>(m_executor, options, listener, m_deadline); });
}

Driver::~Driver()
{
    close();
}

void Driver::close()
{
    m_executor.run([this] {
        if (m_keeper)
            onSession({.state = zk::SessionState::Failed, .failure = closedError()});
        m_keeper.reset();
    });
    m_executor.stop();
    std::unique_lock lock(m_mutex);
    auto* callbacks = m_callbacks.get();
    lock.unlock();
    if (callbacks)
        callbacks->stop();
}

void Driver::closeSafely(const std::shared_ptr<Driver>& driver)
{
    if (!driver->isOwnThread())
        return driver->close();
    driver->m_executor.post([driver] {
        // Tasks that are queued behind this one still use the driver, so it must last as long as the thread.
        thread_local const auto keptUntilThreadEnds = driver;
        driver->close();
    });
}

void Driver::start(const std::shared_ptr<Ticket>& ticket)
{
    ticket->id = ++m_nextId;
    // If no thread can be started, the caller gets the error here. The executor would have nobody to throw it to.
    if (ticket->onSettled || ticket->onRevocation)
        startCallbackThread();
    if (!m_executor.dispatch([this, ticket] { begin(ticket); }))
        throw closedError();
}

void Driver::stop(const Ticket& ticket, Outcome reason)
{
    m_executor.dispatch([this, id = ticket.id, reason] { withRun(id, [&](Run& run) { end(run, reason); }); });
}

std::optional<Error> Driver::awaitConnection(std::stop_token stop)
{
    std::unique_lock lock(m_mutex);
    const auto decided = [this] { return m_status.state == zk::SessionState::Connected || m_status.failure; };
    if (!m_statusChanged.wait(lock, std::move(stop), decided))
        return Error(Cause::Closed, "Connecting was cancelled.");
    return m_status.failure;
}

zk::SessionEvent Driver::sessionStatus() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

std::vector<zk::Reply> Driver::read(std::vector<zk::Request> requests, const std::stop_token& stop)
{
    // Replies can still come after we have stopped waiting for them.
    const auto replies = std::make_shared<std::vector<zk::Reply>>();
    const auto count = requests.size();
    m_executor.post([this, replies, requests = std::move(requests)] {
        for (std::size_t i = 0; m_keeper && i < requests.size(); ++i) {
            m_keeper->submit(requests[i], [this, replies](zk::Reply&& reply) {
                const std::scoped_lock lock(m_mutex);
                replies->push_back(std::move(reply));
                m_statusChanged.notify_all();
            });
        }
    });
    std::unique_lock lock(m_mutex);
    if (m_statusChanged.wait_for(lock, stop, m_connectTimeout, [&] { return replies->size() == count; }))
        return std::move(*replies);
    return {count, zk::Reply{.code = zk::Code::ConnectionLoss}};
}

void Driver::startCallbackThread()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_callbacks)
        m_callbacks = std::make_unique<zk::Executor>();
}

void Driver::callBack(const std::function<void()>& callback)
{
    startCallbackThread();
    const std::scoped_lock lock(m_mutex);
    m_callbacks->post(callback);
}

template <class Work>
void Driver::withRun(std::uint64_t id, Work work)
{
    const auto found = m_runs.find(id);
    if (found == m_runs.end())
        return;
    work(found->second);
    review(found->second);
}

template <class Work>
void Driver::withEveryRun(Work work)
{
    for (auto next = m_runs.begin(); next != m_runs.end();)
        withRun((next++)->first, work);
}

void Driver::begin(const std::shared_ptr<Ticket>& ticket)
{
    m_runs.try_emplace(ticket->id, ticket, m_executor);
    withRun(ticket->id, [&](Run& run) {
        if (!m_keeper)
            return end(run, Outcome::SessionLost);
        if (ticket->cancel.stop_requested())
            return end(run, Outcome::Cancelled);
        run.onCancel.emplace(ticket->cancel, [this, id = ticket->id] {
            m_executor.post([this, id] {
                withRun(id, [this](Run& run) {
                    if (!run.granted)
                        end(run, Outcome::Cancelled);
                });
            });
        });
        // A try must not wait for ever on a server that is away.
        if (ticket->attempts.front()->tryOnly)
            giveUpAt(run, zk::Clock::now() + m_connectTimeout);
        else if (ticket->giveUpAt)
            giveUpAt(run, *ticket->giveUpAt);
    });
}

void Driver::giveUpAt(Run& run, zk::Clock::time_point deadline)
{
    run.timer.startAt(deadline, [this, id = run.ticket->id] {
        withRun(id, [this](Run& late) { end(late, Outcome::TimedOut); });
    });
}

void Driver::onSession(const zk::SessionEvent& event)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_status = event;
    }
    m_statusChanged.notify_all();
    if (event.state == zk::SessionState::Disconnected) {
        withEveryRun([this](Run& run) { stepAll(run, {Event::Kind::Disconnected}); });
    } else if (event.state != zk::SessionState::Connected) {
        ++m_sessionNumber;
        m_watches = {};
        withEveryRun([this](Run& run) { stepAll(run, {Event::Kind::Expired}); });
    }
}

void Driver::onWatch(const zk::WatchEvent& event)
{
    for (const auto id : m_watches.fire(event))
        withRun(id, [&](Run& run) {
            m_wakeUps += run.machines.back().status().isWokenBy(event);
            // A try at a semaphore's gate hears of every client that passes. While the queue moves, it keeps
            // waiting.
            if (!run.gateBlocker.empty() && run.ending == Outcome::None) {
                run.gateBlocker.clear();
                run.gateTimer.cancel();
                giveUpAt(run, zk::Clock::now() + m_connectTimeout);
            }
            stepAll(run, Event::watched(event));
        });
}

void Driver::onHealthChanged()
{
    for (const auto id : std::vector(m_entitled.begin(), m_entitled.end()))
        withRun(id, [this](Run& run) {
            if (run.granted)
                run.ticket->become(m_keeper->isHealthy() ? LeaseState::Held : LeaseState::Suspended);
        });
}

void Driver::onDeadlinePassed()
{
    for (const auto id : m_entitled)
        loseToDeadline(m_runs.at(id));
}

void Driver::noticeLoss(const std::shared_ptr<Ticket>& ticket)
{
    m_executor.post([this, ticket] {
        markLost(*ticket);
        withRun(ticket->id, [this](Run& run) { loseToDeadline(run); });
    });
}

void Driver::loseToDeadline(Run& run)
{
    if (!run.granted || run.timer.isPending())
        return;
    markLost(*run.ticket);
    // Should the session turn out to be alive, the holder still gets the margin in which to stop.
    run.timer.start(m_keeper->margin(), [this, id = run.ticket->id] {
        withRun(id, [this](Run& run) { end(run, Outcome::SessionLost); });
    });
}

void Driver::stepAll(Run& run, const Event& event)
{
    for (auto index = run.machines.size() + run.lookouts.size(); index-- > 0;)
        stepOne(run, index, event);
}

void Driver::stepOne(Run& run, std::size_t index, const Event& event)
{
    const auto count = run.machines.size();
    for (auto& action : index < count ? run.machines[index].step(event) : run.lookouts[index - count].step(event))
        submit(run.ticket->id, index, std::move(action));
}

void Driver::submit(std::uint64_t id, std::size_t index, Action action)
{
    const auto op = action.request.op;
    std::optional<WatchTable::Key> watch;
    if (action.request.watch == zk::Watch::Yes) {
        watch = {action.request.path, op == zk::Op::GetChildren};
        m_watches.noteRequest(*watch);
    }
    ++m_requests;
    m_keeper->submit(std::move(action.request), [this, id, index, op, tag = action.tag, watch,
                                                 session = m_sessionNumber](zk::Reply&& reply) {
        if (session != m_sessionNumber)
            return;
        if (watch) {
            m_watches.noteReply(*watch, m_runs.contains(id) ? id : 0, leavesWatch(op, reply.code));
            removeUnwantedWatches();
        }
        auto event = Event::replied(tag, std::move(reply));
        withRun(id, [&](Run& run) {
            const bool seeksItsNode = index < run.machines.size() && run.machines[index].status().token == 0;
            if (op == zk::Op::GetData && event.reply.ok() && seeksItsNode)
                event.ownership = ownershipOf(event.reply, run.machines[index]);
            stepOne(run, index, event);
        });
    });
}

// Only attempts create this session's nodes, and replies keep their order. So a node that no attempt knows comes
// from a create whose reply was lost.
Ownership Driver::ownershipOf(const zk::Reply& node, const Machine& seeker) const
{
    if (node.stat.ephemeralOwner != sessionStatus().id)
        return Ownership::Taken;
    auto ownership = Ownership::Unclaimed;
    for (const auto& [id, run] : m_runs) {
        for (std::size_t index = 0; index < run.machines.size(); ++index) {
            const auto& other = run.machines[index];
            if (other.status().token == node.stat.czxid)
                return Ownership::Taken;
            if (&other != &seeker && other.status().node.empty() &&
                withoutRevocation(node.data) == run.ticket->attempts[index]->record)
                ownership = Ownership::ByRecord;
        }
    }
    return ownership;
}

void Driver::removeUnwantedWatches()
{
    for (auto& removal : m_watches.takeRemovals()) {
        const WatchTable::Key key{removal.path, removal.op == zk::Op::UnwatchChildren};
        ++m_requests;
        m_keeper->submit(std::move(removal), [this, key, session = m_sessionNumber](zk::Reply&& reply) {
            if (reply.code == zk::Code::ConnectionLoss && session == m_sessionNumber) {
                m_watches.retryRemoval(key);
                removeUnwantedWatches();
            }
        });
    }
}

// Grants, ends or continues a run after each event. It may erase the run.
void Driver::review(Run& run)
{
    auto& ticket = *run.ticket;
    for (const auto& machine : run.machines)
        if (machine.status().phase >= Phase::Leaving)
            end(run, machine.status().outcome);

    if (run.ending == Outcome::None) {
        if (!run.machines.empty())
            limitWaitOfTry(run);
        if (!allAre(run.machines, Phase::Holding))
            return;
        if (run.machines.size() == ticket.attempts.size())
            offerGrant(run);
        else
            startNext(run);
        return;
    }

    const bool done = allAre(run.machines, Phase::Done);
    if (done || !m_keeper->isConnected()) {
        settle(run, run.ending);
        ticket.raise(ticket.cleanUpEnded);
    }
    if (done) {
        const auto id = ticket.id;
        m_runs.erase(id);
        m_watches.dropOwner(id);
        removeUnwantedWatches();
    }
}

void Driver::startNext(Run& run)
{
    run.machines.emplace_back(run.ticket->attempts[run.machines.size()]);
    stepOne(run, run.machines.size() - 1, {Event::Kind::Start});
}

// A try waits at a semaphore's gate while others pass through. If the client ahead stays there, the try fails.
void Driver::limitWaitOfTry(Run& run)
{
    const auto& status = run.machines.back().status();
    const auto& blocker = status.step == Step::Wait ? status.waitsFor : std::string();
    if (!run.ticket->attempts.front()->tryOnly || run.gateBlocker == blocker)
        return;
    run.gateBlocker = blocker;
    run.gateTimer.cancel();
    if (!blocker.empty())
        run.gateTimer.start(patienceAtGate, [this, id = run.ticket->id] {
            withRun(id, [this](Run& run) { end(run, Outcome::Busy); });
        });
}

void Driver::offerGrant(Run& run)
{
    auto& ticket = *run.ticket;
    if (m_entitled.insert(ticket.id).second)
        m_keeper->proveSoon();
    if (!run.granted && m_keeper->allowsGrant() && !any(run.machines, &Status::inDoubt)) {
        run.granted = true;
        run.timer.cancel();
        for (const auto& machine : run.machines)
            ticket.grants.push_back({machine.status().node, machine.status().token});
        ticket.margin = std::chrono::duration_cast<zk::Milliseconds>(m_keeper->margin());
        ticket.become(LeaseState::Held);
        settle(run, Outcome::None);
    }
    if (run.granted && ticket.attempts.front()->watchesForIntruders)
        watchForIntruders(run);
    if (!run.granted || !any(run.machines, &Status::revocationRequested))
        return;
    const bool wasAskedBefore = ticket.revocationRequested.exchange(true);
    if (!wasAskedBefore && ticket.onRevocation)
        callBack([shared = run.ticket] { runRevocationCallback(*shared); });
}

// Our node stays until the holder lets go, so that those who do respect it keep waiting.
void Driver::watchForIntruders(Run& run)
{
    auto& ticket = *run.ticket;
    for (auto index = run.lookouts.size(); index < run.machines.size(); ++index) {
        run.lookouts.emplace_back(ticket.attempts[index], run.machines[index].status().node);
        stepOne(run, run.machines.size() + index, {Event::Kind::Start});
    }
    for (std::size_t index = 0; index < run.lookouts.size() && ticket.state != LeaseState::Lost; ++index) {
        const auto& found = run.lookouts[index].status();
        if (found.outcome != Outcome::MixedRecipes)
            continue;
        std::unique_lock lock(ticket.mutex);
        ticket.intruder = {zk::childPath(ticket.attempts[index]->spec.path, found.reason),
                           specToShareWith(found.reason)};
        lock.unlock();
        markLost(ticket);
    }
}

void Driver::end(Run& run, Outcome reason)
{
    if (run.ending != Outcome::None) {
        // A second reason, such as a timeout, ends the caller's wait for the clean-up.
        if (reason != run.ending)
            settle(run, run.ending);
        return;
    }
    run.ending = reason;
    run.gateTimer.cancel();
    m_entitled.erase(run.ticket->id);
    run.ticket->nodeDeleted = reason == Outcome::NodeDeleted && run.ticket->state != LeaseState::Lost;
    if (run.granted)
        markLost(*run.ticket);
    stepAll(run, Event::stop(reason));
    // A busy try answers once its node has gone, so that it cannot turn the next try away. A refused
    // attempt does too, or its program could end before it has tidied another recipe's path.
    if (reason != Outcome::Busy && reason != Outcome::MixedRecipes)
        settle(run, reason);
}

void Driver::settle(Run& run, Outcome outcome)
{
    if (run.settled)
        return;
    run.settled = true;
    auto& ticket = *run.ticket;
    ticket.outcome = outcome;
    ticket.error = errorFor(run, outcome);
    ticket.raise(ticket.settled);
    if (ticket.onSettled)
        callBack(std::exchange(ticket.onSettled, nullptr));
}

std::optional<Error> Driver::errorFor(const Run& run, Outcome outcome) const
{
    const auto& attempt = *run.ticket->attempts[run.machines.empty() ? 0 : run.machines.size() - 1];
    const auto error = [&](Cause cause, std::string_view why) {
        return Error(cause, fmt::format("Cannot lock {}: {}.", attempt.spec.path, why));
    };
    const auto reason = run.machines.empty() ? std::string() : run.machines.back().status().reason;
    switch (outcome) {
    case Outcome::TimedOut:
        return attempt.tryOnly ? std::optional(error(Cause::Unreachable, "the server did not answer"))
                               : std::nullopt;
    case Outcome::SessionLost:
        return sessionStatus().failure.value_or(error(Cause::SessionLost, "the session ended while waiting"));
    case Outcome::NodeDeleted: return error(Cause::NodeDeleted, "someone deleted this client's node");
    case Outcome::SequenceExhausted:
        return error(Cause::SequenceExhausted,
                     "its sequence counter has run out; delete the path once it is empty");
    case Outcome::NotPermitted:
        return error(Cause::NotPermitted, reason == zk::describe(zk::Code::NoAuth) ? m_permissionAdvice : reason);
    case Outcome::MixedRecipes:
        return error(
            Cause::MixedRecipes,
            fmt::format(
                "another recipe is using the path (its child \"{}\"), and our recipe {} cannot be put "
                "in order with it. Use the recipe of its clients if Lockscope has it, or else another path",
                reason, recipeName(attempt.spec.recipe)));
    case Outcome::BadPath: return error(Cause::BadArgument, "the server cannot create nodes under that path");
    case Outcome::ServerError: return error(Cause::ServerError, reason);
    default: return std::nullopt;
    }
}

} // namespace lockscope::locks

#include "lockscope/locks/detail/recipes/semaphore_machine.h"

#include "lockscope/zk/path.h"

#include <utility>

namespace lockscope::locks {
namespace {

/// Others hold the gate only for a moment while permits are free, so even a try queues for it.
std::shared_ptr<const Attempt> willingToWait(const std::shared_ptr<const Attempt>& attempt)
{
    if (!attempt->tryOnly)
        return attempt;
    auto patient = std::make_shared<Attempt>(*attempt);
    patient->tryOnly = false;
    return patient;
}

} // namespace

SemaphoreMachine::SemaphoreMachine(const std::shared_ptr<const Attempt>& attempt)
    : m_attempt(attempt), m_gate(willingToWait(attempt), gateScheme, gateDirectory), m_lease(attempt)
{
}

Actions SemaphoreMachine::step(const Event& event)
{
    if (event.tag.purpose == Purpose::Parent && event.reply.ok() &&
        zk::parentPath(event.reply.path) == m_attempt->spec.path)
        m_madeFolders.push_back(event.reply.path);
    Actions actions;
    switch (event.kind) {
    case Event::Kind::Start: stepPart(Gate, event, actions); break;
    case Event::Kind::Stop: stepPart(Lease, event, actions); break;
    case Event::Kind::Reply:
        if (event.tag.part == Whole)
            onOwnReply(event, actions);
        else
            stepPart(static_cast<Part>(event.tag.part), event, actions);
        break;
    default: stepPart(Gate, event, actions); stepPart(Lease, event, actions);
    }
    const bool ownReplyWasLost =
        event.tag.part == Whole && event.tag.round == m_round && event.reply.interrupted();
    if (event.kind == Event::Kind::Disconnected || event.kind == Event::Kind::Expired || ownReplyWasLost) {
        ++m_round;
        m_unansweredRemovals = 0;
        m_watchesPermits = false;
        m_recipeCheck = m_recipeCheck == Check::Passed ? Check::Passed : Check::NotSent;
    }
    if (event.kind == Event::Kind::Watch &&
        event.watch.path == zk::childPath(m_attempt->spec.path, leaseDirectory))
        m_watchesPermits = false;
    advance(actions);
    summarise();
    return actions;
}

void SemaphoreMachine::stepPart(Part part, const Event& event, Actions& actions)
{
    for (auto& action : part == Gate ? m_gate.step(event) : m_lease.step(event)) {
        action.tag.part = part;
        actions.push_back(std::move(action));
    }
}

void SemaphoreMachine::send(Purpose purpose, zk::Request request, Actions& actions) const
{
    actions.push_back({std::move(request), {purpose, Whole, m_round}});
}

void SemaphoreMachine::advance(Actions& actions)
{
    // Step 1.
    watchPermitsIfTrying(actions);
    // Step 2.
    if (gate().phase == Phase::Holding && lease().phase == Phase::Idle)
        stepPart(Lease, {Event::Kind::Start}, actions);
    // A lease that still waits must go if its gate has gone, or it would block the next waiter's.
    if (gate().phase >= Phase::Leaving && lease().phase <= Phase::Acquiring)
        stepPart(Lease, Event::stop(gate().outcome), actions);
    // Another recipe's client either sees our lease by now, or has a node that this listing will show.
    if (lease().phase == Phase::Holding && m_recipeCheck == Check::NotSent) {
        m_recipeCheck = Check::Sent;
        send(Purpose::Count, zk::Request::getChildren(m_attempt->spec.path), actions);
    }
    // Step 3. The gate goes after a lease that failed, because a lease with no gate beside it reads as held.
    if (lease().phase == Phase::Holding || lease().phase == Phase::Done)
        stepPart(Gate, Event::stop(Outcome::Released), actions);
    if (gate().phase == Phase::Done && lease().outcome == Outcome::MixedRecipes)
        removeMadeFolders(actions);
}

// The path is another recipe's. kazoo's semaphore, for one, would count each of our folders as a lease.
void SemaphoreMachine::removeMadeFolders(Actions& actions)
{
    for (auto& folder : std::exchange(m_madeFolders, {})) {
        send(Purpose::Delete, zk::Request::remove(std::move(folder)), actions);
        ++m_unansweredRemovals;
    }
}

/// A try waits at the gate only for as long as a permit is free, so it watches the leases meanwhile.
void SemaphoreMachine::watchPermitsIfTrying(Actions& actions)
{
    if (!m_attempt->tryOnly || gate().waitsFor.empty() || lease().phase != Phase::Idle || m_watchesPermits)
        return;
    m_watchesPermits = true;
    const auto leases = zk::childPath(m_attempt->spec.path, leaseDirectory);
    send(Purpose::List, zk::Request::getChildren(leases, zk::Watch::Yes), actions);
}

void SemaphoreMachine::onOwnReply(const Event& event, Actions& actions)
{
    const auto& reply = event.reply;
    if (event.tag.round != m_round || reply.interrupted())
        return;
    if (event.tag.purpose == Purpose::Delete) {
        --m_unansweredRemovals;
        return;
    }
    if (event.tag.purpose == Purpose::Blocker) {
        m_watchesPermits &= !reply.ok();
        return;
    }
    if (event.tag.purpose == Purpose::List) {
        // A listing sets no watch on a folder that does not exist yet.
        if (reply.code == zk::Code::NoNode && lease().phase == Phase::Idle)
            send(Purpose::Blocker, zk::Request::exists(reply.path, zk::Watch::Yes), actions);
        if (lease().phase == Phase::Idle && std::ssize(reply.children) >= m_attempt->spec.leases)
            stepPart(Lease, Event::stop(Outcome::Busy), actions);
        return;
    }
    auto reads = event.tag.purpose == Purpose::Neighbour
                     ? m_otherRecipes.onReply(reply)
                     : m_otherRecipes.inspect(m_attempt->spec.path, reply.children, leaseDirectory);
    for (auto& read : reads)
        send(Purpose::Neighbour, std::move(read), actions);
    if (!m_otherRecipes.obstacle().empty())
        stepPart(Lease, Event::stop(Outcome::MixedRecipes), actions);
    else if (!m_otherRecipes.isWaitingForReplies())
        m_recipeCheck = Check::Passed;
}

void SemaphoreMachine::summarise()
{
    m_status = lease().phase == Phase::Idle ? gate() : lease();
    if (m_status.outcome == Outcome::MixedRecipes)
        m_status.reason = m_otherRecipes.obstacle();
    else if (m_status.reason.empty())
        m_status.reason = gate().reason;
    // We hold only once we have left the gate, so that the monitor does not take our lease for a waiting one.
    if (lease().phase == Phase::Holding && (gate().phase != Phase::Done || m_recipeCheck != Check::Passed))
        m_status.phase = Phase::Acquiring;
    if (lease().phase == Phase::Done && (gate().phase != Phase::Done || m_unansweredRemovals > 0))
        m_status.phase = Phase::Leaving;
    if (m_status.phase != lease().phase && gate().phase != Phase::Done)
        m_status.step = gate().step;
}

void SemaphoreMachine::appendState(std::string& key) const
{
    m_gate.appendState(key);
    m_lease.appendState(key);
    if (m_status.phase != Phase::Done)
        key += {static_cast<char>(m_recipeCheck), m_watchesPermits, static_cast<char>(m_round)};
}

} // namespace lockscope::locks

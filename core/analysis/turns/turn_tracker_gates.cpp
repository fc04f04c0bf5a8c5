// How a TurnTracker makes one turn of a semaphore's gate node and its lease.

#include "lockscope/analysis/turns/turn_tracker.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using Part = Contender::Part;

/// A node that went unread has no session. But such a source sees the lease come while its gate node is first.
bool canBeOneTurn(const TrackedTurn& gate, const TrackedTurn& lease)
{
    if (gate.contender.part != Part::Gate || lease.contender.part != Part::Lease || gate.isPaired ||
        lease.isPaired)
        return false;
    if (gate.turn.node->isSkipped || lease.turn.node->isSkipped)
        return !lease.isAnnounced;
    return gate.turn.session == lease.turn.session && gate.turn.node->stat.czxid <= lease.turn.node->stat.czxid;
}

void continueTurn(TrackedTurn& gate, TrackedTurn& lease)
{
    gate.isPaired = lease.isPaired = true;
    lease.turn.queuedAt = std::min(lease.turn.queuedAt, gate.turn.queuedAt);
    if (gate.isAnnounced) {
        lease.key = gate.key;
        lease.isAnnounced = true;
    }
}

} // namespace

/// A semaphore's client waits at the gate and then creates a lease, which is one turn. The two folders are listed
/// apart, so either node can be seen first, and the gate node can be gone by the time that the lease is seen.
void TurnTracker::pairWithGate(TrackedLock& lock, TrackedTurn& arrival)
{
    const bool isLease = arrival.contender.part == Part::Lease;
    const auto left = std::ranges::find_if(m_leftGates, [&](const LeftGate& gate) {
        return gate.lock == &lock && canBeOneTurn(gate.entry, arrival);
    });
    if (left != m_leftGates.end()) {
        continueTurn(left->entry, arrival);
        m_leftGates.erase(left);
        return;
    }
    bool isBehindAGate = false;
    for (auto& other : lock.queue) {
        auto& gate = isLease ? other : arrival;
        auto& lease = isLease ? arrival : other;
        // Only the first at the gate creates a lease. Guessing a later one would put every pair after it off by
        // one.
        if (isBehindAGate && (gate.turn.node->isSkipped || lease.turn.node->isSkipped))
            continue;
        isBehindAGate |= other.contender.part == Part::Gate;
        if (canBeOneTurn(gate, lease)) {
            continueTurn(gate, lease);
            --lock.waiting;
            return;
        }
        // The leases come first in the queue.
        if (!isLease && other.contender.part == Part::Gate)
            return;
    }
}

void TurnTracker::stopAwaitingLeases(Time leftBefore)
{
    for (; !m_leftGates.empty() && m_leftGates.front().step.at < leftBefore; m_leftGates.pop_front())
        endTurn(*m_leftGates.front().lock, m_leftGates.front().entry, m_leftGates.front().step);
}

} // namespace lockscope::analysis

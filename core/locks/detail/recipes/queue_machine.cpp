#include "lockscope/locks/detail/recipes/queue_machine.h"

#include "lockscope/zk/path.h"

#include <utility>

namespace lockscope::locks {

using zk::Code;
using zk::Request;

QueueMachine::QueueMachine(std::shared_ptr<const Attempt> attempt, const Scheme& scheme,
                           std::string_view subdirectory)
    : SequentialMachine(std::move(attempt), scheme, subdirectory), m_otherRecipes(&scheme)
{
}

void QueueMachine::onListed(const zk::Names& children, Standing standing)
{
    if (!isInSubdirectory())
        readNeighbours(m_otherRecipes.inspect(directory(), children, zk::nodeName(m_status.node)));
    if (m_otherRecipes.isWaitingForReplies())
        m_listing = children;
    else
        decide(standing);
}

// Step 3: if no earlier node conflicts with ours, we hold.
void QueueMachine::decide(Standing standing)
{
    if (!m_otherRecipes.obstacle().empty())
        return refuseBecauseOf(m_otherRecipes.obstacle());
    m_otherRecipes.addBlockers(standing);
    if (standing.blockers == 0)
        hold();
    else if (attempt().tryOnly)
        leave(Outcome::Busy);
    else
        watchBlocker(standing);
}

// Step 4: watch the nearest node that conflicts with ours.
void QueueMachine::watchBlocker(const Standing& standing)
{
    reach(Step::Watch);
    m_status.waitsFor = zk::childPath(directory(), standing.nearest);
    m_blockerIsLast = scheme().trustsLastListing && standing.blockers == 1 && !scheme().allowsDowngrade;
    // A hand-over skips the listing, which is what would show an intruder before we enter.
    if (scheme().signalsHandOver && !attempt().watchesForIntruders &&
        m_handOver.noteQueue(standing.blockers, attempt().longQueue))
        send(Purpose::Signal, HandOver::watchFor(m_status.waitsFor));
    // Unlike exists, getData leaves no watch behind on a node that has already gone.
    send(Purpose::Blocker, Request::getData(m_status.waitsFor, zk::Watch::Yes));
}

void QueueMachine::onBlockerRead(const zk::Reply& reply)
{
    if (reply.path != m_status.waitsFor)
        return;
    if (reply.ok())
        reach(Step::Wait);
    else if (reply.code == Code::NoNode)
        onBlockerGone();
    else
        leave(outcomeOf(reply));
}

// Step 5: when that node goes, list again.
void QueueMachine::onRoleWatch(const zk::WatchEvent& event)
{
    if (event.path == m_status.waitsFor) {
        if (event.change == zk::Change::Deleted)
            onBlockerGone();
        else
            list();
    } else if (m_status.isWokenBy(event) && event.change == zk::Change::Created) {
        // This is the hand-over signal: the node ahead held, so all before it had gone.
        m_blockerIsLast = true;
        onBlockerGone();
    }
}

// The blocker may only have given up, with others still ahead of it. The listing also shows whether our own node
// was deleted in the same transaction.
void QueueMachine::onBlockerGone()
{
    if (m_blockerIsLast && isOwnNodeWatched())
        hold();
    else
        list();
}

// Step 6: delete our node.
Request QueueMachine::removal() const
{
    return m_hasHeld ? m_handOver.release(m_status.node) : Request::remove(m_status.node);
}

void QueueMachine::onRoleReply(Purpose purpose, const zk::Reply& reply)
{
    if (purpose == Purpose::Blocker)
        onBlockerRead(reply);
    else if (purpose == Purpose::Neighbour)
        onNeighbourRead(reply);
}

void QueueMachine::onNeighbourRead(const zk::Reply& reply)
{
    readNeighbours(m_otherRecipes.onReply(reply));
    if (m_otherRecipes.isWaitingForReplies())
        return;
    const auto children = std::exchange(m_listing, {});
    decide(scheme().rule(scheme(), children, zk::nodeName(m_status.node)));
}

void QueueMachine::appendState(std::string& key) const
{
    SequentialMachine::appendState(key);
    if (m_status.phase == Phase::Done)
        return;
    key += static_cast<char>(m_blockerIsLast | m_handOver.isDue() << 1 | (m_handOver.isDue() && m_hasHeld) << 2);
    m_otherRecipes.appendState(key);
}

} // namespace lockscope::locks

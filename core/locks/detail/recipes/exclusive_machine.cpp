#include "lockscope/locks/detail/recipes/exclusive_machine.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/locks/witness.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <utility>

namespace lockscope::locks {

using zk::Code;
using zk::Request;

void ExclusiveMachine::onReply(Purpose purpose, const zk::Reply& reply)
{
    switch (purpose) {
    case Purpose::Create: return onCreated(reply);
    case Purpose::Parent: return onParentMade(reply, zk::CreateMode::Persistent);
    case Purpose::Count: return onParentRead(reply);
    case Purpose::Own: return onNodeRead(reply);
    case Purpose::List: return onListed(reply);
    case Purpose::Delete: return onRemoved(reply);
    case Purpose::Neighbour: return onNeighbourRead(reply);
    default: return;
    }
}

void ExclusiveMachine::onWatch(const zk::WatchEvent& event)
{
    if (event.path == m_status.waitsFor)
        return create();
    // While a read of the node is outstanding, its reply will show whatever this event reports.
    if (event.path != m_status.node || m_status.phase == Phase::Leaving || m_status.inDoubt)
        return;
    // Any other event is a revocation request, or stands for a deletion that was missed while disconnected.
    if (event.change == zk::Change::Deleted)
        finish(Outcome::NodeDeleted);
    else
        recover();
}

// Step 1: create the node.
void ExclusiveMachine::create()
{
    reach(Step::Create);
    m_status.waitsFor.clear();
    m_creating = true;
    send(Purpose::Create, Request::create(nodePath(), attempt().record, zk::CreateMode::Ephemeral));
}

void ExclusiveMachine::onCreated(const zk::Reply& reply)
{
    m_creating = false;
    if (reply.ok()) {
        m_status.node = nodePath();
        m_status.token = reply.stat.czxid;
        confirm();
    } else if (reply.code == Code::NoNode) {
        makeParent(attempt().spec.path, zk::CreateMode::Persistent);
    } else if (reply.code != Code::NodeExists) {
        finish(outcomeOf(reply));
    } else if (attempt().tryOnly || m_status.phase == Phase::Leaving) {
        finish(Outcome::Busy);
    } else {
        reach(Step::Watch);
        send(Purpose::List, Request::getChildren(attempt().spec.path, zk::Watch::Yes));
    }
}

// The parent is read first. If the node is still ours afterwards, no successor is in the parent's count.
void ExclusiveMachine::confirm()
{
    m_status.inDoubt = true;
    const auto& parent = attempt().spec.path;
    send(Purpose::Count,
         m_status.phase == Phase::Acquiring ? Request::getChildren(parent) : Request::exists(parent));
    send(Purpose::Own,
         Request::getData(nodePath(), m_status.phase == Phase::Leaving ? zk::Watch::No : zk::Watch::Yes));
}

void ExclusiveMachine::onParentRead(const zk::Reply& reply)
{
    // A counter that has run out stands still, so it witnesses nothing.
    const auto creates = createsUnder(reply.stat);
    m_parentCreates = reply.ok() && creates < lastSequence ? std::optional(creates) : std::nullopt;
    if (m_status.phase != Phase::Acquiring)
        return;
    readNeighbours(m_otherRecipes.inspect(attempt().spec.path, reply.children, exclusiveNodeName));
}

void ExclusiveMachine::onNeighbourRead(const zk::Reply& reply)
{
    if (m_status.phase != Phase::Acquiring)
        return;
    readNeighbours(m_otherRecipes.onReply(reply));
    holdIfAlone();
}

void ExclusiveMachine::onNodeRead(const zk::Reply& reply)
{
    m_status.inDoubt = false;
    const bool replyWasLost = std::exchange(m_creating, false);
    // We could read our own node when we took the lock, so one that we may not read is a successor's.
    if (reply.code == Code::NoAuth && m_hasHeld)
        return finish(Outcome::NodeDeleted);
    if (!reply.ok() && reply.code != Code::NoNode) {
        // We may not read the node. If we know that we created it, it must still go.
        if (m_status.node.empty())
            return finish(outcomeOf(reply));
        if (m_status.phase == Phase::Leaving)
            return remove();
        return leave(outcomeOf(reply));
    }
    const bool isOurs = reply.ok() && isOurNode(reply, replyWasLost);
    if (!isOurs && replyWasLost) {
        discardPendingReplies();
        return createUnlessLeaving();
    }
    if (!isOurs)
        return finish(Outcome::NodeDeleted);
    m_status.node = nodePath();
    m_status.token = reply.stat.czxid;
    m_status.revocationRequested |= reply.data.ends_with(revocationRequest);
    if (m_status.phase == Phase::Leaving)
        remove();
    else
        holdIfAlone();
}

bool ExclusiveMachine::isOurNode(const zk::Reply& node, bool replyWasLost) const
{
    if (replyWasLost)
        return isOursByRecord(node) || isUnclaimed();
    if (m_status.token == 0)
        return isOurNewNode(node);
    return node.stat.czxid == m_status.token;
}

void ExclusiveMachine::holdIfAlone()
{
    if (m_status.phase != Phase::Acquiring || m_status.inDoubt || m_otherRecipes.isWaitingForReplies())
        return;
    if (m_otherRecipes.obstacle().empty())
        hold();
    else
        refuseBecauseOf(m_otherRecipes.obstacle());
}

// Step 2: wait until the children change. The node may have gone before the watch was set.
void ExclusiveMachine::onListed(const zk::Reply& reply)
{
    if (!reply.ok() && reply.code != Code::NoNode)
        return finish(outcomeOf(reply));
    if (std::ranges::count(reply.children, exclusiveNodeName) == 0)
        return create();
    reach(Step::Wait);
    m_status.waitsFor = attempt().spec.path;
}

// Step 3: delete the node. While a reply is outstanding, we wait to hear whether there is one.
void ExclusiveMachine::cleanUp()
{
    if (m_creating || m_status.inDoubt)
        return;
    if (m_status.node.empty())
        finish(m_status.outcome);
    else
        remove();
}

void ExclusiveMachine::remove()
{
    reach(Step::Delete);
    if (!m_parentCreates || m_witnessesLeft == 0) {
        m_witnessesLeft = 0;
        return send(Purpose::Delete, Request::remove(nodePath()));
    }
    // The delete comes before the witness, so that it is the first event that any watcher gets.
    std::vector parts{Request::remove(nodePath())};
    std::ranges::move(witness(attempt().spec.path, *m_parentCreates), std::back_inserter(parts));
    send(Purpose::Delete, Request::multi(std::move(parts)));
}

void ExclusiveMachine::onRemoved(const zk::Reply& reply)
{
    if (!reply.ok() && m_witnessesLeft > 0) {
        // NoNode means that the node has gone or the count has moved. Any other error, such as that of a quota,
        // would come again, so the next try is a plain delete. Either way, the node is first read again.
        m_witnessesLeft = reply.code == Code::NoNode ? m_witnessesLeft - 1 : 0;
        return confirm();
    }
    if (!reply.ok() && reply.code != Code::NoNode)
        m_status.outcome = outcomeOf(reply);
    finish(m_status.outcome);
}

void ExclusiveMachine::recover()
{
    m_status.waitsFor.clear();
    if (m_creating || !m_status.node.empty())
        confirm();
    else
        createUnlessLeaving();
}

std::string ExclusiveMachine::nodePath() const
{
    return zk::childPath(attempt().spec.path, exclusiveNodeName);
}

void ExclusiveMachine::appendState(std::string& key) const
{
    appendBaseState(key);
    if (m_status.phase == Phase::Done)
        return;
    key += {static_cast<char>(m_parentCreates.value_or(-1)), static_cast<char>(m_witnessesLeft),
            static_cast<char>(m_creating | m_status.inDoubt << 1)};
    m_otherRecipes.appendState(key);
}

} // namespace lockscope::locks

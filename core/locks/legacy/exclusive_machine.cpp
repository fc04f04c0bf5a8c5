#include "lockscope/locks/legacy/exclusive_machine.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/locks/witness.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <utility>

namespace lockscope::locks::legacy {

using zk::Code;
using zk::Request;

void ExclusiveMachine::create()
{
    reach(Step::Create);
    m_status.waitsFor.clear();
    send(Purpose::Guard, Request::getData(attempt().spec.path));
}

void ExclusiveMachine::cleanUp()
{
    if (m_claiming || m_status.inDoubt)
        return;
    if (m_status.node.empty())
        finish(m_status.outcome);
    else
        remove();
}

void ExclusiveMachine::recover()
{
    m_status.waitsFor.clear();
    if (m_claiming || !m_status.node.empty())
        verify();
    else
        createUnlessLeaving();
}

void ExclusiveMachine::onReply(Purpose purpose, const zk::Reply& reply)
{
    switch (purpose) {
    case Purpose::Guard: return onParentRead(reply);
    case Purpose::Parent: return onParentMade(reply, zk::CreateMode::Persistent);
    case Purpose::Create: return onClaimed(reply);
    case Purpose::List: return onListed(reply);
    case Purpose::Own: return onNodeRead(reply);
    case Purpose::Delete: return onRemoved(reply);
    default: return;
    }
}

void ExclusiveMachine::onWatch(const zk::WatchEvent& event)
{
    if (event.path == m_status.waitsFor) {
        create();
    } else if (event.path == m_status.node && m_status.phase == Phase::Holding) {
        if (event.change == zk::Change::Deleted)
            return finish(Outcome::NodeDeleted);
        discardPendingReplies();
        verify();
    } else if (event.path == m_status.node) {
        m_heardOfDeletion |= event.change == zk::Change::Deleted;
    }
}

void ExclusiveMachine::onParentRead(const zk::Reply& reply)
{
    m_parentVersion = reply.stat.version;
    m_parentCreates = createsUnder(reply.stat);
    if (m_status.inDoubt)
        return;
    if (reply.code == Code::NoNode)
        return makeParent(attempt().spec.path, zk::CreateMode::Persistent);
    if (!reply.ok())
        return finish(outcomeOf(reply.code));
    m_claiming = true;
    send(Purpose::Create, Request::multi({Request::create(nodePath(), attempt().record, zk::CreateMode::Ephemeral),
                                          Request::setData(attempt().spec.path, reply.data, m_parentVersion),
                                          Request::setData(nodePath(), attempt().record)}));
}

void ExclusiveMachine::onClaimed(const zk::Reply& reply)
{
    m_claiming = false;
    if (reply.ok()) {
        // Versions wrap around on the server.
        m_parentVersion = static_cast<int>(static_cast<unsigned>(m_parentVersion) + 1);
        m_nodeVersion = reply.stat.version;
        m_parentCreates = createsUnder(reply.firstStat);
        m_status.node = nodePath();
        m_status.token = reply.stat.czxid;
        if (m_status.phase == Phase::Leaving)
            return remove();
        hold();
        send(Purpose::Own, Request::getData(nodePath(), zk::Watch::Yes));
    } else if (reply.code == Code::BadVersion || reply.code == Code::NoNode) {
        createUnlessLeaving();
    } else if (reply.code != Code::NodeExists) {
        finish(outcomeOf(reply.code));
    } else if (attempt().tryOnly || m_status.phase == Phase::Leaving) {
        finish(Outcome::Busy);
    } else {
        reach(Step::Watch);
        send(Purpose::List, Request::getChildren(attempt().spec.path, zk::Watch::Yes));
    }
}

void ExclusiveMachine::onListed(const zk::Reply& reply)
{
    if (!reply.ok() && reply.code != Code::NoNode)
        return finish(outcomeOf(reply.code));
    if (std::find(reply.children.begin(), reply.children.end(), exclusiveNodeName) == reply.children.end())
        return create();
    reach(Step::Wait);
    m_status.waitsFor = attempt().spec.path;
}

// The parent is read first: if the node is ours afterwards, no later claim had raised its version or its count.
void ExclusiveMachine::verify()
{
    m_status.inDoubt = true;
    send(Purpose::Guard, Request::getData(attempt().spec.path));
    send(Purpose::Own,
         Request::getData(nodePath(), m_status.phase == Phase::Leaving ? zk::Watch::No : zk::Watch::Yes));
}

void ExclusiveMachine::onNodeRead(const zk::Reply& reply)
{
    const bool wasVerifying = std::exchange(m_status.inDoubt, false);
    const bool wasClaiming = std::exchange(m_claiming, false);
    if (!reply.ok() && reply.code != Code::NoNode) {
        if (m_status.phase == Phase::Leaving && wasVerifying)
            return finish(m_status.outcome);
        return leave(outcomeOf(reply.code));
    }
    const bool ours =
        reply.ok() && (wasClaiming ? isOursByRecord(reply) || isUnclaimed() : reply.stat.czxid == m_status.token);
    if (!ours)
        return wasClaiming ? createUnlessLeaving() : finish(Outcome::NodeDeleted);

    m_status.node = nodePath();
    m_status.token = reply.stat.czxid;
    m_status.revocationRequested |= reply.data.ends_with(revocationRequest);
    m_nodeVersion = reply.stat.version;
    if (m_status.phase == Phase::Acquiring)
        hold();
    else if (m_status.phase == Phase::Leaving && wasVerifying)
        remove();
}

void ExclusiveMachine::remove()
{
    reach(Step::Delete);
    std::vector parts{Request::check(attempt().spec.path, m_parentVersion),
                      Request::remove(nodePath(), m_nodeVersion)};
    // The witness comes last, so that watchers hear of the lock's node first.
    if (m_witnessesLeft > 0)
        std::ranges::move(witness(attempt().spec.path, m_parentCreates), std::back_inserter(parts));
    send(Purpose::Delete, Request::multi(std::move(parts)));
}

void ExclusiveMachine::onRemoved(const zk::Reply& reply)
{
    if (reply.code == Code::BadVersion)
        return verify();
    // The witness fails if its number is wrong, and also if the parent no longer allows creates.
    if (!reply.ok() && m_witnessesLeft > 0 && !m_heardOfDeletion) {
        --m_witnessesLeft;
        return verify();
    }
    if (!reply.ok() && reply.code != Code::NoNode)
        m_status.outcome = outcomeOf(reply.code);
    finish(m_status.outcome);
}

std::string ExclusiveMachine::nodePath() const
{
    return zk::childPath(attempt().spec.path, exclusiveNodeName);
}

void ExclusiveMachine::appendState(std::string& key) const
{
    appendBaseState(key);
    if (m_status.phase != Phase::Done)
        key += {static_cast<char>(m_parentVersion), static_cast<char>(m_nodeVersion),
                static_cast<char>(m_parentCreates), static_cast<char>(m_witnessesLeft),
                static_cast<char>(m_claiming | m_status.inDoubt << 1 | m_heardOfDeletion << 2)};
}

} // namespace lockscope::locks::legacy

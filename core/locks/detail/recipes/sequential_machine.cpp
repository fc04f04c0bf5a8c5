#include "lockscope/locks/detail/recipes/sequential_machine.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/zk/path.h"

#include <utility>

namespace lockscope::locks {

using zk::Code;
using zk::Request;

SequentialMachine::SequentialMachine(std::shared_ptr<const Attempt> attempt, const Scheme& scheme,
                                     std::string_view subdirectory)
    : MachineBase(std::move(attempt)), m_scheme(&scheme), m_subdirectory(subdirectory)
{
}

void SequentialMachine::onReply(Purpose purpose, const zk::Reply& reply)
{
    switch (purpose) {
    case Purpose::Create: return onCreated(reply);
    case Purpose::Parent: return onParentMade(reply, m_scheme->parentMode);
    case Purpose::Search: return onSearched(reply);
    case Purpose::Candidate: return onCandidate(reply);
    case Purpose::Own: return onOwnNode(reply);
    case Purpose::Delete: return onRemoved(reply);
    default: break;
    }
    if (m_status.phase != Phase::Acquiring)
        return;
    if (purpose == Purpose::List)
        onListing(reply);
    else
        onRoleReply(purpose, reply);
}

void SequentialMachine::onWatch(const zk::WatchEvent& event)
{
    if (m_status.phase == Phase::Leaving)
        return;
    if (event.path != m_status.node) {
        if (m_status.phase == Phase::Acquiring)
            onRoleWatch(event);
        return;
    }
    if (event.change == zk::Change::Deleted)
        return finish(Outcome::NodeDeleted);
    m_status.inDoubt = true;
    readOwnNode();
}

// Creating the node.

Request SequentialMachine::creation() const
{
    return Request::create(zk::childPath(directory(), namePrefix()), attempt().record,
                           zk::CreateMode::EphemeralSequential);
}

void SequentialMachine::create()
{
    send(Purpose::Create, creation());
    // Replies keep their order, so the listing can travel with the create.
    list();
    reach(Step::Create);
}

void SequentialMachine::onCreated(const zk::Reply& reply)
{
    if (reply.ok())
        adopt(reply);
    else if (reply.code == Code::NoNode)
        makeParent(directory(), m_scheme->parentMode);
    else
        finish(reply.code == Code::NodeExists ? Outcome::SequenceExhausted : outcomeOf(reply));
}

void SequentialMachine::adopt(const zk::Reply& node)
{
    m_status.node = node.path;
    m_status.token = node.stat.czxid;
    if (m_status.phase == Phase::Leaving)
        return remove();
    const auto suffix = zk::nodeName(node.path).substr(namePrefix().size());
    if (suffix.starts_with('-') || std::stoll(std::string(suffix)) >= lastSequence)
        return leave(Outcome::SequenceExhausted);
    reach(Step::List);
    // An old server does not say which czxid the node got, so nothing is granted until it has been read.
    m_status.inDoubt = m_status.token == 0;
    readOwnNode();
}

// Listing the queue.

void SequentialMachine::list(zk::Watch watch)
{
    reach(Step::List);
    m_status.waitsFor.clear();
    m_childrenWatched = watch == zk::Watch::Yes;
    send(Purpose::List, Request::getChildren(directory(), watch));
}

void SequentialMachine::onListing(const zk::Reply& reply)
{
    if (!reply.ok() && reply.code != Code::NoNode)
        return leave(outcomeOf(reply));
    const auto standing = m_scheme->rule(*m_scheme, reply.children, zk::nodeName(m_status.node));
    if (standing.listed)
        onListed(reply.children, standing);
    else
        finish(Outcome::NodeDeleted);
}

// Watching our own node, to hear of a deletion or a revocation request.

void SequentialMachine::readOwnNode()
{
    m_ownNodeWatched = false;
    const auto watch = m_status.phase == Phase::Leaving ? zk::Watch::No : zk::Watch::Yes;
    send(Purpose::Own, Request::getData(m_status.node, watch));
}

void SequentialMachine::onOwnNode(const zk::Reply& reply)
{
    if (m_status.token == 0 && reply.ok() && (m_scheme->hasUniqueNames() || isOurNewNode(reply)))
        m_status.token = reply.stat.czxid;
    if (reply.code == Code::NoNode || (reply.ok() && reply.stat.czxid != m_status.token))
        return finish(Outcome::NodeDeleted);
    const bool removalWaited = m_status.inDoubt && m_status.phase == Phase::Leaving;
    m_status.inDoubt = false;
    if (removalWaited)
        return remove();
    if (!reply.ok())
        return leave(outcomeOf(reply));
    m_ownNodeWatched = true;
    m_status.revocationRequested |= reply.data.ends_with(revocationRequest);
}

// Deleting the node.

// A node that is in doubt may be a successor's with the same name, so it is deleted only after it has been read.
void SequentialMachine::cleanUp()
{
    if (!m_status.node.empty() && !m_status.inDoubt)
        remove();
}

void SequentialMachine::remove()
{
    reach(Step::Delete);
    send(Purpose::Delete, m_needsPlainDelete ? Request::remove(m_status.node) : removal());
}

void SequentialMachine::onRemoved(const zk::Reply& reply)
{
    if (reply.ok() || reply.code == Code::NoNode)
        return finish(m_status.outcome);
    // A quota or an ACL can refuse the rest of a transaction and still allow the delete.
    if (removal().op == zk::Op::Multi && !m_needsPlainDelete) {
        m_needsPlainDelete = true;
        return remove();
    }
    m_status.outcome = outcomeOf(reply);
    finish(m_status.outcome);
}

// Recovering from a lost connection. If the reply to the create was lost, the node may exist under an unknown
// number.

void SequentialMachine::recover()
{
    if (m_status.node.empty())
        return send(Purpose::Search, Request::getChildren(directory()));
    m_status.inDoubt = true;
    m_status.waitsFor.clear();
    readOwnNode();
    if (m_status.phase == Phase::Acquiring)
        list();
}

void SequentialMachine::onSearched(const zk::Reply& reply)
{
    if (!reply.ok() && reply.code != Code::NoNode)
        return finish(outcomeOf(reply));
    m_unreadCandidates = 0;
    m_unclaimedNode.clear();
    const auto prefix = namePrefix();
    for (const auto& child : reply.children) {
        if (child.starts_with(prefix)) {
            ++m_unreadCandidates;
            send(Purpose::Candidate, Request::getData(zk::childPath(directory(), child)));
        }
    }
    if (m_unreadCandidates == 0)
        createUnlessLeaving();
}

void SequentialMachine::onCandidate(const zk::Reply& reply)
{
    if (m_scheme->hasUniqueNames() ? reply.code != Code::NoNode && !isTaken() : isOursByRecord(reply))
        return adoptFound(reply);
    // A longer name belongs to a prefix that only begins like ours.
    const bool hasOurPrefix = zk::nodeName(reply.path).size() == namePrefix().size() + sequenceDigits;
    if (isUnclaimed() && hasOurPrefix && (m_unclaimedNode.empty() || reply.stat.czxid < m_unclaimedToken)) {
        m_unclaimedNode = reply.path;
        m_unclaimedToken = reply.stat.czxid;
    }
    if (--m_unreadCandidates > 0)
        return;
    if (m_unclaimedNode.empty())
        createUnlessLeaving();
    else
        adoptFound({.path = m_unclaimedNode, .stat = {.czxid = m_unclaimedToken}});
}

void SequentialMachine::adoptFound(const zk::Reply& node)
{
    discardPendingReplies();
    m_unreadCandidates = 0;
    adopt(node);
    if (m_status.phase == Phase::Acquiring)
        list();
}

// Names.

std::string SequentialMachine::directory() const
{
    return m_subdirectory.empty() ? attempt().spec.path : zk::childPath(attempt().spec.path, m_subdirectory);
}

std::string SequentialMachine::namePrefix() const
{
    std::string name;
    switch (m_scheme->stem) {
    case Scheme::Stem::Prefix: name = attempt().spec.prefix; break;
    case Scheme::Stem::Host: name = attempt().host; break;
    case Scheme::Stem::CuratorId: name = "_c_" + attempt().id + '-'; break;
    case Scheme::Stem::KazooId:
        name = attempt().id;
        std::erase(name, '-');
        break;
    }
    return name += attempt().mode == Mode::Shared ? m_scheme->sharedMarker : m_scheme->exclusiveMarker;
}

void SequentialMachine::appendState(std::string& key) const
{
    appendBaseState(key);
    if (m_status.phase != Phase::Done)
        key += {static_cast<char>(m_unreadCandidates),
                static_cast<char>(m_ownNodeWatched | m_status.inDoubt << 1 | m_childrenWatched << 2 |
                                  m_needsPlainDelete << 3)};
}

} // namespace lockscope::locks

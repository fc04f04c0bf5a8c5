#include "lockscope/locks/queue_machine.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/zk/path.h"

#include <algorithm>
#include <utility>

namespace lockscope::locks {

using zk::Code;
using zk::Request;

QueueMachine::QueueMachine(std::shared_ptr<const Attempt> attempt, const Scheme& scheme,
                           std::string_view subdirectory)
    : MachineBase(std::move(attempt)), m_scheme(&scheme), m_subdirectory(subdirectory)
{
}

void QueueMachine::create()
{
    auto path = zk::childPath(directory(), namePrefix());
    auto mode = zk::CreateMode::EphemeralSequential;
    if (const auto& writeNode = attempt().downgradeFrom; !writeNode.empty()) {
        path += writeNode.substr(writeNode.size() - sequenceDigits);
        mode = zk::CreateMode::Ephemeral;
    }
    send(Purpose::Create, Request::create(std::move(path), attempt().record, mode));
    // Replies keep their order, so the listing can travel with the create.
    list();
    reach(Step::Create);
}

void QueueMachine::cleanUp()
{
    if (!m_status.node.empty() && !m_status.inDoubt)
        remove();
}

void QueueMachine::recover()
{
    if (m_status.node.empty())
        return send(Purpose::Search, Request::getChildren(directory()));
    m_status.inDoubt = true;
    m_status.waitsFor.clear();
    readOwnNode();
    if (m_status.phase == Phase::Acquiring)
        list();
}

void QueueMachine::onReply(Purpose purpose, const zk::Reply& reply)
{
    const bool acquiring = m_status.phase == Phase::Acquiring;
    switch (purpose) {
    case Purpose::Create: return onCreated(reply);
    case Purpose::Parent: return onParentMade(reply, m_scheme->parentMode);
    case Purpose::Search: return onSearched(reply);
    case Purpose::Candidate: return onCandidate(reply);
    case Purpose::Own: return onOwnNode(reply);
    case Purpose::List: return acquiring ? onListed(reply) : void();
    case Purpose::Blocker: return acquiring ? onBlocker(reply) : void();
    case Purpose::Delete:
        if (!reply.ok() && reply.code != Code::NoNode)
            m_status.outcome = outcomeOf(reply.code);
        return finish(m_status.outcome);
    default: return;
    }
}

void QueueMachine::onWatch(const zk::WatchEvent& event)
{
    if (m_status.phase == Phase::Leaving)
        return;
    if (event.path == m_status.node) {
        if (event.change == zk::Change::Deleted)
            return finish(Outcome::NodeDeleted);
        m_status.inDoubt = true;
        readOwnNode();
    } else if (event.path == m_status.waitsFor) {
        if (event.change == zk::Change::Deleted)
            return onBlockerGone();
        list(countsPermits() ? zk::Watch::Yes : zk::Watch::No);
    } else if (m_status.isWokenBy(event) && event.change == zk::Change::Created) {
        // The node ahead held, so all before it had gone, and its release deleted nothing else.
        m_lastBlocker = true;
        onBlockerGone();
    }
}

void QueueMachine::onCreated(const zk::Reply& reply)
{
    if (reply.ok())
        adopt(reply);
    else if (reply.code == Code::NoNode)
        makeParent(directory(), m_scheme->parentMode);
    else
        finish(reply.code == Code::NodeExists ? Outcome::SequenceExhausted : outcomeOf(reply.code));
}

void QueueMachine::onSearched(const zk::Reply& reply)
{
    if (!reply.ok() && reply.code != Code::NoNode)
        return finish(outcomeOf(reply.code));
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

void QueueMachine::onCandidate(const zk::Reply& reply)
{
    // An attempt that queues afresh keeps its name, which its old session may still have too.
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

void QueueMachine::adoptFound(const zk::Reply& node)
{
    discardPendingReplies();
    m_unreadCandidates = 0;
    adopt(node);
    if (m_status.phase == Phase::Acquiring)
        list();
}

void QueueMachine::adopt(const zk::Reply& node)
{
    m_status.node = node.path;
    m_status.token = node.stat.czxid;
    if (m_status.phase == Phase::Leaving)
        return remove();
    const auto suffix = zk::nodeName(node.path).substr(namePrefix().size());
    if (suffix.starts_with('-') || std::stoll(std::string(suffix)) >= lastSequence)
        return leave(Outcome::SequenceExhausted);
    reach(Step::List);
    readOwnNode();
}

void QueueMachine::readOwnNode()
{
    m_ownNodeWatched = false;
    const auto watch = m_status.phase == Phase::Leaving ? zk::Watch::No : zk::Watch::Yes;
    send(Purpose::Own, Request::getData(m_status.node, watch));
}

void QueueMachine::onOwnNode(const zk::Reply& reply)
{
    if (reply.code == Code::NoNode || (reply.ok() && reply.stat.czxid != m_status.token))
        return finish(Outcome::NodeDeleted);
    const bool removalWaited = std::exchange(m_status.inDoubt, false) && m_status.phase == Phase::Leaving;
    if (removalWaited)
        return remove();
    if (!reply.ok())
        return leave(outcomeOf(reply.code));
    m_ownNodeWatched = true;
    m_status.revocationRequested |= reply.data.ends_with(revocationRequest);
}

void QueueMachine::list(zk::Watch watch)
{
    reach(Step::List);
    m_status.waitsFor.clear();
    m_childrenWatched = watch == zk::Watch::Yes;
    send(Purpose::List, Request::getChildren(directory(), watch));
}

void QueueMachine::onListed(const zk::Reply& reply)
{
    if (!reply.ok() && reply.code != Code::NoNode)
        return leave(outcomeOf(reply.code));
    const auto standing = m_scheme->rule(*m_scheme, reply.children, zk::nodeName(m_status.node));
    if (!standing.listed)
        return finish(Outcome::NodeDeleted);

    if (const auto& writeNode = attempt().downgradeFrom; !writeNode.empty()) {
        // Had the write node gone before ours appeared, a writer behind it could hold by now.
        const auto& names = reply.children;
        const bool stillWriting = std::find(names.begin(), names.end(), zk::nodeName(writeNode)) != names.end();
        return stillWriting ? hold() : leave(Outcome::NodeDeleted);
    }
    if (standing.blockers < (countsPermits() ? attempt().spec.leases : 1))
        return hold();
    if (attempt().tryOnly)
        return leave(Outcome::Busy);

    if (countsPermits() && !m_childrenWatched) {
        list(zk::Watch::Yes);
    } else if (countsPermits()) {
        reach(Step::Wait);
        m_status.waitsFor = directory();
        m_lastBlocker = false;
    } else {
        reach(Step::Watch);
        m_status.waitsFor = zk::childPath(directory(), standing.nearest);
        m_lastBlocker = m_scheme->trustsLastListing && standing.blockers == 1 && !m_scheme->allowsDowngrade;
        m_inLongQueue |= m_scheme->signalsHandOver && standing.blockers >= attempt().longQueue;
        if (m_scheme->signalsHandOver && standing.blockers > attempt().longQueue)
            send(Purpose::Signal,
                 Request::exists(m_status.waitsFor + std::string(handOverSuffix), zk::Watch::Yes));
        // Unlike exists, getData leaves no watch behind on a node that has already gone.
        send(Purpose::Blocker, Request::getData(m_status.waitsFor, zk::Watch::Yes));
    }
}

void QueueMachine::onBlocker(const zk::Reply& reply)
{
    if (reply.path != m_status.waitsFor)
        return;
    if (reply.ok())
        reach(Step::Wait);
    else if (reply.code == Code::NoNode)
        onBlockerGone();
    else
        leave(outcomeOf(reply.code));
}

void QueueMachine::onBlockerGone()
{
    // A listing also shows whether our own node went in the same transaction.
    if (m_lastBlocker && m_ownNodeWatched)
        hold();
    else
        list();
}

void QueueMachine::remove()
{
    if (!m_scheme->hasUniqueNames() && attempt().pinsPath)
        return removePinned();
    reach(Step::Delete);
    if (!m_inLongQueue || !m_hasHeld)
        return send(Purpose::Delete, Request::remove(m_status.node));
    const auto signal = m_status.node + std::string(handOverSuffix);
    send(Purpose::Delete, Request::multi({Request::create(signal, {}, zk::CreateMode::Ephemeral),
                                          Request::remove(signal), Request::remove(m_status.node)}));
}

std::string QueueMachine::directory() const
{
    return m_subdirectory.empty() ? attempt().spec.path : zk::childPath(attempt().spec.path, m_subdirectory);
}

std::string QueueMachine::namePrefix() const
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

void QueueMachine::appendState(std::string& key) const
{
    appendBaseState(key);
    if (m_status.phase != Phase::Done)
        key +=
            {static_cast<char>(m_unreadCandidates),
             static_cast<char>(m_ownNodeWatched | m_status.inDoubt << 1 | m_lastBlocker << 2 |
                               m_childrenWatched << 3 | m_inLongQueue << 4 | (m_inLongQueue && m_hasHeld) << 5)};
}

} // namespace lockscope::locks

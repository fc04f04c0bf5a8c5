#include "lockscope/locks/detail/recipes/machine_base.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/locks/scheme.h"
#include "lockscope/zk/path.h"

#include <utility>

namespace lockscope::locks {

bool Status::isWokenBy(const zk::WatchEvent& event) const
{
    const std::string_view path = event.path;
    return path.starts_with(waitsFor) &&
           (path.size() == waitsFor.size() || path.substr(waitsFor.size()) == handOverSuffix);
}

Actions MachineBase::step(const Event& event)
{
    using Kind = Event::Kind;
    if (m_status.phase == Phase::Idle && event.kind == Kind::Start) {
        m_status.phase = Phase::Acquiring;
        create();
    } else if (m_status.phase == Phase::Idle) {
        if (event.kind == Kind::Stop)
            finish(event.reason);
    } else if (m_status.phase == Phase::Done || (event.kind == Kind::Reply && event.tag.round != m_round)) {
        return {};
    } else if (event.kind == Kind::Expired || event.reply.code == zk::Code::SessionExpired) {
        finish(Outcome::SessionLost);
    } else if (event.kind == Kind::Disconnected || event.reply.code == zk::Code::ConnectionLoss) {
        discardPendingReplies();
        reach(Step::Recover);
        // The next server may lag behind the one that applied our last write.
        send(Purpose::Sync, zk::Request::sync(attempt().spec.path));
        recover();
    } else if (event.kind == Kind::Stop) {
        leave(event.reason);
    } else if (event.kind == Kind::Watch) {
        onWatch(event.watch);
    } else if (event.kind == Kind::Reply) {
        m_ownership = event.ownership;
        onReply(event.tag.purpose, event.reply);
    }
    return std::exchange(m_outbox, {});
}

void MachineBase::send(Purpose purpose, zk::Request request)
{
    m_outbox.push_back({std::move(request), {.purpose = purpose, .round = m_round}});
}

void MachineBase::readNeighbours(std::vector<zk::Request> reads)
{
    for (auto& read : reads)
        send(Purpose::Neighbour, std::move(read));
}

void MachineBase::makeParent(std::string_view path, zk::CreateMode mode)
{
    discardPendingReplies();
    if (m_status.phase == Phase::Leaving)
        return finish(m_status.outcome);
    reach(Step::MakeParent);
    send(Purpose::Parent, zk::Request::create(std::string(path), {}, mode));
}

void MachineBase::onParentMade(const zk::Reply& reply, zk::CreateMode mode)
{
    if (reply.ok() || reply.code == zk::Code::NodeExists)
        createUnlessLeaving();
    else if (reply.code == zk::Code::NoNode && zk::parentPath(reply.path) != "/")
        makeParent(zk::parentPath(reply.path), mode);
    else
        finish(outcomeOf(reply));
}

void MachineBase::createUnlessLeaving()
{
    if (m_status.phase == Phase::Leaving)
        finish(m_status.outcome);
    else
        create();
}

void MachineBase::reach(Step step)
{
    if (m_status.phase != Phase::Holding)
        m_status.step = step;
}

void MachineBase::hold()
{
    reach(Step::Hold);
    m_status.phase = Phase::Holding;
    m_hasHeld = true;
    m_status.waitsFor.clear();
}

void MachineBase::leave(Outcome outcome)
{
    if (m_status.phase == Phase::Leaving)
        return;
    m_status.phase = Phase::Leaving;
    m_status.outcome = outcome;
    m_status.waitsFor.clear();
    cleanUp();
}

void MachineBase::finish(Outcome outcome)
{
    if (m_status.phase != Phase::Leaving)
        m_status.outcome = outcome;
    m_status.phase = Phase::Done;
    m_status.step = Step::None;
    m_status.waitsFor.clear();
}

void MachineBase::refuseBecauseOf(const std::string& child)
{
    m_status.reason = child;
    leave(Outcome::MixedRecipes);
}

void MachineBase::appendBaseState(std::string& key) const
{
    key += static_cast<char>(m_status.phase);
    if (m_status.phase == Phase::Done)
        return;
    key += {static_cast<char>(m_status.step), static_cast<char>(m_status.outcome), static_cast<char>(m_round)};
    key.append(reinterpret_cast<const char*>(&m_status.token), sizeof m_status.token);
    key.append(m_status.node).append(1, '\0').append(m_status.waitsFor).append(1, '\0');
}

bool MachineBase::isOurRecord(std::string_view data) const
{
    return withoutRevocation(data) == attempt().record;
}

bool MachineBase::isOursByRecord(const zk::Reply& node) const
{
    return !isTaken() && isOurRecord(node.data);
}

bool MachineBase::isOurNewNode(const zk::Reply& node) const
{
    return isOursByRecord(node) || (isUnclaimed() && !OwnerRecord::decode(node.data));
}

Outcome MachineBase::outcomeOf(const zk::Reply& refusal)
{
    m_status.reason = zk::describe(refusal.code, refusal.serverCode);
    return outcomeOf(refusal.code);
}

Outcome MachineBase::outcomeOf(zk::Code refusal)
{
    switch (refusal) {
    case zk::Code::NoAuth: return Outcome::NotPermitted;
    case zk::Code::NoNode:
    case zk::Code::BadArguments:
    case zk::Code::NoChildrenForEphemerals: return Outcome::BadPath;
    default: return Outcome::ServerError;
    }
}

} // namespace lockscope::locks

#include "lockscope/locks/detail/recipes/lookout.h"

#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::locks {

Lookout::Lookout(const std::shared_ptr<const Attempt>& attempt, std::string_view heldNode)
    : MachineBase(attempt), m_otherRecipes(queueSchemeOf(attempt->spec.recipe), OtherRecipes::Moment::Holding)
{
    const auto belowPath = heldNode.substr(attempt->spec.path.size() + 1);
    m_ownChild = belowPath.substr(0, belowPath.find('/'));
}

void Lookout::recover()
{
    m_isLooking = false;
    look();
}

void Lookout::look()
{
    m_mustLookAgain = m_isLooking;
    if (m_isLooking)
        return;
    m_isLooking = true;
    const auto& path = attempt().spec.path;
    if (m_ownChild == leaseDirectory) {
        const auto leases = zk::childPath(path, leaseDirectory);
        send(Purpose::Search, zk::Request::getChildren(leases, zk::Watch::Yes));
        send(Purpose::Blocker, zk::Request::getChildren(zk::childPath(path, gateDirectory), zk::Watch::Yes));
        send(Purpose::Count, zk::Request::getChildren(leases));
    }
    send(Purpose::List, zk::Request::getChildren(path, zk::Watch::Yes));
}

void Lookout::onReply(Purpose purpose, const zk::Reply& reply)
{
    switch (purpose) {
    case Purpose::Search: m_leasesBefore = reply.children; return;
    case Purpose::Blocker: m_isGateTaken = !reply.children.empty(); return;
    case Purpose::Count:
        if (isLimitExceeded(reply.children))
            refuseBecauseOf(std::string(leaseDirectory));
        return;
    case Purpose::List:
        readNeighbours(m_otherRecipes.inspect(attempt().spec.path, reply.children, m_ownChild));
        break;
    case Purpose::Neighbour: readNeighbours(m_otherRecipes.onReply(reply)); break;
    default: return;
    }
    if (!m_otherRecipes.obstacle().empty())
        return refuseBecauseOf(m_otherRecipes.obstacle());
    if (m_otherRecipes.isWaitingForReplies())
        return;
    m_isLooking = false;
    if (m_mustLookAgain)
        look();
}

// A client with a higher limit than ours takes a permit that we think is not there. Only the leases that were
// there before and after the look at the gate are counted, and the client at the gate may have one that waits.
bool Lookout::isLimitExceeded(const zk::Names& leases) const
{
    const auto lasting = std::ranges::count_if(
        leases, [&](std::string_view lease) { return std::ranges::count(m_leasesBefore, lease) > 0; });
    return lasting > attempt().spec.leases + (m_isGateTaken ? 1 : 0);
}

} // namespace lockscope::locks

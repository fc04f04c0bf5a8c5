#include "lockscope/locks/detail/recipes/permit_machine.h"

namespace lockscope::locks {

void PermitMachine::onListed(const zk::Names&, Standing standing)
{
    // Step 3.
    if (standing.blockers < attempt().spec.leases)
        return hold();
    if (attempt().tryOnly)
        return leave(Outcome::Busy);
    // Step 4. The first listing has no watch, because it usually finds a permit free.
    if (!areChildrenWatched())
        return list(zk::Watch::Yes);
    reach(Step::Wait);
    m_status.waitsFor = directory();
}

void PermitMachine::onRoleWatch(const zk::WatchEvent& event)
{
    if (event.path == m_status.waitsFor)
        list(event.change == zk::Change::Deleted ? zk::Watch::No : zk::Watch::Yes);
}

} // namespace lockscope::locks

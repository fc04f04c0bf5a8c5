#include "lockscope/locks/detail/recipes/downgrade_machine.h"

#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::locks {

// Step 1.
zk::Request DowngradeMachine::creation() const
{
    const auto& writeNode = attempt().downgradeFrom;
    const auto name = namePrefix() + writeNode.substr(writeNode.size() - sequenceDigits);
    return zk::Request::create(zk::childPath(directory(), name), attempt().record, zk::CreateMode::Ephemeral);
}

// Step 3. If the write node had gone before ours appeared, a writer behind it could hold by now.
void DowngradeMachine::onListed(const zk::Names& children, Standing)
{
    const bool stillWriting = std::ranges::count(children, zk::nodeName(attempt().downgradeFrom)) > 0;
    if (stillWriting)
        hold();
    else
        leave(Outcome::NodeDeleted);
}

} // namespace lockscope::locks

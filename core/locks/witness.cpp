#include "lockscope/locks/witness.h"

#include "lockscope/zk/path.h"

#include <fmt/core.h>

namespace lockscope::locks {

std::uint32_t createsUnder(const zk::Stat& parent)
{
    // The reported cversion counts creates and deletes, and wraps around.
    return (static_cast<std::uint32_t>(parent.cversion) + static_cast<std::uint32_t>(parent.numChildren)) / 2;
}

std::vector<zk::Request> witness(std::string_view parent, std::uint32_t creates)
{
    // A sequential node gets the count as its number, so the delete finds it only if the count is right.
    const auto prefix = zk::childPath(parent, "lockscope-witness-");
    return {zk::Request::create(prefix, {}, zk::CreateMode::EphemeralSequential),
            zk::Request::remove(fmt::format("{}{:010}", prefix, creates))};
}

} // namespace lockscope::locks

#pragma once

#include "lockscope/zk/blocking_session.h"

namespace lockscope::monitor {

/// One server in the ensemble's own configuration.
struct Member {
    std::uint64_t id;
    bool votes;
};

/// Empty for a server that runs alone, or that does not tell. Throws Error.
std::vector<Member> readMembers(zk::BlockingSession& session);

} // namespace lockscope::monitor

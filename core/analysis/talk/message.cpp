#include "lockscope/analysis/talk/message.h"

#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::analysis::talk {

bool setsWatch(const zk::Request& request, zk::Code answer)
{
    return (request.watch == zk::Watch::Yes || request.op == zk::Op::WatchTree) &&
           zk::leavesWatch(request.op, answer);
}

bool Message::isHeartbeat() const
{
    return isHousekeeping && request.op == zk::Op::Multi && what != What::LostReply;
}

bool Message::concerns(std::string_view path) const
{
    const auto names = [&](const zk::Request& one) {
        return !one.path.empty() && zk::isAtOrBelow(one.path, path);
    };
    if (what == What::Event)
        return zk::isAtOrBelow(event.path, path);
    return names(request) || std::ranges::any_of(request.parts, names);
}

} // namespace lockscope::analysis::talk

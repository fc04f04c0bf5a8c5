#include "lockscope/monitor/skimming.h"

#include "lockscope/locks/scheme.h"
#include "lockscope/locks/witness.h"

#include <algorithm>

namespace lockscope::monitor {

using namespace analysis;

namespace {

// A queue is skimmed if it is at least this long and this busy.
constexpr int skimmedLength = 50;
constexpr std::chrono::milliseconds skimmedTimePerArrival{100};
constexpr std::size_t readsPerSkim = 4;

} // namespace

bool nameCannotReturn(std::string_view name)
{
    const auto place = locks::plainScheme.place(name);
    return place && place->sequence < locks::lastSequence;
}

// A lock's nodes are below its path, in a folder beside it that starts with its path, or in its parent.
bool Skimming::isFollowedInFull(const std::string& directory) const
{
    return !except ||
           (!except->empty() && (directory.starts_with(*except) || directory == zk::parentPath(*except)));
}

bool Skimming::appliesTo(const Directory& before, const zk::Stat& stat, zk::Clock::duration ago) const
{
    if (stat.numChildren < skimmedLength || isFollowedInFull(before.path))
        return false;
    const auto arrivals = locks::createsUnder(stat) - locks::createsUnder(before.stat);
    return arrivals * skimmedTimePerArrival > ago;
}

/// The oldest unread nodes are read, so the holder is known, and a node that is stuck is always read in the end.
void Skimming::skipAllButOldest(std::vector<std::string>& unread, Directory& directory)
{
    const auto numberOf = [](std::string_view path) {
        return nameCannotReturn(zk::nodeName(path)) ? path.substr(path.size() - locks::sequenceDigits)
                                                    : std::string_view();
    };
    std::ranges::sort(unread, {}, numberOf);
    const auto unnumbered = static_cast<std::size_t>(std::ranges::count(unread, std::string_view(), numberOf));
    for (; unread.size() > unnumbered + readsPerSkim; unread.pop_back()) {
        auto node = std::make_shared<Node>(std::move(unread.back()), std::string(), zk::Stat(), false);
        node->isSkipped = true;
        directory.children.push_back(std::move(node));
    }
}

} // namespace lockscope::monitor

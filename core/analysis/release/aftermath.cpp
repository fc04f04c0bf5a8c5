#include "lockscope/analysis/release/aftermath.h"

#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

/// A node with no session can be told only by its owner. Some systems name only the holder.
bool isSameClient(const Contender& one, const Contender& other)
{
    if (one.session() != other.session())
        return false;
    if (one.owner.empty() || other.owner.empty())
        return one.session() != 0;
    return one.owner == other.owner;
}

} // namespace

std::vector<Position> cameBack(const std::vector<Position>& removed, const Snapshot& later)
{
    std::vector<Position> returned;
    std::set<const Contender*> seen;
    for (const auto& step : removed) {
        const auto lock = later.lockAt(step.lock->path);
        if (!lock)
            continue;
        for (const auto& contender : lock->contenders)
            if (isSameClient(contender, *step.contender) && !step.lock->findByToken(contender.node->stat.czxid) &&
                seen.insert(&contender).second)
                returned.push_back({lock, &contender});
    }
    return returned;
}

QString comeBackMessage(const std::vector<Position>& returned)
{
    constexpr std::size_t named = 3;
    if (returned.empty())
        return {};
    QStringList places;
    for (std::size_t i = 0; i < std::min(named, returned.size()); ++i)
        places << Text::tr("%1 in %2 (%3)")
                      .arg(returned[i].contender->reference(), escapeForDisplay(returned[i].lock->path, 200),
                           returned[i].contender->stateText().toLower());
    if (returned.size() > named)
        places << Text::tr("%1 more").arg(returned.size() - named);
    return Text::
        tr("%n node(s) came back: %1. The process is still running, and must be stopped for the release to last.",
           nullptr, static_cast<int>(returned.size()))
            .arg(places.join(", "));
}

} // namespace lockscope::analysis

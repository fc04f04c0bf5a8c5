#include "lockscope/analysis/turns/lock_change.h"

#include "lockscope/base/text.h"

#include <algorithm>
#include <unordered_map>

namespace lockscope::analysis {
namespace {

using Kind = LockChange::Kind;

/// A deadline's node stays when the lock changes hands, and only the time of its last write tells the holds apart.
bool isSameTurn(const Contender& before, const Contender& after)
{
    return before.node->isSameNodeAs(*after.node) &&
           (after.dialect->layout != Layout::Deadline || before.queuedAt == after.queuedAt);
}

} // namespace

QString LockChange::id() const
{
    constexpr std::array ids{"queued", "acquired", "released", "left", "owner", "stale", "gap", "live"};
    return ids.at(static_cast<std::size_t>(kind));
}

QString LockChange::text() const
{
    if (ending != Ending::Unknown)
        return (kind == Kind::Released ? Text::tr("%1 no longer holds: %2") : Text::tr("%1 left the queue: %2"))
            .arg(contender.reference(), endingText(ending, deletedBy));
    switch (kind) {
    case Kind::Queued:
        return (contender.state == State::Unknown ? Text::tr("%1 appeared") : Text::tr("%1 joined the queue"))
            .arg(contender.reference());
    case Kind::Acquired:
        return (contender.sawHandOver ? Text::tr("%1 acquired the lock") : Text::tr("%1 holds the lock"))
            .arg(contender.reference());
    case Kind::Released:
        return (seenAtOnce ? Text::tr("%1 no longer holds")
                           : Text::tr("%1 no longer holds; when it left was not seen"))
            .arg(contender.reference());
    case Kind::Left: return Text::tr("%1 left the queue").arg(contender.reference());
    case Kind::Named: return Text::tr("The holder has given its name: %1").arg(contender.reference());
    case Kind::Stale: return Text::tr("Out of touch; changes go unseen");
    case Kind::Live: return Text::tr("Up to date again");
    case Kind::Gap: break;
    }
    if (dropped > 0)
        return Text::tr("Gap: %n event(s) since %1 came faster than they were read, and were dropped", nullptr,
                        static_cast<int>(dropped))
            .arg(timeOfDay(since));
    return Text::tr("Gap: nothing was seen for %1, since %2").arg(durationText(at - since), timeOfDay(since));
}

Activity LockChange::activity() const
{
    const auto hold = contender.mode == Mode::Shared ? Activity::Kind::Read : Activity::Kind::Write;
    const auto what = kind == Kind::Acquired || kind == Kind::Named               ? hold
                      : kind == Kind::Queued && contender.state == State::Waiting ? Activity::Kind::Wait
                                                                                  : Activity::Kind::End;
    const auto& node = *contender.node;
    const auto key =
        node.hasStat() ? node.stat.czxid : static_cast<std::int64_t>(std::hash<std::string>()(node.path));
    return {at, what, lock, contender.displayName().toStdString(), key, node.stat.czxid};
}

void compare(const LockView* before, LockView* after, Time at, bool live, std::vector<LockChange>& changes)
{
    const auto note = [&](Kind kind, Contender contender) {
        if (contender.node->isSkipped)
            return;
        contender.waitsFor = contender.gateNode = nullptr;
        changes.push_back({at, kind, (after ? after : before)->path, std::move(contender), live});
    };
    std::unordered_map<std::string_view, const Contender*> departed;
    if (before)
        for (const auto& contender : before->contenders)
            departed.emplace(contender.node->path, &contender);

    const auto firstChange = std::ssize(changes);
    for (std::size_t i = 0; after && i < after->contenders.size(); ++i) {
        auto& contender = after->contenders[i];
        const Contender* was = nullptr;
        if (const auto found = departed.find(contender.node->path);
            found != departed.end() && isSameTurn(*found->second, contender)) {
            was = found->second;
            departed.erase(found);
        }
        if (contender.state == State::Holding && was && was->state == State::Holding) {
            contender.holdingSince = was->holdingSince;
            contender.sawHandOver = was->sawHandOver;
            if (was->provenToHoldAt != 0)
                contender.provenToHoldAt = was->provenToHoldAt;
            if (!contender.owner.empty() && contender.owner != was->owner)
                note(Kind::Named, contender);
        } else if (contender.state == State::Holding) {
            contender.holdingSince = at;
            contender.sawHandOver = live;
            note(Kind::Acquired, contender);
        } else if (!was || was->state == State::Holding) {
            note(Kind::Queued, contender);
        }
    }
    const auto firstDeparture = std::ssize(changes);
    if (before)
        for (const auto& contender : before->contenders)
            if (departed.contains(contender.node->path))
                note(contender.state == State::Holding ? Kind::Released : Kind::Left, contender);
    std::rotate(changes.begin() + firstChange, changes.begin() + firstDeparture, changes.end());
}

void resumeSpans(Timeline& timeline, const std::vector<LockPointer>& locks, Time at)
{
    for (const auto& lock : locks)
        for (const auto& contender : lock->contenders)
            timeline.add(LockChange{at, contender.state == State::Holding ? Kind::Acquired : Kind::Queued,
                                    lock->path, contender}
                             .activity());
}

} // namespace lockscope::analysis

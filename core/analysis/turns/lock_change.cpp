#include "lockscope/analysis/turns/lock_change.h"

#include "lockscope/base/text.h"

#include <array>

namespace lockscope::analysis {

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
        if (contender.state == State::Unknown)
            return Text::tr("%1 probably holds, beside a client of another library").arg(contender.reference());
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
    return {at, what, lock, contender.displayName().toStdString(), key, contender.node->stat.czxid};
}

} // namespace lockscope::analysis

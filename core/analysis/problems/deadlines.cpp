#include "lockscope/analysis/problems/deadlines.h"

#include <algorithm>

namespace lockscope::analysis {

using namespace std::chrono_literals;

Micros Deadlines::awhile(const LockView& lock) const
{
    return std::min<Micros>(5s, holdLimit(lock));
}

Micros Deadlines::counted(Micros age) const
{
    // Clients need a moment to reconnect and to repeat what was lost.
    constexpr auto recovery = 5s;
    const auto end = m_snapshot.takenAt;
    auto countedFrom = end - age;
    for (const auto& outage : m_snapshot.outages) {
        const auto from = std::max(outage.from, countedFrom);
        const auto to = outage.to >= end - recovery ? end : outage.to + recovery;
        age -= std::max<Micros>(0s, to - from);
        countedFrom = std::max(countedFrom, to);
    }
    return age;
}

bool Deadlines::hasReached(Micros age, Micros limit)
{
    age = counted(age);
    // Ages stand still during an outage, and a look at every instant would show nothing new.
    if (age < limit)
        expectChangeAt(m_snapshot.takenAt +
                       std::max<Micros>(limit - age, m_snapshot.outages.empty() ? 0ms : 100ms));
    return age >= limit;
}

Deadlines::Verdict Deadlines::verdictOn(const LockView& lock, const Contender& holder)
{
    const auto held = heldFor(holder);
    if (hasReached(held.least, holdLimit(lock)))
        return Verdict::Stuck;
    // If the server hides the holder's stat, the queue behind it shows how long this may have been going on.
    if (!held.isExact() &&
        hasReached(held.most.value_or(since(lock.oldestQueuedAt)), std::max(holdLimit(lock), waitLimit(lock))))
        return Verdict::Unsure;
    return counted(held.least) >= holdLimit(lock) / 2 ? Verdict::Nearly : Verdict::Fine;
}

bool Deadlines::isTooEarlyToSay(const LockView& lock, const Contender& holder)
{
    return (m_snapshot.link == Link::Live || m_snapshot.link == Link::Loading) &&
           !hasReached(m_snapshot.takenAt - holder.holdingSince, awhile(lock));
}

std::vector<const FailedAttempts*> Deadlines::starving(const LockView& lock)
{
    std::vector<const FailedAttempts*> found;
    const auto present = m_snapshot.takenAt;
    for (const auto& attempts : lock.failedAttempts) {
        if (!attempts.areRepeated())
            continue;
        // Being turned away by one long hold is that holder's doing.
        auto longestHold = attempts.longestHold;
        forEachHolder(
            lock, [&](const Contender& holder) { longestHold = std::max(longestHold, heldFor(holder).least); });
        if (present >= attempts.endOfEffort() ||
            counted(present - attempts.first) - (present - attempts.last) - longestHold < waitLimit(lock))
            continue;
        expectChangeAt(attempts.endOfEffort());
        found.push_back(&attempts);
    }
    // Attempts that went unread are most likely those of a client that is known to starve.
    const auto isUnread = [](const FailedAttempts* attempts) {
        return attempts->owner.empty() && attempts->session == 0;
    };
    if (!std::ranges::all_of(found, isUnread))
        std::erase_if(found, isUnread);
    return found;
}

} // namespace lockscope::analysis

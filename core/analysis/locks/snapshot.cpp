#include "lockscope/analysis/locks/snapshot.h"

#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

// A fresh timestamp is never this late, so a greater difference means that the server's clock was set.
constexpr std::chrono::seconds leastClockStep{10};

} // namespace

void ServerClock::observe(std::int64_t serverMilliseconds, Time seenAt, bool fresh)
{
    if (serverMilliseconds == 0)
        return;
    const Micros offset = std::chrono::milliseconds(serverMilliseconds) - seenAt;
    if (confirmed &&
        (offset > *leastOffset + leastClockStep || (fresh && offset < *leastOffset - leastClockStep))) {
        steppedAt = seenAt;
        offsetBeforeStep = *leastOffset;
        leastOffset = offset;
    }
    leastOffset = std::max(leastOffset.value_or(offset), offset);
    confirmed |= fresh;
}

std::int64_t ServerClock::timeAt(Time at) const
{
    const auto least = steppedAt && at < *steppedAt ? offsetBeforeStep : leastOffset.value_or(Micros(0));
    return (at + (confirmed ? least : std::max(least, Micros(0)))) / std::chrono::milliseconds(1);
}

Micros ServerClock::since(std::int64_t serverMilliseconds, Time at) const
{
    if (serverMilliseconds == 0)
        return {};
    const std::chrono::milliseconds timestamp(serverMilliseconds);
    Micros age = std::chrono::milliseconds(timeAt(at)) - timestamp;
    // A timestamp that the clock cannot have given since it was set is from before that.
    if (steppedAt && at >= *steppedAt && (age < -leastClockStep || age > at - *steppedAt + leastClockStep))
        age = at + offsetBeforeStep - timestamp;
    return std::max(Micros(0), age);
}

QString Age::brief() const
{
    const bool hasLeast = least >= std::chrono::seconds(1);
    if (!most)
        return hasLeast ? "≥ " + clockText(least) : "?";
    return isExact()  ? clockText(least)
           : hasLeast ? clockText(least) + "–" + clockText(*most)
                      : "≤ " + clockText(*most);
}

QString Age::full() const
{
    const auto text = [](Micros duration) {
        const auto whole = std::chrono::floor<std::chrono::seconds>(duration);
        return whole.count() == 0 ? Text::tr("0 s") : durationText(whole);
    };
    const bool hasLeast = least >= std::chrono::seconds(1);
    if (!most)
        return hasLeast ? Text::tr("at least %1").arg(text(least)) : Text::tr("an unknown time");
    return isExact()  ? text(least)
           : hasLeast ? Text::tr("between %1 and %2").arg(text(least), text(*most))
                      : Text::tr("up to %1").arg(text(*most));
}

std::optional<std::size_t> Snapshot::indexOf(std::string_view path) const
{
    const auto found =
        std::lower_bound(locks.begin(), locks.end(), path,
                         [](const LockPointer& lock, std::string_view key) { return lock->path < key; });
    if (found == locks.end() || (*found)->path != path)
        return {};
    return static_cast<std::size_t>(found - locks.begin());
}

LockPointer Snapshot::lockAt(std::string_view path) const
{
    const auto index = indexOf(path);
    return index ? locks[*index] : nullptr;
}

Age Snapshot::heldFor(const Contender& holder, Time at) const
{
    const auto seen = std::max(Micros(0), at - holder.holdingSince);
    if (holder.sawHandOver)
        return {seen, seen};
    // It cannot have held for longer than its node exists.
    const auto least = std::max(seen, clock.since(holder.provenToHoldAt, at));
    auto most = queuedFor(holder, at).most;
    if (holder.seenWaitingUntil != Time())
        most = std::min(most.value_or(Micros::max()), at - holder.seenWaitingUntil);
    return {least, most ? std::max(least, *most) : most};
}

Age Snapshot::queuedFor(const Contender& contender, Time at) const
{
    const auto age = clock.since(contender.queuedAt, at);
    return {age, contender.queuedAt == 0 ? std::nullopt : std::optional(age)};
}

QString Snapshot::addressOf(zk::SessionId session) const
{
    return connections && connections->addresses.contains(session) ? connections->addresses.at(session)
                                                                   : QString();
}

std::vector<Position> Snapshot::positionsOf(zk::SessionId session) const
{
    std::vector<Position> positions;
    for (const auto& lock : locks)
        if (session != 0 && lock->sessions.mayHave(session))
            for (const auto& contender : lock->contenders)
                if (contender.session() == session)
                    positions.push_back({lock, &contender});
    return positions;
}

QString readOnlyServerNote()
{
    return Text::tr("Possibly old: this server has lost its quorum and is in read-only mode.");
}

bool matchesFilter(const LockView& lock, const QString& filter)
{
    const auto wanted = filter.trimmed();
    const auto contains = [&](std::string_view text) {
        return QString::fromUtf8(text.data(), std::ssize(text)).contains(wanted, Qt::CaseInsensitive);
    };
    const bool couldBeSession = std::all_of(wanted.begin(), wanted.end(), [](QChar c) {
        return QLatin1String("0123456789abcdefx").contains(c, Qt::CaseInsensitive);
    });
    return contains(lock.path) || lock.dialect->system.contains(wanted, Qt::CaseInsensitive) ||
           std::any_of(lock.contenders.begin(), lock.contenders.end(), [&](const Contender& contender) {
               return contains(contender.owner) ||
                      (couldBeSession && contender.session() != 0 && contains(zk::hex(contender.session())));
           });
}

} // namespace lockscope::analysis

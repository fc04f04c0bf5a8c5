#include "lockscope/monitor/snapshot.h"

#include "lockscope/monitor/text.h"

#include <algorithm>

namespace lockscope::monitor {

void ServerClock::observe(std::int64_t serverMilliseconds, Time seenAt, bool fresh)
{
    if (serverMilliseconds == 0)
        return;
    const Micros offset = std::chrono::milliseconds(serverMilliseconds) - seenAt;
    leastOffset = std::max(leastOffset.value_or(offset), offset);
    confirmed |= fresh;
}

Micros ServerClock::since(std::int64_t serverMilliseconds, Time at) const
{
    if (!leastOffset || serverMilliseconds == 0)
        return {};
    return std::max(Micros(0), at + *leastOffset - std::chrono::milliseconds(serverMilliseconds));
}

QString Age::brief() const
{
    return exact ? clockText(duration) : "≥ " + clockText(duration);
}

QString Age::full() const
{
    const auto whole = std::chrono::floor<std::chrono::seconds>(duration);
    const auto text = whole.count() == 0 ? Text::tr("0 s") : durationText(whole);
    return exact ? text : Text::tr("at least %1").arg(text);
}

std::optional<std::size_t> Snapshot::indexOf(std::string_view path) const
{
    const auto found =
        std::lower_bound(locks.begin(), locks.end(), path,
                         [](const LockPointer& lock, std::string_view key) { return lock->path() < key; });
    if (found == locks.end() || (*found)->path() != path)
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
    return holder.sawHandOver ? Age{seen, true}
                              : Age{std::max(seen, clock.since(holder.heldByServerTime, at)), false};
}

Age Snapshot::queuedFor(const Contender& contender) const
{
    return {clock.since(contender.node->stat.ctime, present()), clock.confirmed};
}

QString Snapshot::addressOf(zk::SessionId session) const
{
    return addresses && addresses->contains(session) ? addresses->at(session) : QString();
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

bool matchesFilter(const LockView& lock, const QString& filter)
{
    const auto wanted = filter.trimmed();
    const auto contains = [&](std::string_view text) {
        return QString::fromUtf8(text.data(), std::ssize(text)).contains(wanted, Qt::CaseInsensitive);
    };
    const bool couldBeSession = std::all_of(wanted.begin(), wanted.end(), [](QChar c) {
        return QLatin1String("0123456789abcdefx").contains(c, Qt::CaseInsensitive);
    });
    return contains(lock.path()) ||
           std::any_of(lock.contenders.begin(), lock.contenders.end(), [&](const Contender& contender) {
               return contains(contender.owner) ||
                      (couldBeSession && contender.session() != 0 && contains(zk::hex(contender.session())));
           });
}

} // namespace lockscope::monitor

#include "lockscope/monitor/lock_index.h"

#include "lockscope/monitor/reader.h"
#include "lockscope/monitor/text.h"

#include <algorithm>
#include <unordered_map>

namespace lockscope::monitor {
namespace {

const Directory& holdersDirectory(const LockView& lock)
{
    return *(lock.source.leases ? lock.source.leases : lock.source.main);
}

/// A server timestamp by which the holder certainly held, because nothing ahead of it has been deleted since.
/// `lastChange` is the contender, if any, whose arrival was the directory's latest change.
std::int64_t heldByServerTime(const LockView& lock, const Contender& holder, const Contender* lastChange)
{
    const auto& stat = holdersDirectory(lock).stat;
    if (holder.sequence <= 0 || stat.cversion == stat.numChildren ||
        holder.dialect->has(Dialect::WaitersInvisible))
        return holder.node->stat.ctime;
    return lastChange ? lastChange->node->stat.ctime : 0;
}

/// Carries hold times over from the earlier view, and lists the differences.
void compare(const LockView* before, LockView& after, Time at, bool live, std::vector<LockChange>& changes)
{
    const auto note = [&](LockChange::Kind kind, Contender contender) {
        contender.waitsFor = nullptr;
        changes.push_back({at, kind, after.path(), std::move(contender)});
    };
    std::unordered_map<std::string_view, const Contender*> earlier;
    if (before)
        for (const auto& contender : before->contenders)
            earlier.emplace(contender.node->path, &contender);

    const auto firstChange = std::ssize(changes);
    const auto* lastChange = after.holding > 0 ? after.findByToken(holdersDirectory(after).stat.pzxid) : nullptr;
    for (auto& contender : after.contenders) {
        const Contender* was = nullptr;
        if (const auto found = earlier.find(contender.node->path);
            found != earlier.end() && found->second->node->isSameNodeAs(*contender.node)) {
            was = found->second;
            earlier.erase(found);
        }
        if (contender.state == State::Holding && was && was->state == State::Holding) {
            contender.holdingSince = was->holdingSince;
            contender.sawHandOver = was->sawHandOver;
            contender.heldByServerTime = was->heldByServerTime;
        } else if (contender.state == State::Holding) {
            contender.holdingSince = at;
            contender.sawHandOver = live;
            contender.heldByServerTime = heldByServerTime(after, contender, lastChange);
            note(LockChange::Kind::Acquired, contender);
        } else if (!was || was->state == State::Holding) {
            note(LockChange::Kind::Queued, contender);
        }
    }
    const auto firstDeparture = std::ssize(changes);
    if (before)
        for (const auto& contender : before->contenders)
            if (earlier.contains(contender.node->path))
                note(contender.state == State::Holding ? LockChange::Kind::Released : LockChange::Kind::Left,
                     contender);
    std::rotate(changes.begin() + firstChange, changes.begin() + firstDeparture, changes.end());
}

} // namespace

std::string_view LockChange::id() const
{
    constexpr std::array ids{"queued", "acquired", "released", "left"};
    return ids.at(static_cast<std::size_t>(kind));
}

QString LockChange::text() const
{
    switch (kind) {
    case Kind::Queued:
        return (contender.state == State::Unknown ? Text::tr("%1 appeared") : Text::tr("%1 joined the queue"))
            .arg(contender.reference());
    case Kind::Acquired:
        return (contender.sawHandOver ? Text::tr("%1 acquired the lock") : Text::tr("%1 holds the lock"))
            .arg(contender.reference());
    case Kind::Released: return Text::tr("%1 no longer holds").arg(contender.reference());
    case Kind::Left: break;
    }
    return Text::tr("%1 left the queue").arg(contender.reference());
}

Activity LockChange::activity() const
{
    const auto hold = contender.mode == Mode::Shared ? Activity::Kind::Read : Activity::Kind::Write;
    const auto what = kind == Kind::Acquired                                      ? hold
                      : kind == Kind::Queued && contender.state == State::Waiting ? Activity::Kind::Wait
                                                                                  : Activity::Kind::End;
    const auto token = contender.node->stat.czxid;
    return {at, what, lock, contender.displayName().toStdString(), token, token};
}

void LockIndex::store(const DirectoryUpdate& update)
{
    if (!update.directory) {
        m_directories.erase(update.path);
        return;
    }
    const auto before = directoryAt(update.path);
    const auto newestBefore = before ? before->stat.pzxid : 0;
    m_clock.observe(update.directory->stat.mtime, update.at, false);
    for (const auto& node : update.directory->children)
        m_clock.observe(node->stat.mtime, update.at, update.live && node->stat.czxid > newestBefore);
    m_directories[update.path] = update.directory;
}

std::vector<LockChange> LockIndex::apply(const DirectoryUpdate& update)
{
    store(update);
    return refresh(update.path, update.at, update.live);
}

std::vector<LockChange> LockIndex::refresh(const std::string& path, Time at, bool live)
{
    std::vector<LockChange> changes;
    const std::string semaphore(possibleSemaphoreOf(path));
    for (const auto& lockPath : {semaphore, path}) {
        if (lockPath.empty())
            continue;
        readAgain(lockPath, at, live, changes);
        // Whether these are locks of their own depends on the one just read.
        for (const auto& part :
             {zk::childPath(lockPath, locks::gateDirectory), zk::childPath(lockPath, locks::leaseDirectory),
              lockPath + std::string(kazooGateSuffix)})
            if (part != path && m_directories.contains(part))
                readAgain(part, at, live, changes);
    }
    return changes;
}

std::vector<LockChange> LockIndex::setDialect(const std::string& path, const Dialect* dialect, Time at)
{
    if (dialect)
        m_dialects[path] = dialect;
    else
        m_dialects.erase(path);
    std::vector<LockChange> changes;
    for (const auto& entry : m_directories)
        if (zk::isAtOrBelow(entry.first, path))
            readAgain(entry.first, at, false, changes);
    return changes;
}

void LockIndex::readAgain(const std::string& path, Time at, bool live, std::vector<LockChange>& changes)
{
    const auto found = m_locks.find(path);
    const auto before = found == m_locks.end() ? nullptr : found->second;
    auto lock = readLock(isPartOfSemaphore(path) ? LockSource{path} : sourceAt(path));
    if (before && lock.contenders.empty() && lock.isUnknown() && !lock.source.setByUser)
        lock.dialect = before->dialect;
    compare(before.get(), lock, at, live, changes);
    if (isWorthShowing(lock, before.get()))
        m_locks[path] = std::make_shared<const LockView>(std::move(lock));
    else if (before)
        m_locks.erase(found);
}

LockSource LockIndex::sourceAt(std::string_view path) const
{
    const Dialect* dialect = nullptr;
    for (const auto& setting : m_dialects)
        if (zk::isAtOrBelow(path, setting.first))
            dialect = setting.second;
    return gatherSource(
        std::string(path), [this](std::string_view wanted) { return directoryAt(wanted); }, dialect);
}

bool LockIndex::isPartOfSemaphore(std::string_view path) const
{
    const auto semaphore = possibleSemaphoreOf(path);
    if (semaphore.empty())
        return false;
    const auto source = sourceAt(semaphore);
    return (source.gate && source.gate->path == path) || (source.leases && source.leases->path == path);
}

// An empty leaf is a free lock, unless it is itself a node in some lock.
bool LockIndex::isWorthShowing(const LockView& lock, const LockView* before) const
{
    if (!lock.source.main)
        return false;
    if (!lock.contenders.empty() || !lock.flaws.empty() || lock.isSemaphore() || (before && !before->isUnknown()))
        return true;
    const auto parent = m_locks.find(zk::parentPath(lock.path()));
    return lock.source.main->children.empty() && (parent == m_locks.end() || parent->second->contenders.empty());
}

Snapshot LockIndex::snapshot(Time at) const
{
    Snapshot snapshot;
    snapshot.takenAt = at;
    snapshot.clock = m_clock;
    snapshot.locks.reserve(m_locks.size());
    snapshot.hasFinding.resize(m_locks.size());
    for (const auto& entry : m_locks) {
        snapshot.locks.push_back(entry.second);
        snapshot.contenders += entry.second->contenders.size();
    }
    return snapshot;
}

DirectoryPointer LockIndex::directoryAt(std::string_view path) const
{
    const auto found = m_directories.find(path);
    return found == m_directories.end() ? nullptr : found->second;
}

} // namespace lockscope::monitor

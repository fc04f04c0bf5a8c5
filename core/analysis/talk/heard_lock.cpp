#include "lockscope/analysis/talk/heard_lock.h"

#include "lockscope/analysis/dialects/owner.h"
#include "lockscope/base/text.h"

#include <algorithm>
#include <set>

namespace lockscope::analysis::talk {
namespace {

using WatchKind = Watching::Kind;

constexpr std::chrono::milliseconds shownAsWoken{700};

bool hasJustFired(const Speaker::Watches* watches, Time at)
{
    return watches && at < watches->firedAt + shownAsWoken;
}

/// Judges the waiters of one queue. Threads share their session's watches, so one that a thread needs is not held
/// against another.
class QueueWatches {
public:
    QueueWatches(const LockView& lock, Time at) : m_lock(lock), m_at(at)
    {
        for (int index = 0; index < std::ssize(lock.contenders); ++index) {
            const auto& contender = lock.at(index);
            m_indices.emplace(contender.node->path, index);
            m_explained.emplace(contender.session(), contender.node->path);
            if (contender.waitsFor)
                m_explained.emplace(contender.session(), contender.waitsFor->path);
        }
    }

    [[nodiscard]] Watching of(int index, const Speaker& speaker) const
    {
        const auto& waiter = m_lock.at(index);
        if (waiter.waitsFor && speaker.watchesOn(waiter.waitsFor->path, m_at))
            return {WatchKind::Right, waiter.waitsForIndex};
        const auto folder = std::string(zk::parentPath(waiter.node->path));
        const auto* onParent = speaker.watchesOn(folder, m_at);
        Watching found{onParent ? WatchKind::Parent : WatchKind::Nothing, -1, hasJustFired(onParent, m_at)};
        for (auto watch = speaker.watches.upper_bound(folder + '/');
             watch != speaker.watches.end() && zk::isAtOrBelow(watch->first, folder); ++watch) {
            const auto other = m_indices.find(watch->first);
            if (other == m_indices.end() || !watch->second.isSet())
                continue;
            // A reader must wait for every earlier writer, and may begin with any.
            if (waiter.mode == Mode::Shared && other->second < index &&
                m_lock.at(other->second).mode == Mode::Exclusive)
                return {WatchKind::Right, other->second};
            if (!m_explained.contains({speaker.session, watch->first}))
                found = {WatchKind::WrongNode, other->second};
        }
        return found;
    }

private:
    const LockView& m_lock;
    Time m_at;
    std::map<std::string_view, int> m_indices;
    std::set<std::pair<zk::SessionId, std::string_view>> m_explained;
};

/// The path of the one node that is the lock. While it is free, only the refused creates tell it.
std::string singleNodeOf(const LockView& lock, const Speakers& speakers)
{
    if (!lock.contenders.empty())
        return lock.dialect->layout == Layout::Node ? lock.contenders.front().node->path : std::string();
    for (const auto& entry : speakers)
        for (const auto& path : {lock.path, zk::childPath(lock.path, "lock")})
            if (entry.second.refusals.contains(path))
                return path;
    return {};
}

/// The session as a waiter for the node, if it watches the node or keeps trying to create it.
std::optional<std::pair<Contender, Watching>> waiterFor(const std::string& path, const Dialect& dialect,
                                                        const Speaker& speaker, Time at)
{
    const auto refused = speaker.refusals.find(path);
    const auto* refusal = refused == speaker.refusals.end() ? nullptr : &refused->second;
    const auto* onNode = speaker.watchesOn(path, at);
    const auto* onParent = refusal ? speaker.watchesOn(zk::parentPath(path), at) : nullptr;
    // The last holder has watched its own node, or the one that it waited for, and has then let go.
    if (onNode && !onNode->isSet() && !refusal && speaker.latestNode == path)
        return {};
    if (!speaker.isConnected() ||
        (!onNode && !onParent && (!refusal || at > refusal->latest + Speaker::afterglow)))
        return {};

    const auto since = refusal ? refusal->since : onNode->since;
    const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(since).count();
    // It has no node, so the session's id stands in for the token that tells cards apart.
    const zk::Stat stat{
        .czxid = static_cast<zk::Zxid>(speaker.session), .ctime = milliseconds, .ephemeralOwner = speaker.session};
    Contender waiter{
        .node = std::make_shared<const Node>(path + "/–", refusal ? refusal->data : speaker.ownerRecord, stat),
        .ephemeralOwner = speaker.session,
        .dialect = &dialect,
        .state = State::Waiting,
        .queuedAt = milliseconds};
    waiter.owner = findOwner(waiter, path, [](std::string_view, std::string_view) { return nullptr; });
    Watching watching{WatchKind::NotYet, -1, hasJustFired(onNode, at) || hasJustFired(onParent, at)};
    if (onNode || onParent)
        watching.kind = WatchKind::Right;
    else if (refusal->latest > refusal->since + WatchReader::grace)
        watching.kind = WatchKind::Nothing;
    return std::pair(std::move(waiter), watching);
}

HeardLock withWaiters(const LockView& seen, const std::string& path, const Speakers& speakers, Time at)
{
    auto lock = seen;
    const auto* holder = seen.firstHolder();
    if (!holder)
        lock.dialect = &fallbackDialect(Layout::Node);
    std::vector<Watching> watching(lock.contenders.size());
    for (const auto& entry : speakers) {
        const bool holds = holder && holder->session() == entry.first;
        auto waiter = holds ? std::nullopt : waiterFor(path, *lock.dialect, entry.second, at);
        if (!waiter)
            continue;
        if (holder) {
            waiter->first.waitsFor = holder->node.get();
            waiter->first.waitsForIndex = 0;
            waiter->second.target = waiter->second.kind == WatchKind::Right ? 0 : -1;
        }
        lock.contenders.push_back(std::move(waiter->first));
        watching.push_back(waiter->second);
    }
    lock.count();
    return {std::make_shared<const LockView>(std::move(lock)), std::move(watching)};
}

} // namespace

QString Watching::markText() const
{
    switch (kind) {
    case Kind::WrongNode: return Text::tr("wrong node");
    case Kind::Parent: return Text::tr("on the parent");
    case Kind::Nothing: return Text::tr("no watch");
    default: return {};
    }
}

QStringList HeardLock::remarks() const
{
    const auto count = [this](WatchKind kind) {
        return static_cast<int>(std::ranges::count(watching, kind, &Watching::kind));
    };
    QStringList sentences;
    if (const int waiters = count(WatchKind::Nothing))
        sentences << Text::tr(
            "%n waiter(s) set no watch on the node ahead. Such a client polls, will never wake, or "
            "has gone in without the lock.",
            nullptr, waiters);
    if (const int waiters = count(WatchKind::WrongNode))
        sentences << Text::tr(
            "%n waiter(s) set a watch on another node than the one ahead. Such a client wakes too "
            "early, or too late.",
            nullptr, waiters);
    if (const int waiters = count(WatchKind::Parent))
        sentences << Text::tr("%n waiter(s) set a watch on the parent. Every change wakes every such client.",
                              nullptr, waiters);
    return sentences;
}

HeardLock WatchReader::read(const LockPointer& lock, const Speakers& speakers, Time at)
{
    if (const auto node = singleNodeOf(*lock, speakers); !node.empty())
        return withWaiters(*lock, node, speakers, at);
    HeardLock heard{lock, std::vector<Watching>(lock->contenders.size())};
    if (lock->waiting == 0)
        return heard;
    // The members of a registry or an election may watch what they like, and so may a semaphore's clients.
    const bool hasOneRightWatch = lock->dialect->layout == Layout::Queue && lock->role == Role::Lock &&
                                  lock->certainty != LockView::Certainty::Possible;
    const QueueWatches queue(*lock, at);
    for (int index = 0; index < std::ssize(lock->contenders); ++index) {
        const auto& waiter = lock->at(index);
        const auto speaker = speakers.find(waiter.session());
        if (waiter.state != State::Waiting || speaker == speakers.end() || !speaker->second.isConnected())
            continue;
        const auto seen = queue.of(index, speaker->second);
        auto& shown = heard.watching[static_cast<std::size_t>(index)];
        if (hasOneRightWatch)
            shown = afterGrace(waiter, seen, at);
        else
            shown = {seen.target >= 0 ? WatchKind::Right : WatchKind::NotYet, seen.target, seen.isWoken};
    }
    return heard;
}

Watching WatchReader::afterGrace(const Contender& waiter, Watching seen, Time at)
{
    const auto token = waiter.node->stat.czxid;
    if (seen.kind == WatchKind::Right) {
        m_doubts.erase(token);
        return seen;
    }
    auto& doubt = m_doubts.try_emplace(token, Doubt{.since = at}).first->second;
    doubt.readAt = at;
    if (seen.kind != WatchKind::Nothing) {
        doubt.watchedAt = at;
        doubt.watched = {seen.kind};
    } else if (at < doubt.watchedAt + grace) {
        seen = doubt.watched;
    }
    if (at < doubt.since + grace)
        seen.kind = WatchKind::NotYet;
    return seen;
}

void WatchReader::forgetBefore(Time time)
{
    std::erase_if(m_doubts, [&](const auto& entry) { return entry.second.readAt < time; });
}

} // namespace lockscope::analysis::talk

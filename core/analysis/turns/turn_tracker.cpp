#include "lockscope/analysis/turns/turn_tracker.h"

#include "lockscope/analysis/dialects/owner.h"
#include "lockscope/analysis/locks/ranking.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using Change = LockChange::Kind;
using EditKind = Tree::Edit::Kind;
using Part = Contender::Part;

constexpr std::size_t maxSharedSessions = 1000;

auto orderOf(const Contender& contender)
{
    return std::tuple(contender.part, contender.sequence, contender.node->stat.czxid);
}

Ending endingOf(const Turn& turn, const Step& step)
{
    switch (step.cause) {
    case Step::Cause::SessionClosed: return Ending::SessionClosed;
    case Step::Cause::SessionExpired: return Ending::SessionExpired;
    case Step::Cause::Unknown: return Ending::Unknown;
    case Step::Cause::Request: break;
    }
    if (turn.session == 0)
        return Ending::Unknown;
    return turn.session != step.session ? Ending::Deleted : turn.grantedAt ? Ending::Released : Ending::GaveUp;
}

/// Ranking cannot tell the state of a client that has only another library's nodes ahead of it. With default
/// settings it holds. Our own library waits for such nodes.
bool ignoresThoseAhead(const Contender& contender, const LockView& lock)
{
    return contender.state == State::Unknown && !contender.node->hasRecord &&
           std::ranges::count(lock.flaws, FindingKind::MixedDialects, &LockView::Flaw::kind) > 0 &&
           (contender.mode == Mode::Exclusive || lock.at(0).mode == Mode::Exclusive);
}

bool namesOwnerElsewhere(const Dialect& dialect)
{
    return std::ranges::any_of(dialect.owner, [](const auto& step) { return !step.node.empty(); });
}

} // namespace

TurnTracker::TurnTracker(const Tree& tree, const ServerClock& clock, Listener listener)
    : m_tree(tree), m_clock(clock), m_listener(std::move(listener)),
      m_placer(std::in_place, tree, Rules(), std::vector<std::string>())
{
}

void TurnTracker::configure(Rules rules, std::vector<std::string> roots, const Step& step)
{
    m_placer.emplace(m_tree, std::move(rules), std::move(roots));
    for (const auto& entry : m_tree.folders())
        placeAgain(entry.second, step);
    settleAll(step);
}

void TurnTracker::follow(const Step& step)
{
    const auto& edits = m_tree.edits();
    // A new folder can show what the nodes of another one are, and a lease must find its gate in place.
    std::vector<std::string> ownFolders;
    for (const auto& edit : edits)
        for (auto& path : m_placer->unsettledBy(edit))
            path == edit.folder->path ? ownFolders.push_back(std::move(path))
                                      : placeAgain(m_tree.find(path), step);
    // Departures go first, so that a successor in the same step does not meet the node that it replaces.
    m_added.clear();
    for (const auto& edit : edits)
        edit.kind == EditKind::Added ? m_added.push_back(&edit) : apply(edit, step);
    if (m_added.size() > 1)
        std::ranges::stable_sort(m_added, {}, [](const Tree::Edit* edit) { return edit->node->stat.czxid; });
    for (const auto* edit : m_added)
        apply(*edit, step);
    for (const auto& path : ownFolders)
        placeAgain(m_tree.find(path), step);
    settleAll(step);
}

void TurnTracker::apply(const Tree::Edit& edit, const Step& step)
{
    // A child that is no contender can block Curator's queue, if its name sorts before the digits.
    if (edit.node && edit.node->name() < ":")
        if (const auto lock = m_locks.find(edit.folder->path); lock != m_locks.end())
            unsettle(lock->second);
    if (edit.kind == EditKind::Removed) {
        depart(*edit.node, step);
    } else if (edit.kind == EditKind::Rewritten) {
        rewrite(edit, step);
    } else if (edit.kind == EditKind::Added) {
        // A node that one transaction creates and deletes never existed for anyone.
        if (m_tree.has(edit))
            arrive(edit.folder, edit.node, step);
    } else if (edit.kind == EditKind::Opened && !edit.folder->children.empty()) {
        if (const auto own = m_tree.nodeAt(edit.folder->path))
            retract(*own);
    }
}

void TurnTracker::placeAgain(const Tree::FolderPointer& folder, const Step& step)
{
    if (!folder)
        return;
    for (const auto& child : folder->children) {
        const auto& node = child.second.node;
        if (const auto place = m_places.find(node.get()); place != m_places.end()) {
            const auto placement = m_placer->place(*folder, node, m_clock.timeAt(step.at));
            if (auto& lock = *place->second.lock; placement && placement->lock->path == lock.identity->path) {
                lock.identity = placement->lock;
                place->second.entry->contender.dialect = placement->contender.dialect;
                updateOwner(*place->second.entry);
                continue;
            }
            retract(*node);
        }
        arrive(folder, node, {step.at, step.unseenSince.value_or(step.at)});
    }
}

Time TurnTracker::localTime(std::int64_t serverMilliseconds, Time at) const
{
    return at - m_clock.since(serverMilliseconds, at);
}

void TurnTracker::arrive(const Tree::FolderPointer& folder, const NodePointer& node, const Step& step)
{
    auto placement = m_placer->place(*folder, node, m_clock.timeAt(step.at));
    if (!placement || m_places.contains(node.get()))
        return;
    auto found = m_locks.find(placement->lock->path);
    if (found == m_locks.end())
        found = m_locks.emplace(placement->lock->path, Lock{.number = m_locks.size()}).first;
    auto& lock = found->second;
    auto& contender = placement->contender;
    if (lock.queue.empty() || contender.part == Part::Lease) {
        lock.identity = std::move(placement->lock);
        lock.folder = folder;
    }
    lock.hasSeveralFamilies =
        !lock.queue.empty() &&
        (lock.hasSeveralFamilies || contender.dialect->family != lock.queue.front().contender.dialect->family);
    if (placement->lockedUntil != 0)
        m_deadlines.emplace(placement->lockedUntil, node);

    Turn turn{.node = node,
              .session = node->isEphemeral() ? contender.session() : step.session,
              .mode = contender.mode,
              .queuedAt = step.unseenSince ? localTime(contender.queuedAt, step.at) : step.at,
              .sawArrival = !step.unseenSince || contender.queuedAt != 0};
    auto next = lock.queue.end();
    while (next != lock.queue.begin() && orderOf(contender) < orderOf(std::prev(next)->contender))
        next = contender.part == Part::Lease && std::prev(next)->contender.part == Part::Gate
                   ? std::ranges::find(lock.queue, Part::Gate, [](const Entry& one) { return one.contender.part; })
                   : std::prev(next);
    const auto* ahead = next == lock.queue.begin() ? nullptr : &std::prev(next)->contender;
    const bool mustWait = ahead && ahead->state == State::Waiting && ahead->dialect == contender.dialect &&
                          ahead->part == contender.part && contender.dialect->layout != Layout::Counted;
    contender.state = mustWait ? State::Waiting : State::Unknown;
    const auto entry = lock.queue.insert(next, {std::move(contender), std::move(turn)});
    m_places.emplace(node.get(), Place{&lock, entry});
    m_arrivals.push_back(node.get());
    ++lock.waiting;
    updateOwner(*entry);
    if (entry->contender.part == Part::Lease)
        takeOverGate(lock, *entry);
    if (entry->contender.dialect->allowsDowngrade && !node->hasRecord)
        noteDowngrade(lock, *entry);
    if (!mustWait)
        unsettle(lock);
}

/// The client that is first at a semaphore's gate creates a lease, and that continues its turn.
void TurnTracker::takeOverGate(Lock& lock, Entry& lease)
{
    const auto gate =
        std::ranges::find(lock.queue, Part::Gate, [](const Entry& one) { return one.contender.part; });
    if (gate == lock.queue.end() || gate->isSpent || gate->turn.session != lease.turn.session ||
        gate->turn.node->stat.czxid > lease.turn.node->stat.czxid)
        return;
    gate->isSpent = true;
    --lock.waiting;
    lease.turn.queuedAt = gate->turn.queuedAt;
    lease.isAnnounced = gate->isAnnounced;
}

/// A read node from the session that holds the write lock is a downgrade, or another thread that waits. Any other
/// two nodes of one session show that it has several threads.
void TurnTracker::noteDowngrade(Lock& lock, Entry& arrival)
{
    const auto session = arrival.turn.session;
    if (session == 0 || lock.sharedSessions.contains(session))
        return;
    for (auto& other : lock.queue) {
        if (&other == &arrival || other.turn.session != session)
            continue;
        arrival.mayBeDowngrade = arrival.turn.mode == Mode::Shared && other.turn.mode == Mode::Exclusive &&
                                 other.turn.grantedAt && lock.queue.front().turn.session == session;
        if (arrival.mayBeDowngrade)
            continue;
        other.mayBeDowngrade = false;
        other.turn.overlapsFrom.reset();
        if (lock.sharedSessions.size() >= maxSharedSessions)
            lock.sharedSessions.erase(lock.sharedSessions.begin());
        lock.sharedSessions.insert(session);
        return;
    }
}

bool TurnTracker::updateOwner(Entry& entry) const
{
    const auto folder = zk::parentPath(entry.contender.node->path);
    auto owner = findOwner(entry.contender, folder, [&](std::string_view relative, std::string_view ownerSoFar) {
        const auto path = relatedPath(relative, folder, ownerSoFar);
        return path.empty() ? nullptr : m_tree.nodeAt(path);
    });
    if (owner.empty() || owner == entry.turn.owner)
        return false;
    entry.turn.owner = std::move(owner);
    return true;
}

void TurnTracker::rewrite(const Tree::Edit& edit, const Step& step)
{
    auto place = m_places.extract(edit.before.get());
    if (!place) {
        if (m_tree.has(edit))
            arrive(edit.folder, edit.node,
                   {step.at, edit.node->isEphemeral() ? step.at : step.unseenSince, step.cause, step.session});
        return;
    }
    auto& lock = *place.mapped().lock;
    auto& entry = *place.mapped().entry;
    place.key() = edit.node.get();
    m_places.insert(std::move(place));
    entry.contender.node = entry.turn.node = edit.node;
    if (entry.contender.dialect->layout == Layout::Deadline) {
        // Each write ends one hold, and may begin the next.
        depart(*edit.node, step);
        return arrive(edit.folder, edit.node, step);
    }
    if (updateOwner(entry) && entry.turn.grantedAt)
        m_listener(lock, entry, Change::Named, step);
    if (entry.contender.dialect->holdsIfData)
        unsettle(lock);
}

void TurnTracker::depart(const Node& node, const Step& step)
{
    const auto found = m_places.find(&node);
    if (found == m_places.end())
        return;
    const auto place = found->second;
    auto& turn = place.entry->turn;
    if (!place.entry->isSpent && place.entry->isAnnounced) {
        if (namesOwnerElsewhere(*place.entry->contender.dialect))
            updateOwner(*place.entry);
        turn.endedAt = std::max(step.unseenSince.value_or(step.at), turn.grantedAt.value_or(turn.queuedAt));
        turn.endUnseenFor = std::max(Micros(0), step.at - *turn.endedAt);
        turn.ending = endingOf(turn, step);
        if (turn.ending == Ending::GaveUp && place.entry->contender.state == State::Unknown &&
            place.lock->hasSeveralFamilies)
            turn.ending = Ending::Unknown;
        turn.deletedBy = turn.ending == Ending::Deleted ? step.session : 0;
    }
    // The listener is to see the lock as it is without the contender.
    std::list<Entry> gone;
    gone.splice(gone.end(), place.lock->queue, place.entry);
    m_places.erase(found);
    place.lock->waiting -= !turn.grantedAt && !place.entry->isSpent;
    if (place.lock->queue.empty())
        place.lock->emptySince = step.at;
    if (place.lock->waiting > 0)
        unsettle(*place.lock);
    if (turn.endedAt)
        m_listener(*place.lock, *place.entry, turn.grantedAt ? Change::Released : Change::Left, step);
}

void TurnTracker::retract(const Node& node)
{
    if (const auto found = m_places.find(&node); found != m_places.end()) {
        found->second.entry->isAnnounced = false;
        depart(node, {});
    }
}

void TurnTracker::passTime(Time at)
{
    while (!m_deadlines.empty() && m_deadlines.begin()->first <= m_clock.timeAt(at)) {
        const auto passed = m_deadlines.extract(m_deadlines.begin());
        if (const auto* turn = turnOf(*passed.mapped()))
            depart(*passed.mapped(), {localTime(passed.key(), at), {}, Step::Cause::Request, turn->session});
    }
}

void TurnTracker::unsettle(Lock& lock)
{
    if (!std::exchange(lock.isUnsettled, true))
        m_unsettled.push_back(&lock);
}

void TurnTracker::settleAll(const Step& step)
{
    for (auto* lock : m_unsettled) {
        lock->isUnsettled = false;
        if (!lock->queue.empty())
            rankFront(*lock, step);
    }
    m_unsettled.clear();
    for (const auto* node : m_arrivals)
        if (const auto place = m_places.find(node); place != m_places.end())
            if (auto& entry = *place->second.entry; !entry.isSpent && !std::exchange(entry.isAnnounced, true))
                m_listener(*place->second.lock, entry, Change::Queued, step);
    m_arrivals.clear();
}

/// Nobody behind a waiter holds, so the queue is ranked up to its first waiter.
void TurnTracker::rankFront(Lock& lock, const Step& step)
{
    const auto& identity = *lock.identity;
    const auto folder = lock.folder.lock();
    m_front.dialect = identity.dialect;
    m_front.certainty = identity.certainty;
    m_front.parentStat = folder ? folder->stat : zk::Stat();
    m_front.otherNodes.clear();
    if (folder && identity.dialect->strays == Dialect::Strays::Sorted && !folder->children.empty())
        if (const auto& first = folder->children.begin()->second.node; !m_places.contains(first.get()))
            m_front.otherNodes.push_back(first);

    // After a time unseen, the latest arrival can prove since when the holder has held.
    const bool needsAll =
        step.unseenSince || lock.hasSeveralFamilies || identity.dialect->layout == Layout::Counted;
    auto length = needsAll ? lock.queue.size() : lock.queue.size() - static_cast<std::size_t>(lock.waiting) + 2;
    for (;; length *= 2) {
        m_front.contenders.clear();
        m_front.gateNodes.clear();
        m_front.flaws.clear();
        for (auto entry = lock.queue.begin(); entry != lock.queue.end() && m_front.contenders.size() < length;
             ++entry)
            m_front.contenders.push_back(entry->contender);
        rank(m_front);
        if (length >= lock.queue.size() || m_front.contenders.back().state == State::Waiting)
            break;
    }
    auto entry = lock.queue.begin();
    for (const auto& ranked : m_front.contenders) {
        // Ranking leaves out the gate node of a client that has a lease.
        while (entry->contender.node != ranked.node)
            entry++->contender.state = State::Waiting;
        entry->contender.state = ranked.state;
        if (ranked.state == State::Holding && !entry->turn.grantedAt) {
            grant(lock, *entry, ranked.provenToHoldAt, step);
        } else if (!entry->turn.grantedAt && ignoresThoseAhead(ranked, m_front)) {
            entry->turn.ignoresOthersFrom = step.at;
            grant(lock, *entry, ranked.queuedAt, step);
        } else if (ranked.state == State::Waiting && entry->turn.grantedAt && step.cause == Step::Cause::Unknown) {
            // A recording can show a semaphore's lease a moment before the gate node that makes it wait.
            entry->turn.grantedAt.reset();
            ++lock.waiting;
        }
        ++entry;
    }
}

void TurnTracker::grant(Lock& lock, Entry& entry, std::int64_t provenToHoldAt, const Step& step)
{
    auto& turn = entry.turn;
    turn.grantedAt = step.unseenSince ? std::max(localTime(provenToHoldAt, step.at), turn.queuedAt) : step.at;
    turn.sawGrant = !step.unseenSince || (provenToHoldAt != 0 && provenToHoldAt == entry.contender.queuedAt);
    // It was seen to wait until the gap began, whatever damaged files seem to prove.
    if (step.unseenSince && entry.isAnnounced && turn.grantedAt < step.unseenSince) {
        turn.grantedAt = step.unseenSince;
        turn.sawGrant = false;
    }
    turn.sawGrant &= !turn.ignoresOthersFrom;
    --lock.waiting;
    entry.isAnnounced = true;
    if (namesOwnerElsewhere(*entry.contender.dialect))
        updateOwner(entry);
    if (turn.mode == Mode::Exclusive && entry.contender.dialect->allowsDowngrade)
        for (auto& other : lock.queue)
            if (other.mayBeDowngrade && !other.turn.overlapsFrom && other.turn.session != turn.session)
                other.turn.overlapsFrom = step.at;
    m_listener(lock, entry, Change::Acquired, step);
}

void TurnTracker::restoreGrant(const Node& node, Time grantedAt, bool sawGrant)
{
    if (const auto found = m_places.find(&node); found != m_places.end() && found->second.entry->turn.grantedAt) {
        found->second.entry->turn.grantedAt = grantedAt;
        found->second.entry->turn.sawGrant = sawGrant;
    }
}

const Turn* TurnTracker::turnOf(const Node& node) const
{
    const auto found = m_places.find(&node);
    return found == m_places.end() ? nullptr : &found->second.entry->turn;
}

} // namespace lockscope::analysis

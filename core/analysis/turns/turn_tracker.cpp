#include "lockscope/analysis/turns/turn_tracker.h"

#include "lockscope/locks/scheme.h"

#include <algorithm>
#include <utility>

namespace lockscope::analysis {
namespace {

using Change = LockChange::Kind;
using EditKind = Tree::Edit::Kind;
using Part = Contender::Part;

Ending endingOf(const TrackedTurn& entry, const Step& step)
{
    switch (step.cause) {
    case Step::Cause::SessionClosed: return Ending::SessionClosed;
    case Step::Cause::SessionExpired: return Ending::SessionExpired;
    case Step::Cause::Watched:
    case Step::Cause::Unknown: return Ending::Unknown;
    case Step::Cause::Request: break;
    }
    if (entry.turn.session != step.session)
        return entry.turn.session == 0 ? Ending::Unknown : Ending::Deleted;
    if (entry.turn.grantedAt)
        return Ending::Released;
    return entry.contender.state == State::Unknown ? Ending::Unknown : Ending::GaveUp;
}

/// Ranking cannot tell the state of a client that has only another library's nodes ahead of it. With default
/// settings it holds. Our own library waits for such nodes.
bool ignoresThoseAhead(const Contender& contender, const LockView& lock)
{
    return contender.state == State::Unknown && !contender.node->hasRecord &&
           std::ranges::count(lock.flaws, FindingKind::MixedDialects, &LockView::Flaw::kind) > 0 &&
           (contender.mode == Mode::Exclusive || lock.at(0).mode == Mode::Exclusive);
}

/// A node whose stat is not known has only its number to show when it came.
auto orderOfCreation(const Tree::Edit* edit)
{
    const std::string_view path = edit->node->path;
    return std::pair(edit->node->stat.czxid,
                     path.substr(path.size() - std::min(path.size(), locks::sequenceDigits)));
}

void noteAttempt(TrackedLock& lock, const Turn& turn, const Step& step)
{
    // A waiter may have held unseen, if the source misses turns or was not looking.
    const bool hasSameHolder = !step.unseenSince && !lock.queue.empty() && lock.queue.front().turn.grantedAt;
    if (!turn.grantedAt && step.cause == Step::Cause::Unknown && !hasSameHolder)
        lock.attempts.noteGrant(turn);
    else
        lock.attempts.noteEnd(turn, step.at);
}

LockChange changeOf(const TrackedLock& lock, const TrackedTurn& entry, Change kind, const Step& step)
{
    LockChange change{step.at, kind, lock.identity->path, entry.contender, !step.unseenSince};
    change.contender.owner = entry.turn.owner;
    change.key = entry.key;
    change.ending = entry.turn.ending;
    change.deletedBy = entry.turn.deletedBy;
    return change;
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
    settle(step);
}

void TurnTracker::follow(const Step& step)
{
    // A log shows each lease come while its gate stands, so a gate that left in a gap has no lease to come.
    if (step.cause == Step::Cause::Request)
        stopAwaitingLeases(Time::max());
    const auto& edits = m_tree.edits();
    // A new folder can show what the nodes of another one are, and a lease must find its gate in place.
    std::vector<std::string> ownFolders;
    for (const auto& edit : edits) {
        for (auto& path : m_placer->unsettledBy(edit)) {
            if (path == edit.folder->path)
                ownFolders.push_back(std::move(path));
            else
                placeAgain(m_tree.find(path), step);
        }
    }
    // Departures go first, so that a successor in the same step does not meet the node that it replaces.
    m_added.clear();
    for (const auto& edit : edits) {
        if (edit.kind == EditKind::Added)
            m_added.push_back(&edit);
        else
            apply(edit, step);
    }
    if (m_added.size() > 1)
        std::ranges::stable_sort(m_added, {}, orderOfCreation);
    for (const auto* edit : m_added)
        apply(*edit, step);
    for (const auto& path : ownFolders)
        placeAgain(m_tree.find(path), step);
    settle(step);
    // Most folders of a first picture never change, so what was learned about them is not worth its memory.
    if (step.unseenSince)
        for (const auto& edit : edits)
            m_placer->forget(*edit.folder);
}

void TurnTracker::apply(const Tree::Edit& edit, const Step& step)
{
    // A child that is no contender can block Curator's queue, if its name sorts before the digits.
    const bool mayBlock = edit.node && edit.node->name() < ":";
    if (mayBlock || edit.kind == EditKind::Dropped) {
        if (const auto found = m_lockOfFolder.find(edit.folder.get()); found != m_lockOfFolder.end()) {
            touch(*found->second, mayBlock);
            if (edit.kind == EditKind::Dropped) {
                found->second->ownFolder = nullptr;
                m_lockOfFolder.erase(found);
            }
        }
    }
    if (edit.kind == EditKind::Removed) {
        depart(*edit.node, step);
    } else if (edit.kind == EditKind::Rewritten) {
        rewrite(edit, step);
        updateOwnersNamedBy(*edit.node, step);
    } else if (edit.kind == EditKind::Added) {
        // A node that one transaction creates and deletes never existed for anyone.
        if (m_tree.has(edit))
            arrive(edit.folder, edit.node, step);
        updateOwnersNamedBy(*edit.node, step);
    } else if (edit.kind == EditKind::Opened && !edit.folder->children.empty()) {
        if (const auto own = m_tree.nodeAt(edit.folder->path))
            depart(*own, step, false);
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
            if (auto& lock = *place->lock; placement && placement->lock->path == lock.identity->path) {
                lock.identity = placement->lock;
                place->entry->contender.dialect = placement->contender.dialect;
                updateOwner(lock, *place->entry, step);
                touch(lock, true);
                continue;
            }
            depart(*node, step, false);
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
    if (!placement || placement->lock->certainty == LockView::Certainty::Possible)
        learnNameFrom(*folder, *node);
    if (!placement || m_places.contains(node.get()))
        return;
    auto found = m_locks.find(placement->lock->path);
    if (found == m_locks.end())
        found = m_locks.try_emplace(placement->lock->path, m_locksFound++).first;
    auto& lock = found->second;
    auto& contender = placement->contender;
    const auto part = contender.part;
    if (lock.queue.empty() || part == Part::Lease) {
        lock.identity = std::move(placement->lock);
        lock.folder = folder;
    }
    if (!lock.ownFolder && (part == Part::Lease || folder->path == lock.identity->path) &&
        m_lockOfFolder.try_emplace(folder.get(), &lock).second)
        lock.ownFolder = folder.get();
    if (placement->lockedUntil != 0)
        m_deadlines.emplace(placement->lockedUntil, node);

    Turn turn{.node = node,
              .session = node->isEphemeral() ? contender.session() : step.session,
              .mode = contender.mode,
              .queuedAt = step.unseenSince ? localTime(contender.queuedAt, step.at) : step.at,
              .sawArrival = !step.unseenSince || contender.queuedAt != 0};
    const auto entry = lock.insert(std::move(contender), std::move(turn));
    entry->key =
        node->hasStat() ? node->stat.czxid : static_cast<std::int64_t>(std::hash<std::string>()(node->path));
    m_places.insert(node.get(), {&lock, entry});
    m_arrivals.push_back(node.get());
    updateOwner(lock, *entry, step);
    if (part != Part::Claim)
        pairWithGate(lock, *entry);
    touch(lock, entry->contender.state != State::Waiting || entry->isPaired);
}

void TurnTracker::rewrite(const Tree::Edit& edit, const Step& step)
{
    const auto place = m_places.take(edit.before.get());
    if (!place.lock) {
        if (m_tree.has(edit))
            arrive(edit.folder, edit.node,
                   {step.at, edit.node->isEphemeral() ? step.at : step.unseenSince, step.cause, step.session});
        return;
    }
    auto& lock = *place.lock;
    auto& entry = *place.entry;
    m_places.insert(edit.node.get(), place);
    entry.contender.node = entry.turn.node = edit.node;
    if (entry.contender.dialect->isKeptInData()) {
        // Each write ends one hold, and may begin the next.
        depart(*edit.node, step);
        return arrive(edit.folder, edit.node, step);
    }
    updateOwner(lock, entry, step);
    if (entry.contender.dialect->holdsIfData)
        touch(lock, true);
}

void TurnTracker::depart(const Node& node, const Step& step, bool hadTurn)
{
    const auto found = m_places.find(&node);
    if (found == m_places.end())
        return;
    auto& lock = *found->lock;
    auto entry = lock.remove(found->entry);
    m_places.erase(found);
    if (lock.queue.empty())
        lock.emptySince = step.at;
    touch(lock, lock.waiting > 0);
    if (entry.isSpent() || !entry.isAnnounced)
        return;
    if (!hadTurn)
        return announce(lock, entry, entry.turn.grantedAt ? Change::Released : Change::Left, step);
    noteAttempt(lock, entry.turn, step);
    if (entry.contender.part == Part::Gate && step.cause == Step::Cause::Unknown)
        return m_leftGates.push_back({&lock, std::move(entry), step});
    if (entry.turn.grantedAt)
        lock.noteEndOfHold(entry.turn, step.at);
    endTurn(lock, entry, step);
}

void TurnTracker::endTurn(const TrackedLock& lock, TrackedTurn& entry, const Step& step) const
{
    auto& turn = entry.turn;
    turn.endedAt = std::max(step.unseenSince.value_or(step.at), turn.grantedAt.value_or(turn.queuedAt));
    turn.endUnseenFor = std::max(Micros(0), step.at - *turn.endedAt);
    turn.ending = endingOf(entry, step);
    turn.deletedBy = turn.ending == Ending::Deleted ? step.session : 0;
    if (m_listener.onTurnEnded)
        m_listener.onTurnEnded(lock, turn);
    announce(lock, entry, turn.grantedAt ? Change::Released : Change::Left, step);
}

void TurnTracker::passTime(Time at)
{
    stopAwaitingLeases(at - std::chrono::seconds(1));
    while (!m_deadlines.empty() && m_deadlines.begin()->first <= m_clock.timeAt(at)) {
        const auto passed = m_deadlines.extract(m_deadlines.begin());
        if (const auto* entry = find(*passed.mapped())) {
            const Step step{localTime(passed.key(), at), {}, Step::Cause::Request, entry->turn.session};
            depart(*passed.mapped(), step);
            settle(step);
        }
    }
}

void TurnTracker::touch(TrackedLock& lock, bool needsRanking)
{
    if (!lock.isTouched)
        m_touched.push_back(&lock);
    lock.isTouched = true;
    lock.needsRanking |= needsRanking;
}

void TurnTracker::settle(const Step& step)
{
    for (auto place = m_places.begin(); !m_newlyNamed.empty() && place != m_places.end(); ++place)
        if (m_newlyNamed.contains(place->entry->contender.session()))
            updateOwner(*place->lock, *place->entry, step);
    m_newlyNamed.clear();
    for (auto* lock : m_touched) {
        if (lock->needsRanking && !lock->queue.empty())
            grantFront(*lock, step);
        if (countsTurns)
            lock->trend.record(step.at, lock->endedHolds, lock->waiting);
        lock->endedHolds = 0;
        lock->isTouched = lock->needsRanking = false;
    }
    m_touched.clear();
    for (const auto* node : m_arrivals)
        if (const auto place = m_places.find(node); place != m_places.end())
            if (auto& entry = *place->entry; !entry.isSpent() && !entry.isAnnounced)
                announce(*place->lock, entry, Change::Queued, step);
    m_arrivals.clear();
}

void TurnTracker::grantFront(TrackedLock& lock, const Step& step)
{
    m_front.otherNodes.clear();
    if (const auto& children = lock.folder->children;
        lock.identity->dialect->strays == Dialect::Strays::Sorted && !children.empty())
        if (const auto& first = children.begin()->second.node; !m_places.contains(first.get()))
            m_front.otherNodes.push_back(first);
    // After a time unseen, the latest arrival can prove since when the holder has held.
    lock.rankFront(step.unseenSince.has_value(), m_front, m_ranked);
    for (auto* entry : m_ranked) {
        auto& turn = entry->turn;
        if (!turn.grantedAt && ignoresThoseAhead(entry->contender, m_front))
            turn.ignoresOthersFrom = step.at;
        if (!turn.grantedAt && (entry->contender.state == State::Holding || turn.ignoresOthersFrom)) {
            grant(lock, *entry, step);
        } else if (turn.grantedAt && entry->contender.state == State::Waiting &&
                   step.cause == Step::Cause::Unknown) {
            // A listing can show a semaphore's lease a moment before the gate node that makes it wait.
            turn.grantedAt.reset();
            ++lock.waiting;
            announce(lock, *entry, Change::Queued, step);
        }
    }
}

void TurnTracker::grant(TrackedLock& lock, TrackedTurn& entry, const Step& step)
{
    auto& contender = entry.contender;
    auto& turn = entry.turn;
    // Some dialects name only the holder.
    if (!contender.node->hasRecord &&
        std::ranges::any_of(contender.dialect->owner, &Dialect::OwnerStep::holderOnly))
        updateOwner(lock, entry, step);
    contender.holdingSince = step.at;
    contender.sawHandOver = !step.unseenSince && !turn.ignoresOthersFrom;
    turn.grantedAt = step.at;
    turn.sawGrant = contender.sawHandOver;
    if (step.unseenSince) {
        turn.grantedAt = std::max(localTime(contender.provenToHoldAt, step.at), turn.queuedAt);
        turn.sawGrant = contender.provenToHoldAt != 0 && contender.provenToHoldAt == contender.queuedAt;
        // It was seen to wait until the gap began, whatever damaged files seem to prove.
        if (entry.isAnnounced && turn.grantedAt < step.unseenSince) {
            turn.grantedAt = step.unseenSince;
            turn.sawGrant = false;
        }
    }
    if (entry.isAnnounced && step.unseenSince && *step.unseenSince < step.at)
        contender.seenWaitingUntil = *step.unseenSince;
    lock.attempts.noteGrant(turn);
    --lock.waiting;
    if (turn.mode == Mode::Exclusive)
        lock.downgrades.grantWriter(turn, step.at);
    announce(lock, entry, Change::Acquired, step);
}

void TurnTracker::announce(const TrackedLock& lock, TrackedTurn& entry, Change kind, const Step& step) const
{
    entry.isAnnounced = true;
    if (m_listener.onMove)
        m_listener.onMove(lock, entry, kind, step.at);
    if (m_listener.onChange)
        m_listener.onChange(changeOf(lock, entry, kind, step));
}

std::vector<LockChange> TurnTracker::presentContenders(Time at) const
{
    std::vector<LockChange> changes;
    for (const auto& lock : m_locks)
        for (const auto& entry : lock.second.queue)
            if (!entry.isSpent())
                changes.push_back(
                    changeOf(lock.second, entry, entry.turn.grantedAt ? Change::Acquired : Change::Queued, {at}));
    return changes;
}

bool TurnTracker::restoreHold(const Node& node, Time holdingSince, bool sawHandOver, std::int64_t provenToHoldAt)
{
    const auto found = m_places.find(&node);
    if (found == m_places.end() || found->entry->contender.holdingSince <= holdingSince)
        return false;
    auto& contender = found->entry->contender;
    auto& turn = found->entry->turn;
    contender.holdingSince = holdingSince;
    contender.sawHandOver = sawHandOver;
    contender.provenToHoldAt = provenToHoldAt;
    if (turn.grantedAt && !turn.sawGrant && holdingSince < turn.grantedAt) {
        turn.grantedAt = std::max(holdingSince, turn.queuedAt);
        turn.sawGrant = sawHandOver;
    }
    return true;
}

void TurnTracker::forgetLocks(Time emptyBefore, const std::function<bool(const std::string&)>& isWanted)
{
    const auto isIdle = [&](const TrackedLock* lock) {
        return lock->queue.empty() && lock->emptySince < emptyBefore;
    };
    for (auto& entry : m_namingNodes)
        std::erase_if(entry.second, isIdle);
    std::erase_if(m_namingNodes, [](const auto& entry) { return entry.second.empty(); });
    stopAwaitingLeases(emptyBefore);
    std::erase_if(m_locks, [&](const auto& entry) {
        if (!isIdle(&entry.second) || isWanted(entry.first))
            return false;
        m_lockOfFolder.erase(entry.second.ownFolder);
        return true;
    });
    m_placer->forgetGoneFolders();
}

void TurnTracker::forEachLockInUse(const std::function<void(const TrackedLock&)>& visit) const
{
    for (const auto& place : m_places)
        if (place.entry == place.lock->queue.begin())
            visit(*place.lock);
}

const TrackedTurn* TurnTracker::find(const Node& node) const
{
    const auto found = m_places.find(&node);
    return found == m_places.end() ? nullptr : &*found->entry;
}

} // namespace lockscope::analysis

#include "lockscope/analysis/turns/tracked_lock.h"

#include "lockscope/analysis/locks/ranking.h"

#include <algorithm>
#include <utility>

namespace lockscope::analysis {
namespace {

bool isOfOneFamily(const Contender& one, const Contender& other)
{
    return one.dialect == other.dialect || one.dialect->family == other.dialect->family;
}

} // namespace

TrackedLock::Queue::iterator TrackedLock::insert(Contender contender, Turn turn)
{
    using Part = Contender::Part;
    auto next = queue.end();
    if (contender.part == Part::Lease)
        next = std::ranges::find(queue, Part::Gate, [](const TrackedTurn& one) { return one.contender.part; });
    while (next != queue.begin() && placeInQueue(contender) < placeInQueue(std::prev(next)->contender))
        --next;
    const auto* ahead = next == queue.begin() ? nullptr : &*std::prev(next);
    const bool mustWait = ahead && !ahead->turn.grantedAt && isOfOneFamily(ahead->contender, contender) &&
                          ahead->contender.part == contender.part && contender.part != Part::Lease &&
                          contender.dialect->layout != Layout::Counted;
    contender.state = mustWait ? State::Waiting : State::Unknown;
    m_hasSeveralFamilies =
        !queue.empty() && (m_hasSeveralFamilies || !isOfOneFamily(queue.front().contender, contender));

    const auto entry = queue.insert(next, {std::move(contender), std::move(turn)});
    if (m_firstWaiter == queue.end() || placeInQueue(entry->contender) < placeInQueue(m_firstWaiter->contender))
        m_firstWaiter = entry;
    ++waiting;
    if (entry->contender.dialect->allowsDowngrade)
        downgrades.arrive(entry->turn, queue.front().turn);
    return entry;
}

TrackedTurn TrackedLock::remove(Queue::iterator entry)
{
    if (entry == m_firstWaiter)
        ++m_firstWaiter;
    if (!entry->turn.grantedAt && !entry->isSpent())
        --waiting;
    downgrades.depart(entry->turn);
    auto removed = std::move(*entry);
    queue.erase(entry);
    return removed;
}

void TrackedLock::noteEndOfHold(const Turn& turn, Time at)
{
    ++endedHolds;
    const auto length = at - *turn.grantedAt;
    if (length >= longestHold.length || queue.empty() || longestHold.endedAt < queue.front().turn.queuedAt)
        longestHold = {length, at};
}

/// The first and the last holder stand for all holders, however many readers there are.
void TrackedLock::fillFront(std::size_t length, LockView& front, std::vector<TrackedTurn*>& entries)
{
    entries.clear();
    auto next = queue.begin();
    if (length < queue.size() && m_firstWaiter != next && std::prev(m_firstWaiter) != next &&
        !std::prev(m_firstWaiter)->contender.blocksNobody) {
        entries.push_back(&*next);
        next = std::prev(m_firstWaiter);
    }
    for (; next != queue.end() && entries.size() < length; ++next)
        entries.push_back(&*next);
    front.contenders.clear();
    front.gateNodes.clear();
    front.flaws.clear();
    for (const auto* entry : entries)
        front.contenders.push_back(entry->contender);
}

void TrackedLock::rankFront(bool wholeQueue, LockView& front, std::vector<TrackedTurn*>& ranked)
{
    front.dialect = identity->dialect;
    front.certainty = identity->certainty;
    front.parentStat = folder->stat;
    while (m_firstWaiter != queue.end() && m_firstWaiter->turn.grantedAt)
        ++m_firstWaiter;
    // Nobody behind a waiter holds, unless it ignores that waiter or the tree does not say how many may hold.
    wholeQueue |= m_hasSeveralFamilies || identity->dialect->layout == Layout::Counted;
    // In a plain queue, nobody behind the first waiter can hold. Other locks need a longer look, because a client
    // can have two nodes there, or the names may be those of several locks.
    const bool isPlain =
        front.dialect->layout == Layout::Queue && !front.dialect->allowsDowngrade && !front.isAssumed();
    const std::size_t enough = isPlain ? 2 : 4;
    for (auto length = wholeQueue ? queue.size() : enough;; length *= 2) {
        fillFront(length, front, ranked);
        decideWhoHolds(front);
        if (ranked.back() == &queue.back() || front.contenders.back().state != State::Holding)
            break;
    }

    auto result = front.contenders.begin();
    Contender* newestLease = &ranked.front()->contender;
    for (auto* entry : ranked) {
        auto& contender = entry->contender;
        // Ranking leaves out a gate node that it takes to belong to the newest lease, and lets that lease wait.
        if (result == front.contenders.end() || result->node != contender.node) {
            contender.state = State::Waiting;
            // If the node is known to be another thread's, the lease holds.
            if (!entry->isPaired)
                newestLease->state = State::Holding;
            continue;
        }
        // If either node went unread, ranking cannot tell whether the newest lease is the first gate node's.
        auto* previous = std::exchange(newestLease, &contender);
        if (contender.part == Contender::Part::Gate && previous->part == Contender::Part::Lease &&
            previous->state == State::Unknown && (contender.node->isSkipped || previous->node->isSkipped))
            previous->state = entry->isPaired ? State::Waiting : State::Holding;
        contender.state = result->state;
        if (!entry->turn.grantedAt)
            contender.provenToHoldAt = result->provenToHoldAt;
        else if (contender.state == State::Waiting)
            m_firstWaiter = queue.begin();
        ++result;
    }
}

} // namespace lockscope::analysis

#pragma once

#include "lockscope/analysis/turns/downgrades.h"
#include "lockscope/analysis/turns/placer.h"

#include <list>

namespace lockscope::analysis {

/// A contender's node, with the turn that it stands for.
struct TrackedTurn {
    Contender contender;
    Turn turn;
    /// Tells turns apart. It stays the same when a semaphore's client moves from the gate to a lease.
    std::int64_t key = 0;
    bool isAnnounced = false;
    /// It is a gate node whose turn has moved on to a lease, or that lease.
    bool isPaired = false;

    [[nodiscard]] bool isSpent() const { return isPaired && contender.part == Contender::Part::Gate; }
};

/// One lock's queue as it moves. The work for one change does not grow with its length.
class TrackedLock {
public:
    using Queue = std::list<TrackedTurn>;

    explicit TrackedLock(std::size_t lockNumber) : number(lockNumber) {}
    TrackedLock(const TrackedLock&) = delete;

    /// The new entry is waiting if the one before it shows that, and is otherwise unknown until it is ranked.
    Queue::iterator insert(Contender contender, Turn turn);
    TrackedTurn remove(Queue::iterator entry);
    /// The holder has been removed already.
    void noteEndOfHold(const Turn& turn, Time at);
    /// Ranks as much of the queue as can hold, or all of it, as `front`. Lists the entries whose state it has
    /// set in `ranked`. The caller keeps both, so that their memory is used again.
    void rankFront(bool wholeQueue, LockView& front, std::vector<TrackedTurn*>& ranked);

    [[nodiscard]] bool hasSeveralFamilies() const { return m_hasSeveralFamilies; }

    const std::size_t number; ///< Counts the locks in the order in which they were found.
    std::shared_ptr<const LockIdentity> identity;
    Tree::FolderPointer folder;
    Queue queue; ///< In the order that `rank` gives.
    int waiting = 0;
    Time emptySince{};
    LockView::PastHold longestHold;
    Trend trend;
    Downgrades downgrades;
    Attempts attempts;
    /// The folder of the holders' nodes, if no other lock has nodes there.
    const Tree::Folder* ownFolder = nullptr;

    // What the current step has done to the lock.
    int endedHolds = 0;
    bool isTouched = false;
    bool needsRanking = false;

private:
    void fillFront(std::size_t length, LockView& front, std::vector<TrackedTurn*>& entries);

    Queue::iterator m_firstWaiter = queue.end(); ///< All before it have been granted.
    bool m_hasSeveralFamilies = false;
};

} // namespace lockscope::analysis

#pragma once

#include "lockscope/analysis/locks/session_names.h"
#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/analysis/turns/lock_change.h"
#include "lockscope/analysis/turns/tracked_lock.h"

#include <QHash>
#include <deque>

namespace lockscope::analysis {

/// When and why a tree was edited.
struct Step {
    enum class Cause : std::uint8_t {
        Unknown, ///< The source compares listings, and can miss short turns.
        Request,
        SessionClosed,
        SessionExpired,
        Watched, ///< A watch told of the edit in its turn, but not who made it.
    };

    Time at{};
    /// If set, the edits happened unseen at some time between this and `at`.
    std::optional<Time> unseenSince{};
    Cause cause = Cause::Unknown;
    zk::SessionId session = 0; ///< That made the request.
};

/// Follows the edits of a tree, and tells each client's turn at each lock.
class TurnTracker {
public:
    /// Any of these may be empty.
    struct Listener {
        std::function<void(LockChange)> onChange{};
        std::function<void(const TrackedLock&, const Turn&)> onTurnEnded{};
        /// Like `onChange` for a contender, but it copies nothing, and also tells of nodes that were not read.
        std::function<void(const TrackedLock&, const TrackedTurn&, LockChange::Kind, Time at)> onMove{};
        /// A time in which nothing is seen begins or ends.
        std::function<void(bool begins, Time at)> onGap{};
        /// The threshold of the locks that have no rule is set.
        std::function<void(Micros)> onLongHold{};
    };

    /// The tree and the clock must outlive it.
    TurnTracker(const Tree& tree, const ServerClock& clock, Listener listener);

    /// Places every node again. With no roots, all locks are followed.
    void configure(Rules rules, std::vector<std::string> roots, const Step& step);
    /// Takes in the tree's edits.
    void follow(const Step& step);
    /// Ends the holds whose deadlines pass until then.
    void passTime(Time at);
    /// Ends the turns that left a semaphore's gate before that time, and whose lease has not shown up.
    void stopAwaitingLeases(Time leftBefore);
    /// Takes over what an earlier observer knew about the start of a hold, if that is more.
    /// False if nothing was new.
    bool restoreHold(const Node& node, Time holdingSince, bool sawHandOver, std::int64_t provenToHoldAt);
    /// Forgets the locks that were empty by that time and are not wanted, so that one-off paths do not pile up.
    void forgetLocks(Time emptyBefore, const std::function<bool(const std::string&)>& isWanted);
    /// A change for each contender, as if all had just arrived.
    [[nodiscard]] std::vector<LockChange> presentContenders(Time at) const;

    [[nodiscard]] const std::unordered_map<std::string, TrackedLock>& locks() const { return m_locks; }
    void forEachLockInUse(const std::function<void(const TrackedLock&)>& visit) const;
    /// Null if the node is no contender.
    [[nodiscard]] const TrackedTurn* find(const Node& node) const;
    [[nodiscard]] Placer& placer() { return *m_placer; }
    [[nodiscard]] const Placer& placer() const { return *m_placer; }

    /// A caller that shows no trend clears this, and saves the work.
    bool countsTurns = true;
    SessionNames names;

private:
    struct Place {
        TrackedLock* lock = nullptr;
        TrackedLock::Queue::iterator entry{};
    };
    /// A gate node that has gone. The listing that has its lease may still come.
    struct LeftGate {
        TrackedLock* lock;
        TrackedTurn entry;
        Step step;
    };

    void apply(const Tree::Edit& edit, const Step& step);
    void placeAgain(const Tree::FolderPointer& folder, const Step& step);
    void arrive(const Tree::FolderPointer& folder, const NodePointer& node, const Step& step);
    void rewrite(const Tree::Edit& edit, const Step& step);
    /// Without `hadTurn`, the node has turned out to be no contender of that lock.
    void depart(const Node& node, const Step& step, bool hadTurn = true);
    void endTurn(const TrackedLock& lock, TrackedTurn& entry, const Step& step) const;
    void pairWithGate(TrackedLock& lock, TrackedTurn& arrival);
    void updateOwner(TrackedLock& lock, TrackedTurn& entry, const Step& step);
    void learnNameFrom(const Tree::Folder& folder, const Node& node);
    void updateOwnersNamedBy(const Node& node, const Step& step);

    void touch(TrackedLock& lock, bool needsRanking);
    void settle(const Step& step);
    void grantFront(TrackedLock& lock, const Step& step);
    void grant(TrackedLock& lock, TrackedTurn& entry, const Step& step);
    void announce(const TrackedLock& lock, TrackedTurn& entry, LockChange::Kind kind, const Step& step) const;
    [[nodiscard]] Time localTime(std::int64_t serverMilliseconds, Time at) const;

    const Tree& m_tree;
    const ServerClock& m_clock;
    const Listener m_listener;
    std::optional<Placer> m_placer;
    std::unordered_map<std::string, TrackedLock> m_locks;
    std::size_t m_locksFound = 0;
    QHash<const Node*, Place> m_places;
    std::unordered_map<const Tree::Folder*, TrackedLock*> m_lockOfFolder; ///< See `TrackedLock::ownFolder`.
    /// For each node that names the owner of another node, the locks of those others.
    std::map<std::string, std::set<TrackedLock*>, std::less<>> m_namingNodes;
    std::multimap<std::int64_t, NodePointer> m_deadlines;
    std::deque<LeftGate> m_leftGates;

    // These last for one step, and are members only to keep their memory.
    std::vector<TrackedLock*> m_touched;
    std::vector<const Node*> m_arrivals;
    std::unordered_set<zk::SessionId> m_newlyNamed;
    std::vector<const Tree::Edit*> m_added;
    std::vector<TrackedTurn*> m_ranked;
    LockView m_front;
};

} // namespace lockscope::analysis

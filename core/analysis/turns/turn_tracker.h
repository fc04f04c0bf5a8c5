#pragma once

#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/analysis/turns/lock_change.h"
#include "lockscope/analysis/turns/placer.h"

#include <list>

namespace lockscope::analysis {

/// When and why a tree was edited.
struct Step {
    enum class Cause : std::uint8_t { Unknown, Request, SessionClosed, SessionExpired };

    Time at{};
    /// If set, the edits happened unseen at some time between this and `at`.
    std::optional<Time> unseenSince{};
    Cause cause = Cause::Unknown;
    zk::SessionId session = 0; ///< That made the request.
};

/// Follows the edits of a tree, and tells each client's turn at each lock. The work for one edit does not grow
/// with the length of a queue, because only its front is ranked.
class TurnTracker {
public:
    struct Entry {
        Contender contender;
        Turn turn;
        bool isAnnounced = false;
        /// A semaphore's gate node whose turn has moved on to its lease.
        bool isSpent = false;
        bool mayBeDowngrade = false;
    };
    struct Lock {
        std::size_t number = 0; ///< Counts the locks in the order in which they were found.
        std::shared_ptr<const LockIdentity> identity{};
        std::list<Entry> queue{}; ///< In the order that `rank` gives.
        int waiting = 0;
        Time emptySince{};

        std::weak_ptr<const Tree::Folder> folder{};
        /// Sessions that have had two contenders here at once, and so have several threads.
        std::set<zk::SessionId> sharedSessions{};
        bool hasSeveralFamilies = false;
        bool isUnsettled = false;
    };
    using Listener = std::function<void(const Lock&, const Entry&, LockChange::Kind, const Step&)>;

    /// The tree and the clock must outlive it.
    TurnTracker(const Tree& tree, const ServerClock& clock, Listener listener);

    /// Places every node again. With no roots, all locks are followed.
    void configure(Rules rules, std::vector<std::string> roots, const Step& step);
    /// Takes in the tree's edits.
    void follow(const Step& step);
    /// Ends the holds whose deadlines pass until then.
    void passTime(Time at);
    /// Says since when a holder has held, if that is known from elsewhere.
    void restoreGrant(const Node& node, Time grantedAt, bool sawGrant);

    [[nodiscard]] const std::map<std::string, Lock, std::less<>>& locks() const { return m_locks; }
    /// Null if the node is no contender.
    [[nodiscard]] const Turn* turnOf(const Node& node) const;
    [[nodiscard]] Placer& placer() { return *m_placer; }
    [[nodiscard]] const Placer& placer() const { return *m_placer; }

private:
    using EntryIterator = std::list<Entry>::iterator;
    struct Place {
        Lock* lock;
        EntryIterator entry;
    };

    void apply(const Tree::Edit& edit, const Step& step);
    void placeAgain(const Tree::FolderPointer& folder, const Step& step);
    void arrive(const Tree::FolderPointer& folder, const NodePointer& node, const Step& step);
    void rewrite(const Tree::Edit& edit, const Step& step);
    void depart(const Node& node, const Step& step);
    /// Removes a contender whose node turned out to be something else. It has no turn.
    void retract(const Node& node);
    void takeOverGate(Lock& lock, Entry& lease);
    void noteDowngrade(Lock& lock, Entry& arrival);
    bool updateOwner(Entry& entry) const;

    void unsettle(Lock& lock);
    void settleAll(const Step& step);
    void rankFront(Lock& lock, const Step& step);
    void grant(Lock& lock, Entry& entry, std::int64_t provenToHoldAt, const Step& step);
    [[nodiscard]] Time localTime(std::int64_t serverMilliseconds, Time at) const;

    const Tree& m_tree;
    const ServerClock& m_clock;
    const Listener m_listener;
    std::optional<Placer> m_placer;
    std::map<std::string, Lock, std::less<>> m_locks;
    std::unordered_map<const Node*, Place> m_places;
    std::vector<Lock*> m_unsettled;
    std::vector<const Node*> m_arrivals;
    std::multimap<std::int64_t, NodePointer> m_deadlines;
    // These two are kept for their capacity.
    std::vector<const Tree::Edit*> m_added;
    LockView m_front;
};

} // namespace lockscope::analysis

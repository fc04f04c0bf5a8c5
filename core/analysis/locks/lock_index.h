#pragma once

#include "lockscope/analysis/locks/families.h"
#include "lockscope/analysis/locks/non_locks.h"
#include "lockscope/analysis/locks/reader.h"
#include "lockscope/analysis/turns/turn_tracker.h"

#include <set>

namespace lockscope::analysis {

/// Keeps a view of each lock in a tree. It reads a directory again only after an edit, and only when it is asked
/// to. What the nodes cannot show, such as since when a holder has held, comes from the turns.
class LockIndex {
public:
    /// What the latest readings used, apart from the directories below the roots.
    struct Needs {
        /// Directories outside the roots that a lock refers to. A live source should read them too.
        std::vector<std::string> directories;
        std::vector<std::string> changingNodes; ///< See `Reading`.
        std::vector<NodePointer> readNodes;     ///< See `Reading`.
    };

    /// All three must outlive it.
    LockIndex(const Tree& tree, const ServerClock& clock, TurnTracker& turns)
        : m_tree(tree), m_clock(clock), m_turns(turns)
    {
    }

    /// Notes which directories the tree's edits concern.
    void noteEdits();
    /// Has every directory read again, by the rules and the roots that the turns now have.
    void noteSettings();
    /// Reads what has changed, or has a deadline that has passed.
    void refresh(Time at);
    /// Rises whenever something is read.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }
    /// As of the last refresh, and without findings.
    [[nodiscard]] Snapshot snapshot(Time at) const;
    /// Only the locks in these folders, freshly read. It is for a caller that never refreshes, and saves that
    /// work.
    [[nodiscard]] Snapshot readOnly(const std::set<std::string>& folders, Time at);
    [[nodiscard]] bool hasLock(std::string_view path) const { return m_locks.contains(path); }

    /// They add up from one `noteEdits` to the next.
    Needs needs;

private:
    template <class Value>
    using ByPath = std::map<std::string, Value, std::less<>>;

    /// What the last reading of one directory used and gave.
    struct Source {
        std::vector<std::string> lookedUp;
        std::vector<std::string> locks;
        int unrecognised = 0;
        /// The sessions of the contenders whose own nodes name them poorly.
        std::vector<zk::SessionId> poorlyNamed;
    };
    struct Entry {
        LockPointer lock;
        int sources = 0; ///< A semaphore is found from two directories.
    };

    void markOutdated(const std::string& path);
    void markAllOutdated();
    void markRenamedOutdated();
    Reading read(const std::string& path, Time at, std::vector<std::string>& lookedUp);
    void readAgain(const std::string& path, Time at);
    void keepKnownLockAsFree(const std::string& path, Reading& reading) const;
    void addWhatWasSeen(LockView& lock, Time at) const;
    void replaceSource(const std::string& path, Source source);
    [[nodiscard]] const std::string* rootAbove(std::string_view path) const;
    [[nodiscard]] bool isWanted(const LockView& lock, std::string_view directory);
    [[nodiscard]] const Rules& rules() const { return m_turns.placer().rules(); }

    const Tree& m_tree;
    const ServerClock& m_clock;
    TurnTracker& m_turns;
    std::vector<std::string> m_roots; ///< Only locks at or below them are listed. With no roots, all locks are.
    bool m_isAllOutdated = true;
    std::set<std::string> m_outdated;
    ByPath<Source> m_sources;
    ByPath<std::set<std::string>> m_dependents; ///< For each directory, those whose readings looked it up.
    ByPath<Entry> m_locks;
    std::set<std::string, std::less<>> m_locksOfNamedNodes;
    ByPath<std::int64_t> m_deadlines;
    ByPath<std::set<std::string>> m_emptyParentsByRoot;
    NonLockIndex m_nonLocks;
    Families m_families;
    std::shared_ptr<const Families> m_knownFamilies = std::make_shared<const Families>();
    int m_unrecognised = 0;
    std::uint64_t m_revision = 0;
};

} // namespace lockscope::analysis

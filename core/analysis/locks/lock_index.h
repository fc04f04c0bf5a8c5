#pragma once

#include "lockscope/analysis/locks/reader.h"
#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/analysis/turns/lock_change.h"

#include <set>

namespace lockscope::analysis {

struct DirectoryUpdate {
    std::string path;
    DirectoryPointer directory; ///< Null if it is gone.
    Time at{};
    bool live = false; ///< A watch reported it, so it has only just happened.
};

/// Keeps the locks of a changing tree. It does no I/O, so a live ensemble, a recording and a search all use it.
class LockIndex {
public:
    /// What follows from reading some directories again.
    struct Result {
        std::vector<LockChange> changes;
        /// Directories outside the roots that a lock refers to. The caller should read and store them too.
        std::vector<std::string> neededDirectories;
        std::vector<std::string> changingNodes;
        std::vector<NodePointer> readNodes; ///< See `Reading`.
    };

    /// Records the directory. The locks show it after the next `refresh` of its path or of a companion.
    void store(const DirectoryUpdate& update);
    Result refresh(const std::string& path, Time at, bool live);
    Result apply(const DirectoryUpdate& update);

    /// The paths that the user named. Only locks at or below them are listed. With no roots, all locks are.
    Result setRoots(std::vector<std::string> roots, Time at);
    Result setRules(Rules rules, Time at);
    /// Frees the locks whose deadlines have passed.
    Result passTime(Time at);
    [[nodiscard]] bool hasPassedDeadline(Time at) const;

    [[nodiscard]] ServerClock& clock() { return m_clock; }
    /// Without findings.
    [[nodiscard]] Snapshot snapshot(Time at) const;
    [[nodiscard]] LockPointer lockAt(std::string_view path) const;
    [[nodiscard]] DirectoryPointer directoryAt(std::string_view path) const;
    /// Directories that change together with this one. See `companionsOf`.
    [[nodiscard]] std::vector<std::string> companions(std::string_view path) const;
    [[nodiscard]] const auto& directories() const { return m_directories; }
    [[nodiscard]] const Rules& rules() const { return m_rules; }
    [[nodiscard]] const std::vector<std::string>& roots() const { return m_roots; }

private:
    template <class Value>
    using ByPath = std::map<std::string, Value, std::less<>>;

    /// What the last reading of one directory used and gave.
    struct Source {
        std::vector<std::string> lookedUp;
        std::vector<std::string> locks;
        int unrecognised = 0;
    };
    struct Entry {
        LockPointer lock;
        int sources = 0; ///< A semaphore is found from two directories.
    };

    Result readAll(Time at);
    void readAgain(const std::string& path, Time at, bool live, Result& result);
    void keepKnownLockAsFree(const std::string& path, Reading& reading) const;
    void replaceSource(const std::string& path, Source source, Time at, bool live, Result& result);
    void noteEmptyParent(const std::string& path, bool isEmptyParent);
    [[nodiscard]] const std::string* rootAbove(std::string_view path) const;
    [[nodiscard]] bool isWanted(const LockView& lock, std::string_view directory);

    Rules m_rules;
    std::vector<std::string> m_roots;
    ByPath<DirectoryPointer> m_directories;
    ByPath<Source> m_sources;
    ByPath<std::set<std::string>> m_dependents; ///< For each directory, those whose readings looked it up.
    ByPath<Entry> m_locks;
    std::set<std::string, std::less<>> m_locksOfNamedNodes;
    ByPath<std::int64_t> m_deadlines;
    ByPath<std::set<std::string>> m_emptyParentsByRoot;
    int m_unrecognised = 0;
    ServerClock m_clock;
};

} // namespace lockscope::analysis

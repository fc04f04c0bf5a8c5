#pragma once

#include "lockscope/analysis/contention/book.h"
#include "lockscope/analysis/locks/families.h"
#include "lockscope/analysis/locks/snapshot.h"

#include <mutex>
#include <unordered_map>

namespace lockscope::monitor {

/// The figures of one lock, or of a group of them.
struct Series {
    std::string label;
    std::int64_t holders = 0;
    std::int64_t waiters = 0;
    Micros longestHold{};
    Micros oldestWait{};
    std::int64_t turns = 0;
    std::int64_t gaveUp = 0;
    Micros waited{};
    Micros held{};
    std::map<analysis::FindingKind, int> findings{};
    int locks = 0;
    int locksThatHideWaiters = 0;

    [[nodiscard]] bool hidesWaiters() const { return locks > 0 && locksThatHideWaiters == locks; }
    void add(const analysis::LockView& lock, const analysis::Snapshot& snapshot, Time at);
};

/// Counts the locks' moves, and sums the locks up into a bounded number of series. Any thread may call it.
class SeriesKeeper {
public:
    static constexpr std::size_t defaultMaxPaths = 2000;

    SeriesKeeper(const std::vector<std::string>& roots, std::size_t maxPaths)
        : m_roots(roots.begin(), roots.end()), m_maxPaths(maxPaths)
    {
    }

    /// For `Ledger::Options::onEntry`.
    void count(const analysis::contention::Entry& entry, const analysis::contention::Book& book);
    /// Forgets the counters of locks that have gone, if there are too many.
    void forgetGoneLocks(const analysis::Snapshot& snapshot);
    /// Waits and holds that still last are counted up to `seenUntil`.
    [[nodiscard]] std::vector<Series> seriesOf(const analysis::Snapshot& snapshot, Time seenUntil);
    [[nodiscard]] std::size_t maxPaths() const { return m_maxPaths; }

private:
    /// A sum of durations that grows by itself, because some of them still last. Its times leave the gaps out.
    struct RunningSum {
        [[nodiscard]] Micros at(Micros time) const { return offset + time * lasting; }

        std::int64_t lasting = 0;
        Micros offset{};
    };
    /// The counters of several locks are the sums of their fields, so a scrape has no lock to bring up to date.
    struct Counters {
        void add(const Counters& more);

        std::int64_t turns = 0;
        std::int64_t gaveUp = 0;
        RunningSum waited{};
        RunningSum held{};
    };

    /// A family's or a group's path, with its counters.
    using Sum = std::pair<const std::string, Counters>;
    struct KnownLock {
        Counters counters;
        Sum* group = nullptr;  ///< Null until it is confirmed.
        Sum* family = nullptr; ///< Null unless it belongs to a family that has series.
        int waiting = 0;
        int holding = 0;
    };

    /// A semaphore's gate looks like a lock for a moment. So a path joins its group and its family only once a
    /// turn has ended there, or a snapshot has it.
    KnownLock& confirmed(const std::string& path);
    void regroupFamilies();
    static void add(KnownLock& lock, const Counters& more);
    void advanceTo(Time at);
    /// Adding this makes that many more durations last from now on, or fewer if the number is negative.
    [[nodiscard]] RunningSum beginningNow(std::int64_t more) const { return {more, -m_seenTime * more}; }
    /// The label under which a lock is summed when there are too many.
    [[nodiscard]] std::string groupOf(std::string_view path) const;

    const std::set<std::string, std::less<>> m_roots;
    const std::size_t m_maxPaths;
    std::mutex m_mutex;
    bool m_isInGap = false;
    std::optional<Time> m_countedUntil;
    Micros m_seenTime{};
    std::unordered_map<std::string, KnownLock> m_locks;
    std::map<std::string, Counters> m_countersByGroup;
    /// It also hears of the locks that came and went between two snapshots.
    analysis::Families m_families;
    std::map<std::string, Counters> m_countersByFamily;
};

/// Text from a node, escaped to stand between the quotes of a label.
std::string labelOf(std::string_view path);

} // namespace lockscope::monitor

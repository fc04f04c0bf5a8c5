#pragma once

#include "lockscope/analysis/contention/book.h"
#include "lockscope/analysis/locks/families.h"
#include "lockscope/analysis/locks/snapshot.h"

#include <mutex>
#include <unordered_map>

namespace lockscope::monitor {

/// Turns snapshots into Prometheus's text format, with a bounded number of series. Any thread may call it.
class Metrics {
public:
    static constexpr std::size_t defaultMaxPaths = 2000;

    Metrics(const std::vector<std::string>& roots, std::size_t maxPaths)
        : m_roots(roots.begin(), roots.end()), m_maxPaths(maxPaths)
    {
    }

    /// For `Ledger::Options::onEntry`.
    void count(const analysis::contention::Entry& entry, const analysis::contention::Book& book);
    /// Forgets the counters of locks that have gone, if there are too many.
    void forgetGoneLocks(const analysis::Snapshot& snapshot);
    /// Of a snapshot that is not current, it says only that, and whether the ensemble is down. Waits and holds
    /// that still last are counted up to `seenUntil`.
    [[nodiscard]] std::string text(const analysis::Snapshot& snapshot, Time seenUntil);

private:
    struct Series;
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
    /// The label under which a lock is summed when there are too many.
    [[nodiscard]] std::string groupOf(std::string_view path) const;
    [[nodiscard]] std::vector<Series> seriesOf(const analysis::Snapshot& snapshot, Time seenUntil);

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

/// A metric that has no labels, with its help.
std::string gaugeText(std::string_view name, std::string_view help, double value);

} // namespace lockscope::monitor

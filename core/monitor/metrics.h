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

    explicit Metrics(std::size_t maxPaths) : m_maxPaths(maxPaths) {}

    /// For `MonitorOptions::onHoldsEnded`.
    void count(const std::string& path, double holds);
    /// Adds the waiting and the holding of a book that has not been counted before.
    void count(const analysis::contention::Book& book);
    /// Takes the watched roots, and forgets the counters of locks that have gone if there are too many.
    void follow(const analysis::Snapshot& snapshot, std::vector<std::string> roots);
    /// Of a snapshot that is not current, it says only that, and whether the ensemble is down.
    [[nodiscard]] std::string text(const analysis::Snapshot& snapshot);

private:
    struct Series;
    struct Counters {
        void add(const Counters& more);

        double turns = 0;
        double waitSeconds = 0;
        double heldSeconds = 0;
        double gaveUp = 0;
    };

    struct KnownLock {
        Counters counters;
        /// Working a family out is too slow to repeat for each lock at each scrape.
        const std::string* family = nullptr;
        int familiesRevision = 0;
    };

    void add(const std::string& path, const Counters& more);

    /// The label under which a lock is summed when there are too many.
    [[nodiscard]] std::string groupOf(std::string_view path) const;
    KnownLock& known(const std::string& path);
    /// Null unless the lock belongs to a family that has series.
    const std::string* familyOf(const std::string& path, KnownLock& lock) const;
    [[nodiscard]] std::vector<Series> seriesOf(const analysis::Snapshot& snapshot);

    const std::size_t m_maxPaths;
    std::mutex m_mutex;
    std::set<std::string, std::less<>> m_roots;
    std::unordered_map<std::string, KnownLock> m_locks;
    std::map<std::string, Counters> m_countersByGroup;
    /// It also hears of the locks that came and went between two snapshots.
    analysis::Families m_families;
    std::map<std::string, Counters> m_countersByFamily;
};

/// A metric that has no labels, with its help.
std::string gaugeText(std::string_view name, std::string_view help, double value);

} // namespace lockscope::monitor

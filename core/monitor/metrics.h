#pragma once

#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/analysis/turns/lock_change.h"

#include <unordered_map>

namespace lockscope::monitor {

/// Turns snapshots into Prometheus's text format, with a bounded number of series. Any thread may call it.
class Metrics {
public:
    static constexpr std::size_t defaultMaxPaths = 2000;

    explicit Metrics(std::size_t maxPaths) : m_maxPaths(maxPaths) {}

    /// Counts the turns since the last call. The counters must only rise, although locks come and go.
    void follow(const analysis::Snapshot& snapshot, const std::deque<analysis::LockChange>& changes,
                std::vector<std::string> roots);
    /// Of a snapshot that is not current, it says only that.
    [[nodiscard]] std::string text(const analysis::Snapshot& snapshot, bool countsMissingPaths = true) const;

private:
    struct Counter {
        double total = 0;
        double inTrend = 0;
        std::uint64_t seenInRound = 0;
    };
    struct Series;

    /// The label under which a lock is summed when there are too many.
    [[nodiscard]] std::string groupOf(std::string_view path) const;
    void count(const std::string& path, double turns);
    [[nodiscard]] std::vector<Series> seriesOf(const analysis::Snapshot& snapshot) const;

    const std::size_t m_maxPaths;
    mutable std::mutex m_mutex;
    std::set<std::string, std::less<>> m_roots;
    std::unordered_map<std::string, Counter> m_turns;
    std::map<std::string, double> m_turnsByGroup;
    std::uint64_t m_round = 0;
};

/// A metric that has no labels, with its help.
std::string gaugeText(std::string_view name, std::string_view help, double value);

} // namespace lockscope::monitor

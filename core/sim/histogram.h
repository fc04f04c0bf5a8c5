#pragma once

#include "lockscope/base/times.h"

#include <array>

namespace lockscope::sim {

/// Durations in buckets about 4% wide, so that a run of any length takes the same memory.
class Histogram {
public:
    static constexpr int bucketsPerDoubling = 16;
    static constexpr int bucketCount = 40 * bucketsPerDoubling;

    void add(Micros duration);
    [[nodiscard]] std::int64_t count() const { return m_count; }
    [[nodiscard]] Micros longest() const { return m_longest; }
    /// `share` is from 0 to 1.
    [[nodiscard]] Micros percentile(double share) const;
    [[nodiscard]] std::int64_t countIn(int bucket) const { return m_buckets.at(static_cast<std::size_t>(bucket)); }
    static Micros middleOf(int bucket);

private:
    std::array<std::int64_t, bucketCount> m_buckets{};
    std::int64_t m_count = 0;
    Micros m_longest{};
};

} // namespace lockscope::sim

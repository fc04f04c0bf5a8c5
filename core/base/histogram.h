#pragma once

#include "lockscope/base/times.h"

#include <vector>

namespace lockscope {

/// Durations in buckets about 4% wide, so that any number of them takes little memory.
class Histogram {
public:
    static constexpr int bucketsPerDoubling = 16;
    static constexpr int bucketCount = 48 * bucketsPerDoubling;

    void add(Micros duration);
    void add(const Histogram& other);
    [[nodiscard]] std::int64_t count() const { return m_count; }
    [[nodiscard]] Micros longest() const { return m_longest; }
    /// `share` is from 0 to 1.
    [[nodiscard]] Micros percentile(double share) const;
    [[nodiscard]] std::int64_t countIn(int bucket) const;
    static Micros middleOf(int bucket);

private:
    void addToRange(int bucket, std::uint32_t count);

    /// Durations of 0 are common beside long ones, so the first bucket is apart from the range of those in use.
    std::int64_t m_inFirstBucket = 0;
    int m_rangeStart = 0;
    std::vector<std::uint32_t> m_range;
    std::int64_t m_count = 0;
    Micros m_longest{};
};

} // namespace lockscope

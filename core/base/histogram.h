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
    [[nodiscard]] std::int64_t count() const { return m_count; }
    [[nodiscard]] Micros longest() const { return m_longest; }
    /// `share` is from 0 to 1.
    [[nodiscard]] Micros percentile(double share) const;
    [[nodiscard]] std::int64_t countIn(int bucket) const;
    static Micros middleOf(int bucket);

private:
    struct Bucket {
        int number;
        std::int64_t count;
    };

    std::vector<Bucket> m_buckets; ///< Those in use, in order.
    std::int64_t m_count = 0;
    Micros m_longest{};
};

} // namespace lockscope

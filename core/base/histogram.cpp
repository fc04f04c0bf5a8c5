#include "lockscope/base/histogram.h"

#include <algorithm>
#include <cmath>

namespace lockscope {

void Histogram::add(Micros duration)
{
    const auto exact = std::log2(std::max(1.0, static_cast<double>(duration.count()))) * bucketsPerDoubling;
    const auto number = std::min(static_cast<int>(exact), bucketCount - 1);
    auto bucket = std::ranges::lower_bound(m_buckets, number, {}, &Bucket::number);
    if (bucket == m_buckets.end() || bucket->number != number)
        bucket = m_buckets.insert(bucket, {number, 0});
    ++bucket->count;
    ++m_count;
    m_longest = std::max(m_longest, duration);
}

std::int64_t Histogram::countIn(int number) const
{
    const auto bucket = std::ranges::lower_bound(m_buckets, number, {}, &Bucket::number);
    return bucket != m_buckets.end() && bucket->number == number ? bucket->count : 0;
}

Micros Histogram::percentile(double share) const
{
    const auto rank = static_cast<std::int64_t>(std::ceil(share * static_cast<double>(m_count)));
    std::int64_t seen = 0;
    for (const auto& bucket : m_buckets)
        if (seen += bucket.count; rank < m_count && seen >= rank)
            return bucket.number == 0 ? Micros(0) : std::min(middleOf(bucket.number), m_longest);
    return m_longest;
}

Micros Histogram::middleOf(int bucket)
{
    return Micros(std::llround(std::exp2((bucket + 0.5) / bucketsPerDoubling)));
}

} // namespace lockscope

#include "lockscope/sim/histogram.h"

#include <algorithm>
#include <cmath>

namespace lockscope::sim {

void Histogram::add(Micros duration)
{
    const auto bucket = std::log2(std::max(1.0, static_cast<double>(duration.count()))) * bucketsPerDoubling;
    ++m_buckets.at(std::min<std::size_t>(static_cast<std::size_t>(bucket), bucketCount - 1));
    ++m_count;
    m_longest = std::max(m_longest, duration);
}

Micros Histogram::percentile(double share) const
{
    const auto rank = static_cast<std::int64_t>(std::ceil(share * static_cast<double>(m_count)));
    std::int64_t seen = 0;
    for (int bucket = 0; bucket < bucketCount && rank < m_count; ++bucket)
        if (seen += countIn(bucket); seen >= std::max<std::int64_t>(rank, 1))
            return std::min(middleOf(bucket), m_longest);
    return m_longest;
}

Micros Histogram::middleOf(int bucket)
{
    return Micros(std::llround(std::exp2((bucket + 0.5) / bucketsPerDoubling)));
}

} // namespace lockscope::sim

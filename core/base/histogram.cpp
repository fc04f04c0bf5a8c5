#include "lockscope/base/histogram.h"

#include <algorithm>
#include <cmath>

namespace lockscope {

void Histogram::add(Micros duration)
{
    const auto exact = std::log2(std::max(1.0, static_cast<double>(duration.count()))) * bucketsPerDoubling;
    const auto bucket = std::min(static_cast<int>(exact), bucketCount - 1);
    ++m_count;
    m_longest = std::max(m_longest, duration);
    if (bucket == 0)
        ++m_inFirstBucket;
    else
        addToRange(bucket, 1);
}

void Histogram::add(const Histogram& other)
{
    m_count += other.m_count;
    m_longest = std::max(m_longest, other.m_longest);
    m_inFirstBucket += other.m_inFirstBucket;
    int bucket = other.m_rangeStart;
    for (const auto count : other.m_range)
        addToRange(bucket++, count);
}

void Histogram::addToRange(int bucket, std::uint32_t count)
{
    if (m_range.empty())
        m_rangeStart = bucket;
    if (bucket < m_rangeStart) {
        m_range.insert(m_range.begin(), static_cast<std::size_t>(m_rangeStart - bucket), 0);
        m_rangeStart = bucket;
    }
    const auto index = static_cast<std::size_t>(bucket - m_rangeStart);
    if (index >= m_range.size())
        m_range.resize(index + 1);
    m_range[index] += count;
}

std::int64_t Histogram::countIn(int bucket) const
{
    const auto index = static_cast<std::size_t>(bucket - m_rangeStart);
    if (bucket == 0)
        return m_inFirstBucket;
    return index < m_range.size() ? m_range[index] : 0;
}

Micros Histogram::percentile(double share) const
{
    const auto rank = static_cast<std::int64_t>(std::ceil(share * static_cast<double>(m_count)));
    if (rank >= m_count)
        return m_longest;
    auto seen = m_inFirstBucket;
    if (seen > 0 && seen >= rank)
        return {};
    for (int bucket = m_rangeStart; bucket < bucketCount; ++bucket) {
        seen += countIn(bucket);
        if (seen >= rank)
            return std::min(middleOf(bucket), m_longest);
    }
    return m_longest;
}

Micros Histogram::middleOf(int bucket)
{
    return Micros(std::llround(std::exp2((bucket + 0.5) / bucketsPerDoubling)));
}

} // namespace lockscope

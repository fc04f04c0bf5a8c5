#include "lockscope/base/histogram.h"

#include <algorithm>
#include <cmath>

namespace lockscope {

void Histogram::add(Micros duration)
{
    const auto exact = std::log2(std::max(1.0, static_cast<double>(duration.count()))) * bucketsPerDoubling;
    const auto number = std::min(static_cast<int>(exact), bucketCount - 1);
    ++m_count;
    m_longest = std::max(m_longest, duration);
    if (number == 0)
        ++m_inFirstBucket;
    else
        addToRange(number, 1);
}

void Histogram::add(const Histogram& other)
{
    m_count += other.m_count;
    m_longest = std::max(m_longest, other.m_longest);
    m_inFirstBucket += other.m_inFirstBucket;
    int number = other.m_rangeStart;
    for (const auto count : other.m_range)
        addToRange(number++, count);
}

void Histogram::addToRange(int number, std::uint32_t count)
{
    if (m_range.empty())
        m_rangeStart = number;
    if (number < m_rangeStart) {
        m_range.insert(m_range.begin(), static_cast<std::size_t>(m_rangeStart - number), 0);
        m_rangeStart = number;
    }
    const auto index = static_cast<std::size_t>(number - m_rangeStart);
    if (index >= m_range.size())
        m_range.resize(index + 1);
    m_range[index] += count;
}

std::int64_t Histogram::countIn(int number) const
{
    const auto index = static_cast<std::size_t>(number - m_rangeStart);
    if (number == 0)
        return m_inFirstBucket;
    return index < m_range.size() ? m_range[index] : 0;
}

Micros Histogram::percentile(double share) const
{
    const auto rank = static_cast<std::int64_t>(std::ceil(share * static_cast<double>(m_count)));
    auto seen = m_inFirstBucket;
    if (rank < m_count && seen > 0 && seen >= rank)
        return {};
    for (int number = m_rangeStart; rank < m_count && number < bucketCount; ++number)
        if (seen += countIn(number); seen >= rank)
            return std::min(middleOf(number), m_longest);
    return m_longest;
}

Micros Histogram::middleOf(int bucket)
{
    return Micros(std::llround(std::exp2((bucket + 0.5) / bucketsPerDoubling)));
}

} // namespace lockscope

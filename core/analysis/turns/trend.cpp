#include "lockscope/analysis/turns/trend.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using namespace std::chrono_literals;

constexpr auto sampleEvery = 2s;
constexpr auto rateWindow = 10s;

} // namespace

void Trend::record(Time at, double newTurns, int waiting)
{
    const auto total = turns() + newTurns;
    if (m_samples.size() > 1 && m_samples.back().at / sampleEvery == at / sampleEvery)
        m_samples.pop_back();
    m_samples.push_back({at, total, waiting});
    // One sample from before the window stays, to give the length at its start.
    while (m_samples.size() > 1 && m_samples[1].at < at - window)
        m_samples.erase(m_samples.begin());
}

double Trend::turnsPerSecond(Time at) const
{
    const auto firstInside = std::ranges::upper_bound(m_samples, at - rateWindow, {}, &Sample::at);
    if (firstInside == m_samples.end())
        return 0;
    const auto& first = firstInside == m_samples.begin() ? *firstInside : *std::prev(firstInside);
    const auto& last = m_samples.back();
    // A busy lock is read in steps, and the times of those steps then give the exact rate.
    const auto from = firstInside->at - first.at <= 2 * sampleEvery ? first.at : at - rateWindow;
    const auto to = at - last.at <= sampleEvery ? last.at : at;
    return (last.turns - first.turns) / std::chrono::duration<double>(std::max<Micros>(to - from, 1s)).count();
}

std::vector<int> Trend::queueLengths(Time at, int count) const
{
    std::vector<int> lengths;
    for (int stepsBack = count - 1; stepsBack >= 0; --stepsBack) {
        const auto next =
            std::ranges::upper_bound(m_samples, at - Micros(window) * stepsBack / count, {}, &Sample::at);
        lengths.push_back(next == m_samples.begin() ? -1 : std::prev(next)->waiting);
    }
    return lengths;
}

} // namespace lockscope::analysis

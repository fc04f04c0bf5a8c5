#include "lockscope/analysis/turns/trend.h"

#include "lockscope/analysis/locks/lock_view.h"
#include "lockscope/locks/machine_types.h"
#include "lockscope/locks/scheme.h"
#include "lockscope/locks/witness.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using namespace std::chrono_literals;

constexpr auto sampleEvery = 2s;
constexpr auto rateWindow = 10s;

std::int64_t deletesUnder(const zk::Stat& parent)
{
    return std::int64_t{locks::createsUnder(parent)} - parent.numChildren;
}

/// Our own library creates and deletes one more node in the release of a single node, and of a long mutex queue.
int nodesPerTurn(const LockView& lock, const Contender& holder)
{
    const bool signalsHandOver = lock.waiting > locks::Attempt().longQueue && !lock.isSemaphore() &&
                                 locks::mutexScheme.place(holder.node->name());
    return lock.dialect->layout == Layout::Node || signalsHandOver ? 2 : 1;
}

/// The parent's counter sees every turn, however short. It also counts waiters that gave up, so it is not used
/// while one client holds all along. Nor is it used for a folder that several locks share.
double turnsBetween(const LockView& before, const LockView& after, int nodesPerTurn)
{
    const auto* was = before.firstHolder();
    const auto* now = after.firstHolder();
    const bool isSameHold = was && now && was->node->isSameNodeAs(*now->node) && was->queuedAt == now->queuedAt;
    if (isSameHold && was->mode == Mode::Exclusive && !after.isSemaphore())
        return 0;
    const auto& sample = now ? now : was;
    if (sample && !after.isSemaphore() && zk::parentPath(sample->node->path) != after.path)
        return was && !isSameHold ? 1 : 0;
    const auto earlier = before.parentStat.czxid == after.parentStat.czxid ? deletesUnder(before.parentStat) : 0;
    return static_cast<double>(std::max<std::int64_t>(0, deletesUnder(after.parentStat) - earlier)) / nodesPerTurn;
}

} // namespace

Trend Trend::continued(const LockView* before, const LockView& after, Time at, bool live)
{
    auto trend = before ? before->trend : Trend();
    if (const auto* holder = after.firstHolder(); holder && holder->node->hasStat())
        trend.m_nodesPerTurn = holder->node->hasRecord ? nodesPerTurn(after, *holder) : 1;
    const bool canCount = live && !trend.m_samples.empty();
    trend.record(at, trend.turns() + (canCount ? turnsBetween(*before, after, trend.m_nodesPerTurn) : 0),
                 after.waiting);
    return trend;
}

void Trend::record(Time at, double turns, int waiting)
{
    if (m_samples.size() > 1 && m_samples.back().at / sampleEvery == at / sampleEvery)
        m_samples.pop_back();
    m_samples.push_back({at, turns, waiting});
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

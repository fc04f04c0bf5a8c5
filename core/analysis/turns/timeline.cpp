#include "lockscope/analysis/turns/timeline.h"

#include <algorithm>
#include <utility>

namespace lockscope::analysis {
namespace {

constexpr std::size_t maxMarks = 10'000;
// A lane takes about as much memory as this many spans.
constexpr std::size_t laneWeight = 5;

} // namespace

std::size_t Lane::firstEndingAfter(Time time) const
{
    const auto found =
        std::partition_point(spans.begin(), spans.end(), [&](const Span& span) { return span.end <= time; });
    return static_cast<std::size_t>(found - spans.begin());
}

std::deque<Activity>::const_iterator Timeline::Content::firstMarkFrom(Time time) const
{
    return std::partition_point(marks.begin(), marks.end(), [&](const Activity& mark) { return mark.at < time; });
}

std::vector<std::string> Timeline::Content::blockersOf(std::string_view lock, const Lane& waiter, const Span& wait,
                                                       std::size_t most) const
{
    std::multimap<Time, const Lane*> holds;
    for (const auto& lane : lanesByLock.find(lock)->second) {
        for (auto i = lane.firstEndingAfter(wait.start);
             &lane != &waiter && i < lane.spans.size() && lane.spans[i].start < wait.end; ++i) {
            if (lane.spans[i].kind != Activity::Kind::Wait) {
                holds.emplace(lane.spans[i].start, &lane);
                break;
            }
        }
    }
    std::vector<std::string> names;
    for (auto hold = holds.begin(); hold != holds.end() && names.size() < most; ++hold)
        names.push_back(hold->second->client);
    return names;
}

void Timeline::beginGap(Time at)
{
    const std::scoped_lock guard(m_mutex);
    if (isInGap())
        return;
    for (auto& [lock, use] : m_use) {
        auto& lanes = m_content.lanesByLock[lock];
        for (const auto& busy : std::exchange(use.busy, {})) {
            auto& lane = lanes[busy.second];
            lane.spans.back().end = std::max(lane.spans.back().start, at);
            use.idle.emplace(lane.client, busy.second);
        }
    }
    m_openSpans = 0;
    m_content.gaps.push_back({.start = at});
    if (m_content.gaps.size() > maxMarks)
        m_content.gaps.pop_front();
}

void Timeline::endGap(Time at)
{
    const std::scoped_lock guard(m_mutex);
    if (isInGap())
        m_content.gaps.back().end = at;
}

void Timeline::add(const Activity& activity)
{
    const std::scoped_lock guard(m_mutex);
    if (isInGap())
        return;
    if (m_content.revision++ == 0)
        m_content.first = activity.at;
    m_content.last = std::max(m_content.last, activity.at);
    if (activity.isInstant()) {
        m_content.marks.push_back(activity);
        m_content.marks.back().at = m_content.last;
        if (m_content.marks.size() > maxMarks)
            m_content.marks.pop_front();
        return;
    }

    auto& lanes = m_content.lanesByLock[activity.lock];
    auto& use = m_use[activity.lock];
    auto busy = use.busy.find(activity.key);
    if (busy != use.busy.end()) {
        auto& current = lanes[busy->second].spans.back();
        current.end = std::max(current.start, activity.at);
        current.token = current.token != 0 ? current.token : activity.token;
        --m_openSpans;
        // A client that has given its name since it was first seen moves to that name's lane.
        if (activity.kind == Activity::Kind::End || lanes[busy->second].client != activity.client) {
            use.idle.emplace(lanes[busy->second].client, busy->second);
            use.busy.erase(std::exchange(busy, use.busy.end()));
        }
    }
    if (busy == use.busy.end() && activity.kind != Activity::Kind::End) {
        const auto idle = use.idle.extract(activity.client);
        busy = use.busy.emplace(activity.key, idle ? idle.mapped() : lanes.size()).first;
        if (!idle) {
            lanes.push_back({activity.client, {}});
            ++m_laneCount;
        }
    }
    if (activity.kind == Activity::Kind::End)
        return;

    if (m_exact && activity.kind != Activity::Kind::Wait && busy->second >= use.served)
        moveUpToServed(lanes, use, busy->second);
    auto& spans = lanes[busy->second].spans;
    spans.push_back({spans.empty() ? activity.at : std::max(activity.at, spans.back().end), Span::open,
                     activity.token, activity.kind});
    ++m_content.spans;
    ++m_openSpans;
    // What is still going on cannot be forgotten, so it does not count.
    if (m_content.spans - m_openSpans + (m_laneCount - m_openSpans) * laneWeight > m_capacity)
        forgetOldest();
}

/// Threads report their waits in any order, and only their grants show the order of the queue.
void Timeline::moveUpToServed(std::vector<Lane>& lanes, LaneUse& use, std::size_t lane)
{
    const auto place = use.served++;
    std::swap(lanes[lane], lanes[place]);
    const auto follow = [&](auto& entries) {
        for (auto& entry : entries)
            entry.second = entry.second == lane ? place : entry.second == place ? lane : entry.second;
    };
    follow(use.busy);
    follow(use.idle);
}

void Timeline::addFinished(const std::string& lock, std::vector<Lane> lanes, std::vector<Activity> marks)
{
    const std::scoped_lock guard(m_mutex);
    for (const auto& lane : lanes) {
        const auto start = lane.spans.front().start;
        m_content.first = m_content.revision++ == 0 ? start : std::min(m_content.first, start);
        m_content.last = std::max(m_content.last, lane.spans.back().start);
        m_content.spans += lane.spans.size();
    }
    m_content.lanesByLock[lock] = std::move(lanes);
    for (auto& mark : marks)
        m_content.marks.insert(m_content.firstMarkFrom(mark.at), std::move(mark));
}

void Timeline::forgetOldest()
{
    std::vector<Time> ends;
    for (const auto& entry : m_content.lanesByLock)
        for (const auto& lane : entry.second)
            for (const auto& span : lane.spans)
                if (span.end != Span::open)
                    ends.push_back(span.end);
    const auto quartile = ends.begin() + std::ssize(ends) / 4;
    std::nth_element(ends.begin(), quartile, ends.end());
    m_content.first = *quartile;

    for (auto entry = m_content.lanesByLock.begin(); entry != m_content.lanesByLock.end();) {
        auto& use = m_use[entry->first];
        std::vector<Lane> kept;
        std::vector<std::size_t> newIndex;
        use.idle.clear();
        for (auto& lane : entry->second) {
            const auto old = lane.firstEndingAfter(m_content.first);
            lane.spans.erase(lane.spans.begin(), lane.spans.begin() + static_cast<std::ptrdiff_t>(old));
            m_content.spans -= old;
            newIndex.push_back(kept.size());
            if (lane.spans.empty()) {
                --m_laneCount;
                continue;
            }
            if (lane.spans.back().end != Span::open)
                use.idle.emplace(lane.client, kept.size());
            if (lane.spans.capacity() > 2 * lane.spans.size())
                lane.spans.shrink_to_fit();
            kept.push_back(std::move(lane));
        }
        for (auto& busy : use.busy)
            busy.second = newIndex[busy.second];
        use.served = use.served < newIndex.size() ? newIndex[use.served] : kept.size();
        entry->second = std::move(kept);
        if (entry->second.empty())
            m_use.erase(entry->first);
        entry = entry->second.empty() ? m_content.lanesByLock.erase(entry) : std::next(entry);
    }
}

} // namespace lockscope::analysis

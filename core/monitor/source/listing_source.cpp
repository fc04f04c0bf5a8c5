#include "lockscope/monitor/source/listing_source.h"

#include "lockscope/analysis/locks/semaphore.h"

#include <algorithm>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

constexpr int maxTimesHeldBack = 2;
constexpr std::size_t maxWatchedHolders = 2000;

} // namespace

ListingSource::ListingSource(zk::Executor& executor, const SourceOptions& options, Tracker& tracker,
                             Listener listener)
    : m_tracker(tracker), m_listener(std::move(listener)),
      m_mirror(executor, options.session, options.limits, options.follow,
               {[this](const Listing& listing) { onListing(listing); }, m_listener.onProgress})
{
}

/// The two folders of a semaphore are listed apart, so one waits a little for the other.
void ListingSource::onListing(const Listing& listing)
{
    auto& held = m_heldBack[listing.path];
    held.listing = {listing.path, listing.directory, listing.live && (held.times == 0 || held.listing.live)};
    if (!listing.directory || !awaitsCompanion(listing.path) || ++held.times > maxTimesHeldBack)
        applyHeldBack(listing.path);
}

bool ListingSource::awaitsCompanion(const std::string& path) const
{
    return std::ranges::any_of(companionsOf(path, m_tracker.rules()),
                               [this](const std::string& other) { return m_mirror.isRefreshing(other); });
}

void ListingSource::applyHeldBack(const std::string& path)
{
    bool live = true;
    auto paths = companionsOf(path, m_tracker.rules());
    paths.push_back(path);
    for (const auto& each : paths) {
        if (const auto held = m_heldBack.extract(each)) {
            m_tracker.tree.applyListing(each, held.mapped().listing.directory);
            live &= held.mapped().listing.live;
        }
    }
    m_lastHeard = now();
    m_listener.onStep(m_lastHeard, live, Step::Cause::Unknown);
}

void ListingSource::noteNewHolder(const Contender& holder)
{
    if (!holder.node->hasRecord && m_newHolders.size() < maxWatchedHolders)
        m_newHolders.push_back(holder);
}

void ListingSource::tick()
{
    for (; !m_newHolders.empty() && m_newHolders.front().holdingSince + 1s <= now(); m_newHolders.pop_front()) {
        const auto& node = *m_newHolders.front().node;
        if (m_tracker.turns.find(node) && m_mirror.dataWatchCount() < maxWatchedHolders)
            m_mirror.watchData(node.path);
    }
}

void ListingSource::reachLeader(std::function<void()> onAnswer)
{
    m_mirror.reachLeader([this, onAnswer = std::move(onAnswer)] {
        m_lastHeard = now();
        onAnswer();
    });
}

Link ListingSource::updateLink()
{
    // A companion that turned out not to exist brings no listing.
    for (const auto& held : std::map(m_heldBack))
        if (!awaitsCompanion(held.first))
            applyHeldBack(held.first);
    return m_mirror.link();
}

} // namespace lockscope::monitor

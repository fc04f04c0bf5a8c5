#include "lockscope/monitor/feed.h"

#include "lockscope/analysis/locks/semaphore.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

constexpr int maxTimesHeldBack = 2;
constexpr std::size_t maxWatchedHolders = 2000;

} // namespace

Feed::Feed(zk::Executor& executor, Options options, Tracker& tracker, std::function<void()> onProgress)
    : m_executor(executor), m_options(std::move(options)), m_tracker(tracker), m_onProgress(std::move(onProgress))
{
    m_tracker.followsTurns = m_options.follow;
}

void Feed::configure(std::vector<std::string> roots, Rules rules)
{
    const bool onlyAdds = std::ranges::all_of(
        m_tracker.roots(), [&](const std::string& root) { return std::ranges::count(roots, root) > 0; });
    m_tracker.configure(roots, std::move(rules), now());
    if (m_mirror && onlyAdds) {
        for (const auto& root : roots)
            m_mirror->addRoot(root);
    } else if (m_mirror) {
        // New sessions are the cheapest way to be rid of many watches.
        return startMirror();
    }
    commit(false);
}

void Feed::setPaused(bool paused)
{
    if (paused) {
        m_restartTimer.cancel();
        m_mirror.reset();
        m_onProgress();
    } else if (!m_mirror) {
        startMirror();
    }
}

void Feed::skimBusyQueues(std::optional<std::string> except)
{
    m_skimExcept = std::move(except);
    if (m_mirror)
        m_mirror->skimBusyQueues(m_skimExcept);
}

void Feed::startMirror()
{
    m_mirror.reset();
    m_heldBack.clear();
    m_hasLeftovers = true;
    m_mirror = std::make_unique<Mirror>(
        m_executor, m_options.session, m_options.limits, m_options.follow,
        Mirror::Listener{[this](const Listing& listing) { onListing(listing); }, m_onProgress});
    m_mirror->skimBusyQueues(m_skimExcept);
    for (const auto& root : m_tracker.roots())
        m_mirror->addRoot(root);
    // The new mirror must hear of the directories outside the roots. It asks for data watches as it reads.
    m_tracker.locks.noteSettings();
    m_tracker.commit(now(), false);
    m_tracker.locks.refresh(now());
    for (const auto& path : std::exchange(m_tracker.locks.needs, {}).directories)
        m_mirror->addDirectory(path);
    m_onProgress();
}

/// The two folders of a semaphore are listed apart, so one waits a little for the other.
void Feed::onListing(const Listing& listing)
{
    checkForSleep();
    auto& held = m_heldBack[listing.path];
    held.listing = {listing.path, listing.directory, listing.live && (held.times == 0 || held.listing.live)};
    if (!listing.directory || !awaitsCompanion(listing.path) || ++held.times > maxTimesHeldBack)
        applyHeldBack(listing.path);
}

bool Feed::awaitsCompanion(const std::string& path) const
{
    return m_mirror &&
           std::ranges::any_of(companionsOf(path, m_tracker.rules()),
                               [this](const std::string& other) { return m_mirror->isRefreshing(other); });
}

void Feed::applyHeldBack(const std::string& path)
{
    bool live = !m_restartTimer.isPending();
    auto paths = companionsOf(path, m_tracker.rules());
    paths.push_back(path);
    for (const auto& each : paths) {
        if (const auto held = m_heldBack.extract(each)) {
            m_tracker.tree.applyListing(each, held.mapped().listing.directory);
            live &= held.mapped().listing.live;
        }
    }
    commit(live);
}

/// Ends the step, and has the mirror read whatever else the locks turn out to need.
void Feed::commit(bool live)
{
    const auto at = now();
    m_tracker.commit(at, live);
    m_tracker.locks.refresh(at);
    const auto needs = std::exchange(m_tracker.locks.needs, {});
    if (!m_mirror)
        return;
    for (const auto& path : needs.directories)
        m_mirror->addDirectory(path);
    for (const auto& path : needs.changingNodes)
        m_mirror->watchData(path);
}

void Feed::noteNewHolder(const Contender& holder)
{
    if (!holder.node->hasRecord && m_newHolders.size() < maxWatchedHolders)
        m_newHolders.push_back(holder);
}

void Feed::tick()
{
    checkForSleep();
    commit(true);
    for (; !m_newHolders.empty() && m_newHolders.front().holdingSince + 1s <= now(); m_newHolders.pop_front()) {
        const auto& node = *m_newHolders.front().node;
        if (m_tracker.turns.find(node) && m_mirror && m_mirror->dataWatchCount() < maxWatchedHolders)
            m_mirror->watchData(node.path);
    }
    if (now() - m_forgotAt >= 1min) {
        m_tracker.turns.forgetLocks(m_forgotAt,
                                    [this](const std::string& path) { return m_tracker.locks.hasLock(path); });
        m_forgotAt = now();
    }
}

void Feed::checkForSleep()
{
    const auto sleepStart = m_sleep.takeSleepStart();
    if (!sleepStart || !m_mirror || !m_wasLive || !m_options.follow)
        return;
    m_tracker.beginGap(*sleepStart);
    // Events that queued up meanwhile would look fresh, so everything is read again with new sessions. That waits
    // for a task of its own, because the mirror may be our caller.
    m_restartTimer.start({}, [this] { startMirror(); });
    m_onProgress();
}

void Feed::dropLeftovers()
{
    m_hasLeftovers = false;
    std::vector<std::string> leftovers;
    for (const auto& folder : m_tracker.tree.folders())
        if (!m_mirror->holds(folder.first))
            leftovers.emplace_back(folder.first);
    for (const auto& path : leftovers)
        m_tracker.tree.drop(path);
    commit(false);
}

Link Feed::updateLink()
{
    checkForSleep();
    // A companion that turned out not to exist brings no listing.
    for (const auto& held : std::map(m_heldBack))
        if (!awaitsCompanion(held.first))
            applyHeldBack(held.first);
    if (m_hasLeftovers && m_mirror && m_mirror->link() == Link::Live)
        dropLeftovers();
    const auto link = m_mirror ? m_mirror->link() : Link::Paused;
    if (m_wasLive && (link == Link::Stale || link == Link::Failed || link == Link::Paused))
        m_tracker.beginGap(now());
    if (link == Link::Live && !m_restartTimer.isPending())
        m_tracker.endGap(now());
    m_wasLive |= link == Link::Live;
    return m_tracker.gapStart() && link != Link::Failed && link != Link::Paused ? Link::Stale : link;
}

} // namespace lockscope::monitor

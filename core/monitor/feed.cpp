#include "lockscope/monitor/feed.h"

#include "lockscope/monitor/source/listing_source.h"
#include "lockscope/monitor/source/watch_source.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {

using namespace analysis;
using namespace std::chrono_literals;

Feed::Feed(zk::Executor& executor, SourceOptions options, Tracker& tracker, std::function<void()> onProgress)
    : m_executor(executor), m_options(std::move(options)), m_tracker(tracker), m_onProgress(std::move(onProgress))
{
    m_tracker.followsTurns = m_options.follow;
}

void Feed::configure(std::vector<std::string> roots, Rules rules)
{
    const bool onlyAdds = std::ranges::all_of(
        m_tracker.roots(), [&](const std::string& root) { return std::ranges::count(roots, root) > 0; });
    m_tracker.configure(roots, std::move(rules), nextStepTime());
    if (m_source && onlyAdds) {
        for (const auto& root : roots)
            m_source->addRoot(root);
    } else if (m_source) {
        // A new session is the cheapest way to be rid of the watches.
        if (m_source->isExact())
            beginGap(nextStepTime());
        return startSource();
    }
    commit(nextStepTime(), false);
}

void Feed::setPaused(bool paused)
{
    if (paused) {
        if (m_source)
            m_pausedAt = nextStepTime();
        m_restartTimer.cancel();
        m_source.reset();
        m_pulse.rest();
        m_onProgress();
    } else if (!m_source) {
        beginGap(m_pausedAt);
        m_isServerOld = false;
        startSource();
    }
}

void Feed::startSource()
{
    m_restartTimer.cancel();
    m_source.reset();
    m_hasLeftovers = true;
    const Source::Listener listener{[this](Time at, bool live, Step::Cause cause) { commit(at, live, cause); },
                                    [this](Time since) { beginGap(since); }, m_onProgress};
    const auto onOldServer = [this] {
        m_isServerOld = true;
        m_restartTimer.start({}, [this] { startSource(); });
    };
    if (m_isServerOld)
        m_source = std::make_unique<ListingSource>(m_executor, m_options, m_tracker, listener);
    else
        m_source = std::make_unique<WatchSource>(m_executor, m_options, m_tracker, listener, onOldServer);
    for (const auto& root : m_tracker.roots())
        m_source->addRoot(root);
    // The new source must hear of the directories outside the roots. It asks for data watches as it reads.
    m_tracker.locks.noteSettings();
    m_tracker.commit(nextStepTime(), false);
    m_tracker.locks.refresh(now());
    m_tracker.locks.needs.changingNodes.clear();
    passOnNeeds();
    m_onProgress();
}

Time Feed::nextStepTime() const
{
    return std::max(m_lastStepAt, m_source ? m_source->seenUntil() : now());
}

void Feed::commit(Time at, bool live, Step::Cause cause)
{
    checkForSleep();
    m_lastStepAt = std::max(m_lastStepAt, at);
    m_tracker.commit(m_lastStepAt, live && !m_restartTimer.isPending(), cause);
    passOnNeeds();
}

void Feed::readLocks()
{
    m_tracker.locks.refresh(now());
    if (m_tracker.hasJournal())
        m_tracker.markReadNodes(now());
    passOnNeeds();
}

/// Has the source read whatever else the locks turn out to need.
void Feed::passOnNeeds()
{
    const auto needs = std::exchange(m_tracker.locks.needs, {});
    if (!m_source)
        return;
    for (const auto& path : needs.directories)
        m_source->addDirectory(path);
    for (const auto& path : needs.changingNodes)
        m_source->watchData(path);
}

void Feed::tick()
{
    if (m_options.follow)
        readLocks();
    // A recording cannot go back in time, so it must not pass the moment at which a gap may turn out to begin.
    const auto at = m_source && !m_tracker.gapStart() ? m_source->lastContact() : nextStepTime();
    // A step with no edits lets a recording be written out, so the marks of the last reading go before it.
    if (!m_tracker.tree.edits().empty())
        commit(at, false);
    commit(at, true);
    if (m_source)
        m_source->tick();
    if (m_source && m_wasLive && m_options.follow)
        m_pulse.beat(*m_source);
    if (now() - m_forgotAt >= 1min) {
        m_tracker.turns.forgetLocks(m_forgotAt,
                                    [this](const std::string& path) { return m_tracker.locks.hasLock(path); });
        m_forgotAt = now();
    }
}

void Feed::beginGap(Time since)
{
    if (m_wasLive)
        m_tracker.beginGap(since);
}

void Feed::checkForSleep()
{
    const auto sleepStart = m_sleep.takeSleepStart();
    if (!sleepStart || !m_source || !m_wasLive || !m_options.follow)
        return;
    beginGap(*sleepStart);
    m_pulse.rest();
    // Events that queued up meanwhile would look fresh, so everything is read again with a new session. That waits
    // for a task of its own, because the source may be our caller.
    m_restartTimer.start({}, [this] { startSource(); });
    m_onProgress();
}

void Feed::dropLeftovers()
{
    m_hasLeftovers = false;
    std::vector<std::string> leftovers;
    for (const auto& folder : m_tracker.tree.folders())
        if (!m_source->keeps(folder.first))
            leftovers.emplace_back(folder.first);
    for (const auto& path : leftovers)
        m_tracker.tree.drop(path);
    commit(nextStepTime(), false);
}

Link Feed::update()
{
    checkForSleep();
    const auto linkNow = [this] { return m_source ? m_source->updateLink() : Link::Paused; };
    // A single look shows nothing until it is complete.
    if (m_options.follow || linkNow() != Link::Loading)
        readLocks();
    const auto link = linkNow();
    if (m_hasLeftovers && link == Link::Live)
        dropLeftovers();
    if (link == Link::Stale || link == Link::Failed)
        beginGap(m_source->lastContact());
    if (link == Link::Paused)
        beginGap(m_pausedAt);
    if (link == Link::Live && m_tracker.gapStart() && !m_restartTimer.isPending()) {
        m_lastStepAt = nextStepTime();
        m_tracker.endGap(m_lastStepAt);
    }
    m_wasLive |= link == Link::Live;
    return m_tracker.gapStart() && link != Link::Failed && link != Link::Paused ? Link::Stale : link;
}

} // namespace lockscope::monitor

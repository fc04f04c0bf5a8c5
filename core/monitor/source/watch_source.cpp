#include "lockscope/monitor/source/watch_source.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using zk::Clock;

// No event tells of a changed ACL.
constexpr auto retryUnreadableAfter = 30s;

int changeInCount(zk::Change change)
{
    if (change == zk::Change::Created)
        return 1;
    return change == zk::Change::Deleted ? -1 : 0;
}

/// The root counts too. It is -1 if the server refuses to count.
std::int64_t nodesCountedBy(const zk::Reply& reply)
{
    if (reply.ok())
        return reply.stat.numChildren + std::int64_t{1};
    return reply.code == zk::Code::NoNode ? 0 : -1;
}

} // namespace

WatchSource::WatchSource(zk::Executor& executor, const SourceOptions& options, Tracker& tracker, Listener listener,
                         std::function<void()> onOldServer)
    : m_executor(executor), m_options(options), m_tracker(tracker), m_listener(std::move(listener)),
      m_onOldServer(std::move(onOldServer)), m_copy(tracker, options.limits),
      m_session(zk::openReadingSession(executor, options.session.forMonitoring(),
                                       {[this](const zk::SessionEvent& event) { onState(event); },
                                        [this](const zk::WatchEvent& event) { onWatch(event); }}))
{
}

void WatchSource::addRoot(const std::string& path)
{
    if (m_copy.roots.insert(path).second && m_queue)
        follow(path);
}

void WatchSource::addDirectory(const std::string& path)
{
    if (m_copy.directories.insert(path).second && m_queue)
        follow(path);
}

void WatchSource::watchData(const std::string& path)
{
    if (m_copy.changingNodes.insert(path).second && m_queue)
        m_queue->catchUpOn(path);
}

void WatchSource::onState(const zk::SessionEvent& event)
{
    m_status = event;
    if (event.state != zk::SessionState::Connected)
        loseTrack();
    else if (m_knowsServer)
        load();
    else
        probe();
    m_listener.onProgress();
}

void WatchSource::ask(zk::Request request, std::function<void(const zk::Reply&)> onReply)
{
    m_session->submit(std::move(request), [this, onReply = std::move(onReply)](zk::Reply&& reply) {
        if (reply.interrupted())
            return;
        m_lastHeard = now();
        onReply(reply);
    });
}

/// An old server says that it lacks a call. ClickHouse Keeper hangs up, which a broken link would not do each
/// time.
void WatchSource::probe()
{
    const auto isRefused = [this](const zk::Reply& reply) {
        const bool lacksCall = reply.code == zk::Code::Failed;
        if (lacksCall)
            m_onOldServer();
        return lacksCall || reply.interrupted();
    };
    if (m_interruptedProbes++ == 2)
        return m_onOldServer();
    // Keeper has had batched reads for longer than it has had the other calls. Nothing is ever below this path.
    const std::string path = "/zookeeper/config/none";
    m_session->submit({.op = zk::Op::MultiRead, .path = "/", .parts = {zk::Request::getData(path)}},
                      [=, this](zk::Reply&& read) {
                          if (isRefused(read))
                              return;
                          m_session->submit({zk::Op::CountTree, path}, [=, this](zk::Reply&& counted) {
                              m_knowsServer = !isRefused(counted);
                              if (m_knowsServer)
                                  load();
                          });
                      });
}

void WatchSource::load()
{
    m_queue = std::make_unique<EventQueue>(m_executor, *m_session, m_options, m_tracker, m_copy, m_listener);
    m_lastHeard = now();
    m_nextRetry = Clock::now() + retryUnreadableAfter;
    // The server may be behind the leader.
    reachLeader(m_listener.onProgress);
    for (const auto* paths : {&m_copy.roots, &m_copy.directories})
        for (const auto& path : *paths)
            follow(path);
}

/// Whether the watch of a root above it tells of the path.
bool WatchSource::isCovered(const std::string& path) const
{
    return path != "/" && m_copy.isBelowARoot(zk::parentPath(path));
}

/// The watch is set before the listing is asked for, so that nothing falls between the two.
void WatchSource::follow(const std::string& path)
{
    if (m_options.follow && !isCovered(path)) {
        ask({zk::Op::WatchTree, path}, [this](const zk::Reply& reply) {
            if (reply.code == zk::Code::Failed)
                m_onOldServer();
        });
        if (m_copy.roots.contains(path))
            count(path);
    }
    m_queue->visit({path});
}

/// The server does not repeat the events that we have missed, so all is read again later.
void WatchSource::loseTrack()
{
    m_reloadTimer.cancel();
    if (!m_queue)
        return;
    const auto since = lastContact();
    m_queue.reset();
    m_counts.clear();
    m_checkBegan.reset();
    m_hasMissedEvents = false;
    m_isCatchingUp = m_wasLive;
    m_listener.onGap(since);
}

void WatchSource::onWatch(const zk::WatchEvent& event)
{
    if (!m_queue)
        return;
    m_lastHeard = now();
    const int difference = changeInCount(event.change);
    for (std::string_view path = event.path; difference != 0; path = zk::parentPath(path)) {
        if (const auto counted = m_counts.find(path); counted != m_counts.end())
            counted->second += difference;
        if (path == "/")
            break;
    }
    m_queue->onEvent(event);
    if (m_queue->size() > m_options.limits.waitingEvents) {
        loseTrack();
        m_reloadTimer.start(1s, [this] { load(); });
        m_listener.onProgress();
    }
}

/// The server sends no event for a node that we may not read. But it counts such a node.
void WatchSource::count(const std::string& root)
{
    m_lastCounted = root;
    m_nextCount = Clock::now() + 1min;
    ask({zk::Op::CountTree, root}, [this, root, sentAt = Clock::now()](const zk::Reply& reply) {
        // For any path but its own root, the server visits every node to count them.
        m_nextCount = Clock::now() + std::min<Clock::duration>((Clock::now() - sentAt) * 200, 30s);
        const auto nodes = nodesCountedBy(reply);
        auto& expected = m_counts.try_emplace(root, nodes).first->second;
        m_hasMissedEvents |= expected != nodes;
        expected = nodes;
    });
}

void WatchSource::tick()
{
    if (!m_options.follow || isLoading() || m_counts.empty())
        return;
    if (Clock::now() >= m_nextCount) {
        const auto next = m_counts.upper_bound(m_lastCounted);
        count((next == m_counts.end() ? m_counts.begin() : next)->first);
    }
    if (m_queue->visitsFor(Visit::Purpose::Check) == 0)
        checkForHiddenChanges();
}

void WatchSource::checkForHiddenChanges()
{
    const auto present = Clock::now();
    // A busy subtree that we may not read upsets the count all the time. So a check that finds nothing new makes
    // the next one wait longer.
    if (m_checkBegan) {
        const bool wasInVain = m_queue->hiddenFolders().size() <= m_hiddenBeforeCheck;
        m_pauseAfterCheck = wasInVain ? std::clamp<Clock::duration>(m_pauseAfterCheck * 2, 1s, 5min) : 0s;
        m_nextCheck = present + std::max<Clock::duration>(m_pauseAfterCheck, (present - *m_checkBegan - 1s) * 20);
        m_checkBegan.reset();
    }
    if (m_hasMissedEvents && present >= m_nextCheck) {
        m_hasMissedEvents = false;
        m_checkBegan = present;
        m_hiddenBeforeCheck = m_queue->hiddenFolders().size();
        for (const auto& counted : m_counts)
            m_queue->visit({counted.first, Visit::Purpose::Check});
    } else if (present >= m_nextRetry) {
        m_nextRetry = present + retryUnreadableAfter;
        for (const auto& folder : m_tracker.tree.folders())
            if (folder.second->problem != Directory::Problem::None && m_copy.makesRoomFor(folder.second->path))
                m_queue->visit({folder.second->path, Visit::Purpose::Check});
    }
}

void WatchSource::reachLeader(std::function<void()> onAnswer)
{
    if (m_status.state == zk::SessionState::Connected)
        ask(zk::Request::sync("/"), [onAnswer = std::move(onAnswer)](const zk::Reply&) { onAnswer(); });
}

bool WatchSource::isLoading() const
{
    return !m_queue || m_queue->visitsFor(Visit::Purpose::Load) > 0 || (!m_options.follow && m_queue->size() > 0);
}

Link WatchSource::updateLink()
{
    if (m_status.failure)
        return Link::Failed;
    if (!isLoading()) {
        m_wasLive = true;
        m_isCatchingUp = false;
        return Link::Live;
    }
    if (m_isCatchingUp)
        return Link::Stale;
    return m_status.state == zk::SessionState::Connected ? Link::Loading : Link::Connecting;
}

std::vector<std::string> WatchSource::missingRoots() const
{
    std::vector<std::string> missing;
    for (const auto& root : m_copy.roots)
        if (!m_tracker.tree.find(root) && (m_isCatchingUp || !isLoading()))
            missing.push_back(root);
    return missing;
}

std::size_t WatchSource::watchCount() const
{
    return m_queue ? m_counts.size() + m_copy.directories.size() + m_queue->hiddenFolders().size() : 0;
}

std::size_t WatchSource::expectedNodes() const
{
    std::size_t nodes = 0;
    for (const auto& counted : m_counts)
        nodes += static_cast<std::size_t>(std::max<std::int64_t>(counted.second, 0));
    return nodes;
}

} // namespace lockscope::monitor

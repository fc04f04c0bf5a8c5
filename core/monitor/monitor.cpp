#include "lockscope/monitor/monitor.h"

#include "lockscope/monitor/connections.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using zk::Clock;

constexpr int maxDeferrals = 3;
constexpr std::size_t maxWatchedHolders = 2000;

std::vector<std::string> cleaned(std::vector<std::string> paths)
{
    for (auto& path : paths)
        path = zk::cleanPath(path);
    return paths;
}

} // namespace

std::vector<std::string> defaultRoots()
{
    return {"/exclusive_lock", "/shared_lock"};
}

Monitor::Monitor(MonitorOptions options) : m_options(std::move(options))
{
    m_options.roots = cleaned(m_options.roots);
    m_executor.run([this] {
        m_index.setRules(m_options.rules, now());
        startMirror();
        m_tickTimer.start(1s, [this] { tick(); });
    });
}

Monitor::~Monitor()
{
    m_stopping.request_stop();
    m_surveys.stop();
    m_executor.run([this] {
        m_mirror.reset();
        for (auto* timer : {&m_publishTimer, &m_tickTimer, &m_restartTimer})
            timer->cancel();
    });
    m_executor.stop();
}

SnapshotPointer Monitor::snapshot() const
{
    const std::scoped_lock lock(m_mutex);
    return m_snapshot;
}

SnapshotPointer Monitor::await(const std::function<bool(const Snapshot&)>& condition, std::stop_token stop) const
{
    std::unique_lock lock(m_mutex);
    return m_published.wait(lock, std::move(stop), [&] { return condition(*m_snapshot); }) ? m_snapshot : nullptr;
}

std::deque<LockChange> Monitor::takeChanges()
{
    const std::scoped_lock lock(m_mutex);
    if (m_dropped.dropped > 0)
        m_changes.push_front(std::exchange(m_dropped, {.kind = LockChange::Kind::Gap}));
    return std::exchange(m_changes, {});
}

void Monitor::setRoots(std::vector<std::string> roots)
{
    m_executor.post([this, roots = cleaned(std::move(roots))] {
        const bool onlyAdded = std::ranges::all_of(
            m_options.roots, [&](const std::string& root) { return std::ranges::count(roots, root) > 0; });
        m_options.roots = roots;
        if (m_mirror && onlyAdded) {
            for (const auto& root : roots)
                m_mirror->addRoot(root);
            follow(m_index.setRoots(roots, now()));
        } else if (m_mirror) {
            // New sessions are the cheapest way to be rid of many watches.
            startMirror();
        }
        writeSettings();
        onProgress();
    });
}

void Monitor::setRules(Rules rules)
{
    m_executor.post([this, rules = std::move(rules)] {
        follow(m_index.setRules(rules, now()));
        writeSettings();
        onProgress();
    });
}

void Monitor::setLongHold(Micros threshold)
{
    m_executor.post([this, threshold] {
        m_options.longHold = threshold;
        m_deadlocks.validUntil = {};
        onProgress();
    });
}

void Monitor::setFocus(std::string path)
{
    m_executor.post([this, path = std::move(path)] {
        m_focus = path;
        applyFocus();
    });
}

void Monitor::applyFocus()
{
    if (m_mirror)
        m_mirror->skimBusyQueues(m_journal ? std::nullopt : m_focus);
}

void Monitor::setPaused(bool paused)
{
    m_executor.post([this, paused] {
        if (paused) {
            m_restartTimer.cancel();
            m_mirror.reset();
        } else if (!m_mirror) {
            startMirror();
        }
        onProgress();
    });
}

void Monitor::setJournal(std::shared_ptr<Journal> journal)
{
    m_executor.post([this, journal = std::move(journal)] {
        m_journal = journal;
        m_recorded.clear();
        applyFocus();
        if (!m_journal)
            return;
        writeSettings();
        auto everything = m_index.setRules(Rules(m_index.rules()), now());
        m_toRecord.clear();
        for (const auto& entry : m_index.directories())
            m_toRecord.push_back({entry.first, entry.second, now(), false});
        follow(std::move(everything));
        if (m_gapStart)
            m_journal->writeLink(now(), false);
        m_journal->tick(now());
    });
}

void Monitor::writeSettings()
{
    if (m_journal)
        m_journal->writeSettings(now(), m_options.roots, m_index.rules());
}

void Monitor::startMirror()
{
    m_mirror.reset();
    m_connected = false;
    m_hasLeftovers = true;
    m_mirror =
        std::make_unique<Mirror>(m_executor, m_options.session, m_options.limits, m_options.follow,
                                 Mirror::Listener{[this](const DirectoryUpdate& update) { onDirectory(update); },
                                                  [this] { onProgress(); }});
    applyFocus();
    for (const auto& root : m_options.roots)
        m_mirror->addRoot(root);
    auto result = m_index.setRoots(m_options.roots, now());
    // Each directory asks for these again when the new mirror has read it.
    result.changingNodes.clear();
    follow(std::move(result));
    onProgress();
}

void Monitor::onDirectory(DirectoryUpdate update)
{
    checkForSleep();
    update.live &= !m_restartTimer.isPending();
    if (m_journal)
        m_toRecord.push_back(update);
    m_index.store(update);

    // The two folders of a semaphore arrive apart, so we wait a little for the other one.
    for (const auto& companion : m_index.companions(update.path)) {
        const auto& key = std::min(update.path, companion);
        if (update.directory && m_mirror && m_mirror->isRefreshing(companion) &&
            ++m_deferrals[key] <= maxDeferrals)
            return;
        m_deferrals.erase(key);
    }
    follow(m_index.refresh(update.path, update.at, update.live));
}

/// Logs the changes, and has the mirror read whatever else the locks turned out to need.
void Monitor::follow(LockIndex::Result result)
{
    m_deadlocks.validUntil = {};
    if (m_journal)
        record(result.readNodes);
    for (auto& change : result.changes) {
        if (!m_options.follow)
            break;
        if (m_options.keepsTimeline)
            m_timeline->add(change.activity());
        if (change.kind == LockChange::Kind::Acquired && !change.contender.node->hasRecord &&
            m_newHolders.size() < maxWatchedHolders)
            m_newHolders.push_back(change);
        log(std::move(change));
    }
    if (!m_mirror)
        return;
    for (const auto& path : result.neededDirectories)
        m_mirror->addDirectory(path);
    for (const auto& path : result.changingNodes)
        m_mirror->watchData(path);
}

/// Writes the directories that have changed, with the data of only those nodes that a dialect reads.
void Monitor::record(const std::vector<NodePointer>& readNodes)
{
    const std::set<NodePointer> isRead(readNodes.begin(), readNodes.end());
    const auto write = [&](DirectoryUpdate update) {
        const auto before = m_recorded[update.path];
        if (update.directory) {
            auto kept = std::make_shared<Directory>(*update.directory);
            for (auto& node : kept->children)
                if (!isRead.contains(node) && (!before || before->child(node->name()) != node))
                    node = std::make_shared<const Node>(node->path, std::string(), node->stat, node->readable);
            m_recorded[update.path] = update.directory = kept;
        } else {
            m_recorded.erase(update.path);
        }
        m_journal->write(update, before.get());
    };
    for (auto& update : std::exchange(m_toRecord, {}))
        write(std::move(update));
    for (const auto& node : readNodes) {
        const std::string parent(zk::parentPath(node->path));
        if (const auto written = m_recorded.find(parent);
            written != m_recorded.end() && written->second->child(node->name()) != node)
            write({parent, m_index.directoryAt(parent), now(), true});
    }
}

void Monitor::log(LockChange change)
{
    const std::scoped_lock lock(m_mutex);
    m_changes.push_back(std::move(change));
    if (m_changes.size() <= m_options.backlog)
        return;
    if (m_dropped.dropped++ == 0)
        m_dropped.since = m_changes.front().at;
    m_dropped.at = m_changes.front().at;
    m_changes.pop_front();
}

/// Some clients write their name into their node only once they hold. Short holds are not worth a watch.
void Monitor::watchLastingHolders()
{
    for (; !m_newHolders.empty() && m_newHolders.front().at + 1s <= now(); m_newHolders.pop_front()) {
        const auto& path = m_newHolders.front().contender.node->path;
        const auto lock = m_index.lockAt(m_newHolders.front().lock);
        if (lock && lock->find(path) && m_mirror && m_mirror->dataWatchCount() < maxWatchedHolders)
            m_mirror->watchData(path);
    }
}

void Monitor::onProgress()
{
    const bool connected = m_mirror && m_mirror->session().state == zk::SessionState::Connected;
    if (std::exchange(m_connected, connected) != connected && connected)
        m_connectedAt = now();
    if (!m_publishTimer.isPending())
        m_publishTimer.startAt(m_nextPublish, [this] { publish(); });
}

void Monitor::checkForSleep()
{
    const auto sleepStart = m_sleep.takeSleepStart();
    if (!sleepStart || !m_mirror || !m_wasLive || !m_options.follow)
        return;
    beginGap(*sleepStart);
    // Events that queued up meanwhile would look fresh, so everything is read again with new sessions. That waits
    // for a task of its own, because the mirror may be our caller.
    m_restartTimer.start({}, [this] { startMirror(); });
    onProgress();
}

Link Monitor::trackGap(Link link)
{
    if (m_wasLive && (link == Link::Stale || link == Link::Failed || link == Link::Paused))
        beginGap(now());
    if (link == Link::Live && m_gapStart && !m_restartTimer.isPending())
        endGap();
    m_wasLive |= link == Link::Live;
    return m_gapStart && link != Link::Failed && link != Link::Paused ? Link::Stale : link;
}

void Monitor::beginGap(Time at)
{
    if (m_gapStart)
        return;
    m_gapStart = at;
    m_timeline->beginGap(at);
    log({at, LockChange::Kind::Stale});
    if (m_journal)
        m_journal->writeLink(at, false);
}

void Monitor::endGap()
{
    const auto at = now();
    m_timeline->endGap(at);
    if (m_options.keepsTimeline)
        resumeSpans(*m_timeline, m_index.snapshot(at).locks, at);
    log({.at = at, .kind = LockChange::Kind::Gap, .since = *std::exchange(m_gapStart, std::nullopt)});
    log({at, LockChange::Kind::Live});
    if (m_journal)
        m_journal->writeLink(at, true);
}

void Monitor::publish()
{
    const auto started = Clock::now();
    checkForSleep();
    if (m_mirror && m_mirror->link() == Link::Live && std::exchange(m_hasLeftovers, false)) {
        for (const auto& entry : std::map(m_index.directories()))
            if (!m_mirror->holds(entry.first))
                onDirectory({entry.first, nullptr, now(), false});
    }
    const auto link = trackGap(m_mirror ? m_mirror->link() : Link::Paused);
    const auto before = snapshot();

    auto next = std::make_shared<Snapshot>();
    if (m_options.follow || link != Link::Loading)
        *next = m_index.snapshot(m_gapStart.value_or(now()));
    next->link = link;
    next->failure = m_mirror ? m_mirror->failure() : std::nullopt;
    next->isServerReadOnly = m_mirror && m_mirror->session().isServerReadOnly;
    next->missing = m_mirror ? m_mirror->missingRoots() : before->missing;
    next->watches = m_mirror && m_options.follow ? m_mirror->watchCount() : 0;
    next->connections = m_connections;
    if (link == Link::Live && next->takenAt >= m_deadlocks.validUntil &&
        (started >= m_nextCycleSearch || before->link != Link::Live || !m_options.follow)) {
        m_deadlocks = findDeadlocks(*next, m_options.longHold);
        m_nextCycleSearch = Clock::now() + (Clock::now() - started) * 50;
    }
    assess(*next, m_options.longHold, m_deadlocks.cycles);
    {
        const std::scoped_lock lock(m_mutex);
        m_snapshot = std::move(next);
    }
    m_published.notify_all();
    if (m_options.onSnapshot)
        m_options.onSnapshot();
    m_nextPublish = Clock::now() + std::clamp<Clock::duration>((Clock::now() - started) * 4, 8ms, 25ms);
    surveyIfDue();
}

// Holds grow long and deadlines pass without any event.
void Monitor::tick()
{
    m_tickTimer.start(1s, [this] { tick(); });
    checkForSleep();
    if (m_journal)
        m_journal->tick(now());
    const auto current = snapshot();
    if (current->link != Link::Live || m_gapStart)
        return;
    surveyIfDue();
    watchLastingHolders();
    if (m_index.hasPassedDeadline(now()))
        follow(m_index.passTime(now()));
    // A snapshot visits every lock, so a large tree takes its new findings in batches.
    const auto batch = std::min<Micros>(1ms * std::ssize(current->locks), 10s);
    const bool hasNewWatches = m_mirror && m_options.follow && m_mirror->watchCount() != current->watches;
    if (hasNewWatches || now() >= m_deadlocks.validUntil ||
        now() >= std::max(current->nextFindingAt, current->takenAt + batch))
        onProgress();
}

void Monitor::lookUpConnections()
{
    m_executor.post([this] {
        m_nextSurvey = {};
        surveyIfDue();
    });
}

void Monitor::surveyIfDue()
{
    const auto current = snapshot();
    if (!m_mirror || current->link != Link::Live || Clock::now() < std::max(m_earliestSurvey, m_nextSurvey))
        return;
    m_earliestSurvey = Clock::time_point::max();
    m_surveys.post(
        [this, current, session = m_options.session, own = m_mirror->session().id, connectedAt = m_connectedAt] {
            std::map<zk::SessionId, std::string> holders;
            for (const auto& lock : current->locks)
                for (const auto& contender : lock->contenders)
                    if (contender.state == State::Holding && contender.session() != 0)
                        holders.try_emplace(contender.session(), contender.node->path);
            m_executor.post([=, this, survey = surveyConnections(session, holders, m_stopping.get_token())] {
                onSurvey(survey, own, connectedAt);
            });
        });
}

void Monitor::onSurvey(const ConnectionSurvey& survey, zk::SessionId ownSession, Time connectedAt)
{
    // A server that refuses `cons` logs a warning each time, so it is not asked again soon.
    m_earliestSurvey = Clock::now() + (survey.establishedAt.empty() && !m_serversTellConnections ? 1h : 5s);
    m_serversTellConnections |= !survey.establishedAt.empty();
    m_nextSurvey = Clock::now() + (survey.connections.disconnected.empty() ? 15s : 5s);
    m_connections = std::make_shared<const Connections>(survey.connections);
    // The server says when our own connection began, which ties its clock to ours.
    if (survey.establishedAt.contains(ownSession) && m_connected && connectedAt == m_connectedAt && !m_gapStart)
        m_index.clock().observe(survey.establishedAt.at(ownSession), connectedAt, true);
    m_deadlocks.validUntil = {};
    onProgress();
}

} // namespace lockscope::monitor

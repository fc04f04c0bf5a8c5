#include "lockscope/monitor/monitor.h"

#include "lockscope/monitor/four_letter.h"
#include "lockscope/monitor/reader.h"
#include "lockscope/monitor/wait_graph.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {
namespace {

using namespace std::chrono_literals;
using zk::Clock;

constexpr std::size_t maxKeptChanges = 10'000;
constexpr int maxDeferrals = 3;

bool isCurrent(Link link)
{
    return link == Link::Live || link == Link::Loading;
}

} // namespace

std::vector<std::string> defaultRoots()
{
    return {"/exclusive_lock", "/shared_lock"};
}

Monitor::Monitor(MonitorOptions options) : m_options(std::move(options))
{
    for (auto& root : m_options.roots)
        root = zk::cleanPath(root);
    m_executor.run([this] {
        for (const auto& setting : m_options.dialects)
            m_index.setDialect(setting.first, setting.second, now());
        startMirror();
        m_tickTimer.start(1s, [this] { tick(); });
    });
}

Monitor::~Monitor()
{
    m_executor.run([this] {
        m_mirror.reset();
        m_publishTimer.cancel();
        m_tickTimer.cancel();
    });
    m_executor.stop();
    m_lookUps.stop();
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
    return std::exchange(m_changes, {});
}

void Monitor::setRoots(std::vector<std::string> roots)
{
    for (auto& root : roots)
        root = zk::cleanPath(root);
    m_executor.post([this, roots = std::move(roots)] {
        const bool onlyAdded =
            std::all_of(m_options.roots.begin(), m_options.roots.end(), [&](const std::string& root) {
                return std::find(roots.begin(), roots.end(), root) != roots.end();
            });
        m_options.roots = roots;
        if (m_mirror && onlyAdded) {
            for (const auto& root : roots)
                m_mirror->addRoot(root);
            onProgress();
        } else if (m_mirror) {
            // New sessions are the cheapest way to be rid of many watches.
            startMirror();
        }
    });
}

void Monitor::setDialect(std::string path, const Dialect* dialect)
{
    m_executor.post([this, path = std::move(path), dialect] {
        noteChanges(m_index.setDialect(path, dialect, now()));
        if (m_recorder)
            m_recorder->writeDialect(now(), path, dialect);
        onProgress();
    });
}

void Monitor::setLongHold(Micros threshold)
{
    m_executor.post([this, threshold] {
        m_options.longHold = threshold;
        onProgress();
    });
}

void Monitor::setPaused(bool paused)
{
    m_executor.post([this, paused] {
        if (paused)
            m_mirror.reset();
        else if (!m_mirror)
            startMirror();
        onProgress();
    });
}

void Monitor::setRecorder(std::shared_ptr<Recorder> recorder)
{
    m_executor.post([this, recorder = std::move(recorder)] {
        m_recorder = recorder;
        if (!m_recorder)
            return;
        for (const auto& setting : m_index.dialects())
            m_recorder->writeDialect(now(), setting.first, setting.second);
        for (const auto& entry : m_index.directories())
            m_recorder->write({entry.first, entry.second, now(), false}, nullptr);
        m_recorder->flush();
    });
}

void Monitor::lookUpAddresses()
{
    m_executor.post([this] {
        if (!m_mirror || !m_connected || Clock::now() < m_nextLookUp)
            return;
        m_nextLookUp = Clock::time_point::max();
        m_lookUps.post([this, servers = m_options.session.servers, own = m_mirror->session().id,
                        connectedAt = m_connectedAt] {
            m_executor.post(
                [this, own, connectedAt, connections = listConnections(zk::ConnectString::parse(servers))] {
                    // A server that refuses has logged a warning; one is enough.
                    m_nextLookUp = Clock::now() + (connections.empty() ? 1h : 5s);
                    auto addresses = std::make_shared<std::map<zk::SessionId, QString>>();
                    for (const auto& connection : connections)
                        addresses->emplace(connection.first, connection.second.address);
                    m_addresses = std::move(addresses);
                    // The server says when our own connection began, which ties its clock to ours.
                    if (connections.contains(own) && m_connected && connectedAt == m_connectedAt)
                        m_index.observeServerTime(connections.at(own).establishedAt, connectedAt);
                    onProgress();
                });
        });
    });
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
    for (const auto& root : m_options.roots)
        m_mirror->addRoot(root);
    onProgress();
}

void Monitor::onDirectory(const DirectoryUpdate& update)
{
    if (m_recorder)
        m_recorder->write(update, m_index.directoryAt(update.path).get());
    m_index.store(update);
    m_cyclesOutdated = true;

    // A semaphore's halves arrive apart, and a pending lease without its gate would read as held.
    if (const auto name = zk::nodeName(update.path);
        m_mirror && (name == locks::gateDirectory || name == locks::leaseDirectory)) {
        const auto other =
            zk::childPath(zk::parentPath(update.path),
                          name == locks::gateDirectory ? locks::leaseDirectory : locks::gateDirectory);
        const std::string semaphore(zk::parentPath(update.path));
        if (update.directory && m_mirror->isRefreshing(other) && ++m_deferrals[semaphore] <= maxDeferrals)
            return;
        m_deferrals.erase(semaphore);
    }
    noteChanges(m_index.refresh(update.path, update.at, update.live));
}

void Monitor::noteChanges(std::vector<LockChange> changes)
{
    if (!m_options.follow)
        return;
    for (const auto& change : changes)
        m_timeline->add(change.activity());
    const std::scoped_lock lock(m_mutex);
    for (auto& change : changes) {
        m_changes.push_back(std::move(change));
        if (m_changes.size() > maxKeptChanges)
            m_changes.pop_front();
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

void Monitor::publish()
{
    const auto started = Clock::now();
    const auto link = m_mirror ? m_mirror->link() : Link::Paused;
    if (link == Link::Live && std::exchange(m_hasLeftovers, false)) {
        for (const auto& entry : std::map(m_index.directories()))
            if (!m_mirror->holds(entry.first))
                onDirectory({entry.first, nullptr, now(), false});
    }
    const auto before = snapshot();
    if (isCurrent(link) || isCurrent(before->link) || m_lastCurrent == Time())
        m_lastCurrent = now();

    auto next = std::make_shared<Snapshot>();
    if (m_options.follow || link != Link::Loading)
        *next = m_index.snapshot(m_lastCurrent);
    next->link = link;
    next->failure = m_mirror ? m_mirror->failure() : std::nullopt;
    next->watches = m_mirror && m_options.follow ? m_mirror->watchCount() : 0;
    next->addresses = m_addresses;
    if (link == Link::Live && m_cyclesOutdated && (started >= m_nextCycleSearch || before->link != Link::Live)) {
        m_cycles = findCycles(next->locks);
        m_cyclesOutdated = false;
        m_nextCycleSearch = Clock::now() + (Clock::now() - started) * 50;
    }
    assess(*next, m_options.longHold, m_cycles);
    m_nextLongHold.reset();
    if (m_recorder) {
        if (isCurrent(link) != isCurrent(before->link))
            m_recorder->writeLink(now(), isCurrent(link));
        m_recorder->flush();
    }
    {
        const std::scoped_lock lock(m_mutex);
        m_snapshot = std::move(next);
    }
    m_published.notify_all();
    if (m_options.onSnapshot)
        m_options.onSnapshot();
    m_nextPublish = Clock::now() + std::clamp<Clock::duration>((Clock::now() - started) * 4, 8ms, 25ms);
}

// Holds grow long without any event.
void Monitor::tick()
{
    m_tickTimer.start(1s, [this] { tick(); });
    const auto current = snapshot();
    if (current->link != Link::Live)
        return;
    if (!m_nextLongHold)
        m_nextLongHold = nextLongHold(*current, m_options.longHold);
    // A snapshot visits every lock, so a large tree takes its new long holds in batches.
    const auto batch = std::min<Micros>(1ms * std::ssize(current->locks), 10s);
    if (m_cyclesOutdated || now() >= std::max(*m_nextLongHold, current->takenAt + batch))
        onProgress();
}

} // namespace lockscope::monitor

#include "lockscope/monitor/monitor.h"

#include "lockscope/analysis/contention/ledger.h"

#include <algorithm>
#include <utility>

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using zk::Clock;

std::vector<std::string> cleaned(std::vector<std::string> paths)
{
    for (auto& path : paths)
        path = zk::cleanPath(path);
    return paths;
}

TurnTracker::Listener alsoFeeding(const std::shared_ptr<contention::Ledger>& ledger,
                                  TurnTracker::Listener listener)
{
    return ledger ? ledger->listening(std::move(listener)) : listener;
}

} // namespace

Monitor::Monitor(MonitorOptions options)
    : m_options(std::move(options)), m_surveyor(m_executor, m_options.session, m_options.adminPort,
                                                [this](std::int64_t began, Time at) { onSurvey(began, at); }),
      m_tracker(
          alsoFeeding(m_options.ledger, {.onChange = [this](LockChange change) { onChange(std::move(change)); }}))
{
    m_executor.run([this, roots = cleaned(m_options.roots)] {
        m_tracker.setLongHold(m_options.longHold);
        m_feed.emplace(m_executor, SourceOptions{m_options.session, m_options.limits, m_options.follow}, m_tracker,
                       [this] { onProgress(); });
        m_feed->configure(roots, m_options.rules);
        m_feed->setPaused(false);
        m_tickTimer.start(1s, [this] { tick(); });
    });
}

Monitor::~Monitor()
{
    m_surveyor.stop();
    m_executor.run([this] {
        m_feed->setPaused(true);
        m_judging.stop();
        m_publishTimer.cancel();
        m_tickTimer.cancel();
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

SnapshotPointer Monitor::awaitLive(std::stop_token stop) const
{
    auto snapshot =
        await([](const Snapshot& next) { return next.link == Link::Live || next.failure; }, std::move(stop));
    if (snapshot && snapshot->failure)
        throw Error(*snapshot->failure);
    return snapshot;
}

void Monitor::setRoots(std::vector<std::string> roots)
{
    m_executor.post([this, roots = cleaned(std::move(roots))] {
        m_feed->configure(roots, m_tracker.rules());
        onProgress();
    });
}

void Monitor::setRules(Rules rules)
{
    m_executor.post([this, rules = std::move(rules)] {
        m_feed->configure(m_tracker.roots(), rules);
        if (m_options.ledger)
            m_options.ledger->review(m_tracker.turns);
        onProgress();
    });
}

void Monitor::setLongHold(Micros threshold)
{
    m_executor.post([this, threshold] {
        m_tracker.setLongHold(threshold);
        m_judging.setThreshold(threshold);
        onProgress();
    });
}

void Monitor::setPaused(bool paused)
{
    m_executor.post([this, paused] { m_feed->setPaused(paused); });
}

void Monitor::setJournal(std::shared_ptr<Journal> journal)
{
    m_executor.post([this, journal = std::move(journal)] { m_tracker.setJournal(journal, now()); });
}

void Monitor::onChange(LockChange change)
{
    if (change.kind == LockChange::Kind::Acquired && m_feed->source())
        m_feed->source()->noteNewHolder(change.contender);
    if (change.kind == LockChange::Kind::Stale)
        m_timeline->beginGap(change.at);
    if (change.kind == LockChange::Kind::Gap)
        m_timeline->endGap(change.at);
    if (m_options.keepsTimeline && change.kind == LockChange::Kind::Live)
        for (const auto& present : m_tracker.turns.presentContenders(change.at))
            m_timeline->add(present.activity());
    if (m_options.keepsTimeline && change.isAboutContender())
        m_timeline->add(change.activity());
    m_changes.add(std::move(change));
}

void Monitor::onProgress()
{
    const auto* source = m_feed->source();
    const bool connected = source && source->session().state == zk::SessionState::Connected;
    m_surveyor.noteOwnSession(connected ? source->session().id : 0);
    m_judging.noteChange();
    publishSoon();
}

void Monitor::publishSoon()
{
    if (!m_publishTimer.isPending())
        m_publishTimer.startAt(m_nextPublish, [this] { publish(); });
}

void Monitor::publish()
{
    const auto started = Clock::now();
    const auto link = m_feed->update();

    auto next = std::make_shared<Snapshot>();
    if (m_options.follow || link != Link::Loading)
        *next = m_tracker.snapshot(m_tracker.gapStart().value_or(now()));
    m_shownRevision = m_tracker.locks.revision();
    next->link = link;
    describeSource(*next);
    next->connections = m_surveyor.connections();
    m_judging.judge(*next, next->link != snapshot()->link || !m_options.follow);
    {
        const std::scoped_lock lock(m_mutex);
        m_snapshot = std::move(next);
    }
    m_published.notify_all();
    if (m_options.onSnapshot)
        m_options.onSnapshot();
    m_nextPublish = Clock::now() + std::clamp<Clock::duration>((Clock::now() - started) * 2, 8ms, 500ms);
    m_surveyor.askIfDue(snapshot());
}

void Monitor::describeSource(Snapshot& next) const
{
    const auto* source = m_feed->source();
    if (!source) {
        next.missing = snapshot()->missing;
        return;
    }
    next.failure = source->failure();
    next.isServerReadOnly = source->session().isServerReadOnly;
    next.missing = source->missingRoots();
    if (isWholeEnsemble(m_tracker.roots()))
        for (const auto& root : textbookRoots())
            std::erase(next.missing, root);
    next.watches = m_options.follow ? source->watchCount() : 0;
    next.coverage.expectedNodes = source->expectedNodes();
    next.coverage.isExact = next.link == Link::Live && source->isExact();
    if (next.link == Link::Live)
        m_timeline->setExact(source->isExact());
}

void Monitor::tick()
{
    m_tickTimer.start(1s, [this] { tick(); });
    m_feed->tick();
    const auto current = snapshot();
    if (current->link != Link::Live || m_tracker.gapStart())
        return;
    m_surveyor.askIfDue(snapshot());
    const auto* source = m_feed->source();
    if (source)
        m_seenUntil = source->lastContact();
    const bool hasNewWatches = source && m_options.follow && source->watchCount() != current->watches;
    if (hasNewWatches || m_tracker.locks.revision() != m_shownRevision)
        onProgress();
}

void Monitor::lookUpConnections()
{
    m_executor.post([this] {
        m_surveyor.askSoon();
        m_surveyor.askIfDue(snapshot());
    });
}

void Monitor::onSurvey(std::int64_t serverMilliseconds, Time connectedAt)
{
    // The server says when our own connection began, which ties its clock to ours. That may be long ago, and
    // says nothing of a clock that has been set since.
    if (!m_tracker.gapStart() && !m_tracker.clock.steppedAt)
        m_tracker.clock.observe(serverMilliseconds, connectedAt, true);
    // A snapshot visits every lock, so an answer with no news must not cause one.
    const auto shown = snapshot();
    if (shown->connections != m_surveyor.connections() || shown->clock.confirmed != m_tracker.clock.confirmed ||
        shown->clock.leastOffset != m_tracker.clock.leastOffset)
        onProgress();
}

} // namespace lockscope::monitor

#include "lockscope/monitor/service.h"

#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/search.h"
#include "lockscope/zk/path.h"

namespace lockscope::monitor {
namespace {

using namespace analysis;
using namespace std::chrono_literals;

constexpr auto searchEvery = 10min;
constexpr auto searchEveryUntilFound = 1min;
constexpr auto longestRound = 15s;
constexpr std::size_t maxFoundRoots = 1000;

/// Nobody reads a service's timeline or its changes. Only the metrics count them.
MonitorOptions countingInto(Metrics& metrics, MonitorOptions options)
{
    options.keepsTimeline = false;
    options.backlog = 0;
    options.onHoldsEnded = [&metrics](const std::string& lock, double holds) { metrics.count(lock, holds); };
    return options;
}

} // namespace

QString whyNotCurrent(const Snapshot& snapshot)
{
    if (snapshot.failure)
        return escapeForDisplay(snapshot.failure->what());
    return snapshot.link == Link::Stale ? Text::tr("The connection is down.")
                                        : Text::tr("The locks have not been read yet.");
}

Service::Service(ServiceOptions options)
    : m_options(std::move(options)), m_metrics(m_options.maxPaths), m_roots(m_options.monitor.roots),
      m_hasRoots(!m_options.searchesForRoots), m_monitor(countingInto(m_metrics, m_options.monitor))
{
    m_monitor.setFocus({});
    m_monitor.lookUpConnections();
    if (m_options.searchesForRoots)
        m_searcher = std::jthread([this](const std::stop_token& ending) { keepSearching(ending); });
}

void Service::run(const std::stop_token& stop)
{
    do {
        m_roundBegan = zk::Clock::now();
        if (m_searchWasRefused)
            throw Error(Cause::NotPermitted, m_options.adviceIfRefused.toStdString());
        const auto current = snapshot();
        m_metrics.follow(*current, roots());
        reportState(*current);
        if (m_options.recording && m_wasUp)
            checkRecording();
    } while (pauseFor(m_wasUp ? 1000ms : 50ms, stop));
}

std::string Service::metrics() const
{
    // A root that the search found may be deleted later. Nobody asked for it, so it does not count as missing.
    auto text = m_metrics.text(*snapshot(), !m_options.searchesForRoots);
    if (m_options.recording)
        text += gaugeText("lockscope_recording_up", "0 while the recording cannot be written.",
                          m_recordingWorks && !isHeldUp());
    return text;
}

/// A disk that hangs under the recording holds up the monitor too.
bool Service::isHeldUp() const
{
    return zk::Clock::now() - m_roundBegan.load() > longestRound;
}

SnapshotPointer Service::snapshot() const
{
    const bool isKnown = m_hasRoots && !isHeldUp();
    auto latest = m_monitor.snapshot();
    return isKnown || latest->link != Link::Live ? latest : std::make_shared<const Snapshot>();
}

std::vector<std::string> Service::roots() const
{
    const std::scoped_lock lock(m_mutex);
    return m_roots;
}

void Service::reportState(const Snapshot& snapshot)
{
    const bool isUp = snapshot.link == Link::Live;
    if (const auto& failure = snapshot.failure; failure && !m_wasUp && failure->cause() == Cause::NotPermitted)
        throw Error(*failure);
    if (isUp && !m_wasUp && m_options.recording)
        m_monitor.setJournal(m_options.recording);
    m_wasUp |= isUp;
    auto state = m_state;
    if (snapshot.isServerReadOnly)
        state = readOnlyServerNote();
    else if (isUp)
        state = Text::tr("The picture is current.");
    else if (snapshot.failure || snapshot.link == Link::Stale)
        state = whyNotCurrent(snapshot) + ' ' + Text::tr("Still trying.");
    if (state != m_state)
        m_options.report(state);
    m_state = state;
    for (const auto& path : snapshot.missing)
        if (!m_options.searchesForRoots && m_reportedMissing.insert(path).second)
            m_options.report(
                Text::tr("%1 does not exist. It is watched in case it appears.").arg(escapeForDisplay(path)));
}

void Service::checkRecording()
{
    const auto failure = m_options.recordingFailure();
    if (failure.isEmpty() != m_recordingWorks)
        m_options.report(failure.isEmpty() ? Text::tr("Recording again.") : failure);
    m_recordingWorks = failure.isEmpty();
}

/// A lock that first appears after the start would otherwise never be watched.
void Service::keepSearching(const std::stop_token& ending)
{
    const auto isLive = [](const Snapshot& snapshot) { return snapshot.link == Link::Live; };
    const auto& watching = m_options.monitor;
    bool hasFoundAny = false;
    std::size_t unreadable = 0;
    for (Micros pause{}; pauseFor(pause, ending) && m_monitor.await(isLive, ending);) {
        try {
            const auto found = searchForLocks(watching.session, {.rules = watching.rules, .stop = ending});
            if (!hasFoundAny && found.wasRefused()) {
                m_searchWasRefused = true;
                return;
            }
            // Paths that cannot be read may appear at any time, and their locks are then not watched.
            if (found.unreadable.size() > unreadable || !m_hasRoots)
                for (const auto& note : found.notes())
                    m_options.report(note);
            unreadable = found.unreadable.size();
            const auto count = addRoots(found);
            m_monitor.await([&](const Snapshot& next) { return isLive(next) && next.roots == count; }, ending);
            m_hasRoots = true;
            hasFoundAny |= !found.sureRoots().empty();
            pause = hasFoundAny ? searchEvery : searchEveryUntilFound;
        } catch (const std::runtime_error&) {
            pause = 5s;
        }
    }
}

/// Returns how many roots there are now.
std::size_t Service::addRoots(const SearchResult& found)
{
    const std::scoped_lock lock(m_mutex);
    const auto count = m_roots.size();
    for (const auto& root : found.sureRoots()) {
        const auto covers = [&](const std::string& watched) { return zk::isAtOrBelow(root, watched); };
        if (m_roots.size() < maxFoundRoots && std::ranges::none_of(m_roots, covers)) {
            m_roots.push_back(root);
            m_options.report(Text::tr("Watching %1.").arg(escapeForDisplay(root)));
        }
    }
    if (m_roots.size() > count)
        m_monitor.setRoots(m_roots);
    return m_roots.size();
}

} // namespace lockscope::monitor

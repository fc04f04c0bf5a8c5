#include "lockscope/monitor/serve/service.h"

#include "lockscope/analysis/contention/ledger.h"
#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/base/assign.h"
#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/serve/metrics.h"

namespace lockscope::monitor {
namespace {

using namespace analysis;
using contention::Ledger;
using namespace std::chrono_literals;

constexpr auto longestRound = 15s;

/// Nobody reads a service's timeline or its changes. Only the metrics count them.
MonitorOptions countingInto(SeriesKeeper& series, MonitorOptions options)
{
    // The entries go straight to the metrics, so the ledger has to keep only the locks' paths.
    constexpr qsizetype mostBytesOfPaths = 500'000;
    options.ledger =
        std::make_shared<Ledger>(Ledger::Options{.begin = now(),
                                                 .maxBytes = mostBytesOfPaths,
                                                 .onEntry = std::bind_front(&SeriesKeeper::count, &series),
                                                 .namesOwners = false});
    options.keepsTimeline = false;
    options.backlog = 0;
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
    : m_options(std::move(options)), m_series(roots(), m_options.maxPaths),
      m_monitor(countingInto(m_series, m_options.monitor))
{
    m_monitor.lookUpConnections();
}

void Service::run(const std::stop_token& stop)
{
    SnapshotPointer followed;
    do {
        m_roundBegan = zk::Clock::now();
        const auto current = snapshot();
        if (current->link == Link::Live && assignIfDifferent(followed, current))
            m_series.forgetGoneLocks(*current);
        reportState(*current);
        if (m_options.recording && m_wasUp)
            checkRecording();
    } while (pauseFor(m_wasUp ? 1000ms : 50ms, stop));
}

std::string Service::metrics() const
{
    auto text = metricsText(*snapshot(), m_series, m_monitor.seenUntil());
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
    auto latest = m_monitor.snapshot();
    return !isHeldUp() || latest->link != Link::Live ? latest : std::make_shared<const Snapshot>();
}

void Service::reportState(const Snapshot& snapshot)
{
    const bool isUp = snapshot.link == Link::Live;
    if (const auto& failure = snapshot.failure; failure && !m_wasUp && failure->cause() == Cause::NotPermitted)
        throw Error(*failure);
    if (isUp && !m_wasUp && isWholeEnsemble(roots()) && std::ranges::count(snapshot.coverage.unreadable, "/") > 0)
        throw Error(Cause::NotPermitted, m_options.adviceIfRefused.toStdString());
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
    if (const auto notes = snapshot.coverage.notes(); isUp && assignIfDifferent(m_blindSpots, notes))
        for (const auto& note : notes)
            m_options.report(note);
    for (const auto& path : snapshot.missing)
        if (m_reportedMissing.insert(path).second)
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

} // namespace lockscope::monitor

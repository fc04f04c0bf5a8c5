#include "ui/state/workspace.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/save_file.h"
#include "ui/state/jobs/background.h"

#include <algorithm>

namespace lockscope::ui {

using namespace std::chrono_literals;
using analysis::Link;

Workspace::Workspace()
{
    m_sincePull.start();
    m_pull.setSingleShot(true);
    m_pull.setTimerType(Qt::PreciseTimer);
    connect(&m_pull, &QTimer::timeout, this, &Workspace::pull);
    connect(&m_tick, &QTimer::timeout, this, &Workspace::tick);
    m_tick.start(1s);
    connect(&m_ensemble, &Ensemble::snapshotReady, this, [this] {
        // While loading, each frame takes processor time from the threads that read, so there are fewer.
        const qint64 frame = m_snapshot->link == Link::Loading && m_snapshot->contenders > 0 ? 250 : 16;
        if (!m_pull.isActive())
            m_pull.start(static_cast<int>(std::max<qint64>(0, frame - m_sincePull.elapsed())));
    });
    connect(&m_loader, &HistoryLoader::opened, this, &Workspace::showHistory);
    connect(&m_loader, &HistoryLoader::replaced, this, &Workspace::replaceExcerpt);
    connect(&m_loader, &HistoryLoader::failed, this,
            [this](const QString& failure) { Q_EMIT notice(failure, true); });
    connect(&m_loader, &HistoryLoader::awaitedMomentChanged, this, &Workspace::changed);
    connect(&m_navigation, &Navigation::changed, this, &Workspace::changed);
    connect(&m_listening, &Listening::changed, this, &Workspace::changed);
    connect(&m_ensemble, &Ensemble::notice, this, &Workspace::notice);
    connect(&m_ensemble, &Ensemble::closing, this, &Workspace::closeRecording);
    connect(&m_ensemble, &Ensemble::changed, this, [this] {
        if (assignIfDifferent(m_source, m_ensemble.monitor()) && !m_replay)
            restart();
        else
            Q_EMIT changed();
    });
}

void Workspace::restart()
{
    m_events.clear();
    m_navigation.reset();
    m_operations.forgetEarlierChanges();
    dispose(std::exchange(m_snapshot, std::make_shared<const analysis::Snapshot>()));
    Q_EMIT sourceChanged();
    Q_EMIT changed();
    pull();
}

void Workspace::pull()
{
    auto* source = m_ensemble.monitor();
    if (!source || m_replay)
        return;
    m_sincePull.start();
    auto changes = source->takeChanges();
    for (auto i = changes.size() - std::min(changes.size(), maxEvents); i < changes.size(); ++i)
        m_events.push_front({++m_lastEvent, std::move(changes[i])});
    while (m_events.size() > maxEvents)
        m_events.pop_back();
    adopt(source->snapshot());
}

void Workspace::adopt(analysis::SnapshotPointer snapshot)
{
    auto before = std::exchange(m_snapshot, std::move(snapshot));
    const auto& next = *m_snapshot;
    m_navigation.follow(*before);
    Q_EMIT changed();
    // Destroying a snapshot visits every lock in it, so a large one is destroyed in the background.
    if (before->locks.size() > 1000 || before->contenders > next.contenders + 1000)
        dispose(std::move(before));
}

void Workspace::tick()
{
    if (const auto& recorder = m_ensemble.recorder(); recorder && !recorder->failure().isEmpty())
        m_ensemble.stopRecording();
    if (isLive() && m_snapshot->contenders > 0)
        Q_EMIT ticked();
}

std::shared_ptr<const analysis::Timeline> Workspace::timeline()
{
    std::shared_ptr<const analysis::Timeline> timeline;
    if (m_replay)
        readHistory([&] { timeline = m_replay->timeline(m_navigation.selectedPath()); });
    else if (m_ensemble.isOpen())
        timeline = m_ensemble.monitor()->timeline();
    return timeline;
}

bool Workspace::isLive() const
{
    return !m_replay && (m_snapshot->link == Link::Live || m_snapshot->link == Link::Loading);
}

bool Workspace::isStale() const
{
    return m_loader.awaitedMoment() || (!isLive() && m_snapshot->link != Link::Recorded);
}

analysis::Position Workspace::findAgain(const analysis::Position& earlier) const
{
    const auto& node = *earlier.contender->node;
    const auto lock = m_snapshot->lockAt(earlier.lock->path);
    const auto* contender = lock ? lock->findNode(node.path) : nullptr;
    if (!contender || !contender->node->isSameNodeAs(node))
        return {};
    return {lock, contender};
}

void Workspace::showHistory(const ReplayPointer& replay)
{
    dispose(std::exchange(m_replay, replay));
    restart();
    // A simulation's recording ends with empty queues.
    const auto& coverage = replay->coverage();
    const bool opensAtEnd = coverage.isFromServer || coverage.isExcerpt();
    showMoment(opensAtEnd ? replay->end() : replay->begin() + (replay->end() - replay->begin()) / 2);
    Q_EMIT notice(coverage.notes().join(' '), false);
}

void Workspace::replaceExcerpt(const ReplayPointer& replay, std::optional<Time> moment)
{
    auto before = std::exchange(m_replay, replay);
    Q_EMIT excerptChanged();
    // The user may be at work by now, so the moment and the selection stay.
    showMoment(moment.value_or(m_moment));
    dispose(std::move(before));
    // The strip shows what is read, and a note after every jump would crowd a small window.
    Q_EMIT notice(replay->coverage().isExcerpt() ? QString() : replay->coverage().notes().join(' '), false);
}

void Workspace::closeRecording()
{
    m_loader.cancel();
    if (!m_replay)
        return;
    dispose(std::exchange(m_replay, nullptr));
    restart();
    Q_EMIT notice({}, false);
}

void Workspace::seek(Time moment)
{
    if (!m_replay)
        return;
    moment = std::clamp(moment, m_loader.period().from, m_loader.period().to);
    if (moment < m_replay->begin() || moment > m_replay->end()) {
        m_loader.readAround(moment);
        return;
    }
    m_loader.forgetMoment();
    showMoment(moment);
}

void Workspace::showMoment(Time moment)
{
    m_moment = std::clamp(moment, m_replay->begin(), m_replay->end());
    analysis::SnapshotPointer snapshot;
    readHistory([&] {
        m_events.clear();
        for (const auto& change : m_replay->changesUpTo(m_moment))
            m_events.push_front({++m_lastEvent, change});
        snapshot = m_replay->snapshotAt(m_moment, m_ensemble.longHold());
    });
    if (snapshot)
        adopt(std::move(snapshot));
}

void Workspace::readHistory(const std::function<void()>& read)
{
    try {
        read();
    } catch (const FileError& error) {
        // The caller may still be using the replay.
        callOnWindowThread(this, [this, failure = errorText(error)] {
            closeRecording();
            Q_EMIT notice(failure, true);
        });
    }
}

} // namespace lockscope::ui

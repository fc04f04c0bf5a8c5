#include "ui/state/workspace.h"

#include "lockscope/base/text.h"
#include "ui/state/background.h"

#include <QClipboard>
#include <QGuiApplication>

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
    connect(
        &m_ensemble, &Ensemble::snapshotReady, this,
        [this] {
            // While loading, each frame takes processor time from the threads that read, so there are fewer.
            const qint64 frame = m_snapshot->link == Link::Loading && m_snapshot->contenders > 0 ? 250 : 16;
            if (!m_pull.isActive())
                m_pull.start(static_cast<int>(std::max<qint64>(0, frame - m_sincePull.elapsed())));
        },
        Qt::QueuedConnection);
    connect(&m_loading, &Job::progressed, this,
            [this] { Q_EMIT loadingChanged(m_loadingPath, static_cast<int>(m_loading.progress())); });
    connect(&m_ensemble, &Ensemble::notice, this, &Workspace::notice);
    connect(&m_ensemble, &Ensemble::closing, this, &Workspace::closeRecording);
    connect(&m_ensemble, &Ensemble::changed, this, [this] {
        if (std::exchange(m_source, m_ensemble.monitor()) != m_source && !m_replay)
            restart();
        else
            Q_EMIT changed();
    });
}

void Workspace::restart()
{
    m_events.clear();
    m_path.clear();
    m_node.reset();
    m_chosenByUser = m_viewChosenByUser = false;
    m_view = View::Lock;
    m_folder.clear();
    m_focus.reset();
    m_deeds = std::make_shared<std::vector<analysis::Deed>>();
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
    // Select the worst finding until the user selects something. With no finding, start on the longest queue.
    const bool isFirstSight = before->link == Link::Loading || !next.lockAt(m_path) || before->contenders == 0;
    const auto length = [](const analysis::LockPointer& lock) { return lock->contenders.size(); };
    if (!m_chosenByUser && !next.findings.empty())
        m_path = next.findings.front().lock->path;
    else if (!m_chosenByUser && isFirstSight && !next.locks.empty())
        m_path = std::ranges::max_element(next.locks, {}, length)->get()->path;
    if (constexpr std::size_t aFewLocks = 8; !m_viewChosenByUser && next.locks.size() > aFewLocks)
        m_view = View::Overview;
    announceChange();
    // Destroying a snapshot visits every lock in it, so a large one is destroyed in the background.
    if (before->locks.size() > 1000 || before->contenders > next.contenders + 1000)
        dispose(std::move(before));
}

void Workspace::announceChange()
{
    const auto focus = m_view == View::Lock ? m_path : std::string();
    if (m_ensemble.monitor() && std::exchange(m_focus, focus) != focus)
        m_ensemble.monitor()->setFocus(focus);
    Q_EMIT changed();
}

void Workspace::show(View view)
{
    m_view = view;
    m_viewChosenByUser = true;
    announceChange();
}

void Workspace::showFolder(const std::string& path)
{
    m_folder = path;
    show(View::Overview);
}

void Workspace::setFilter(const QString& filter)
{
    m_filter = filter.trimmed();
    Q_EMIT changed();
}

void Workspace::change(const std::vector<analysis::Position>& targets, const QString& reason,
                       const std::function<std::vector<admin::ReleaseResult>()>& work,
                       const QStringList& omissions)
{
    const auto conclude = [=, this, before = m_snapshot, at = now(),
                           deeds = m_deeds](const std::vector<admin::ReleaseResult>& results) {
        std::map<std::string, QStringList> messages;
        for (std::size_t i = 0; i < results.size(); ++i)
            messages[targets[i].lock->path] << results[i].message;
        // The ages in the report are those of the moment of the decision.
        auto frozen = *before;
        frozen.link = Link::Recorded;
        frozen.takenAt = at;
        for (const auto& [path, lines] : messages)
            deeds->push_back({path, at, lockAsMarkdown(frozen, path), reason, lines});
        const bool isSingle = results.size() == 1 && omissions.isEmpty();
        const auto overall = isSingle ? results[0] : admin::overallResult(targets, results, omissions);
        Q_EMIT notice(QString(overall.message + ' ' + overall.auditFailure).trimmed(),
                      !overall.succeeded() || !overall.auditFailure.isEmpty());
    };
    Q_EMIT notice(tr("Asking the server…"), false);
    inBackground(this, work, conclude, [this](const QString& failure) { Q_EMIT notice(failure, true); });
}

void Workspace::copyReport(const std::vector<std::string>& paths)
{
    if (paths.empty())
        return;
    const auto& profile = m_ensemble.profile();
    const auto source =
        m_replay ? m_replay->source().toStdString() : profile.name.toStdString() + ' ' + profile.servers;
    QGuiApplication::clipboard()->setText(
        reportAsMarkdown(escapeForDisplay(source).trimmed(), *m_snapshot, paths, *m_deeds));
    Q_EMIT notice(
        tr("The report on %n lock(s) is on the clipboard, as Markdown.", nullptr, static_cast<int>(paths.size())),
        false);
}

void Workspace::tick()
{
    if (const auto& recorder = m_ensemble.recorder(); recorder && !recorder->failure().isEmpty())
        m_ensemble.stopRecording();
    if (isLive() && m_snapshot->contenders > 0)
        Q_EMIT ticked();
}

std::shared_ptr<const analysis::Timeline> Workspace::timeline() const
{
    return m_replay              ? m_replay->timeline(m_path)
           : m_ensemble.isOpen() ? m_ensemble.monitor()->timeline()
                                 : nullptr;
}

bool Workspace::isLive() const
{
    return !m_replay && (m_snapshot->link == Link::Live || m_snapshot->link == Link::Loading);
}

analysis::Position Workspace::selection() const
{
    const auto lock = m_snapshot->lockAt(m_path);
    if (!lock || lock->contenders.empty())
        return {lock};
    if (const auto* contender = m_node ? lock->find(m_node->path) : nullptr;
        contender && contender->node->isSameNodeAs(*m_node))
        return {lock, contender};
    return {lock, lock->firstHolder() ? lock->firstHolder() : &lock->contenders.front()};
}

void Workspace::select(const std::string& path, const analysis::Node* node)
{
    const auto lock = m_snapshot->lockAt(path);
    const auto isBelow = [&](const analysis::LockPointer& other) {
        return other != lock && zk::isAtOrBelow(other->path, path);
    };
    if ((!lock || (lock->contenders.empty() && lock->flaws.empty())) && !path.empty() &&
        std::ranges::any_of(m_snapshot->locks, isBelow))
        return showFolder(path);
    m_path = path;
    m_node = node ? std::optional(*node) : std::nullopt;
    m_chosenByUser = true;
    show(View::Lock);
    Q_EMIT chosen();
}

void Workspace::selectClient(const std::string& path, const QString& name, zk::Zxid token)
{
    const auto lock = m_snapshot->lockAt(path);
    const auto* match = lock ? lock->findByToken(token) : nullptr;
    for (std::size_t i = 0; lock && !match && i < lock->contenders.size(); ++i)
        if (lock->contenders[i].displayName() == name)
            match = &lock->contenders[i];
    select(path, match ? match->node.get() : nullptr);
}

void Workspace::openHistory(const history::Source& source)
{
    const auto load = [source, rules = m_ensemble.profile().rules,
                       longHold = m_ensemble.longHold()](const Job::Control& control) {
        const auto report = [report = control.reportProgress](double share) {
            report(static_cast<std::size_t>(share * 100));
        };
        return std::make_shared<history::Replay>(source,
                                                 history::Replay::Options{rules, longHold, control.stop, report});
    };
    const auto present = [this](const std::shared_ptr<history::Replay>& loaded) {
        cancelLoading();
        dispose(std::exchange(m_replay, loaded));
        restart();
        // A simulation's recording ends with empty queues.
        seek(loaded->coverage().isFromServer ? loaded->end()
                                             : loaded->begin() + (loaded->end() - loaded->begin()) / 2);
        Q_EMIT notice(loaded->coverage().notes().join(' '), false);
    };
    m_loading.start(load, present, [this](const QString& failure) {
        cancelLoading();
        Q_EMIT notice(failure, true);
    });
    m_loadingPath = source.path;
    Q_EMIT loadingChanged(source.path, 0);
}

void Workspace::cancelLoading()
{
    m_loading.cancel();
    Q_EMIT loadingChanged({}, 0);
}

void Workspace::closeRecording()
{
    cancelLoading();
    if (!m_replay)
        return;
    dispose(std::exchange(m_replay, nullptr));
    restart();
}

void Workspace::seek(Time moment)
{
    if (!m_replay)
        return;
    moment = std::clamp(moment, m_replay->begin(), m_replay->end());
    m_events.clear();
    for (const auto& change : m_replay->changesUpTo(moment))
        m_events.push_front({++m_lastEvent, change});
    adopt(m_replay->snapshotAt(moment, m_ensemble.longHold()));
}

} // namespace lockscope::ui

#include "ui/state/ensemble.h"

#include "lockscope/monitor/text.h"
#include "lockscope/zk/path.h"
#include "ui/state/background.h"

#include <algorithm>

namespace lockscope::ui {

namespace {

std::vector<std::string> cleaned(std::vector<std::string> roots)
{
    for (auto& root : roots)
        root = zk::cleanPath(root);
    std::ranges::sort(roots);
    roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
    return roots;
}

} // namespace

Ensemble::~Ensemble()
{
    blockSignals(true);
    close();
    const std::scoped_lock lock(m_bell->mutex);
    m_bell->owner = nullptr;
}

void Ensemble::startSandbox(int nodes, std::vector<std::string> roots)
{
    for (const auto& root : monitor::defaultRoots())
        roots.push_back(root);
    roots = cleaned(std::move(roots));
    close();
    m_profile = {.name = tr("Sandbox"), .roots = std::move(roots)};
    m_starting = {};
    const auto stop = m_starting.get_token();
    const auto conclude = [this, stop](const std::shared_ptr<sandbox::Sandbox>& started, const QString& failure) {
        if (stop.stop_requested())
            return dispose(started);
        m_starting = std::stop_source(std::nostopstate);
        m_failure = failure;
        m_sandbox = started;
        if (!started)
            return Q_EMIT changed();
        m_profile.servers = started->connectString();
        m_access = {{.servers = m_profile.servers}, true};
        open();
    };
    inBackground(
        this, [=] { return std::make_shared<sandbox::Sandbox>(sandbox::SandboxOptions{.nodes = nodes}, stop); },
        [=](const auto& started) { conclude(started, {}); },
        [=](const QString& failure) { conclude({}, failure); });
    Q_EMIT changed();
}

void Ensemble::connectTo(monitor::Profile profile, const QString& password)
{
    profile.servers = zk::ConnectString::parse(profile.servers).text();
    profile.roots = cleaned(profile.roots.empty() ? monitor::defaultRoots() : profile.roots);
    close();
    m_profile = std::move(profile);
    // Someone is waiting to hear of a failure. Attempts go on after it.
    m_access = {{.servers = m_profile.servers, .retry = {.retries = 0}}, false};
    if (!m_profile.user.empty())
        m_access.session.digest = m_profile.user + ':' + password.toStdString();
    open();
}

void Ensemble::open()
{
    std::unique_lock setting(m_bell->mutex);
    m_bell->owner = this;
    setting.unlock();
    const auto ring = [bell = m_bell] {
        const std::scoped_lock lock(bell->mutex);
        if (bell->owner)
            Q_EMIT bell->owner->snapshotReady();
    };
    m_monitor = std::make_shared<monitor::Monitor>(monitor::MonitorOptions{.session = m_access.session,
                                                                           .roots = m_profile.roots,
                                                                           .dialects = m_profile.dialects,
                                                                           .longHold = m_longHold,
                                                                           .onSnapshot = ring});
    Q_EMIT changed();
    Q_EMIT opened();
}

void Ensemble::close()
{
    Q_EMIT closing();
    stopRecording();
    std::exchange(m_starting, std::stop_source(std::nostopstate)).request_stop();
    // A pair ends with its first half, so the monitor still has a server to take leave of.
    dispose(std::make_shared<std::pair<decltype(m_sandbox), decltype(m_monitor)>>(std::move(m_sandbox),
                                                                                  std::move(m_monitor)));
    m_profile = {};
    m_access = {};
    m_failure.clear();
    m_paused = false;
    Q_EMIT changed();
}

void Ensemble::allowChanges(bool allowed)
{
    m_access.changesAllowed = allowed && isOpen() && !m_profile.readOnly;
    Q_EMIT changed();
}

std::string Ensemble::watch(const std::string& path)
{
    auto root = zk::cleanPath(path);
    if (std::ranges::none_of(m_profile.roots,
                             [&](const auto& watched) { return zk::isAtOrBelow(root, watched); })) {
        m_profile.roots.push_back(root);
        if (m_monitor)
            m_monitor->setRoots(m_profile.roots);
        Q_EMIT changed();
    }
    return root;
}

void Ensemble::unwatch(const std::string& root)
{
    if (std::erase(m_profile.roots, root) > 0 && m_monitor)
        m_monitor->setRoots(m_profile.roots);
    Q_EMIT changed();
}

void Ensemble::setDialect(const std::string& path, const monitor::Dialect* dialect)
{
    if (dialect)
        m_profile.dialects[path] = dialect;
    else
        m_profile.dialects.erase(path);
    if (m_monitor)
        m_monitor->setDialect(path, dialect);
}

void Ensemble::setLongHold(monitor::Micros threshold)
{
    m_longHold = threshold;
    if (m_monitor)
        m_monitor->setLongHold(threshold);
    Q_EMIT changed();
}

void Ensemble::setPaused(bool paused)
{
    m_paused = paused && m_monitor;
    if (m_monitor)
        m_monitor->setPaused(paused);
    Q_EMIT changed();
}

void Ensemble::startRecording(const QString& file)
{
    if (!m_monitor)
        return;
    stopRecording();
    m_recorder = std::make_shared<monitor::Recorder>(file, monitor::inert(m_profile.servers));
    m_monitor->setRecorder(m_recorder);
    Q_EMIT changed();
}

void Ensemble::stopRecording()
{
    const auto recorder = std::exchange(m_recorder, nullptr);
    if (!recorder)
        return;
    m_monitor->setRecorder(nullptr);
    recorder->finish();
    if (!recorder->failure().isEmpty())
        Q_EMIT trouble(recorder->failure());
    Q_EMIT changed();
}

} // namespace lockscope::ui

#include "ui/state/ensemble.h"

#include "lockscope/admin/profile_editing.h"
#include "lockscope/analysis/contention/ledger.h"
#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"
#include "ui/state/jobs/background.h"

#include <QSettings>

namespace lockscope::ui {

Ensemble::Ensemble()
{
    connect(&m_sandboxCheck, &QTimer::timeout, this, [this] { setFailure(m_sandbox->failure()); });
}

Ensemble::~Ensemble()
{
    blockSignals(true);
    close();
}

void Ensemble::startSandbox(int nodes, std::vector<std::string> roots)
{
    for (const auto& root : analysis::textbookRoots())
        roots.push_back(root);
    // An outside program may use any path.
    roots.emplace_back("/");
    roots = admin::rootsToWatch(std::move(roots));
    close();
    m_profile = {.name = tr("Sandbox"), .roots = std::move(roots)};
    const auto launch = [nodes](const Job::Control& control) {
        return std::make_shared<sandbox::Sandbox>(sandbox::SandboxOptions{.nodes = nodes}, control.stop);
    };
    const auto use = [this](const std::shared_ptr<sandbox::Sandbox>& started) {
        m_sandbox = started;
        m_wiretap = std::make_shared<sandbox::Wiretap>();
        // The monitor's own requests do not go through the door, so that they stay out of the chart.
        m_access = {{.servers = started->connectString()}, true};
        try {
            openDoor(chosenPort());
        } catch (const Error& error) {
            Q_EMIT notice(tr("%1 The sandbox uses another port this time.").arg(errorText(error)), true);
            openDoor(0);
        }
        open();
    };
    m_starting.start(launch, use, [this](const QString& failure) { setFailure(failure); });
    Q_EMIT changed();
}

void Ensemble::openDoor(std::uint16_t port)
{
    const auto servers = zk::ConnectString::parse(m_sandbox->connectString()).endpoints;
    m_door = std::make_shared<sandbox::Route>(std::make_shared<sandbox::FaultProxy>(), servers,
                                              sandbox::RouteOptions{.wiretap = m_wiretap, .firstPort = port});
    m_profile.servers = m_door->connectString();
}

std::uint16_t Ensemble::chosenPort()
{
    return static_cast<std::uint16_t>(QSettings().value("sandboxPort").toUInt());
}

void Ensemble::choosePort(std::uint16_t port)
{
    if (m_door && port != 0 && port != m_door->entrances().front().port)
        openDoor(port);
    QSettings().setValue("sandboxPort", port);
    Q_EMIT changed();
}

zk::SessionOptions Ensemble::sessionFor(const admin::Profile& profile, const admin::Secrets& secrets)
{
    auto session = admin::sessionFor(profile.servers, profile.user, profile.security, secrets);
    // The first failure is shown at once. The session still keeps trying afterwards.
    session.retry.retries = 0;
    if (session.ssh)
        session.ssh->askProgram = (QCoreApplication::applicationDirPath() + "/lockscope").toStdString();
    return session;
}

void Ensemble::connectTo(admin::Profile profile, const admin::Secrets& secrets,
                         std::optional<admin::Profile> origin)
{
    const auto session = sessionFor(profile, secrets);
    const bool serversAreInFile = profile.servers.empty();
    profile.servers = session.servers;
    profile.roots = admin::rootsToWatch(profile.roots);
    close();
    m_profile = std::move(profile);
    m_origin = std::move(origin);
    m_serversAreInFile = serversAreInFile;
    m_access = {session, false};
    open();
}

admin::Profile Ensemble::profileAsTyped() const
{
    auto profile = m_profile;
    if (m_serversAreInFile)
        profile.servers.clear();
    if (profile.roots == analysis::wholeEnsemble())
        profile.roots.clear();
    return profile;
}

void Ensemble::open()
{
    // The monitor is destroyed in the background, and can outlive this object.
    const auto notify = [this, alive = QPointer<QObject>(this)] {
        callOnWindowThread(alive, [this] { Q_EMIT snapshotReady(); });
    };
    using analysis::contention::Ledger;
    const auto ledger = std::make_shared<Ledger>(Ledger::Options{now(), Ledger::liveBytes});
    m_monitor = std::make_shared<monitor::Monitor>(monitor::MonitorOptions{.session = m_access.session,
                                                                           .roots = m_profile.roots,
                                                                           .rules = m_profile.rules,
                                                                           .longHold = m_longHold,
                                                                           .onSnapshot = notify,
                                                                           .adminPort = m_profile.adminPort,
                                                                           .ledger = ledger});
    m_monitor->lookUpConnections();
    if (m_sandbox)
        m_sandboxCheck.start(std::chrono::seconds(1));
    Q_EMIT changed();
    Q_EMIT opened();
}

void Ensemble::setFailure(const QString& failure)
{
    if (assignIfDifferent(m_failure, failure))
        Q_EMIT changed();
}

void Ensemble::close()
{
    Q_EMIT closing();
    stopRecording();
    m_starting.cancel();
    m_sandboxCheck.stop();
    m_door.reset();
    m_wiretap.reset();
    // Destroy the monitor before the sandbox. A pair destroys its second member first.
    dispose(std::make_shared<std::pair<decltype(m_sandbox), decltype(m_monitor)>>(std::move(m_sandbox),
                                                                                  std::move(m_monitor)));
    m_profile = {};
    m_origin.reset();
    m_access = {};
    m_failure.clear();
    m_paused = false;
    Q_EMIT changed();
}

QString Ensemble::matchingReadOnlyProfile() const
{
    if (!isOutside())
        return {};
    try {
        const auto profiles = admin::loadProfiles(admin::defaultProfilesFile());
        const auto* found = profiles.empty() ? nullptr : admin::readOnlyProfileFor(m_profile.servers, profiles);
        return found ? found->name : QString();
    } catch (const std::runtime_error&) {
        // The Connect dialog reports a broken profiles file. It must not stand in the way of freeing a lock.
        return {};
    }
}

void Ensemble::adoptSavedProfile(const admin::Profile& saved)
{
    if (!isOutside() || !saved.isNamed(m_profile.name) || saved.servers != profileAsTyped().servers)
        return;
    m_origin = profileAsTyped();
}

void Ensemble::allowChanges(bool allowed)
{
    m_access.changesAllowed = allowed && isOpen() && !m_profile.readOnly;
    Q_EMIT changed();
}

std::string Ensemble::watch(const std::string& path)
{
    auto root = zk::cleanPath(path);
    if (admin::addRoot(m_profile, root)) {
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

void Ensemble::changeRules(const std::vector<std::string>& paths,
                           const std::function<void(analysis::PathSettings&)>& edit)
{
    const auto before = m_profile;
    try {
        admin::editRules(m_profile, paths, edit);
        if (m_monitor)
            m_monitor->setRules(m_profile.rules);
        Q_EMIT notice(saveRules(before), false);
    } catch (const std::runtime_error& error) {
        Q_EMIT notice(tr("The rule was not saved. %1").arg(errorText(error)), true);
    }
    Q_EMIT changed();
}

QString Ensemble::saveRules(const admin::Profile& before)
{
    const auto update = admin::saveIntoOrigin(admin::defaultProfilesFile(), m_origin, before, m_profile);
    if (!update)
        return tr("The rule lasts until you disconnect. To keep it, save a profile under Connect.");
    const auto& copy = update->copyWithComments;
    const auto message = tr("The rule is saved in the profile %1.").arg(m_profile.name);
    return copy.isEmpty() ? message : message + ' ' + tr("The file's comments are kept in %1.").arg(copy);
}

void Ensemble::setLongHold(Micros threshold)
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
    m_recorder = std::make_shared<history::Recorder>(file, escapeForDisplay(m_profile.servers));
    m_monitor->setJournal(m_recorder);
    if (!m_recorder->movedAsideTo().isEmpty())
        Q_EMIT notice(tr("The earlier %1 is now %2.").arg(file, m_recorder->movedAsideTo()), false);
    Q_EMIT changed();
}

void Ensemble::stopRecording()
{
    const auto recorder = std::exchange(m_recorder, nullptr);
    if (!recorder)
        return;
    m_monitor->setJournal(nullptr);
    recorder->finish();
    if (!recorder->failure().isEmpty())
        Q_EMIT notice(recorder->failure(), true);
    Q_EMIT changed();
}

} // namespace lockscope::ui

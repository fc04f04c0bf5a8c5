#include "ui/state/server_watch.h"

namespace lockscope::ui {

ServerWatch::ServerWatch(Workspace& workspace, std::chrono::seconds interval) : m_workspace(workspace)
{
    const auto startAgain = [this, interval] {
        m_job.cancel();
        m_health = {};
        Q_EMIT changed();
        m_timer.start(interval);
        QTimer::singleShot(0, this, &ServerWatch::ask);
    };
    connect(&m_timer, &QTimer::timeout, this, &ServerWatch::ask);
    connect(&workspace, &Workspace::sourceChanged, this, startAgain);
    startAgain();
}

void ServerWatch::ask()
{
    const auto& ensemble = m_workspace.ensemble();
    if (!ensemble.isOpen() || ensemble.isPaused() || m_workspace.replay() || m_job.isRunning())
        return;
    m_job.start(
        [session = ensemble.access().session, members = m_health.members](const Job::Control& control) {
            return monitor::askServers(session, control.stop, members);
        },
        [this](const monitor::EnsembleHealth& health) {
            m_health = health;
            if (stopsAtSingleServer && health.servers.size() == 1 && health.servers.front().mode == "standalone")
                m_timer.stop();
            Q_EMIT changed();
        },
        // The monitor reports what keeps us from the servers.
        [](const QString&) {});
}

} // namespace lockscope::ui

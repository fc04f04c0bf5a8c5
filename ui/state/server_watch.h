#pragma once

#include "lockscope/monitor/health/servers.h"
#include "ui/state/workspace.h"

#include <QObject>
#include <QTimer>

namespace lockscope::ui {

/// Asks the ensemble's servers how they are, again and again, unless monitoring is paused.
class ServerWatch : public QObject {
    Q_OBJECT

public:
    ServerWatch(Workspace& workspace, std::chrono::seconds interval);

    /// It has no servers until they have been asked.
    [[nodiscard]] const monitor::EnsembleHealth& health() const { return m_health; }
    /// A single server's state is that of the connection, so it need not be asked again.
    bool stopsAtSingleServer = false;

Q_SIGNALS:
    void changed();

private:
    void ask();

    Workspace& m_workspace;
    monitor::EnsembleHealth m_health;
    Job m_job;
    QTimer m_timer;
};

} // namespace lockscope::ui

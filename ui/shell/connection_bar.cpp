#include "ui/shell/connection_bar.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/shell/connect_dialog.h"
#include "ui/shell/servers_dialog.h"
#include "ui/views/permission.h"

#include <QCheckBox>

namespace lockscope::ui {

using analysis::Link;

ConnectionBar::ConnectionBar(Workspace& workspace)
    : m_workspace(workspace), m_name(new ElidedLabel(font(), "muted")), m_security(label()), m_state(label()),
      m_allow(new QCheckBox(tr("Allow changes"))),
      m_servers(button({}, "showServers", [this] { (new ServersDialog(m_workspace, this))->open(); })),
      m_serverWatch(workspace, std::chrono::seconds(10))
{
    auto& ensemble = workspace.ensemble();
    m_name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_security->setObjectName("security");
    m_state->setObjectName("connectionState");
    m_allow->setObjectName("allowChanges");
    connectPermissionBox(*m_allow, ensemble, [&ensemble](bool allowed) { ensemble.allowChanges(allowed); });
    auto* open = button(tr("Connect…"), "openConnection",
                        [this, &ensemble] { (new ConnectDialog(ensemble, this))->open(); });
    m_program = button(tr("Connect your program…"), "showProgram", [this] { Q_EMIT programWanted(); });
    m_program->hide();
    setLayout(row({{m_name, 1}, m_security, m_state, m_servers, m_allow, m_program, open}, 0, 14));
    connect(&workspace, &Workspace::changed, this, &ConnectionBar::refresh);
    m_serverWatch.stopsAtSingleServer = true;
    connect(&m_serverWatch, &ServerWatch::changed, this, &ConnectionBar::showServers);
    showServers();
}

void ConnectionBar::showServers()
{
    const auto& health = m_serverWatch.health();
    const auto count = static_cast<int>(health.servers.size());
    const auto share = tr("%1/%2 servers").arg(count - health.down()).arg(count);
    refresh();
    m_servers->setToolTip(plainTip(health.verdict()));
    setRole(m_servers, health.down() > 0 ? "destructive" : "");
    if (health.hasQuorum() == false)
        m_servers->setText("⚠ " + tr("No quorum"));
    else if (health.isQuorumAtRisk())
        m_servers->setText("⚠ " + tr("Quorum at risk"));
    else
        m_servers->setText(health.down() > 0 ? "⚠ " + share : share);
}

void ConnectionBar::refresh()
{
    const auto& ensemble = m_workspace.ensemble();
    const auto& profile = ensemble.profile();
    const auto* replay = m_workspace.replay();
    m_name->setText(escapeForDisplay(
        replay ? replay->source().toStdString() : profile.name.toStdString() + "  " + profile.servers, 200));
    const auto security = replay ? QString() : admin::describeSecurity(ensemble.access().session);
    m_security->setText(security);
    m_security->setVisible(!security.isEmpty());
    setRole(m_security, security.startsWith("⚠") ? "alarm" : "muted");
    const auto state = stateText();
    m_state->setText(state);
    // A narrow window has room for only one of the two. A state other than "Connected" matters more.
    const bool hasServers = m_serverWatch.health().servers.size() > 1;
    const bool isNarrow = window()->width() < fontMetrics().horizontalAdvance('0') * 110;
    m_servers->setVisible(hasServers && (!isNarrow || state.startsWith("●")));
    m_state->setVisible(!isNarrow || m_servers->isHidden());
    setRole(m_state, state.startsWith("⚠") ? "alarm" : "");
    m_program->setVisible(ensemble.door() && !replay &&
                          window()->width() > fontMetrics().horizontalAdvance('0') * 140);
    m_allow->setVisible(ensemble.isOpen() && !replay);
    m_allow->setEnabled(!profile.readOnly);
    m_allow->setChecked(ensemble.access().changesAllowed);
    m_allow->setText(profile.readOnly ? tr("Read-only profile") : tr("Allow changes"));
}

QString ConnectionBar::stateText() const
{
    const auto& ensemble = m_workspace.ensemble();
    if (const auto* replay = m_workspace.replay()) {
        if (!replay->coverage().isFromServer)
            return "▶ " + tr("Replay");
        return "▶ " + (replay->coverage().isExact ? tr("Exact history") : tr("History with gaps"));
    }
    if (ensemble.isStarting())
        return "◌ " + tr("Starting");
    if (!ensemble.isOpen())
        return ensemble.failure().isEmpty() ? "○ " + tr("Not connected") : "⚠ " + tr("Did not start");
    if (!ensemble.failure().isEmpty() && m_workspace.snapshot()->link != Link::Live)
        return "⚠ " + tr("Sandbox stopped");
    switch (m_workspace.snapshot()->link) {
    case Link::Connecting: return "◌ " + tr("Connecting");
    case Link::Loading: return "◐ " + tr("Loading");
    case Link::Stale: return "⚠ " + tr("Stale");
    case Link::Failed: return "⚠ " + tr("No connection");
    case Link::Paused: return "‖ " + tr("Paused");
    default: break;
    }
    return m_workspace.snapshot()->isServerReadOnly ? "⚠ " + tr("Possibly old") : "● " + tr("Connected");
}

} // namespace lockscope::ui

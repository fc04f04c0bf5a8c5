#include "ui/shell/servers_dialog.h"

#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/row_view.h"

namespace lockscope::ui {

ServersDialog::ServersDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_watch(workspace, std::chrono::seconds(2))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Servers"));
    std::vector<RowView::Column> columns;
    for (const auto& title : monitor::ServerHealth::titles())
        columns.push_back({title, columns.empty() ? 0 : 12});
    auto* table = named(new RowView(columns), "serverTable", tr("Servers"));
    table->setPlaceholder(workspace.ensemble().isPaused() ? tr("Monitoring is paused.")
                                                          : tr("Asking the server…"));
    auto* verdict = new Banner("quorum");
    setLayout(column(
        {verdict, {inCard(table), 1}, row({Stretch(), button(tr("Close"), "cancel", [this] { reject(); })})}, 14,
        10));
    resize(std::min(fontMetrics().height() * 48, parent->window()->width()), fontMetrics().height() * 18);
    connect(&workspace, &Workspace::sourceChanged, this, &QDialog::reject);
    connect(&m_watch, &ServerWatch::changed, this, [this, table, verdict] {
        const auto& health = m_watch.health();
        verdict->say(health.down() > 0 ? Banner::Tone::Danger : Banner::Tone::Plain, health.verdict());
        table->setRowCount(health.servers.size(),
                           [servers = health.servers](std::size_t index, int column, int role) -> QVariant {
                               if (role == Qt::ForegroundRole && servers[index].mode.isEmpty())
                                   return colours().danger;
                               return role == Qt::DisplayRole ? servers[index].cells().value(column) : QVariant();
                           });
    });
}

} // namespace lockscope::ui

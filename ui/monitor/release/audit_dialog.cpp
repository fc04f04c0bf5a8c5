#include "ui/monitor/release/audit_dialog.h"

#include "lockscope/admin/audit_log.h"
#include "ui/look/parts.h"
#include "ui/state/jobs/background.h"
#include "ui/views/row_view.h"

#include <QDateTime>

namespace lockscope::ui {
namespace {

QStringList textsOf(const admin::AuditRecord& record)
{
    const auto time = QDateTime::fromString(record.time, Qt::ISODateWithMs).toLocalTime();
    return {time.toString("yyyy-MM-dd HH:mm:ss"),
            record.node,
            record.action,
            record.outcome,
            record.reason,
            record.user,
            record.ensemble,
            record.data};
}

} // namespace

AuditDialog::AuditDialog(QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Audit log"));
    auto* table = named(new RowView({{tr("Time"), 18},
                                     {tr("Node"), 0},
                                     {tr("Action"), 7},
                                     {tr("Outcome"), 14},
                                     {tr("Reason"), 20},
                                     {tr("User"), 10},
                                     {tr("Ensemble"), 18},
                                     {tr("Node's data"), 18}}),
                        "auditLog", tr("Audit log"));
    table->setTextElideMode(Qt::ElideMiddle);
    table->setWideColumn(1, fontMetrics().height() * 20);
    table->setPlaceholder(tr("Reading…"));
    const auto file = admin::defaultAuditFile();
    setLayout(column(
        {{inCard(table), 1},
         row({{paragraph(tr("From %1. The outcome \"started\" means that the attempt was interrupted.").arg(file),
                         "muted"),
               1},
              button(tr("Close"), "cancel", [this] { reject(); })})},
        14, 10));
    resize(parent->window()->size() * 0.9);
    inBackground(
        this,
        [file] { return std::make_shared<const std::vector<admin::AuditRecord>>(admin::readAuditLog(file)); },
        [table](const auto& records) {
            table->setPlaceholder(tr("Nothing has been released yet."));
            table->setRowCount(records->size(),
                               textCells([records](std::size_t row) { return textsOf((*records)[row]); }));
        },
        [table](const QString& failure) { table->setPlaceholder(failure); });
}

} // namespace lockscope::ui

#include "ui/monitor/release_dialog.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/state/background.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QString>
#include <QWidget>

namespace lockscope::ui {

ReleaseDialog::ReleaseDialog(Workspace& workspace, analysis::ReleasePlan plan, bool force, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_plan(std::move(plan)), m_force(force), m_consequence(paragraph()),
      m_obstacle(new Banner("obstacle")), m_reason(named(new QLineEdit, "reason", tr("Reason"))),
      m_allow(new QCheckBox(tr("&Allow this change")))
{
    const auto& contender = *m_plan.target.contender;
    const bool waits = contender.state == analysis::State::Waiting;
    auto& ensemble = workspace.ensemble();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(!force ? tr("Ask to release") : waits ? tr("Remove waiter") : tr("Force release"));
    auto* question = paragraph((!force  ? tr("Ask %1 to release %2?")
                                : waits ? tr("Remove %1 from the queue of %2?")
                                        : tr("Take %2 away from %1?"))
                                   .arg(contender.reference(), escapeForDisplay(m_plan.target.lock->path, 200)));
    question->setObjectName("question");
    question->setFont(scaledFont(1.2, QFont::DemiBold));
    m_consequence->setObjectName("consequence");

    auto* facts = new QFormLayout;
    const auto addFact = [facts](const QString& title, QWidget* value) {
        facts->addRow(label(title, "muted"), value);
    };
    const auto code = [](const QString& text) {
        auto* made = paragraph(text);
        made->setFont(fixedFont());
        return made;
    };
    addFact(tr("Ensemble"), code(escapeForDisplay(ensemble.profile().servers, 200)));
    addFact(tr("Node"), code(escapeForDisplay(contender.node->name(), 200)));
    addFact(tr("Session"), code(contender.sessionText()));
    addFact(tr("Afterwards"), m_consequence);
    addFact(tr("Reason"), m_reason);
    m_reason->setPlaceholderText(tr("For the audit log"));
    auto* warnings = new Banner("warnings");
    m_allow->setObjectName("allow");
    m_confirm = button(
        windowTitle(), "confirm", [this] { carryOut(); }, force ? "destructive" : "primary");
    auto* cancel = button(tr("Cancel"), "cancel", [this] { reject(); });
    setLayout(column(
        {question, facts, warnings, m_obstacle, Stretch(), row({m_allow, Stretch(), cancel, m_confirm})}, 18, 12));
    setMinimumWidth(fontMetrics().height() * 36);
    auto notes = force ? m_plan.warnings : QStringList{m_plan.askingNote};
    notes << admin::checkAuditLog(admin::defaultAuditFile());
    warnings->say(Banner::Tone::Note, notes.join('\n').trimmed());
    m_allow->setVisible(!ensemble.access().changesAllowed && !ensemble.profile().readOnly);

    connect(m_allow, &QCheckBox::toggled, this, &ReleaseDialog::refresh);
    connect(&workspace, &Workspace::changed, this, &ReleaseDialog::refresh);
    connect(&workspace, &Workspace::sourceChanged, this, &QDialog::reject);
    refresh();
}

// Enter must neither delete by accident nor cancel unnoticed, so away from a button it only moves on.
void ReleaseDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        (m_confirm->isEnabled() ? static_cast<QWidget*>(m_confirm) : m_allow)->setFocus();
    else
        QDialog::keyPressEvent(event);
}

void ReleaseDialog::refresh()
{
    const auto& shown = *m_plan.target.contender;
    const auto lock = m_workspace.snapshot()->lockAt(m_plan.target.lock->path);
    const auto* current = lock ? lock->findNode(shown.node->path) : nullptr;
    const bool gone = !current || !current->node->isSameNodeAs(*shown.node);
    const bool moved = !gone && current->state != shown.state;
    if (!gone && !moved && current != &shown)
        m_plan = analysis::planRelease({lock, current});
    m_consequence->setText(m_plan.consequence);
    const auto& ensemble = m_workspace.ensemble();
    const auto obstacle = gone    ? tr("This node has gone meanwhile, so there is nothing to do.")
                          : moved ? tr("Its place has changed meanwhile. Close this and look again.")
                          : ensemble.profile().readOnly ? tr("This profile is marked read-only.")
                          : !m_workspace.isLive()       ? tr("The connection is down.")
                                                        : QString();
    m_obstacle->say(Banner::Tone::Danger, obstacle);
    m_confirm->setEnabled(obstacle.isEmpty() && access().changesAllowed);
}

// The tick covers this one release. It does not open the connection to anything else, such as a simulation.
admin::Access ReleaseDialog::access() const
{
    const auto& ensemble = m_workspace.ensemble();
    auto access = ensemble.access();
    access.changesAllowed |= m_allow->isChecked() && !ensemble.profile().readOnly;
    return access;
}

void ReleaseDialog::carryOut()
{
    auto* workspace = &m_workspace;
    const admin::ReleaseRequest request{.access = access(),
                                        .target = m_plan.target,
                                        .reason = m_reason->text().trimmed(),
                                        .rules = workspace->ensemble().profile().rules};
    Q_EMIT workspace->notice(tr("Asking the server…"), false);
    inBackground(
        workspace, [request, force = m_force] { return force ? forceRelease(request) : askToRelease(request); },
        [workspace](const admin::ReleaseResult& result) {
            Q_EMIT workspace->notice((result.message + ' ' + result.auditFailure).trimmed(),
                                     !result.succeeded() || !result.auditFailure.isEmpty());
        },
        [workspace](const QString& failure) { Q_EMIT workspace->notice(failure, true); });
    accept();
}

} // namespace lockscope::ui

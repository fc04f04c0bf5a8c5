#include "ui/monitor/release/confirmation.h"

#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/permission.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace lockscope::ui {

Confirmation::Confirmation(Workspace& workspace, const QString& title, const char* role, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_isDestructive(qstrcmp(role, "destructive") == 0),
      m_question(paragraph()), m_vitalWarning(new Banner("vitalWarning")), m_warnings(new Banner("warnings", 8)),
      m_obstacle(new Banner("obstacle")), m_reason(named(new QLineEdit, "reason", tr("Reason"))),
      m_allow(new QCheckBox(tr("&Allow this change"))), m_confirm(button(title, "confirm", [this] {
          carryOut();
          accept();
      }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_reason->setPlaceholderText(tr("Reason, for the audit log"));
    m_allow->setObjectName("allow");
    m_confirm->setProperty("role", role);
}

void Confirmation::arrange(const QString& question, QLayout* preview, QStringList warnings)
{
    const auto& ensemble = m_workspace.ensemble();
    m_question->setObjectName("question");
    m_question->setFont(scaledFont(1.2, QFont::DemiBold));
    auto* cancel = button(tr("Cancel"), "cancel", [this] { reject(); });
    setLayout(column({m_question,
                      m_vitalWarning,
                      {preview, 1},
                      m_warnings,
                      m_obstacle,
                      m_reason,
                      row({m_allow, Stretch(), cancel, m_confirm})},
                     18, 12));
    setMinimumWidth(fontMetrics().height() * 38);
    setQuestion(question);
    showWarnings(std::move(warnings));
    m_allow->setVisible(!ensemble.access().changesAllowed && !ensemble.profile().readOnly);

    connectPermissionBox(*m_allow, ensemble, [this](bool) { refresh(); });
    connect(&m_workspace, &Workspace::changed, this, &Confirmation::refresh);
    connect(&m_workspace, &Workspace::sourceChanged, this, &QDialog::reject);
    refresh();
    m_reason->setFocus();
}

void Confirmation::setQuestion(const QString& question)
{
    m_question->setText(question);
}

void Confirmation::showWarnings(QStringList warnings)
{
    m_vitalWarning->say(Banner::Tone::Danger,
                        m_isDestructive && !warnings.isEmpty() ? warnings.takeFirst() : QString());
    m_warnings->say(Banner::Tone::Note, (warnings << m_auditFailure).join('\n').trimmed());
}

// Enter must neither delete by accident nor cancel unnoticed, so outside a button it only moves the focus.
void Confirmation::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(event->key()))
        QDialog::keyPressEvent(event);
    else if (m_confirm->isEnabled())
        m_confirm->setFocus();
    else
        m_allow->setFocus();
}

void Confirmation::refresh()
{
    auto obstacle = checkAgain();
    if (obstacle.isEmpty() && m_workspace.ensemble().profile().readOnly)
        obstacle = tr("This profile is marked read-only.");
    if (obstacle.isEmpty() && !m_workspace.isLive())
        obstacle = tr("The connection is down.");
    m_obstacle->say(Banner::Tone::Danger, obstacle);
    m_confirm->setEnabled(obstacle.isEmpty() && isReady() &&
                          (m_workspace.ensemble().access().changesAllowed || m_allow->isChecked()));
}

// The check box allows this one change. The connection stays read-only for everything else.
admin::ReleaseRequest Confirmation::request() const
{
    const auto& ensemble = m_workspace.ensemble();
    auto access = ensemble.access();
    access.changesAllowed |= m_allow->isChecked() && !ensemble.profile().readOnly;
    return {
        .access = access, .target = {}, .reason = m_reason->text().trimmed(), .rules = ensemble.profile().rules};
}

} // namespace lockscope::ui

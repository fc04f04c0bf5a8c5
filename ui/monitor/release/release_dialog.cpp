#include "ui/monitor/release/release_dialog.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QFormLayout>

namespace lockscope::ui {
namespace {

bool waits(const analysis::ReleasePlan& plan)
{
    return plan.target.contender->state == analysis::State::Waiting;
}

QString releaseTitle(const analysis::ReleasePlan& plan, bool force)
{
    if (!force)
        return ReleaseDialog::tr("Ask to release");
    return waits(plan) ? ReleaseDialog::tr("Remove waiter") : ReleaseDialog::tr("Force release");
}

} // namespace

ReleaseDialog::ReleaseDialog(Workspace& workspace, analysis::ReleasePlan plan, bool force, QWidget* parent)
    : Confirmation(workspace, releaseTitle(plan, force), force ? "destructive" : "primary", parent),
      m_plan(std::move(plan)), m_force(force), m_consequence(paragraph(m_plan.consequence))
{
    const auto& contender = *m_plan.target.contender;
    m_consequence->setObjectName("consequence");
    auto* facts = new QFormLayout;
    const auto addCode = [facts](const QString& title, const QString& text) {
        auto* value = paragraph(text);
        value->setFont(fixedFont());
        facts->addRow(label(title, "muted"), value);
    };
    addCode(tr("Ensemble"), escapeForDisplay(workspace.ensemble().profile().servers, 200));
    addCode(tr("Node"), escapeForDisplay(contender.node->name(), 200));
    addCode(tr("Session"), contender.sessionText());
    facts->addRow(label(tr("Afterwards"), "muted"), m_consequence);
    auto question = tr("Ask %1 to release %2?");
    if (force)
        question = waits(m_plan) ? tr("Remove %1 from the queue of %2?") : tr("Take %2 away from %1?");
    arrange(question.arg(contender.reference(), escapeForDisplay(m_plan.target.lock->path, 200)), facts,
            force ? m_plan.warnings : QStringList{m_plan.askingNote});
}

QString ReleaseDialog::checkAgain()
{
    const auto current = m_workspace.findAgain(m_plan.target);
    if (!current.contender)
        return tr("This node has gone meanwhile, so there is nothing to do.");
    if (current.contender->state != m_plan.target.contender->state)
        return tr("Its place has changed meanwhile. Close this and look again.");
    if (current.contender != m_plan.target.contender)
        m_plan = analysis::planRelease(current);
    m_consequence->setText(m_plan.consequence);
    return {};
}

void ReleaseDialog::carryOut()
{
    auto single = request();
    single.target = m_plan.target;
    m_workspace.operations().change({m_plan.target}, single.reason, [single, force = m_force] {
        return std::vector{force ? forceRelease(single) : askToRelease(single)};
    });
}

} // namespace lockscope::ui

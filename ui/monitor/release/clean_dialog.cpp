#include "ui/monitor/release/clean_dialog.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace lockscope::ui {

CleanDialog::CleanDialog(Workspace& workspace, QWidget* parent)
    : Confirmation(workspace, tr("Clean up"), "destructive", parent),
      m_path(named(new QLineEdit, "cleanPath", tr("Path"))),
      m_idle(named(new QLineEdit("1d"), "idle", tr("Idle for"))),
      m_summary(named(paragraph(), "cleanSummary", tr("What follows")))
{
    for (const auto& hint : workspace.snapshot()->hints)
        if (hint.kind == analysis::FindingKind::EmptyParents)
            m_path->setText(fromUtf8(hint.lock->path));
    m_path->setPlaceholderText(tr("A path that has only locks, such as /locks"));
    m_idle->setMaximumWidth(fontMetrics().height() * 5);
    m_summary->setAlignment(Qt::AlignTop);
    arrange(tr("Remove the empty parents of locks that nobody uses any more?"),
            column({row({label(tr("Search below")),
                         {m_path, 1},
                         label(tr("Idle for")),
                         m_idle,
                         button(tr("Count"), "count", [this] { count(); })}),
                    {m_summary, 1}}),
            {});
    resize(std::min(fontMetrics().height() * 44, parent->window()->width()), fontMetrics().height() * 26);
    for (auto* field : {m_path, m_idle})
        connect(field, &QLineEdit::textChanged, this, [this] { showPlan(nullptr, tr("Count them first.")); });
    connect(&m_counting, &Job::progressed, this, [this] {
        m_summary->setText(tr("Read %Ln node(s).", nullptr, static_cast<int>(m_counting.progress())));
    });
    showPlan(nullptr, tr("Count them first."));
    m_path->setFocus();
}

void CleanDialog::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(event->key()) && (m_path->hasFocus() || m_idle->hasFocus()))
        count();
    else
        Confirmation::keyPressEvent(event);
}

void CleanDialog::count()
{
    showPlan(nullptr, tr("Searching…"));
    const auto& ensemble = m_workspace.ensemble();
    m_counting.start(
        [session = ensemble.access().session, rules = ensemble.profile().rules,
         path = m_path->text().toStdString(), idle = m_idle->text()](const Job::Control& control) {
            const admin::CleanOptions options{zk::cleanPath(path), parseDuration(idle), rules, control.stop,
                                              control.reportProgress};
            return std::make_shared<const admin::CleanPlan>(admin::planClean(session, options));
        },
        [this](const auto& plan) { showPlan(plan, plan->summary()); },
        [this](const QString& failure) { showPlan(nullptr, failure); });
}

void CleanDialog::showPlan(std::shared_ptr<const admin::CleanPlan> plan, const QString& text)
{
    m_counting.cancel();
    m_plan = std::move(plan);
    m_summary->setText(text);
    showWarnings(m_plan ? m_plan->warnings() : QStringList());
    refresh();
}

QString CleanDialog::checkAgain()
{
    return m_plan && m_plan->parents.empty() ? tr("There is no node left to remove.") : QString();
}

void CleanDialog::carryOut()
{
    m_workspace.operations().clean(request(), m_plan);
}

} // namespace lockscope::ui

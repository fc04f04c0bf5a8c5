#include "ui/monitor/problems/problem_card.h"

#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/release/bulk_release_dialog.h"

namespace lockscope::ui {

using analysis::Problem;

ProblemCard::ProblemCard(Workspace& workspace)
    : m_workspace(workspace), m_title(label()), m_message(paragraph()), m_evidence(paragraph({}, "muted")),
      m_advice(paragraph()), m_normalCaption(label(tr("This is normal:"), "muted")),
      m_open(button(tr("Open"), "openProblem", [this] { open(); })),
      m_report(button(tr("Copy report"), "reportProblem", [this] { copyReport(); })),
      m_release(destructiveButton(tr("Release…"), "releaseProblem", [this] { release(); })),
      m_normal{button({}, "firstNormalRule", [this] { makeNormal(0); }),
               button({}, "secondNormalRule", [this] { makeNormal(1); })}
{
    setProperty("role", "card");
    m_title->setFont(scaledFont(0.95, QFont::DemiBold));
    m_message->setFont(scaledFont(1.2, QFont::DemiBold));
    m_message->setObjectName("problemMessage");
    setLayout(
        column({m_title, m_message, m_evidence, m_advice, row({m_open, m_report, m_release, Stretch()}, 0, 6),
                row({m_normalCaption, m_normal[0], m_normal[1], Stretch()}, 0, 6)},
               12, 6));
}

void ProblemCard::showProblem(const Problem& problem)
{
    const auto& snapshot = *m_workspace.snapshot();
    m_problem = problem;
    m_title->setText(problem.isUrgent ? "⚠ " + tr("%1 · urgent").arg(problemTitle(problem))
                                      : problemTitle(problem));
    if (const QString style = "color: " + (problem.isUrgent ? colours().danger : colours().muted).name();
        m_title->styleSheet() != style)
        m_title->setStyleSheet(style);
    m_message->setText(problemMessage(problem, snapshot));
    m_evidence->setText(problemEvidence(problem, snapshot).join('\n'));
    m_evidence->setVisible(!m_evidence->text().isEmpty());
    m_advice->setText(problemAdvice(problem));
    setAccessibleName(m_message->text());
    m_open->setVisible(!problem.locks.empty());
    m_report->setVisible(!problem.locks.empty());
    m_release->setVisible(!problem.holds.empty());
    m_release->setEnabled(m_workspace.isLive());

    m_rules = m_workspace.replay() ? decltype(m_rules)() : rulesToMakeNormal(problem, snapshot);
    m_normalCaption->setVisible(!m_rules.empty());
    for (std::size_t i = 0; i < m_normal.size(); ++i) {
        m_normal[i]->setVisible(i < m_rules.size());
        if (i >= m_rules.size())
            continue;
        const auto& paths = m_rules[i].paths;
        m_normal[i]->setText(m_rules[i].title);
        m_normal[i]->setAccessibleName(m_normalCaption->text() + ' ' + m_rules[i].title);
        m_normal[i]->setToolTip(plainTip(
            tr("Writes a rule for %Ln path(s), starting with %1.", nullptr, static_cast<int>(paths.size()))
                .arg(escapeForDisplay(paths.front(), 200))));
    }
}

void ProblemCard::open()
{
    m_workspace.navigation().select(m_problem.locks.front()->path,
                                    m_problem.holds.empty() ? nullptr
                                                            : m_problem.holds.front().contender->node.get());
}

/// The problem can be a moment older than the snapshot. One release ends a deadlock.
std::vector<analysis::Position> ProblemCard::holdsToRelease() const
{
    std::vector<analysis::Position> holds;
    for (const auto& hold : m_problem.holds) {
        const auto current = m_workspace.findAgain(hold);
        if (current.contender && (holds.empty() || m_problem.kind != Problem::Kind::Deadlock))
            holds.push_back(current);
    }
    return holds;
}

void ProblemCard::release()
{
    // The card goes when its problem ends, so the dialog belongs to the window.
    if (const auto holds = holdsToRelease(); m_workspace.isLive() && !holds.empty())
        askToRelease(m_workspace, holds, window());
}

void ProblemCard::copyReport()
{
    std::vector<std::string> paths;
    for (const auto& lock : m_problem.locks)
        paths.push_back(lock->path);
    m_workspace.operations().copyReport(paths);
}

void ProblemCard::makeNormal(std::size_t index)
{
    const auto rule = m_rules.at(index);
    m_workspace.ensemble().changeRules(
        rule.paths, [&](analysis::PathSettings& settings) { overlay(settings, rule.settings); });
}

} // namespace lockscope::ui

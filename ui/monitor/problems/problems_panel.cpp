#include "ui/monitor/problems/problems_panel.h"

#include "ui/look/parts.h"
#include "ui/monitor/problems/problem_card.h"

#include <QScrollArea>

#include <algorithm>
#include <span>

namespace lockscope::ui {
namespace {

constexpr std::size_t maxProblemCards = 20;

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : m_workspace(workspace), m_list(column({}, 0, 8)), m_note(paragraph({}, "muted"))
{
    m_note->setObjectName("problemsNote");
    auto* content = new QWidget;
    content->setLayout(column({m_list, m_note, Stretch()}));
    setLayout(column({named(scrolled(content), "problems", tr("Problems"))}));
    // Only the ages change, and laying out many cards every second would keep a quiet window busy.
    connect(&workspace, &Workspace::ticked, this, [this] {
        if (++m_ticksSinceRefresh >= m_cards.size())
            refresh();
    });
}

void ProblemsPanel::refresh()
{
    if (!isVisible())
        return;
    m_ticksSinceRefresh = 0;
    const auto& problems = m_workspace.snapshot()->problems;
    const auto shown = std::span(problems).first(std::min(problems.size(), maxProblemCards));
    // A card stays with its problem, and cards keep their order under the pointer, so that no click hits another.
    std::erase_if(m_cards, [&](ProblemCard* card) {
        const bool hasEnded = std::ranges::count(shown, card->key(), &analysis::Problem::key) == 0;
        if (hasEnded) {
            m_list->removeWidget(card);
            card->hide();
            card->deleteLater();
        }
        return hasEnded;
    });
    for (int place = 0; const auto& problem : shown) {
        auto card = std::ranges::find(m_cards, problem.key, &ProblemCard::key);
        if (card == m_cards.end()) {
            card = m_cards.insert(m_cards.end(), new ProblemCard(m_workspace));
            m_list->addWidget(*card);
        }
        (*card)->showProblem(problem);
        if (!underMouse() && m_list->indexOf(*card) != place) {
            m_list->removeWidget(*card);
            m_list->insertWidget(place, *card);
        }
        ++place;
    }
    m_note->setText(note());
}

QString ProblemsPanel::note() const
{
    using analysis::Link;
    const auto& snapshot = *m_workspace.snapshot();
    if (snapshot.problems.size() > maxProblemCards)
        return tr("%Ln more problem(s), of less weight.", nullptr,
                  static_cast<int>(snapshot.problems.size() - maxProblemCards));
    if (!snapshot.problems.empty())
        return {};
    if (snapshot.link != Link::Live && snapshot.link != Link::Recorded)
        return tr("Whether there is a problem is not known now.");
    if (!snapshot.findings.empty())
        return tr("No lock is stuck. The findings at the side are worth a look.");
    return tr("No problem among %Ln lock(s).", nullptr, static_cast<int>(snapshot.locks.size()));
}

ProblemCard* ProblemsPanel::currentCard() const
{
    for (auto* card : m_cards)
        if (card->isAncestorOf(focusWidget()))
            return card;
    return m_cards.empty() ? nullptr : static_cast<ProblemCard*>(m_list->itemAt(0)->widget());
}

void ProblemsPanel::release()
{
    if (auto* card = currentCard())
        card->release();
}

void ProblemsPanel::copyReport()
{
    if (auto* card = currentCard())
        card->copyReport();
}

} // namespace lockscope::ui

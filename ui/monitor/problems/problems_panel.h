#pragma once

#include "ui/state/workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace lockscope::ui {

class ProblemCard;

/// A card for each problem, worst first.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);
    void refresh();
    /// These two act on the card that has the focus, or else on the first.
    void release();
    void copyReport();

private:
    [[nodiscard]] ProblemCard* currentCard() const;
    [[nodiscard]] QString note() const;

    Workspace& m_workspace;
    QBoxLayout* m_list;
    QLabel* m_note;
    std::vector<ProblemCard*> m_cards;
    std::size_t m_ticksSinceRefresh = 0;
};

} // namespace lockscope::ui

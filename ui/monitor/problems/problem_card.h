#pragma once

#include "lockscope/analysis/problems/normal_rules.h"
#include "ui/state/workspace.h"

#include <QFrame>

#include <array>

class QLabel;
class QPushButton;

namespace lockscope::ui {

/// One problem: what is wrong, the evidence, and what can be done about it.
class ProblemCard : public QFrame {
    Q_OBJECT

public:
    explicit ProblemCard(Workspace& workspace);

    void showProblem(const analysis::Problem& problem);
    [[nodiscard]] const std::string& key() const { return m_problem.key; }
    void release();
    void copyReport();

private:
    void open();
    void makeNormal(std::size_t rule);
    [[nodiscard]] std::vector<analysis::Position> holdsToRelease() const;

    Workspace& m_workspace;
    analysis::Problem m_problem{};
    std::vector<analysis::NormalRule> m_rules;
    QLabel* m_title;
    QLabel* m_message;
    QLabel* m_evidence;
    QLabel* m_advice;
    QLabel* m_normalCaption;
    QPushButton* m_open;
    QPushButton* m_report;
    QPushButton* m_release;
    std::array<QPushButton*, 2> m_normal;
};

} // namespace lockscope::ui

#pragma once

#include "lockscope/admin/clean_plan.h"
#include "ui/monitor/release/confirmation.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace lockscope::ui {

/// Counts the idle empty lock parents below a path, and confirms their removal.
class CleanDialog : public Confirmation {
    Q_OBJECT

public:
    CleanDialog(Workspace& workspace, QWidget* parent);

private:
    QString checkAgain() override;
    [[nodiscard]] bool isReady() const override { return m_plan != nullptr; }
    void carryOut() override;
    void keyPressEvent(QKeyEvent* event) override;
    void count();
    void showPlan(std::shared_ptr<const admin::CleanPlan> plan, const QString& text);

    QLineEdit* m_path;
    QLineEdit* m_idle;
    QLabel* m_summary;
    Job m_counting;
    std::shared_ptr<const admin::CleanPlan> m_plan; ///< Null unless it is for what the fields say now.
};

} // namespace lockscope::ui

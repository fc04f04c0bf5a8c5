#pragma once

#include "lockscope/admin/release.h"
#include "ui/state/workspace.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lockscope::ui {

class Banner;

/// What the dialogs that change the ensemble share: a reason, the permission for this one change, and the buttons.
class Confirmation : public QDialog {
    Q_OBJECT

protected:
    Confirmation(Workspace& workspace, const QString& title, const char* role, QWidget* parent);

    /// Lays out the dialog around the preview. Call it last in the constructor.
    void arrange(const QString& question, QLayout* preview, QStringList warnings);
    /// The first is the vital one, and is shown above the preview.
    void showWarnings(QStringList warnings);
    void setQuestion(const QString& question);
    void refresh();
    /// Why the change cannot be made now, apart from the connection and the permission. It is asked at every
    /// change.
    virtual QString checkAgain() = 0;
    /// False while the preview is not complete.
    [[nodiscard]] virtual bool isReady() const { return true; }
    virtual void carryOut() = 0;
    /// Without a target.
    [[nodiscard]] admin::ReleaseRequest request() const;
    void keyPressEvent(QKeyEvent* event) override;

    Workspace& m_workspace;

private:
    const bool m_isDestructive;
    const QString m_auditFailure = admin::checkAuditLog(admin::defaultAuditFile());
    QLabel* m_question;
    Banner* m_vitalWarning;
    Banner* m_warnings;
    Banner* m_obstacle;
    QLineEdit* m_reason;
    QCheckBox* m_allow;
    QPushButton* m_confirm;
};

} // namespace lockscope::ui

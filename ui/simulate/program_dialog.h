#pragma once

#include "ui/state/lab.h"
#include "ui/state/workspace.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace lockscope::ui {

class Banner;

/// Tells an outside program's author where the sandbox is. It deletes itself when it is closed.
class ProgramDialog : public QDialog {
    Q_OBJECT

public:
    ProgramDialog(Workspace& workspace, Lab& lab, QWidget* parent);

private:
    void refresh();
    void usePort();

    Workspace& m_workspace;
    Lab& m_lab;
    QLineEdit* m_address;
    QSpinBox* m_port;
    QPushButton* m_copy;
    QPushButton* m_startSandbox;
    QPushButton* m_stopClients;
    QLabel* m_state;
    Banner* m_refusal;
};

} // namespace lockscope::ui

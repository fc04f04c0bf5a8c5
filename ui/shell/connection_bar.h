#pragma once

#include "ui/state/server_watch.h"
#include "ui/state/workspace.h"

#include <QString>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace lockscope::ui {

class ElidedLabel;

/// Which ensemble is shown, how the connection stands, and whether it may be changed.
class ConnectionBar : public QWidget {
    Q_OBJECT

public:
    explicit ConnectionBar(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent*) override { refresh(); }

Q_SIGNALS:
    void programWanted();

private:
    void refresh();
    void showServers();
    [[nodiscard]] QString stateText() const;

    Workspace& m_workspace;
    ElidedLabel* m_name;
    QLabel* m_security;
    QLabel* m_state;
    QCheckBox* m_allow;
    QPushButton* m_servers;
    QPushButton* m_program = nullptr;
    ServerWatch m_serverWatch;
};

} // namespace lockscope::ui

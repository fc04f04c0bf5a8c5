#pragma once

#include "ui/state/server_watch.h"

#include <QDialog>

namespace lockscope::ui {

/// Each server's role and latency, and the state of the quorum.
class ServersDialog : public QDialog {
    Q_OBJECT

public:
    ServersDialog(Workspace& workspace, QWidget* parent);

private:
    ServerWatch m_watch;
};

} // namespace lockscope::ui

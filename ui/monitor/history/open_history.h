#pragma once

#include "ui/state/workspace.h"

#include <QFrame>

namespace lockscope::ui {

/// Asks for a server's folder, or a folder of recordings, and opens it.
void askToOpenFolder(Workspace& workspace, QWidget* parent);
/// If the path is a server's folder without logs, this first asks where they are.
void openHistory(Workspace& workspace, const QString& path, QWidget* parent);

/// Shows how much of a history has been read, with Cancel. Visible only meanwhile.
class LoadingBar : public QFrame {
    Q_OBJECT

public:
    explicit LoadingBar(Workspace& workspace);
};

} // namespace lockscope::ui

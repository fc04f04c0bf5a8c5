#pragma once

#include "ui/state/workspace.h"

#include <QElapsedTimer>
#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;
class QSlider;

namespace lockscope::ui {

/// Plays and scrubs a recording. Visible only while one is open.
class ReplayBar : public QFrame {
    Q_OBJECT

public:
    explicit ReplayBar(Workspace& workspace);

private:
    void refresh();
    void advance();
    void setPlaying(bool playing);

    Workspace& m_workspace;
    QPushButton* m_play;
    QSlider* m_slider;
    QLabel* m_moment;
    QTimer m_frame;
    QElapsedTimer m_sinceFrame;
};

} // namespace lockscope::ui

#pragma once

#include "ui/state/workspace.h"

#include <QElapsedTimer>
#include <QFrame>
#include <QTimer>

class QLabel;
class QMenu;
class QPushButton;

namespace lockscope::ui {

class ActivityStrip;

/// Moves through a recording or a server's history. Visible only while one is open.
class ReplayBar : public QFrame {
    Q_OBJECT

public:
    explicit ReplayBar(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent*) override { showIncidentCount(); }

private:
    /// A step that waits for the excerpt around `awaited`.
    struct PendingStep {
        Time from;
        bool forward;
        Time awaited;
    };

    void showSource();
    void showPeriod();
    void showIncidentCount();
    void refresh();
    void advance();
    [[nodiscard]] bool isAtTheEnd() const;
    void setPlaying(bool playing);
    void step(bool forward);
    void stepFrom(Time from, bool forward);
    void finishStep();
    void askForTime();
    void listIncidents();
    void showIncident(const analysis::Incident& incident);

    Workspace& m_workspace;
    QPushButton* m_play;
    QPushButton* m_readRest;
    ActivityStrip* m_strip;
    QLabel* m_moment;
    QPushButton* m_incidents;
    std::optional<PendingStep> m_pendingStep;
    QTimer m_frame;
    QElapsedTimer m_sinceFrame;
};

} // namespace lockscope::ui

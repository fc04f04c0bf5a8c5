#pragma once

#include "ui/state/workspace.h"
#include "ui/views/timeline_view.h"

#include <QString>
#include <QWidget>

namespace lockscope::ui {

/// The controls beside a timeline: follow, zoom, record and export.
class TimelineTools : public QWidget {
    Q_OBJECT

public:
    TimelineTools(TimelineView& view, Workspace& workspace, bool fitLanes);

    void setNarrow(bool narrow);

    static void toggleRecording(Ensemble& ensemble, QWidget* parent);

private:
    void exportTrace(const QString& file);

    TimelineView& m_view;
    Workspace& m_workspace;
    QList<QWidget*> m_hiddenWhenNarrow;
};

} // namespace lockscope::ui

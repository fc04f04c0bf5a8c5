#include "ui/views/timeline_tools.h"

#include "lockscope/base/json_file.h"
#include "lockscope/history/trace_export.h"
#include "ui/look/parts.h"
#include "ui/look/picture_export.h"
#include "ui/state/jobs/background.h"

#include <QCheckBox>
#include <QMenu>

namespace lockscope::ui {

TimelineTools::TimelineTools(TimelineView& view, Workspace& workspace, bool fitLanes)
    : m_view(view), m_workspace(workspace)
{
    auto* follow = new QCheckBox(tr("Follow"));
    follow->setChecked(true);
    follow->setToolTip(tr("Keep the present in view. Drag to pan; Ctrl and the wheel zoom."));
    connect(follow, &QCheckBox::toggled, &view, &TimelineView::setFollowing);
    connect(&view, &TimelineView::followingChanged, follow, &QCheckBox::setChecked);

    auto* out = terseButton("−", "zoomOut", tr("Zoom out"), [&view] { view.zoom(0.5); });
    auto* in = terseButton("+", "zoomIn", tr("Zoom in"), [&view] { view.zoom(2); });

    auto& ensemble = workspace.ensemble();
    auto* record = button({}, "record", [this, &ensemble] { toggleRecording(ensemble, this); });
    const auto showRecording = [record, &ensemble] {
        record->setText(ensemble.recorder() ? tr("■ Stop recording") : tr("● Record…"));
        record->setEnabled(ensemble.isOpen());
    };
    connect(&ensemble, &Ensemble::changed, record, showRecording);
    showRecording();

    auto* more = menuButton(tr("More ▾"), "timelineMenu");
    auto* menu = more->menu();
    menu->addAction(tr("Show &All"), &view, &TimelineView::showAll);
    auto* fit = menu->addAction(tr("&Fit Lanes"), &view, &TimelineView::setFitLanes);
    fit->setCheckable(true);
    fit->setChecked(fitLanes);
    view.setFitLanes(fitLanes);
    menu->addSeparator();
    menu->addAction(tr("Export as a &Picture…"), this, [this] { askToExportPicture(m_view, "timeline"); });
    menu->addAction(tr("Export a &Trace for Perfetto…"), this, [this] {
        askToSave(this, tr("Export a trace"), "trace.json", [this](const QString& file) { exportTrace(file); });
    });
    setLayout(row({follow, out, in, record, more}, 0, 5));
    m_hiddenWhenNarrow = {out, in, record};
}

// The wheel still zooms, and the File menu still records.
void TimelineTools::setNarrow(bool narrow)
{
    for (auto* widget : std::as_const(m_hiddenWhenNarrow))
        widget->setVisible(!narrow);
}

void TimelineTools::toggleRecording(Ensemble& ensemble, QWidget* parent)
{
    if (ensemble.recorder())
        ensemble.stopRecording();
    else
        askToSave(parent, tr("Record to a file"), "recording.lockrec",
                  [&ensemble](const QString& file) { ensemble.startRecording(file); });
}

void TimelineTools::exportTrace(const QString& file)
{
    const auto timeline =
        m_view.timeline() ? m_view.timeline() : std::make_shared<const analysis::Timeline>(false);
    const auto write = [file, timeline, until = m_view.present()] {
        saveFile(file, history::toTrace(*timeline, until));
        return tr("Wrote %1. Open it in Perfetto.").arg(file);
    };
    inBackground(
        this, write, [this](const QString& done) { Q_EMIT m_workspace.notice(done, false); },
        [this](const QString& failure) { Q_EMIT m_workspace.notice(failure, true); });
}

} // namespace lockscope::ui

#include "ui/monitor/history/open_history.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/state/jobs/background.h"

#include <QProgressBar>

namespace lockscope::ui {

void askToOpenFolder(Workspace& workspace, QWidget* parent)
{
    askForFolder(parent, LoadingBar::tr("Open a server's data folder, or a folder of recordings"),
                 [&workspace, parent](const QString& folder) { openHistory(workspace, folder, parent); });
}

void openHistory(Workspace& workspace, const QString& path, QWidget* parent)
{
    const auto open = [&workspace, path, parent](bool lacksLogs) {
        workspace.historyLoader().open({path});
        if (lacksLogs)
            askForFolder(parent, LoadingBar::tr("This folder has only snapshots. Choose the server's dataLogDir"),
                         [&workspace, path](const QString& logs) {
                             workspace.historyLoader().open({path, logs});
                         });
    };
    inBackground(
        parent, [path] { return history::Source{path}.lacksLogs(); }, open,
        [&workspace](const QString& failure) { Q_EMIT workspace.notice(failure, true); });
}

LoadingBar::LoadingBar(Workspace& workspace)
{
    setProperty("role", "note");
    auto& loader = workspace.historyLoader();
    auto* name = new ElidedLabel(font());
    auto* progress = named(new QProgressBar, "loadingProgress", tr("Progress"));
    setLayout(
        row({{name, 1}, {progress, 1}, button(tr("Cancel"), "cancelLoading", [&loader] { loader.cancel(); })}, 5));
    hide();
    connect(&loader, &HistoryLoader::progressed, this, [=, this, &loader](const QString& path, int percent) {
        setVisible(!path.isEmpty());
        const auto text = loader.isReadingWhole() ? tr("Reading the rest of %1…") : tr("Reading %1…");
        name->setText(text.arg(escapeForDisplay(path.toStdString(), 200)));
        progress->setValue(percent);
    });
}

} // namespace lockscope::ui

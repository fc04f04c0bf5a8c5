#pragma once

#include "lockscope/admin/release.h"
#include "lockscope/analysis/reports/report.h"

#include <QObject>

#include <functional>
#include <memory>

namespace lockscope::ui {

class Workspace;

/// Carries out the releases that the user has confirmed, and remembers them for reports.
class Operations : public QObject {
    Q_OBJECT

public:
    explicit Operations(Workspace& workspace) : m_workspace(workspace) {}

    /// Runs `work`, which gives a result for each target, on another thread. Tells the user what came of it, and
    /// keeps that for reports. `omissions` says why the targets may not be all that the user meant.
    void change(const std::vector<analysis::Position>& targets, const QString& reason,
                const std::function<std::vector<admin::ReleaseResult>()>& work, const QStringList& omissions = {});
    /// Puts a report on these locks on the clipboard.
    void copyReport(const std::vector<std::string>& paths);
    void forgetEarlierChanges() { m_deeds = std::make_shared<std::vector<analysis::Deed>>(); }

private:
    Workspace& m_workspace;
    /// Each source has a list of its own, so a change that ends late is not reported under the next one.
    std::shared_ptr<std::vector<analysis::Deed>> m_deeds = std::make_shared<std::vector<analysis::Deed>>();
};

} // namespace lockscope::ui

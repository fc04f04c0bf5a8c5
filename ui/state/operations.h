#pragma once

#include "lockscope/admin/clean_plan.h"
#include "lockscope/admin/follow_up.h"
#include "lockscope/analysis/reports/report.h"
#include "ui/state/jobs/job.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <list>
#include <memory>

namespace lockscope::ui {

class Workspace;

/// Carries out the releases that the user has confirmed, and remembers them for reports.
class Operations : public QObject {
    Q_OBJECT

public:
    explicit Operations(Workspace& workspace);

    /// Runs `work`, which gives a result for each target, on another thread. Tells the user what came of it, and
    /// keeps that for reports. `omissions` says why the targets may not be all that the user meant.
    void change(const std::vector<analysis::Position>& targets, const QString& reason,
                const std::function<std::vector<admin::ReleaseResult>()>& work, const QStringList& omissions = {});
    /// These two go on in the background, as tasks.
    void clean(const admin::ReleaseRequest& request, const std::shared_ptr<const admin::CleanPlan>& plan);
    void keepOut(admin::KeepOut order);
    /// A line for each task that is running.
    [[nodiscard]] QStringList tasks() const;
    void cancelTasks();
    /// Puts a report on these locks on the clipboard.
    void copyReport(const std::vector<std::string>& paths);
    /// For another ensemble or recording. It also cancels the tasks.
    void forgetEarlierChanges();

Q_SIGNALS:
    void tasksChanged();

private:
    /// A change that goes on for a while, and that the user can cancel.
    struct Task {
        std::function<QString(std::size_t progress)> describe;
        Job job{};
    };
    struct TaskResult {
        QString message;
        bool isTrouble;
    };
    struct RecentRelease {
        std::vector<analysis::Position> removed;
        Time watchedUntil;
    };

    void startTask(const std::function<QString(std::size_t)>& describe,
                   const std::function<TaskResult(const Job::Control&)>& work);
    void lookAgain();

    std::list<Task> m_tasks;
    std::vector<RecentRelease> m_recent;
    QTimer m_lookAgain;
    Workspace& m_workspace;
    /// Each source has a list of its own, so a change that ends late is not reported under the next one.
    std::shared_ptr<std::vector<analysis::Deed>> m_deeds = std::make_shared<std::vector<analysis::Deed>>();
};

} // namespace lockscope::ui

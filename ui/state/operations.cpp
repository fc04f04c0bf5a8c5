#include "ui/state/operations.h"

#include "lockscope/admin/clean.h"
#include "lockscope/analysis/release/aftermath.h"
#include "lockscope/base/text.h"
#include "ui/state/jobs/background.h"
#include "ui/state/workspace.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lockscope::ui {

using namespace std::chrono_literals;

Operations::Operations(Workspace& workspace) : m_workspace(workspace)
{
    connect(&m_lookAgain, &QTimer::timeout, this, &Operations::lookAgain);
}

void Operations::change(const std::vector<analysis::Position>& targets, const QString& reason,
                        const std::function<std::vector<admin::ReleaseResult>()>& work,
                        const QStringList& omissions)
{
    const auto conclude = [=, this, before = m_workspace.snapshot(), at = now(),
                           deeds = m_deeds](const std::vector<admin::ReleaseResult>& results) {
        std::map<std::string, QStringList> messages;
        for (std::size_t i = 0; i < results.size(); ++i)
            messages[targets[i].lock->path] << results[i].message;
        // The ages in the report are those of the moment of the decision.
        auto frozen = *before;
        frozen.link = analysis::Link::Recorded;
        frozen.takenAt = at;
        for (const auto& [path, lines] : messages)
            deeds->push_back({path, at, lockAsMarkdown(frozen, path), reason, lines});
        if (deeds == m_deeds) {
            m_recent.push_back({admin::removedOf(targets, results), now() + 5min});
            m_lookAgain.start(500ms);
        }
        const bool isSingle = results.size() == 1 && omissions.isEmpty();
        const auto overall = isSingle ? results[0] : admin::overallResult(targets, results, omissions);
        Q_EMIT m_workspace.notice(QString(overall.message + ' ' + overall.auditFailure).trimmed(),
                                  !overall.succeeded() || !overall.auditFailure.isEmpty());
    };
    Q_EMIT m_workspace.notice(tr("Asking the server…"), false);
    inBackground(this, work, conclude,
                 [this](const QString& failure) { Q_EMIT m_workspace.notice(failure, true); });
}

void Operations::lookAgain()
{
    std::vector<analysis::Position> returned;
    std::erase_if(m_recent, [&](const RecentRelease& recent) {
        const auto own = cameBack(recent.removed, *m_workspace.snapshot());
        returned.insert(returned.end(), own.begin(), own.end());
        return !own.empty() || now() > recent.watchedUntil;
    });
    if (m_recent.empty())
        m_lookAgain.stop();
    if (!returned.empty())
        Q_EMIT m_workspace.notice(comeBackMessage(returned), true);
}

void Operations::startTask(const std::function<QString(std::size_t)>& describe,
                           const std::function<TaskResult(const Job::Control&)>& work)
{
    // A job cannot be destroyed inside its own callback, so those that have ended go now.
    m_tasks.remove_if([](const Task& task) { return !task.job.isRunning(); });
    auto& task = m_tasks.emplace_back();
    task.describe = describe;
    const auto end = [this](const TaskResult& result) {
        Q_EMIT tasksChanged();
        Q_EMIT m_workspace.notice(result.message.trimmed(), result.isTrouble);
    };
    connect(&task.job, &Job::progressed, this, &Operations::tasksChanged);
    task.job.start(work, end, [end](const QString& failure) { end({failure, true}); });
    Q_EMIT tasksChanged();
}

void Operations::keepOut(admin::KeepOut order)
{
    const auto who = order.sessions.size() == 1 ? hexText(*order.sessions.begin())
                                                : tr("%1 sessions").arg(order.sessions.size());
    const auto describe = [who, until = now() + order.duration](std::size_t removed) {
        return tr("Keeping out %1 for another %2. New nodes removed: %3.")
            .arg(who, clockText(std::max(Micros(0), until - now())), QString::number(removed));
    };
    startTask(describe, [order = std::move(order)](const Job::Control& control) {
        auto reporting = order;
        std::size_t removed = 0;
        reporting.onResult = [&](const analysis::Position&, const admin::ReleaseResult& one) {
            removed += one.succeeded();
            control.reportProgress(removed);
        };
        const auto result = admin::keepOut(reporting, control.stop);
        // Unless the user ended it, they must see that it has ended.
        return TaskResult{result.message() + ' ' + result.auditFailure,
                          result.end == admin::KeepOutResult::End::TimePassed || result.failed > 0 ||
                              !result.auditFailure.isEmpty()};
    });
}

void Operations::clean(const admin::ReleaseRequest& request, const std::shared_ptr<const admin::CleanPlan>& plan)
{
    const auto describe = [count = plan->parents.size()](std::size_t done) {
        return tr("Removing empty parents: %L1 of %L2.").arg(done).arg(count);
    };
    startTask(describe, [request, plan](const Job::Control& control) {
        const auto result = admin::clean(request, *plan, control.stop, control.reportProgress);
        return TaskResult{result.message() + ' ' + result.auditFailure,
                          !result.isComplete() || !result.auditFailure.isEmpty()};
    });
}

QStringList Operations::tasks() const
{
    QStringList lines;
    for (const auto& task : m_tasks)
        if (task.job.isRunning())
            lines << task.describe(task.job.progress());
    return lines;
}

void Operations::cancelTasks()
{
    for (auto& task : m_tasks)
        task.job.interrupt();
}

void Operations::forgetEarlierChanges()
{
    m_deeds = std::make_shared<std::vector<analysis::Deed>>();
    m_recent.clear();
    cancelTasks();
}

void Operations::copyReport(const std::vector<std::string>& paths)
{
    if (paths.empty())
        return;
    const auto& profile = m_workspace.ensemble().profile();
    const auto* replay = m_workspace.replay();
    const auto source =
        replay ? replay->source().toStdString() : profile.name.toStdString() + ' ' + profile.servers;
    QGuiApplication::clipboard()->setText(
        reportAsMarkdown(escapeForDisplay(source).trimmed(), *m_workspace.snapshot(), paths, *m_deeds));
    Q_EMIT m_workspace.notice(
        tr("The report on %n lock(s) is on the clipboard, as Markdown.", nullptr, static_cast<int>(paths.size())),
        false);
}

} // namespace lockscope::ui

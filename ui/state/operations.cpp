#include "ui/state/operations.h"

#include "lockscope/base/text.h"
#include "ui/state/background.h"
#include "ui/state/workspace.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lockscope::ui {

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
        const bool isSingle = results.size() == 1 && omissions.isEmpty();
        const auto overall = isSingle ? results[0] : admin::overallResult(targets, results, omissions);
        Q_EMIT m_workspace.notice(QString(overall.message + ' ' + overall.auditFailure).trimmed(),
                                  !overall.succeeded() || !overall.auditFailure.isEmpty());
    };
    Q_EMIT m_workspace.notice(tr("Asking the server…"), false);
    inBackground(this, work, conclude,
                 [this](const QString& failure) { Q_EMIT m_workspace.notice(failure, true); });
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

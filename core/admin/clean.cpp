#include "lockscope/admin/clean.h"

#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/fetch.h"

#include <span>

namespace lockscope::admin {
namespace {

/// Other clients' writes queue behind one batch at most.
constexpr std::size_t parentsPerBatch = 250;
constexpr std::chrono::milliseconds leastTimePerBatch{50};

void removeUnchanged(zk::BlockingSession& session, std::span<const CleanPlan::Parent> parents, CleanResult& result)
{
    std::vector<zk::Request> probes;
    for (const auto& parent : parents)
        probes.push_back(zk::Request::exists(parent.path));
    const auto present = monitor::askAll(session, std::move(probes));
    const auto count = [&result](zk::Code code) {
        --result.notTried;
        if (code == zk::Code::Ok)
            ++result.removed;
        else if (code == zk::Code::NoNode)
            ++result.gone;
        else if (code == zk::Code::NotEmpty || code == zk::Code::BadVersion)
            ++result.usedAgain;
        else
            ++result.refused;
    };
    std::vector<zk::Request> deletes;
    for (std::size_t i = 0; i < parents.size(); ++i) {
        if (!present[i].ok())
            count(present[i].code);
        else if (present[i].stat != parents[i].stat)
            count(zk::Code::NotEmpty);
        else
            deletes.push_back(zk::Request::remove(parents[i].path, parents[i].stat.version));
    }
    for (const auto& reply : monitor::askAll(session, std::move(deletes)))
        count(reply.code);
}

} // namespace

QString CleanResult::message() const
{
    QStringList parts{Text::tr("Empty parents removed: %1.").arg(removed)};
    if (usedAgain > 0)
        parts << Text::tr("Left, because they were used meanwhile: %1.").arg(usedAgain);
    if (gone > 0)
        parts << Text::tr("%1 had gone already.").arg(gone);
    if (refused > 0)
        parts << Text::tr("Refused by the server: %1.").arg(refused);
    if (notTried > 0)
        parts << Text::tr("It stopped early.") << Text::tr("%1 may still be there.").arg(notTried) << failure;
    return parts.join(' ').trimmed();
}

CleanResult clean(const ReleaseRequest& request, const CleanPlan& plan, const std::stop_token& stop,
                  const std::function<void(std::size_t)>& onProgress)
{
    request.access.requireChanges();
    zk::BlockingSession session(request.access.session, stop);
    AuditEntry entry(request.access, true, plan.root, request.reason);
    entry.action = "clean";
    entry.data = plan.summary().simplified().toStdString();
    CleanResult result{.notTried = static_cast<int>(plan.parents.size()),
                       .auditFailure = appendToAuditLog(request.auditFile, entry, "started")};
    try {
        auto next = zk::Clock::now();
        for (std::span rest(plan.parents); !rest.empty() && pauseUntil(next, stop);) {
            const auto started = zk::Clock::now();
            const auto batch = rest.first(std::min(parentsPerBatch, rest.size()));
            removeUnchanged(session, batch, result);
            rest = rest.subspan(batch.size());
            // A slow server gets a longer rest.
            next =
                started + std::max<zk::Clock::duration>(leastTimePerBatch, (zk::Clock::now() - started) * 3 / 2);
            if (onProgress)
                onProgress(plan.parents.size() - rest.size());
        }
    } catch (const Error& error) {
        result.failure = errorText(error);
    }
    entry.data = result.message().toStdString();
    if (const auto failure = appendToAuditLog(request.auditFile, entry, result.outcomeId()); !failure.isEmpty())
        result.auditFailure = failure;
    return result;
}

} // namespace lockscope::admin

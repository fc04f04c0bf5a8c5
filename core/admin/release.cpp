#include "lockscope/admin/release.h"

#include "lockscope/admin/guarded_change.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/fetch.h"

namespace lockscope::admin {
namespace {

using namespace analysis;
using Outcome = ReleaseResult::Outcome;

QString whoHolds(const LockPointer& lock, const LockView& before)
{
    std::vector<Contender> holders;
    if (lock)
        std::ranges::copy_if(lock->contenders, std::back_inserter(holders),
                             [](const Contender& contender) { return contender.state == State::Holding; });
    if (!holders.empty())
        return (holders.size() == 1 ? Text::tr("%1 holds now.") : Text::tr("%1 hold now."))
            .arg(listOfNames(holders));
    if (lock && !lock->contenders.empty())
        return Text::tr("Nobody is known to hold yet.");
    return before.role == Role::Election ? Text::tr("Nobody leads yet.") : Text::tr("The lock is free now.");
}

QString describe(Outcome outcome, const Contender& shown, const std::string& refusal)
{
    switch (outcome) {
    case Outcome::Deleted: return Text::tr("Removed %1.").arg(shown.reference());
    case Outcome::Asked: return Text::tr("Asked %1 to release.").arg(shown.reference());
    case Outcome::Gone: return Text::tr("%1 had already gone. Nothing was deleted.").arg(shown.reference());
    case Outcome::Replaced:
        return shown.node->hasStat()
                   ? Text::tr(
                         "The lock has changed hands, and the new holder keeps its node. Nothing was deleted.")
                   : Text::tr("The path has changed, so the lock may have changed hands. Nothing was deleted.");
    case Outcome::NowHolding:
        return Text::tr("%1 was waiting, but holds by now. Nothing was deleted.").arg(shown.reference());
    case Outcome::NotPermitted: return Text::tr("The server refused permission. Nothing was deleted.");
    case Outcome::Contended:
        return Text::tr(
            "Other clients kept creating nodes beside this one, so the guard that spares a successor never "
            "held. Nothing was deleted. Try again.");
    case Outcome::Refused: return Text::tr("The server refused: %1. Nothing was deleted.").arg(fromUtf8(refusal));
    case Outcome::Unknown:
        return Text::tr("The connection kept failing, so the outcome is not known. Look at the lock again.");
    default: return Text::tr("This is not a lock node. Nothing was deleted.");
    }
}

ReleaseResult change(const ReleaseRequest& request, bool force, AuditEntry& entry)
{
    const auto& shown = *request.target.contender;
    zk::BlockingSession session(request.access.session);
    // The monitor keeps only the start of a node's data, and the log should have all of it.
    if (const auto whole = session.call(zk::Request::getData(entry.node));
        whole.ok() && whole.stat.czxid == entry.stat.czxid) {
        entry.data = whole.data;
        entry.stat = whole.stat;
    }
    ReleaseResult result{.auditFailure = appendToAuditLog(request.auditFile, entry, "started")};
    GuardedChange guarded(session, request);
    result.outcome = force ? guarded.remove() : guarded.ask();
    result.message = describe(result.outcome, shown, guarded.refusal());
    if (const auto failure = appendToAuditLog(request.auditFile, entry, result.outcomeId()); !failure.isEmpty())
        result.auditFailure = failure;
    try {
        const auto& lock = *request.target.lock;
        if (force && result.outcome != Outcome::Unknown)
            result.message +=
                ' ' + whoHolds(monitor::fetchLock(session, lock.path, entry.node, request.rules), lock);
    } catch (const Error& error) {
        result.message += ' ' + QString(error.what());
    }
    return result;
}

ReleaseResult carryOut(const ReleaseRequest& request, bool force)
{
    const auto& node = *request.target.contender->node;
    AuditEntry entry(request.access, force, node.path, request.reason);
    entry.data = node.data;
    entry.stat = node.stat;
    try {
        request.access.requireChanges();
        auto refusal = refusalOf(planRelease(request.target), force);
        if (!refusal)
            return change(request, force, entry);
        refusal->auditFailure = appendToAuditLog(request.auditFile, entry, refusal->outcomeId());
        return *refusal;
    } catch (const Error& error) {
        appendToAuditLog(request.auditFile, entry, outcomeIdOf(error));
        throw;
    }
}

} // namespace

QString ReleaseResult::outcomeId() const
{
    constexpr std::array ids{"deleted",       "asked",       "gone",          "replaced",
                             "now-holding",   "not-holding", "not-revocable", "not-a-lock-node",
                             "not-permitted", "contended",   "refused",       "unknown"};
    return ids.at(static_cast<std::size_t>(outcome));
}

std::optional<ReleaseResult> refusalOf(const ReleasePlan& plan, bool force)
{
    if (!plan.refusal.isEmpty())
        return ReleaseResult{Outcome::NotALockNode, plan.refusal};
    if (force || plan.canAsk)
        return {};
    const auto& contender = *plan.target.contender;
    const bool holds = contender.state == State::Holding && contender.node->isEphemeral();
    return ReleaseResult{holds ? Outcome::NotRevocable : Outcome::NotHolding, plan.askingNote};
}

QString outcomeIdOf(const Error& error)
{
    return error.cause() == Cause::NotPermitted ? "not-permitted" : "no-server";
}

ReleaseResult forceRelease(const ReleaseRequest& request)
{
    return carryOut(request, true);
}

ReleaseResult askToRelease(const ReleaseRequest& request)
{
    return carryOut(request, false);
}

} // namespace lockscope::admin

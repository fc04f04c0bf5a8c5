#include "lockscope/admin/release.h"

#include "lockscope/admin/guarded_change.h"
#include "lockscope/analysis/release/bulk_plan.h"
#include "lockscope/base/text.h"
#include "lockscope/monitor/fetch.h"

#include <set>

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
    if (!holders.empty() && before.isAssumed())
        return Text::tr("If the guess is right, it is now with %1.").arg(listOfNames(holders));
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

ReleaseResult change(zk::BlockingSession& session, const ReleaseRequest& request, bool force, AuditEntry& entry)
{
    const auto& shown = *request.target.contender;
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

AuditEntry auditEntryFor(const ReleaseRequest& request, bool force)
{
    const auto& node = *request.target.contender->node;
    AuditEntry entry(request.access, force, node.path, request.reason);
    entry.data = node.data;
    entry.stat = node.stat;
    return entry;
}

/// The refusal that follows from the plan alone, without asking the server.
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

/// Why a node that was named by its path cannot be released. Nothing if it can.
std::optional<ReleaseResult> refusalOf(const monitor::NodeReading& reading, const Access& access,
                                       const std::string& path, std::optional<std::uint64_t> czxid)
{
    const auto refusal = [](Outcome outcome, const QString& cause) {
        return ReleaseResult{outcome, cause + ' ' + Text::tr("Nothing was deleted.")};
    };
    if (!reading.contender && reading.parentProblem == Directory::Problem::Unreadable)
        return refusal(Outcome::NotPermitted, permissionAdvice(access));
    if (!reading.contender && reading.parentProblem == Directory::Problem::Oversized)
        return refusal(Outcome::NotALockNode, Text::tr("The node's parent is too large to read."));
    if (!reading.node)
        return refusal(Outcome::Gone, Text::tr("%1 does not exist.").arg(escapeForDisplay(path)));
    if (!reading.contender)
        return ReleaseResult{Outcome::NotALockNode, refusalForNonLock({reading.node, reading.nonLock})};
    const auto& node = *reading.contender->node;
    if (czxid && !node.hasStat())
        return refusal(Outcome::NotPermitted,
                       Text::tr("The server hides this node's czxid, so it cannot be compared."));
    if (czxid && *czxid != static_cast<std::uint64_t>(node.stat.czxid))
        return refusal(Outcome::Replaced, Text::tr("The node's czxid is %1, so it is not the one that you named.")
                                              .arg(hexText(node.stat.czxid)));
    return {};
}

/// Logs that the request's target was not tried, and returns the result with any failure of the log.
ReleaseResult logUntried(const ReleaseRequest& request, bool force, ReleaseResult result)
{
    result.auditFailure = appendToAuditLog(request.auditFile, auditEntryFor(request, force), result.outcomeId());
    return result;
}

/// Logs the error that stopped a release before it began, and throws it on with any failure of the log.
[[noreturn]] void logAndThrow(const QString& auditFile, const AuditEntry& entry, const Error& error)
{
    const auto failure = appendToAuditLog(auditFile, entry, resultOf(error).outcomeId());
    throw Error(error.cause(), QString(error.what() + (' ' + failure)).trimmed().toStdString());
}

/// Opens the session only if it is needed, and leaves it open for the next node.
ReleaseResult carryOut(const ReleaseRequest& request, bool force, std::optional<zk::BlockingSession>& session)
{
    auto entry = auditEntryFor(request, force);
    try {
        request.access.requireChanges();
        if (const auto refusal = refusalOf(planRelease(request.target), force))
            return logUntried(request, force, *refusal);
        if (!session)
            session.emplace(request.access.session);
        return change(*session, request, force, entry);
    } catch (const Error& error) {
        logAndThrow(request.auditFile, entry, error);
    }
}

} // namespace

void ReleaseRequest::makeDryRun()
{
    access.changesAllowed = true;
    auditFile.clear();
}

// The node's lock is the node itself, its parent, or a semaphore further up.
void ReleaseRequest::chooseDialect(const std::string& path, const Dialect& dialect)
{
    rules.setDialect(path, &dialect);
    rules.setDialect(dialect.layout == Layout::Semaphore ? "/" : zk::parentPath(path), &dialect);
}

QString ReleaseResult::outcomeId() const
{
    constexpr std::array ids{
        "deleted",       "asked",           "gone",          "replaced",  "now-holding", "not-holding",
        "not-revocable", "not-a-lock-node", "not-permitted", "contended", "refused",     "unknown",
        "no-server",     "spared",          "dry-run",       "declined",  "incomplete"};
    return ids.at(static_cast<std::size_t>(outcome));
}

std::variant<ReleasePlan, ReleaseResult> planNamedRelease(const ReleaseRequest& request, bool force,
                                                          const std::string& path,
                                                          std::optional<std::uint64_t> czxid)
{
    AuditEntry entry(request.access, force, path, request.reason);
    monitor::NodeReading reading;
    try {
        request.access.requireChanges();
        zk::BlockingSession session(request.access.session.forReading());
        reading = monitor::fetchNode(session, path, request.rules);
    } catch (const Error& error) {
        logAndThrow(request.auditFile, entry, error);
    }
    auto refusal = refusalOf(reading, request.access, path, czxid);
    if (!refusal) {
        auto plan = planRelease({reading.lock, reading.contender});
        refusal = refusalOf(plan, force);
        if (!refusal)
            return plan;
    }
    if (reading.contender) {
        entry.data = reading.contender->node->data;
        entry.stat = reading.contender->node->stat;
    }
    refusal->auditFailure = appendToAuditLog(request.auditFile, entry, refusal->outcomeId());
    return *refusal;
}

ReleaseResult logDeclined(ReleaseRequest request, bool force, const std::vector<Position>& targets)
{
    ReleaseResult result{Outcome::Declined, Text::tr("Nothing was changed.")};
    for (const auto& target : targets) {
        request.target = target;
        result = logUntried(request, force, result);
    }
    return result;
}

ReleaseResult resultOf(const Error& error)
{
    return {error.cause() == Cause::NotPermitted ? Outcome::NotPermitted : Outcome::NoServer, errorText(error)};
}

ReleaseResult overallResult(const std::vector<Position>& steps, const std::vector<ReleaseResult>& results,
                            const QStringList& omissions)
{
    constexpr qsizetype maxCausesNamed = 3;
    QStringList causes;
    QString auditFailure;
    for (std::size_t i = 0; i < results.size(); ++i) {
        if (!results[i].isOutOfTheWay())
            causes << escapeForDisplay(steps[i].lock->path, 200) + ": " + results[i].message;
        if (auditFailure.isEmpty())
            auditFailure = results[i].auditFailure;
    }
    const auto removed = std::ranges::count_if(results, &ReleaseResult::succeeded);
    const auto goneAlready = std::ssize(results) - removed - causes.size();
    QStringList parts{
        Text::tr("Removed %1 of %n node(s).", nullptr, static_cast<int>(results.size())).arg(removed)};
    if (goneAlready > 0)
        parts << Text::tr("%1 had gone already.").arg(goneAlready);
    if (!causes.isEmpty())
        parts << Text::tr("%1 may still be there.").arg(causes.size());
    parts << omissions << causes.mid(0, maxCausesNamed);
    return {causes.isEmpty() && omissions.isEmpty() ? Outcome::Deleted : Outcome::Incomplete, parts.join(' '),
            auditFailure};
}

ReleaseResult forceRelease(const ReleaseRequest& request)
{
    std::optional<zk::BlockingSession> session;
    return carryOut(request, true, session);
}

std::vector<ReleaseResult> forceReleaseAll(ReleaseRequest request, const std::vector<Position>& steps)
{
    request.access.requireChanges();
    std::optional<zk::BlockingSession> session;
    std::vector<ReleaseResult> results;
    bool hasLostServer = false;
    std::set<std::string> locksWithWaiterLeft;
    for (const auto& step : steps) {
        request.target = step;
        if (hasLostServer) {
            results.push_back(logUntried(
                request, true, {Outcome::NoServer, Text::tr("Not tried, because the connection had failed.")}));
            continue;
        }
        if (locksWithWaiterLeft.contains(step.lock->path)) {
            results.push_back(logUntried(request, true, {Outcome::Spared, sparedMessage(*step.contender)}));
            continue;
        }
        try {
            results.push_back(carryOut(request, true, session));
        } catch (const Error& error) {
            results.push_back(resultOf(error));
        }
        const auto& result = results.back();
        // Without a connection, every further node would wait for a timeout of its own.
        hasLostServer = result.outcome == Outcome::Unknown || result.outcome == Outcome::NoServer;
        if (!result.isOutOfTheWay() && step.contender->state != State::Holding)
            locksWithWaiterLeft.insert(step.lock->path);
    }
    return results;
}

ReleaseResult askToRelease(const ReleaseRequest& request)
{
    std::optional<zk::BlockingSession> session;
    return carryOut(request, false, session);
}

} // namespace lockscope::admin

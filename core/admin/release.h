#pragma once

#include "lockscope/admin/audit_log.h"
#include "lockscope/analysis/dialects/rules.h"
#include "lockscope/analysis/release/release_plan.h"

#include <variant>

namespace lockscope::admin {

struct ReleaseRequest {
    Access access;
    analysis::Position target;
    QString reason{};
    QString auditFile = defaultAuditFile(); ///< Empty for none.
    analysis::Rules rules{};                ///< Those by which the target was read.

    /// A dry run ends before any change, so it needs no permission and is not logged.
    void makeDryRun();
    /// Reads the lock of the node at that path in the dialect.
    void chooseDialect(const std::string& path, const analysis::Dialect& dialect);
};

struct ReleaseResult {
    enum class Outcome : std::uint8_t {
        Deleted,
        Asked,
        Gone,
        Replaced,
        NowHolding,
        NotHolding,
        NotRevocable,
        NotALockNode,
        NotPermitted,
        Contended, ///< Other clients kept changing the path, so the guard never held.
        Refused,   ///< The server gave some other error.
        Unknown,   ///< The connection failed, and the change may have been made.
        NoServer,  ///< The connection failed before this node's turn came.
        Spared,    ///< Not tried, because a waiter behind it could not be removed and would have been granted the
                   ///< lock.
        DryRun,
        Declined,
        Incomplete, ///< Of several nodes, one may still be there.
    };

    Outcome outcome = Outcome::Unknown;
    QString message{};
    QString auditFailure{};

    [[nodiscard]] bool succeeded() const { return outcome == Outcome::Deleted || outcome == Outcome::Asked; }
    /// The node that was shown no longer exists, whoever removed it.
    [[nodiscard]] bool isOutOfTheWay() const
    {
        return outcome == Outcome::Deleted || outcome == Outcome::Gone || outcome == Outcome::Replaced;
    }
    [[nodiscard]] QString outcomeId() const;
};

/// Reads a node that the user has named by its path, and plans its release. With `czxid`, it must be that very
/// node. The request's own target is not used. A refusal is logged and returned, and an Error is logged and
/// thrown.
std::variant<analysis::ReleasePlan, ReleaseResult> planNamedRelease(const ReleaseRequest& request, bool force,
                                                                    const std::string& path,
                                                                    std::optional<std::uint64_t> czxid);

/// Logs for each target that the user has said no. The request's own target is not used.
ReleaseResult logDeclined(ReleaseRequest request, bool force, const std::vector<analysis::Position>& targets);
/// For an error that ended a release.
ReleaseResult resultOf(const Error& error);

/// The result of `forceReleaseAll` as a whole. `omissions` says why the steps may not be all that the user meant.
ReleaseResult overallResult(const std::vector<analysis::Position>& steps,
                            const std::vector<ReleaseResult>& results, const QStringList& omissions);

/// Deletes exactly the node that was shown, or nothing. Both calls wait for the server and append to the audit
/// log. They throw Error if changes are not allowed or no server answers.
ReleaseResult forceRelease(const ReleaseRequest& request);
/// Deletes the nodes in this order, each with its own guard, outcome and lines in the audit log. Once a waiter
/// cannot be removed, the rest of its lock is spared. The request's own target is not used. Throws Error if
/// changes are not allowed.
std::vector<ReleaseResult> forceReleaseAll(ReleaseRequest request, const std::vector<analysis::Position>& steps);
/// Writes Curator's revocation request over the node's data, if its recipe has revocation.
ReleaseResult askToRelease(const ReleaseRequest& request);

} // namespace lockscope::admin

#pragma once

#include "lockscope/monitor/audit_log.h"
#include "lockscope/monitor/profiles.h"
#include "lockscope/monitor/snapshot.h"

#include <QStringList>

namespace lockscope::monitor {

/// What removing one contender would bring about.
struct ReleasePlan {
    Position target;
    QString refusal{};             ///< Why it cannot be removed; empty if it can.
    std::vector<Contender> next{}; ///< Those who would begin to hold.
    QString consequence{};
    QStringList warnings{};
    QString askingNote{}; ///< What to expect of a revocation request.
    bool canAsk = false;
};

ReleasePlan planRelease(Position target);

struct ReleaseRequest {
    Access access;
    Position target;
    QString reason{};
    QString auditFile = defaultAuditFile(); ///< Empty for none.
};

struct ReleaseResult {
    enum class Outcome : std::uint8_t {
        Deleted,
        Asked,
        Gone,
        Replaced,
        NowHolding,
        NotALockNode,
        NotPermitted,
        Unknown
    };

    Outcome outcome = Outcome::Unknown;
    QString message{};
    LockPointer lockAfter{}; ///< Null if the lock is gone or could not be read again.
    QString auditFailure{};

    [[nodiscard]] bool succeeded() const { return outcome == Outcome::Deleted || outcome == Outcome::Asked; }
    [[nodiscard]] QString outcomeId() const;
};

/// Deletes exactly the node that was shown, or nothing. Both calls wait for the server, append to the audit log,
/// and throw Error if changes are not allowed or no server answers.
ReleaseResult forceRelease(const ReleaseRequest& request);
/// Writes Curator's revocation request over the node's data.
ReleaseResult askToRelease(const ReleaseRequest& request);

} // namespace lockscope::monitor

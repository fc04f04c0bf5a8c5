#pragma once

#include "lockscope/admin/release.h"
#include "lockscope/analysis/release/bulk_plan.h"

/// What is decided before the nodes of a session or an owner are removed. None of it asks a server.
namespace lockscope::admin {

/// All that the user must read before agreeing, the vital warning first.
QStringList warningsOf(const analysis::BulkPlan& plan, const QStringList& blindSpots, bool keepsOut);

struct NamedClient {
    /// With both of these, it is that owner in that session.
    std::optional<zk::SessionId> session;
    std::optional<QString> owner;
    /// The user has said where to look, so nodes that are only guessed to be in a lock are meant too.
    bool namesPaths = false;
    bool keepsOut = false;
    QStringList notes{}; ///< These end the warnings.
};

struct NamedBulkPlan {
    analysis::BulkPlan plan;
    QStringList omissions{}; ///< Why the steps may not be all that the user meant.
    QStringList warnings{};
    std::optional<ReleaseResult> refusal{}; ///< Set if there is nothing to do.
};

NamedBulkPlan planNamedBulkRelease(const analysis::Snapshot& snapshot, const NamedClient& client);

} // namespace lockscope::admin

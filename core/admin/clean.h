#pragma once

#include "lockscope/admin/clean_plan.h"
#include "lockscope/admin/release.h"

namespace lockscope::admin {

struct CleanResult {
    int removed = 0;
    int usedAgain = 0; ///< Spared, because a client has used them since the plan was made.
    int gone = 0;
    int refused = 0;
    int notTried = 0; ///< Because of a cancellation or `failure`.
    QString failure{};
    QString auditFailure{};

    [[nodiscard]] bool isComplete() const { return refused == 0 && notTried == 0; }
    [[nodiscard]] QString outcomeId() const { return isComplete() ? "deleted" : "incomplete"; }
    [[nodiscard]] QString message() const;
};

/// Removes the plan's parents at a pace that leaves the servers room, and logs a summary. Each is a plain delete,
/// which the server refuses if a contender has come. Of the request, the target and the rules are not used. Throws
/// Error if changes are not allowed or no server answers.
CleanResult clean(const ReleaseRequest& request, const CleanPlan& plan, const std::stop_token& stop = {},
                  const std::function<void(std::size_t done)>& onProgress = {});

} // namespace lockscope::admin

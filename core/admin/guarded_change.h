#pragma once

#include "lockscope/admin/release.h"
#include "lockscope/zk/blocking_session.h"

namespace lockscope::admin {

/// Changes one contender's node, and not a successor that has the same name.
///
/// Every guard is inside the one transaction that makes the change. Nothing is written beforehand, because that
/// would use up the one-shot watch of the client that waits for the node.
class GuardedChange {
public:
    using Outcome = ReleaseResult::Outcome;

    GuardedChange(zk::BlockingSession& session, const ReleaseRequest& request);

    Outcome remove();
    Outcome ask();

    /// The server's error in words, if the outcome was Refused.
    [[nodiscard]] const std::string& refusal() const { return m_refusal; }

private:
    // These return nothing if the step should be tried again, or if it found no obstacle.
    using MaybeOutcome = std::optional<Outcome>;

    Outcome retry(const std::function<zk::Request()>& change, Outcome success);
    MaybeOutcome checkIdentity();
    MaybeOutcome checkHiddenNode();
    MaybeOutcome checkStillWaiting();
    MaybeOutcome conclude(const zk::Reply& reply, Outcome success);
    [[nodiscard]] zk::Request guarded(zk::Request change) const;

    zk::BlockingSession& m_session;
    const ReleaseRequest& m_request;
    const analysis::Contender& m_shown;
    const std::string& m_path;
    zk::Reply m_parent;
    zk::Reply m_node;
    std::string m_blocker;
    std::optional<std::uint32_t> m_createsAtLastFailure;
    std::string m_refusal;
    int m_interruptions = 0;
    bool m_usesWitness;
    bool m_mayHaveSucceeded = false;
};

} // namespace lockscope::admin

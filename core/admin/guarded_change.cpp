#include "lockscope/admin/guarded_change.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/locks/scheme.h"
#include "lockscope/locks/witness.h"
#include "lockscope/monitor/fetch.h"

#include <QDeadlineTimer>

namespace lockscope::admin {
namespace {

using namespace analysis;
using namespace std::chrono_literals;
using zk::Code;
using zk::Request;

constexpr int maxInterruptions = 5;
constexpr auto patienceWithContention = 5s;

} // namespace

GuardedChange::GuardedChange(zk::BlockingSession& session, const ReleaseRequest& request)
    : m_session(session), m_request(request), m_shown(*request.target.contender), m_path(m_shown.node->path),
      // A numbered or unique name does not come back while its parent exists. A deadline's node has a version.
      m_usesWitness(m_shown.sequence < 0 && !m_shown.dialect->hasUniqueNames &&
                    m_shown.dialect->layout != Layout::Deadline)
{
}

GuardedChange::Outcome GuardedChange::remove()
{
    return retry([this] { return Request::remove(m_path, m_node.ok() ? m_node.stat.version : zk::anyVersion); },
                 Outcome::Deleted);
}

GuardedChange::Outcome GuardedChange::ask()
{
    // Where names are not unique, a client finds its node again by its record, which must therefore stay.
    const bool keepsRecord = m_shown.node->hasRecord && !m_shown.dialect->hasUniqueNames;
    const auto kept = keepsRecord ? withoutRevocation(m_shown.node->data) : std::string_view();
    return retry(
        [&] { return Request::setData(m_path, std::string(kept).append(revocationRequest), m_node.stat.version); },
        Outcome::Asked);
}

GuardedChange::Outcome GuardedChange::retry(const std::function<Request()>& change, Outcome success)
{
    const QDeadlineTimer deadline(patienceWithContention);
    for (int tries = 0; m_interruptions < maxInterruptions; ++tries) {
        if (tries > 2 * maxInterruptions && deadline.hasExpired())
            return Outcome::Contended;
        try {
            auto obstacle = checkStillWaiting();
            // The node is read last, so that as little time as possible passes before the change.
            if (const auto changed = checkIdentity())
                obstacle = changed;
            if (obstacle == Outcome::Gone || obstacle == Outcome::Replaced)
                return m_mayHaveSucceeded && success == Outcome::Deleted ? success : *obstacle;
            if (obstacle)
                return *obstacle;
        } catch (const Error& error) {
            if (error.cause() == Cause::NotPermitted && !m_mayHaveSucceeded)
                return Outcome::NotPermitted;
            ++m_interruptions;
            continue;
        }
        if (const auto outcome = conclude(m_session.call(guarded(change())), success))
            return *outcome;
    }
    return Outcome::Unknown;
}

// The parent is read first. If the node is still the same afterwards, no successor is in the parent's count.
GuardedChange::MaybeOutcome GuardedChange::checkIdentity()
{
    auto replies =
        monitor::askAll(m_session, {Request::sync("/"), Request::exists(std::string(zk::parentPath(m_path))),
                                    Request::exists(m_path)});
    m_parent = std::move(replies[1]);
    m_node = std::move(replies[2]);
    const auto creates = locks::createsUnder(m_parent.stat);
    // The witness relies on the parent's counter. It is useless if the counter has run out, or if the guard failed
    // although the counter did not move.
    m_usesWitness &= m_parent.ok() && creates < locks::lastSequence && creates != m_createsAtLastFailure;
    if (m_node.code == Code::NoNode)
        return Outcome::Gone;
    if (!m_node.ok() || !m_shown.node->hasStat())
        return checkHiddenNode();
    const bool wasTakenAgain =
        m_shown.dialect->layout == Layout::Deadline && m_node.stat.version != m_shown.node->stat.version;
    if (m_node.stat.czxid != m_shown.node->stat.czxid || wasTakenAgain)
        return Outcome::Replaced;
    return {};
}

/// The server hides the node's stat, so its parent has to show that the name has not passed to another node.
GuardedChange::MaybeOutcome GuardedChange::checkHiddenNode()
{
    if (m_shown.dialect->hasUniqueNames)
        return {};
    if (!m_parent.ok())
        return Outcome::NotPermitted;
    const auto& before = m_request.target.lock->parentStat;
    const bool isSame =
        m_parent.stat.czxid == before.czxid && (m_shown.sequence >= 0 || m_parent.stat.pzxid == before.pzxid);
    if (!isSame)
        return Outcome::Replaced;
    return {};
}

/// A waiter must not be removed once it holds. This also notes its blocker, for the transaction to check.
GuardedChange::MaybeOutcome GuardedChange::checkStillWaiting()
{
    if (m_shown.state != State::Waiting)
        return {};
    const auto reading = monitor::fetchNode(m_session, m_path, m_request.rules);
    const auto* current = reading.contender;
    m_blocker = current && current->waitsFor && current->waitsFor->readable ? current->waitsFor->path : "";
    if (current && current->state != State::Waiting)
        return Outcome::NowHolding;
    return {};
}

// The change comes before the witness, so that it is the first event that any watcher gets.
Request GuardedChange::guarded(Request change) const
{
    std::vector parts{std::move(change)};
    if (!m_blocker.empty())
        parts.push_back(Request::check(m_blocker));
    if (m_usesWitness)
        std::ranges::move(locks::witness(m_parent.path, locks::createsUnder(m_parent.stat)),
                          std::back_inserter(parts));
    return Request::multi(std::move(parts));
}

GuardedChange::MaybeOutcome GuardedChange::conclude(const zk::Reply& reply, Outcome success)
{
    if (reply.ok())
        return success;
    if (reply.interrupted()) {
        m_mayHaveSucceeded = true;
        ++m_interruptions;
        return {};
    }
    if (reply.code == Code::NotEmpty)
        return Outcome::NotALockNode;
    if (reply.code == Code::BadVersion)
        return {};
    if (reply.code == Code::NoNode) {
        // With a blocker in the transaction, the missing node may have been that one.
        if (m_blocker.empty())
            m_createsAtLastFailure = locks::createsUnder(m_parent.stat);
        return {};
    }
    // The refusal may be the witness's, from an ACL or a quota. So try again without the witness. The preview has
    // warned of the race that this leaves.
    if (m_usesWitness) {
        m_usesWitness = false;
        return {};
    }
    m_refusal = zk::describe(reply.code, reply.serverCode);
    return reply.code == Code::NoAuth ? Outcome::NotPermitted : Outcome::Refused;
}

} // namespace lockscope::admin

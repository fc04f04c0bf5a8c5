#include "lockscope/monitor/release.h"

#include "lockscope/locks/owner_record.h"
#include "lockscope/locks/witness.h"
#include "lockscope/monitor/fetch.h"
#include "lockscope/monitor/json_file.h"
#include "lockscope/monitor/text.h"
#include "lockscope/zk/connect_string.h"

#include <QRandomGenerator>

namespace lockscope::monitor {
namespace {

using zk::Code;
using zk::Request;
using Outcome = ReleaseResult::Outcome;

constexpr int maxTries = 5;

/// Changes one node, and no successor of the same name.
///
/// The server can check a version but not a czxid, and a successor starts again at version 0. So each change to a
/// fixed name carries proof that nothing has been created beside it since it was read. That proof starts again
/// with a new parent, so the node is also given a version that no successor is likely to have, and the reply shows
/// which node got it.
class GuardedChange {
public:
    GuardedChange(zk::BlockingSession& session, const Position& target)
        : m_session(session), m_shown(*target.contender), m_path(m_shown.node->path),
          m_dialect(target.lock->source.setByUser)
    {
    }

    Outcome remove()
    {
        return retry([&]() -> std::optional<Outcome> {
            if (!isStillWaiting())
                return Outcome::NowHolding;
            const bool unique = m_shown.dialect->has(Dialect::UniqueNames);
            if (!unique) {
                const auto marked = write(m_node.data, QRandomGenerator::global()->bounded(16, 64));
                // A sequential name returns only with a new parent, so it can do without write permission.
                if (marked != Outcome::Asked && !(marked == Outcome::NotPermitted && m_shown.sequence >= 0))
                    return marked;
            }
            const auto reply = m_session.call(
                Request::multi(guarded({Request::remove(m_path, unique ? zk::anyVersion : m_node.stat.version)})));
            m_mayHaveDeleted |= reply.interrupted();
            return conclude(reply, Outcome::Deleted);
        });
    }

    Outcome ask()
    {
        // Where names are not unique, a client finds its node again by its record, which must therefore stay.
        const bool keepsRecord = m_shown.node->hasRecord && !m_shown.dialect->has(Dialect::UniqueNames);
        return retry([&] {
            const auto kept = keepsRecord ? withoutRevocation(m_node.data) : std::string_view();
            return write(std::string(kept).append(revocationRequest), 1);
        });
    }

    /// The node as last read from the server, with all its data.
    [[nodiscard]] const zk::Reply& original() const { return m_original; }

private:
    /// True also for a node that was not shown as waiting. Notes the blocker, without which no change goes
    /// through.
    bool isStillWaiting()
    {
        const auto lock =
            m_shown.state == State::Waiting ? fetchLockAround(m_session, m_path, m_dialect) : nullptr;
        const auto* current = lock ? lock->find(m_path) : nullptr;
        m_blocker = current && current->waitsFor && current->waitsFor->readable ? current->waitsFor->path : "";
        return !current || current->state == State::Waiting;
    }

    template <class Change>
    Outcome retry(Change change)
    {
        for (int tries = 0; tries < maxTries; ++tries) {
            // The parent comes first: if the node is still ours afterwards, no successor has raised its version.
            auto replies =
                m_session.callAll({Request::sync("/"), Request::exists(std::string(zk::parentPath(m_path))),
                                   Request::getData(m_path)});
            m_parent = std::move(replies[1]);
            m_node = std::move(replies[2]);
            if (m_node.code == Code::NoAuth && m_shown.dialect->has(Dialect::UniqueNames))
                m_node = m_session.call(Request::exists(m_path));
            if (m_node.interrupted() || m_parent.interrupted())
                continue;
            if (m_node.code == Code::NoAuth)
                return Outcome::NotPermitted;
            if (!m_node.ok() || m_node.stat.czxid != m_shown.node->stat.czxid)
                return m_mayHaveDeleted ? Outcome::Deleted : m_node.ok() ? Outcome::Replaced : Outcome::Gone;
            m_original = m_node;
            m_creates = locks::createsUnder(m_parent.stat);
            if (const auto outcome = change())
                return *outcome;
        }
        return Outcome::Unknown;
    }

    /// Sets the data and raises the version by `steps`. Asked means done, and nothing means try again.
    std::optional<Outcome> write(const std::string& data, int steps)
    {
        std::vector<Request> writes;
        for (int i = 0; i < steps; ++i)
            writes.push_back(
                Request::setData(m_path, i + 1 == steps ? data : std::string(), m_node.stat.version + i));
        // The read that travels with the write saves a successor's data, should the write hit one.
        const auto replies =
            m_session.callAll({Request::getData(m_path), Request::multi(guarded(std::move(writes)))});
        const auto& written = replies[1];
        if (written.ok() && written.stat.czxid != m_node.stat.czxid) {
            if (replies[0].stat.czxid == written.stat.czxid)
                m_session.call(Request::setData(m_path, replies[0].data, written.stat.version));
            return Outcome::Replaced;
        }
        if (written.code == Code::NoAuth && std::exchange(m_countsCreates, false))
            return std::nullopt;
        if (written.ok()) {
            m_node.stat = written.stat;
            m_creates += m_countsCreates;
        }
        return conclude(written, Outcome::Asked);
    }

    [[nodiscard]] std::vector<Request> guarded(std::vector<Request> changes) const
    {
        if (m_countsCreates) {
            const auto proof = locks::witness(m_parent.path, m_creates);
            changes.insert(changes.begin(), proof.begin(), proof.end());
        }
        if (!m_blocker.empty())
            changes.insert(changes.begin(), Request::check(m_blocker));
        // Lockscope's own claim of a fixed name raises the parent's version.
        if (m_parent.ok())
            changes.insert(changes.begin(), Request::check(m_parent.path, m_parent.stat.version));
        return changes;
    }

    static std::optional<Outcome> conclude(const zk::Reply& reply, Outcome success)
    {
        switch (reply.code) {
        case Code::Ok: return success;
        case Code::NoAuth: return Outcome::NotPermitted;
        case Code::NotEmpty: return Outcome::NotALockNode;
        default: return std::nullopt;
        }
    }

    zk::BlockingSession& m_session;
    const Contender& m_shown;
    const std::string& m_path;
    const Dialect* m_dialect;
    std::string m_blocker;
    zk::Reply m_parent;
    zk::Reply m_node;
    zk::Reply m_original{.code = Code::NoNode};
    /// Given up if the parent allows no creates.
    bool m_countsCreates = m_shown.sequence < 0;
    quint32 m_creates = 0;
    bool m_mayHaveDeleted = false;
};

QString whoHolds(const LockPointer& lock)
{
    std::vector<Contender> holders;
    if (lock)
        std::copy_if(lock->contenders.begin(), lock->contenders.end(), std::back_inserter(holders),
                     [](const Contender& contender) { return contender.state == State::Holding; });
    if (!holders.empty())
        return (holders.size() == 1 ? Text::tr("%1 holds now.") : Text::tr("%1 hold now."))
            .arg(listOfNames(holders));
    return lock && !lock->contenders.empty() ? Text::tr("Nobody is known to hold yet.")
                                             : Text::tr("The lock is free now.");
}

QString describe(Outcome outcome, const Contender& shown)
{
    switch (outcome) {
    case Outcome::Deleted: return Text::tr("Removed %1.").arg(shown.reference());
    case Outcome::Asked: return Text::tr("Asked %1 to release.").arg(shown.reference());
    case Outcome::Gone: return Text::tr("%1 had already gone. Nothing was deleted.").arg(shown.reference());
    case Outcome::Replaced:
        return Text::tr("The lock has changed hands, and the new holder keeps its node. Nothing was deleted.");
    case Outcome::NowHolding:
        return Text::tr("%1 was waiting, but holds by now. Nothing was deleted.").arg(shown.reference());
    case Outcome::NotALockNode: return Text::tr("This is not a lock node. Nothing was deleted.");
    case Outcome::NotPermitted: return Text::tr("The server refused permission. Nothing was deleted.");
    case Outcome::Unknown: break;
    }
    return Text::tr("The connection kept failing, so the outcome is not known. Look at the lock again.");
}

ReleaseResult carryOut(const ReleaseRequest& request, bool force)
{
    request.access.requireChanges();
    const auto& shown = *request.target.contender;
    const auto* dialect = request.target.lock->source.setByUser;
    zk::BlockingSession session(request.access.session);
    GuardedChange change(session, request.target);

    ReleaseResult result;
    if (!planRelease(request.target).refusal.isEmpty())
        result.outcome = Outcome::NotALockNode;
    else
        result.outcome = force ? change.remove() : change.ask();
    result.message = describe(result.outcome, shown);

    const auto& options = request.access.session;
    const auto& original = change.original();
    try {
        if (!request.auditFile.isEmpty())
            appendToAuditLog(request.auditFile,
                             {force ? "force" : "ask", zk::ConnectString::parse(options.servers).text(),
                              options.digest.substr(0, options.digest.find(':')), shown.node->path,
                              original.ok() ? original.data : shown.node->data,
                              original.ok() ? original.stat : shown.node->stat, request.reason,
                              result.outcomeId()});
    } catch (const FileError& error) {
        result.auditFailure = Text::tr("The audit log could not be written: %1").arg(error.what());
    }
    try {
        if (force && result.outcome != Outcome::Unknown) {
            result.lockAfter = fetchLockAround(session, shown.node->path, dialect);
            result.message += ' ' + whoHolds(result.lockAfter);
        }
    } catch (const Error& error) {
        result.message += ' ' + QString(error.what());
    }
    return result;
}

} // namespace

QString ReleaseResult::outcomeId() const
{
    constexpr std::array ids{"deleted",     "asked",           "gone",          "replaced",
                             "now-holding", "not-a-lock-node", "not-permitted", "unknown"};
    return ids.at(static_cast<std::size_t>(outcome));
}

ReleaseResult forceRelease(const ReleaseRequest& request)
{
    return carryOut(request, true);
}

ReleaseResult askToRelease(const ReleaseRequest& request)
{
    return carryOut(request, false);
}

} // namespace lockscope::monitor

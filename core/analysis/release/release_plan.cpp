#include "lockscope/analysis/release/release_plan.h"

#include "lockscope/analysis/dialects/guess.h"
#include "lockscope/analysis/locks/ranking.h"
#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

std::vector<Contender> newHolders(const LockView& before, const Contender& removed)
{
    std::set<const Node*> heldBefore;
    for (const auto& contender : before.contenders)
        if (contender.state == State::Holding)
            heldBefore.insert(contender.node.get());
    auto holders = holdersAfter(before, {removed.node.get()});
    std::erase_if(holders, [&](const Contender& holder) { return heldBefore.contains(holder.node.get()); });
    return holders;
}

QString consequenceOf(const LockView& lock, const Contender& removed, const std::vector<Contender>& next)
{
    if (!next.empty())
        return (next.size() == 1 ? Text::tr("%1 holds next.") : Text::tr("%1 hold next.")).arg(listOfNames(next));
    std::vector<Contender> remaining;
    const Contender* firstWaiter = nullptr;
    for (const auto& contender : lock.contenders) {
        if (&contender != &removed && contender.state == State::Holding)
            remaining.push_back(contender);
        if (&contender != &removed && contender.state == State::Waiting && !firstWaiter)
            firstWaiter = &contender;
    }
    if (removed.state == State::Waiting)
        return Text::tr("It loses its place. Who holds does not change.");
    if (removed.state == State::Unknown)
        return Text::tr("Whether it holds is not known, nor who holds next.");
    if (firstWaiter && firstWaiter->part == Contender::Part::Standby)
        return Text::tr("%n standby(s) compete(s) for it, in no order.", nullptr, lock.waiting);
    if (!remaining.empty() && firstWaiter)
        return Text::tr("%1 still waits for %2.").arg(firstWaiter->reference(), listOfNames(remaining));
    if (!remaining.empty())
        return Text::tr("The lock stays with %1.").arg(listOfNames(remaining));
    if (!lock.dialect->waitersVisible)
        return Text::tr("There is no queue: whoever asks first holds next.");
    if (lock.contenders.size() > 1)
        return Text::tr("Who holds next is not known.");
    return lock.needsLeader() ? Text::tr("Nobody stands by, so there will be no leader.")
                              : Text::tr("Nobody waits, so the lock becomes free.");
}

QString effectOnOwner(const Contender& removed)
{
    const auto& dialect = *removed.dialect;
    if (removed.state == State::Waiting)
        return removed.node->hasRecord ? QString() : Dialect::translated(dialect.ifWaiterDeleted);
    if (removed.node->hasRecord)
        return Text::tr(
            "The holder is told at once if it is running, but work in progress may overlap the next holder's.");
    return dialect.ifHolderDeleted.isEmpty()
               ? Text::tr("The holder will not be told. If it is still running, it carries on while the next one "
                          "holds too. Stop its process first if you can.")
               : Dialect::translated(dialect.ifHolderDeleted);
}

/// The delete is guarded against hitting another client's node. This names what the guard cannot rule out.
QString remainingRace(const LockView& lock, const Contender& removed)
{
    if (lock.isSemaphore() && removed.state == State::Waiting && (removed.isFirstAtGate || removed.gateNode))
        return Text::tr("It could get a permit just before the delete arrives, and would then lose that.");
    if (removed.dialect->hasUniqueNames || removed.dialect->layout == Layout::Deadline)
        return {};
    if (removed.sequence >= 0)
        return Text::tr(
            "One race remains: if the whole path is deleted and rebuilt while the delete is on its way, "
            "a new node with this name is deleted instead.");
    return Text::tr("The next holder's node has the same name. The guard that spares it needs to create a node "
                    "beside it. If that is refused, or the whole path is deleted and rebuilt meanwhile, a race "
                    "remains: a client that takes the lock just before the delete arrives loses its node.");
}

QString askingNoteFor(const LockView& lock, const Contender& contender)
{
    if (contender.state != State::Holding || !contender.node->isEphemeral())
        return Text::tr("Only a holder with a session can be asked.");
    if (!canBeAsked(lock, contender))
        return Text::tr(
                   "This holder cannot be asked: its recipe (%1) has no revocation, and writing the request to "
                   "its node would harm its clients.")
            .arg(lock.kindText());
    if (contender.node->revocable)
        return Text::tr("The holder listens for such requests, and decides for itself.");
    return Text::tr("Only a holder that opted in hears the request. It replaces the node's data.");
}

} // namespace

std::vector<Contender> holdersAfter(const LockView& before, const std::set<const Node*>& removed)
{
    const auto isHolding = [](const Contender& one) { return one.state == State::Holding; };
    auto after = before;
    std::erase_if(after.contenders, [&](const Contender& one) { return removed.contains(one.node.get()); });
    if (before.isSemaphore()) {
        // The limit is not stored, but each freed permit goes to the next who waits.
        auto freed = before.holding - std::ranges::count_if(after.contenders, isHolding);
        for (auto& contender : after.contenders)
            if (contender.state == State::Waiting && freed-- > 0)
                contender.state = State::Holding;
    } else {
        rank(after);
    }
    std::erase_if(after.contenders, std::not_fn(isHolding));
    return after.contenders;
}

QStringList warningsFor(const LockView& lock, const Contender& removed)
{
    QStringList warnings{effectOnOwner(removed)};
    if (removed.isFirstAtGate && !removed.node->hasRecord)
        warnings << Text::tr(
            "This is the semaphore's first gate node. Without it two waiters pass the gate, and they can block "
            "each other for good or exceed the limit.");
    if (removed.gateNode && !removed.node->hasRecord)
        warnings << Text::tr("This client also has a node at the gate. If it is running, it queues again. If it "
                             "is dead, that node must be removed too.");
    if (lock.role == Role::Election && removed.dialect->role != Role::Election)
        warnings << Text::tr("This is an election, in which a long hold is normal.");
    if (lock.isAssumed())
        warnings << Text::tr("That this is a lock is only a guess from its path and its nodes' names.");
    if (lock.isAssumed() && removed.state == State::Waiting)
        warnings << Text::tr(
            "If the numbers are ids and not places in a queue, this node holds a lock of its own.");
    if (removed.node->isPersistent())
        warnings << Text::tr("The node is persistent: no session shows whether its owner is still at work.");
    if (!removed.node->hasStat())
        warnings << Text::tr("The server hides this node's owner, session and age.");
    warnings << remainingRace(lock, removed);
    warnings.removeAll(QString());
    return warnings;
}

QString refusalFor(const LockView& lock, const Contender& contender)
{
    if (contender.part == Contender::Part::Standby)
        return Text::tr("This node only registers a standby. It is not a lock, and nothing is deleted.");
    if (contender.dialect->layout == Layout::None || lock.certainty == LockView::Certainty::OnlyNamed)
        return refusalForNonLock({contender.node, nullptr});
    if (contender.dialect->layout == Layout::Data)
        return (Text::tr("This lock is kept in the node's data, so nothing is deleted.") + ' ' +
                Dialect::translated(contender.dialect->ifHolderDeleted))
            .trimmed();
    return contender.node->isSkipped ? Text::tr("This node has gone already.") : QString();
}

ReleasePlan planRelease(Position target)
{
    ReleasePlan plan{std::move(target)};
    const auto& lock = *plan.target.lock;
    const auto& contender = *plan.target.contender;
    plan.refusal = refusalFor(lock, contender);
    if (plan.refusal.isEmpty()) {
        plan.consequence = consequenceOfGuess(lock, contender.state != State::Holding);
        if (plan.consequence.isEmpty()) {
            plan.next = newHolders(lock, contender);
            plan.consequence = consequenceOf(lock, contender, plan.next);
        }
        plan.warnings = warningsFor(lock, contender);
        plan.canAsk = canBeAsked(lock, contender);
        plan.askingNote = askingNoteFor(lock, contender);
    }
    return plan;
}

QString consequenceOfGuess(const LockView& lock, bool removesWaiter)
{
    if (!lock.isAssumed() || lock.dialect->layout != Layout::Queue)
        return {};
    if (removesWaiter)
        return Text::tr("Not known, because this queue is a guess. In some home-made locks, the client behind a "
                        "removed waiter enters beside the holder.");
    return Text::tr("Not known, because this queue is a guess.");
}

bool canBeAsked(const LockView& lock, const Contender& contender)
{
    const auto& node = *contender.node;
    // An election that is built on a mutex keeps its members' ids in the nodes' data.
    return contender.state == State::Holding && node.isEphemeral() &&
           (node.revocable || (contender.dialect->hasRevocation && lock.role == Role::Lock));
}

QString refusalForNonLock(const NonLock& other)
{
    const auto path = escapeForDisplay(other.node->path);
    if (other.dialect)
        return (Text::tr("%1 is not a lock (%2), so nothing is deleted.")
                    .arg(path, other.dialect->displayTitle()) +
                ' ' + Dialect::translated(other.dialect->ifHolderDeleted))
            .trimmed();
    auto refusal =
        Text::tr("%1 is not a lock node of any known layout, so nothing is deleted. Name a contender as "
                 "status lists it.")
            .arg(path);
    if (mayBeLockOfItsOwn(*other.node))
        refusal += ' ' + Text::tr("If this node is itself a lock, set its dialect to exclusive.");
    return refusal;
}

} // namespace lockscope::analysis

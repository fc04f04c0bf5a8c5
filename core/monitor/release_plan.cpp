#include "lockscope/monitor/reader.h"
#include "lockscope/monitor/release.h"
#include "lockscope/monitor/text.h"

#include <set>

namespace lockscope::monitor {
namespace {

std::vector<Contender> newHolders(const LockView& before, const Contender& removed)
{
    std::set<const Node*> holders;
    std::vector<Contender> next;
    for (const auto& contender : before.contenders) {
        if (contender.state == State::Holding)
            holders.insert(contender.node.get());
        // The limit is not stored, but a freed permit always goes to the first who waits.
        if (before.isSemaphore() && removed.state == State::Holding && contender.state == State::Waiting &&
            next.empty())
            next.push_back(contender);
    }
    if (before.isSemaphore())
        return next;
    for (const auto& contender : readLock(before.source, removed.node.get()).contenders)
        if (contender.state == State::Holding && !holders.contains(contender.node.get()))
            next.push_back(contender);
    return next;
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
    if (removed.state != State::Holding)
        return Text::tr("It loses its place. Who holds does not change.");
    if (!remaining.empty() && firstWaiter)
        return Text::tr("%1 still waits for %2.").arg(firstWaiter->reference(), listOfNames(remaining));
    if (!remaining.empty())
        return Text::tr("The lock stays with %1.").arg(listOfNames(remaining));
    if (lock.dialect->has(Dialect::WaitersInvisible))
        return Text::tr("Waiters are not visible: whoever asks first holds next.");
    return std::ssize(lock.contenders) == 1 ? Text::tr("Nobody waits, so the lock becomes free.")
                                            : Text::tr("Who holds next is not known.");
}

QStringList warningsFor(const LockView& lock, const Contender& removed)
{
    QStringList warnings;
    const bool foreign = !removed.node->hasRecord;
    if (removed.state != State::Waiting)
        warnings
            << (foreign
                    ? Text::tr(
                          "The holder will not be told. If it is still running, it carries on while the next one "
                          "holds too. Stop its process first if you can.")
                    : Text::tr("The holder is told at once if it is running, but work in progress may overlap the "
                               "next holder's."));
    if (removed.state == State::Waiting && removed.dialect->has(Dialect::DeletedWaiterHolds))
        warnings << Text::tr(
            "A go-zookeeper waiter whose node is deleted acquires without one, alongside the next waiter.");
    if (removed.state == State::Waiting && removed.dialect->has(Dialect::DeletedWaiterHangs))
        warnings << Text::tr(
            "A waiter of Apache's Java recipe never rejoins or acquires once its node is deleted.");
    if (removed.isFirstAtGate && foreign)
        warnings << Text::tr(
            "This is the semaphore's first gate node. Without it two waiters pass the gate, and they can block "
            "each other for good or exceed the limit.");
    if (lock.assumed)
        warnings << Text::tr("This is only assumed to be a lock, because its nodes share one prefix.");
    if (!removed.node->isEphemeral())
        warnings << Text::tr("The node is persistent: no session shows whether its owner is still at work.");
    return warnings;
}

} // namespace

ReleasePlan planRelease(Position target)
{
    ReleasePlan plan{std::move(target)};
    const auto& lock = *plan.target.lock;
    const auto& contender = *plan.target.contender;
    if (contender.dialect->id == "unknown") {
        plan.refusal = Text::tr(
            "This is not a node of any known lock layout. If it is a lock, set the path's dialect first.");
        return plan;
    }
    plan.next = newHolders(lock, contender);
    plan.consequence = consequenceOf(lock, contender, plan.next);
    plan.warnings = warningsFor(lock, contender);

    const auto& node = *contender.node;
    plan.canAsk = contender.state == State::Holding && node.isEphemeral();
    if (node.revocable)
        plan.askingNote = Text::tr("The holder listens for such requests, and decides for itself.");
    else if (!node.hasRecord && contender.dialect->has(Dialect::Revocable))
        plan.askingNote = Text::tr("Only a holder that opted in hears the request. It replaces the node's data.");
    else
        plan.askingNote =
            Text::tr("This holder shows no sign of listening for requests. The request replaces the node's data.");
    return plan;
}

} // namespace lockscope::monitor

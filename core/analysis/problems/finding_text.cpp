#include "lockscope/analysis/problems/finding_text.h"

#include "lockscope/analysis/release/release_plan.h"
#include "lockscope/base/text.h"

namespace lockscope::analysis {
namespace {

QString whoWaits(const LockView& lock)
{
    if (lock.waiting > 0)
        return Text::tr("%n client(s) wait(s) behind it.", nullptr, lock.waiting);
    return lock.dialect->waitersVisible ? Text::tr("Nobody waits.") : Text::tr("Its waiters are not visible.");
}

QString dialectsIn(const LockView& lock)
{
    QStringList titles;
    for (const auto& contender : lock.contenders)
        if (const auto title = contender.dialect->displayTitle(); !titles.contains(title))
            titles << title;
    if (titles.size() == 1)
        titles << Text::tr("a semaphore");
    return titles.join(", ");
}

QString longHoldMessage(const LockView& lock, const Contender& holder, const Snapshot& snapshot)
{
    const auto held = snapshot.heldFor(holder);
    const auto duration =
        held.isExact() && !holder.sawHandOver ? Text::tr("at least %1").arg(held.full()) : held.full();
    const bool isKnown = !holder.owner.empty() || holder.session() != 0;
    QStringList parts{Text::tr("%1 has held this lock for %2.")
                          .arg(isKnown ? holder.displayName() : Text::tr("An unknown owner"), duration),
                      whoWaits(lock)};
    if (lock.dialect->layout == Layout::Deadline)
        parts << (lock.lockedUntil == 0 ? Text::tr("Its data is not a time, so it stays locked for good.")
                                        : Text::tr("It stays locked until %1.")
                                              .arg(isoText(std::chrono::milliseconds(lock.lockedUntil))));
    return parts.join(' ');
}

QString longWaitMessage(const LockView& lock, const Contender& oldest, const Snapshot& snapshot)
{
    QStringList parts{
        Text::tr("%1 joined the queue %2 ago.").arg(oldest.displayName(), snapshot.queuedFor(oldest).full())};
    const auto* holder = oldest.state == State::Holding ? &oldest : lock.firstHolder();
    if (!holder)
        return parts.front() + ' ' + Text::tr("Who holds is not known.");
    const auto held = snapshot.heldFor(*holder);
    if (holder == &oldest)
        parts << Text::tr("It has held the lock for %1.").arg(held.full());
    else
        parts << Text::tr("%1 has held the lock for %2.").arg(holder->displayName(), held.full());
    if (!held.isExact())
        parts << Text::tr("The nodes do not show when its turn began.");
    return (parts << whoWaits(lock)).join(' ');
}

QString strayMessage(const LockView& lock, const QString& node)
{
    if (lock.isSemaphore())
        return Text::tr("The child \"%1\" is no lease, but uses up a permit.").arg(node);
    return (lock.dialect->strays == Dialect::Strays::Sorted
                ? Text::tr("The child \"%1\" is no lock node, but Curator sorts it first and waits for it.")
                : Text::tr("The child \"%1\" is no lock node, and makes this library's lock calls fail."))
        .arg(node);
}

QString plainMessage(const Finding& finding, const Snapshot& snapshot)
{
    const auto& lock = *finding.lock;
    const auto node = finding.node ? escapeForDisplay(finding.node->name(), 120) : QString();
    const auto* contender = finding.node ? lock.find(finding.node->path) : nullptr;
    switch (finding.kind) {
    case FindingKind::MixedDialects:
        return Text::tr("Libraries that ignore each other's nodes share this path (%1), so several clients may "
                        "hold at once.")
            .arg(dialectsIn(lock));
    case FindingKind::SequenceExhausted:
        return Text::tr("The sequence counter has run out at %1. Numbers now repeat, and other libraries admit "
                        "several holders.")
            .arg(node);
    case FindingKind::PossibleDeadlock: {
        QStringList links;
        for (std::size_t i = 0; i < finding.cycle.size() && i < 8; ++i)
            links << describe(finding.cycle[i]);
        return Text::tr("Possible deadlock: %1.").arg(links.join("; "));
    }
    case FindingKind::StrayChild: return strayMessage(lock, node);
    case FindingKind::HolderDisconnected:
        return Text::tr("%1 holds through the session %2, which has no connection to any server. %3")
            .arg(contender->displayName(), contender->sessionText(), whoWaits(lock));
    case FindingKind::NoLeader:
        return contender
                   ? Text::tr("There is no leader: %1 is first in line, but has not announced that it leads.")
                         .arg(contender->displayName())
                   : Text::tr("There is no leader: nobody holds this election.");
    case FindingKind::LongHold: return longHoldMessage(lock, *contender, snapshot);
    case FindingKind::LongWait: return longWaitMessage(lock, *contender, snapshot);
    case FindingKind::Starved: return Text::tr("A client gives up again and again, while others take this lock.");
    case FindingKind::Overloaded:
        return Text::tr("%n client(s) wait(s), the first for %1, although the holder is not stuck.", nullptr,
                        lock.waiting)
            .arg(Age{snapshot.clock.since(lock.oldestWaiterQueuedAt, snapshot.present()), Micros(0)}.full());
    case FindingKind::NoSession:
        return Text::tr("%1 is persistent: it stays when its owner dies. %2").arg(node, whoWaits(lock));
    case FindingKind::SelfWait:
        return Text::tr("Session %1 holds, and has waited behind itself for %2, at %3. That is harmless if "
                        "different threads share the session.")
            .arg(contender->sessionText(), snapshot.queuedFor(*contender).full(), node);
    case FindingKind::Unreadable:
        if (!finding.node)
            return Text::tr(
                "The server refuses permission to read this path, so whether a lock is stuck here is not known.");
        return (finding.node->hasStat()
                    ? Text::tr("The server refuses permission to read %1, so its owner is not known.")
                    : Text::tr("The server refuses permission to read %1, so its owner, session and age are not "
                               "known."))
            .arg(node);
    case FindingKind::Oversized: return Text::tr("This path is past the monitor's limits and is not read.");
    case FindingKind::ReaderMayWait:
        return contender->reference() + ": " + Dialect::translated(contender->dialect->readerBeforeWriterHint);
    case FindingKind::WriterMayHold:
        return contender->reference() + ": " + Dialect::translated(contender->dialect->writerBehindReadersHint);
    case FindingKind::OtherSession:
        return Text::tr(
                   "%1 leads through the session %2, but is registered with another. It has probably restarted.")
            .arg(contender->displayName(), contender->sessionText());
    case FindingKind::QueuedTwice: return Text::tr("%1 is in this election twice.").arg(contender->displayName());
    case FindingKind::CompatibleDialects:
        return Text::tr(
                   "Two libraries share this path (%1). That is safe only if each waits for the other's nodes.")
            .arg(dialectsIn(lock));
    case FindingKind::PiledNodes:
        return Text::tr("The session %1 has %2 ephemeral nodes that are not locks, such as %3.")
            .arg(hexText(finding.node->stat.ephemeralOwner), QString::number(lock.piledNodes), node);
    case FindingKind::EmptyParents: break;
    }
    return Text::tr("%n path(s) below this one look(s) like the empty parents of locks that nobody uses now.",
                    nullptr, lock.emptyParents);
}

QString adviceForHolder(const Finding& finding)
{
    const auto* holder = finding.lock->firstHolder();
    if (!holder)
        return Text::tr("Find out which client holds. If this is a known kind of lock, set the path's dialect.");
    const auto gentleWay =
        canBeAsked(*finding.lock, *holder)
            ? Text::tr("Look at the holder's process. Stop it, or ask it to release, before you force it.")
            : Text::tr("Look at the holder's process, and stop it before you force the lock.");
    return finding.kind == FindingKind::LongHold
               ? gentleWay
               : gentleWay + ' ' + Text::tr("If the queue moves, the lock is overloaded rather than stuck.");
}

} // namespace

QString findingId(FindingKind kind)
{
    constexpr std::array ids{
        "mixed-dialects",  "sequence-exhausted", "possible-deadlock", "stray-child",    "holder-disconnected",
        "no-leader",       "long-hold",          "long-wait",         "starved",        "no-session",
        "self-wait",       "unreadable",         "oversized",         "overloaded",     "reader-may-wait",
        "writer-may-hold", "other-session",      "queued-twice",      "mixed-dialects", "piled-nodes",
        "empty-parents"};
    return ids.at(static_cast<std::size_t>(kind));
}

QString findingTitle(FindingKind kind)
{
    switch (kind) {
    case FindingKind::CompatibleDialects:
    case FindingKind::MixedDialects: return Text::tr("Mixed dialects");
    case FindingKind::SequenceExhausted: return Text::tr("Counter exhausted");
    case FindingKind::PossibleDeadlock: return Text::tr("Possible deadlock");
    case FindingKind::StrayChild: return Text::tr("Stray child");
    case FindingKind::HolderDisconnected: return Text::tr("Holder offline");
    case FindingKind::NoLeader: return Text::tr("No leader");
    case FindingKind::LongHold: return Text::tr("Long hold");
    case FindingKind::LongWait: return Text::tr("Long wait");
    case FindingKind::Starved: return Text::tr("Starved");
    case FindingKind::Overloaded: return Text::tr("Overloaded");
    case FindingKind::NoSession: return Text::tr("No session");
    case FindingKind::SelfWait: return Text::tr("Waits for itself");
    case FindingKind::Unreadable: return Text::tr("Unreadable");
    case FindingKind::Oversized: return Text::tr("Oversized");
    case FindingKind::ReaderMayWait: return Text::tr("Reader may wait");
    case FindingKind::WriterMayHold: return Text::tr("Writer may hold");
    case FindingKind::OtherSession: return Text::tr("Older session");
    case FindingKind::QueuedTwice: return Text::tr("Queued twice");
    case FindingKind::PiledNodes: return Text::tr("Nodes pile up");
    case FindingKind::EmptyParents: break;
    }
    return Text::tr("Empty paths");
}

QString findingMessage(const Finding& finding, const Snapshot& snapshot)
{
    const auto message = plainMessage(finding, snapshot);
    return finding.lock->isAssumed() && !finding.lock->contenders.empty()
               ? Text::tr("%1 That this is a lock is a guess.").arg(message)
               : message;
}

QString findingAdvice(const Finding& finding)
{
    if (finding.isVictim)
        return Text::tr("Leave this holder alone. It waits for another lock, so deal with the root blocker.");
    switch (finding.kind) {
    case FindingKind::MixedDialects: return Text::tr("Move all clients of this path to one recipe.");
    case FindingKind::SequenceExhausted:
        return Text::tr("Stop the clients and delete the empty path, which resets the counter.");
    case FindingKind::PossibleDeadlock:
        return Text::tr(
            "If nothing moves, release one holder in the cycle. Then make the clients take locks in one order.");
    case FindingKind::StrayChild:
        return Text::tr("Find out what made the child, and move it away with ZooKeeper's own tools.");
    case FindingKind::HolderDisconnected:
    case FindingKind::OtherSession:
        return Text::tr(
            "The node goes by itself when its session expires. Force it only if you cannot wait for that.");
    case FindingKind::NoLeader:
        return Text::tr("Check that the system's members are running, and read their logs. If it is retired, "
                        "ignore the path.");
    case FindingKind::LongHold:
    case FindingKind::LongWait: return adviceForHolder(finding);
    case FindingKind::Starved:
        return Text::tr(
            "Let it wait for longer, so that it keeps its place in the queue, or shorten the others' holds.");
    case FindingKind::Overloaded:
        return Text::tr("Releasing the holder does not help. Shorten the holds, or split the lock by key.");
    case FindingKind::NoSession: return Text::tr("Check that its owner has finished, then remove the node.");
    case FindingKind::SelfWait:
        return Text::tr("If nothing moves, look for a second acquire of a lock that is not re-entrant.");
    case FindingKind::Unreadable:
        return finding.lock->readers.empty() ? Text::tr("Connect as a user who may read it, or ignore the path.")
                                             : Text::tr("Connect as one of those who may read it: %1.")
                                                   .arg(escapeForDisplay(finding.lock->readers, 300));
    case FindingKind::Oversized: return Text::tr("Watch narrower roots, or find out why the path has grown.");
    case FindingKind::ReaderMayWait:
    case FindingKind::WriterMayHold: return Text::tr("Check which version and which class the clients use.");
    case FindingKind::CompatibleDialects:
        return Text::tr("Check the clients' settings. In kazoo, the setting is extra_lock_patterns.");
    case FindingKind::QueuedTwice: return Text::tr("The older node is probably left from before a restart.");
    case FindingKind::PiledNodes:
        return Text::tr("If the number grows, the client leaks nodes. They go when it restarts.");
    case FindingKind::EmptyParents: break;
    }
    return Text::tr(
        "They do no harm, but take up the servers' memory. Remove them with Clean Up, or with lockctl clean.");
}

QString describe(const WaitLink& link)
{
    const auto& waiter = *link.waiter.contender;
    const auto& holder = *link.holder.contender;
    const bool lookAlike = waiter.displayName() == holder.displayName() && waiter.session() != holder.session();
    const auto nameOf = [&](const Contender& client) {
        return lookAlike ? QString("%1 (%2)").arg(client.displayName(), client.sessionText())
                         : client.displayName();
    };
    return Text::tr("%1 waits for %2, held by %3")
        .arg(nameOf(waiter), escapeForDisplay(link.waiter.lock->path, 120), nameOf(holder));
}

QString clockNote(const Snapshot& snapshot)
{
    return snapshot.clock.confirmed
               ? QString()
               : Text::tr("Ages are by this machine's clock, because the server's could not be learned.");
}

} // namespace lockscope::analysis

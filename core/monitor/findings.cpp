#include "lockscope/monitor/findings.h"

#include "lockscope/monitor/text.h"

#include <algorithm>

namespace lockscope::monitor {
namespace {

const Contender* longestHolder(const LockView& lock, const Snapshot& snapshot, Micros threshold, Time at)
{
    const Contender* longest = nullptr;
    int holdersLeft = lock.dialect->has(Dialect::Election) ? 0 : lock.holding;
    for (auto contender = lock.contenders.begin(); holdersLeft > 0; ++contender) {
        if (contender->state != State::Holding)
            continue;
        --holdersLeft;
        if (const auto held = snapshot.heldFor(*contender, at).duration; held >= threshold) {
            longest = &*contender;
            threshold = held + Micros(1);
        }
    }
    return longest;
}

QString sufferers(const LockView& lock)
{
    if (lock.waiting > 0)
        return counted(lock.waiting, Text::tr("%1 client waits behind it."),
                       Text::tr("%1 clients wait behind it."));
    return lock.dialect->has(Dialect::WaitersInvisible) ? Text::tr("Its waiters are not visible.")
                                                        : Text::tr("Nobody waits.");
}

QString dialectsIn(const LockView& lock)
{
    QStringList titles;
    for (const auto& contender : lock.contenders)
        if (const auto title = contender.dialect->displayTitle(); !titles.contains(title))
            titles << title;
    return titles.join(", ");
}

} // namespace

void assess(Snapshot& snapshot, Micros longHold, const std::vector<std::vector<WaitLink>>& cycles)
{
    // Every lock may have a finding. Grouping them as they come costs far less than a sort that visits each again.
    std::map<std::pair<FindingKind, int>, std::vector<Finding>> byRank;
    std::size_t count = 0;
    const auto add = [&](Finding finding) {
        byRank[{finding.kind, -finding.lock->waiting}].push_back(std::move(finding));
        ++count;
    };
    snapshot.hasFinding.clear();
    for (const auto& lock : snapshot.locks) {
        for (const auto& flaw : lock->flaws)
            add({flaw.kind, lock, flaw.node});
        const auto* holder = longestHolder(*lock, snapshot, longHold, snapshot.takenAt);
        if (holder)
            add({FindingKind::LongHold, lock, holder->node.get()});
        snapshot.hasFinding.push_back(holder || !lock->flaws.empty());
    }
    for (auto cycle : cycles) {
        // Each lock of a cycle gets the finding, told from its own side. A very long one is told once.
        for (std::size_t i = 0; i < (cycle.size() > 8 ? 1 : cycle.size()); ++i) {
            const auto& holder = cycle.front().holder;
            add({FindingKind::PossibleDeadlock, holder.lock, holder.contender->node.get(), cycle});
            // A cycle can be older than the snapshot, so its lock is found by path.
            if (const auto index = snapshot.indexOf(holder.lock->path()))
                snapshot.hasFinding[*index] = true;
            std::rotate(cycle.begin(), cycle.begin() + 1, cycle.end());
        }
    }
    snapshot.findings.clear();
    snapshot.findings.reserve(count);
    for (auto& rank : byRank)
        std::ranges::move(rank.second, std::back_inserter(snapshot.findings));
}

Time nextLongHold(const Snapshot& snapshot, Micros longHold)
{
    auto next = Time::max();
    for (const auto& lock : snapshot.locks)
        if (const auto* holder = longestHolder(*lock, snapshot, Micros(0), snapshot.takenAt))
            if (const auto held = snapshot.heldFor(*holder, snapshot.takenAt).duration; held < longHold)
                next = std::min(next, snapshot.takenAt + (longHold - held));
    return next;
}

std::string_view findingId(FindingKind kind)
{
    constexpr std::array ids{"mixed-dialects", "sequence-exhausted", "possible-deadlock",
                             "stray-child",    "long-hold",          "no-session",
                             "self-wait",      "unreadable",         "oversized"};
    return ids.at(static_cast<std::size_t>(kind));
}

QString findingTitle(FindingKind kind)
{
    switch (kind) {
    case FindingKind::MixedDialects: return Text::tr("Mixed dialects");
    case FindingKind::SequenceExhausted: return Text::tr("Counter exhausted");
    case FindingKind::PossibleDeadlock: return Text::tr("Possible deadlock");
    case FindingKind::StrayChild: return Text::tr("Stray child");
    case FindingKind::LongHold: return Text::tr("Long hold");
    case FindingKind::NoSession: return Text::tr("No session");
    case FindingKind::SelfWait: return Text::tr("Waits for itself");
    case FindingKind::Unreadable: return Text::tr("Unreadable");
    case FindingKind::Oversized: break;
    }
    return Text::tr("Oversized");
}

QString findingMessage(const Finding& finding, const Snapshot& snapshot)
{
    const auto& lock = *finding.lock;
    const auto node = finding.node ? inert(finding.node->name(), 120) : QString();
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
    case FindingKind::StrayChild:
        if (lock.isSemaphore())
            return Text::tr("The child \"%1\" is no lease, but uses up a permit.").arg(node);
        return lock.dialect->has(Dialect::SortsStrays)
                   ? Text::tr("The child \"%1\" is no lock node, but Curator sorts it first and waits for it.")
                         .arg(node)
                   : Text::tr("The child \"%1\" is no lock node, and makes this library's lock calls fail.")
                         .arg(node);
    case FindingKind::LongHold: {
        const auto& holder = *lock.find(finding.node->path);
        return Text::tr("%1 has held this lock for %2. %3")
            .arg(holder.displayName(), snapshot.heldFor(holder).full(), sufferers(lock));
    }
    case FindingKind::NoSession:
        return Text::tr("%1 is persistent: it stays when its owner dies. %2").arg(node, sufferers(lock));
    case FindingKind::SelfWait:
        return Text::tr("Session %1 is queued behind itself, at %2. That is harmless if different threads share "
                        "the session.")
            .arg(inert(zk::hex(finding.node->stat.ephemeralOwner)), node);
    case FindingKind::Unreadable:
        return finding.node ? Text::tr("The server refuses permission to read %1.").arg(node)
                            : Text::tr("The server refuses permission to list this path.");
    case FindingKind::Oversized: break;
    }
    return Text::tr("This path is past the monitor's limits and is not read.");
}

QString findingAdvice(const Finding& finding)
{
    switch (finding.kind) {
    case FindingKind::MixedDialects: return Text::tr("Move all clients of this path to one recipe.");
    case FindingKind::SequenceExhausted:
        return Text::tr("Stop the clients and delete the empty path, which resets the counter.");
    case FindingKind::PossibleDeadlock:
        return Text::tr(
            "If nothing moves, release one holder in the cycle. Then make the clients take locks in one order.");
    case FindingKind::StrayChild:
        return Text::tr("Find out what made the child, and move it away with ZooKeeper's own tools.");
    case FindingKind::LongHold:
        return Text::tr("Look at the holder's process. Stop it, or ask it to release, before you force it.");
    case FindingKind::NoSession: return Text::tr("Check that its owner has finished, then remove the node.");
    case FindingKind::SelfWait:
        return Text::tr("If nothing moves, look for a second acquire of a lock that is not re-entrant.");
    case FindingKind::Unreadable: return Text::tr("Connect as a digest user who may read it.");
    case FindingKind::Oversized: break;
    }
    return Text::tr("Watch narrower roots, or find out why the path has grown.");
}

QString describe(const WaitLink& link)
{
    return Text::tr("%1 waits for %2, held by %3")
        .arg(link.waiter.contender->displayName(), inert(link.waiter.lock->path(), 120),
             link.holder.contender->displayName());
}

} // namespace lockscope::monitor

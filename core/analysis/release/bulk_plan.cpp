#include "lockscope/analysis/release/bulk_plan.h"

#include "lockscope/analysis/locks/ranking.h"
#include "lockscope/base/text.h"

#include <QMap>
#include <algorithm>

namespace lockscope::analysis {
namespace {

bool holds(const Contender& contender)
{
    return contender.state == State::Holding;
}

/// Who holds once all of `removed` have gone.
std::vector<Contender> holdersAfter(const LockView& before, const std::set<const Node*>& removed)
{
    auto after = before;
    std::erase_if(after.contenders, [&](const Contender& one) { return removed.contains(one.node.get()); });
    if (before.isSemaphore()) {
        // The limit is not stored, but each freed permit goes to the next who waits.
        auto freed = before.holding - std::ranges::count_if(after.contenders, holds);
        for (auto& contender : after.contenders)
            if (contender.state == State::Waiting && freed-- > 0)
                contender.state = State::Holding;
    } else {
        rank(after);
    }
    std::erase_if(after.contenders, std::not_fn(holds));
    return after.contenders;
}

QString consequenceOf(const BulkPlan::Effect& effect)
{
    const auto& lock = *effect.lock;
    if (effect.removed.size() == 1)
        return planRelease({effect.lock, effect.removed.front()}).consequence;
    if (auto unknown = consequenceOfGuess(lock, !holds(*effect.removed.back())); !unknown.isEmpty())
        return unknown;
    std::set<const Node*> removed;
    for (const auto* contender : effect.removed)
        removed.insert(contender->node.get());
    if (const auto holders = holdersAfter(lock, removed); !holders.empty())
        return (holders.size() == 1 ? Text::tr("%1 holds afterwards.") : Text::tr("%1 hold afterwards."))
            .arg(listOfNames(holders));
    if (removed.size() < lock.contenders.size())
        return Text::tr("Who holds next is not known.");
    return lock.needsLeader() ? Text::tr("Nobody stands by, so there will be no leader.")
                              : Text::tr("Nobody waits, so the lock becomes free.");
}

QString someOf(const QStringList& items)
{
    constexpr int named = 3;
    const auto list = items.first(std::min<qsizetype>(named, items.size())).join(", ");
    return items.size() <= named ? list : Text::tr("%1 and %2 more").arg(list).arg(items.size() - named);
}

QString connectionWarning(const std::vector<Position>& steps, const Snapshot& snapshot)
{
    std::set<zk::SessionId> sessions;
    for (const auto& step : steps)
        if (step.contender->session() != 0)
            sessions.insert(step.contender->session());
    const auto connected =
        std::ranges::count_if(sessions, [&](auto session) { return !snapshot.addressOf(session).isEmpty(); });
    if (connected > 0)
        return Text::tr("Still connected, so possibly running: %n session(s).", nullptr,
                        static_cast<int>(connected));
    return sessions.size() > 1
               ? Text::tr("These nodes belong to %1 sessions. Check that the process of each has stopped.")
                     .arg(sessions.size())
               : QString();
}

} // namespace

QString BulkPlan::Effect::removedText() const
{
    QStringList names;
    for (const auto* contender : removed)
        names << QString("%1 (%2)").arg(contender->reference(), contender->stateText().toLower());
    return someOf(names);
}

QString BulkPlan::question() const
{
    int holders = 0;
    int waiters = 0;
    for (const auto& effect : effects)
        for (const auto* contender : effect.removed)
            ++(holds(*contender) ? holders : waiters);
    return Text::tr("Remove %1 and %2 from %3?")
        .arg(Text::tr("%n holder(s)", nullptr, holders), Text::tr("%n waiter(s)", nullptr, waiters),
             Text::tr("%n lock(s)", nullptr, static_cast<int>(effects.size())));
}

QString sparedMessage(const Contender& contender)
{
    return Text::tr("%1 stays, because a waiter behind it cannot be removed and would be granted the lock.")
        .arg(contender.reference());
}

QStringList blindSpotsIn(const Snapshot& snapshot)
{
    const auto hidesSessions = [](const LockPointer& lock) {
        return lock->problem != Directory::Problem::None ||
               std::ranges::any_of(lock->contenders, [](const Contender& one) {
                   return one.session() == 0 && !one.node->hasStat();
               });
    };
    const auto count = static_cast<int>(std::ranges::count_if(snapshot.locks, hidesSessions));
    if (count == 0)
        return {};
    return {Text::tr("%n lock(s) could not be read in full, so the session may have more nodes.", nullptr, count)};
}

BulkPlan planBulkRelease(const std::vector<Position>& targets, const Snapshot& snapshot)
{
    // A lock keeps its contenders in queue order, so their addresses are in that order too.
    std::map<std::string, std::pair<LockPointer, std::set<const Contender*>>> byPath;
    for (const auto& target : targets) {
        byPath[target.lock->path].first = target.lock;
        byPath[target.lock->path].second.insert(target.contender);
    }

    BulkPlan plan;
    QMap<QString, QStringList> locksByWarning;
    for (const auto& [path, group] : byPath) {
        const auto& [lock, contenders] = group;
        BulkPlan::Effect effect{lock, {}, {}};
        bool isWaiterLeft = false;
        for (auto one = contenders.rbegin(); one != contenders.rend(); ++one) {
            const auto& contender = **one;
            const auto refusal = isWaiterLeft ? sparedMessage(contender) : refusalFor(*lock, contender);
            if (!refusal.isEmpty()) {
                // A standby's node is only a registration. Without it, the standby would compete all the same.
                isWaiterLeft |= !holds(contender) && contender.part != Contender::Part::Standby;
                plan.leftAlone << escapeForDisplay(path, 200) + ": " + refusal;
                continue;
            }
            effect.removed.insert(effect.removed.begin(), &contender);
            plan.steps.push_back({lock, &contender});
            // The first waiter of a semaphore has two nodes. Its lease goes first, or it would look like a holder.
            if (const auto* gate = contender.gateNode ? lock->findNode(contender.gateNode->path) : nullptr)
                plan.steps.push_back({lock, gate});
            for (const auto& warning : warningsFor(*lock, contender))
                if (auto& paths = locksByWarning[warning];
                    paths.isEmpty() || paths.last() != escapeForDisplay(path, 200))
                    paths << escapeForDisplay(path, 200);
        }
        if (!effect.removed.empty()) {
            effect.consequence = consequenceOf(effect);
            plan.effects.push_back(std::move(effect));
        }
    }
    std::stable_partition(plan.steps.begin(), plan.steps.end(),
                          [](const Position& step) { return !holds(*step.contender); });

    if (const auto warning = connectionWarning(plan.steps, snapshot); !warning.isEmpty())
        plan.warnings << warning;
    for (auto entry = locksByWarning.begin(); entry != locksByWarning.end(); ++entry)
        plan.warnings << someOf(entry.value()) + ": " + entry.key();
    return plan;
}

} // namespace lockscope::analysis

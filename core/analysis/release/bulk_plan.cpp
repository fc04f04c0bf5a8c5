#include "lockscope/analysis/release/bulk_plan.h"

#include "lockscope/analysis/reports/by_owner.h"
#include "lockscope/base/text.h"

#include <QMap>
#include <QRegularExpression>
#include <algorithm>

namespace lockscope::analysis {
namespace {

bool holds(const Contender& contender)
{
    return contender.state == State::Holding;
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
    if (sessions.size() <= 1)
        return {};
    return Text::tr("These nodes belong to %1 sessions. Check that the process of each has stopped.")
        .arg(sessions.size());
}

/// What happens to a holder that still runs matters most. Of several such warnings, the commonest is taken.
QString vitalWarningOf(const std::vector<Position>& steps)
{
    const bool hasHolder = !steps.empty() && holds(*steps.back().contender);
    std::map<QString, int> counts;
    for (const auto& step : steps)
        if (holds(*step.contender) == hasHolder)
            ++counts[warningsFor(*step.lock, *step.contender).value(0)];
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return commonest == counts.end() ? QString() : commonest->first;
}

/// Threads that share a session may name themselves differently, as Hive's queries do.
QString sharedSessionWarning(const std::vector<Position>& steps)
{
    std::map<zk::SessionId, QStringList> owners;
    std::set<std::pair<zk::SessionId, std::string_view>> seen;
    for (const auto& step : steps)
        if (const auto& one = *step.contender; !one.owner.empty() && seen.emplace(one.session(), one.owner).second)
            owners[one.session()] << one.displayName();
    for (const auto& [session, names] : owners)
        if (session != 0 && names.size() > 1)
            return Text::tr("Several owners share the session %1: %2. To free only one of them, release by owner.")
                .arg(hexText(session), someOf(names));
    return {};
}

QStringList whatSessionsKeep(const std::vector<Position>& targets, const Snapshot& snapshot)
{
    std::set<zk::SessionId> sessions;
    std::set<const Contender*> targeted;
    for (const auto& target : targets) {
        sessions.insert(target.contender->session());
        targeted.insert(target.contender);
    }
    sessions.erase(0);
    QStringList locks;
    for (const auto& lock : snapshot.locks)
        if (std::ranges::any_of(lock->contenders, [&](const Contender& one) {
                return sessions.contains(one.session()) && !targeted.contains(&one);
            }))
            locks << escapeForDisplay(lock->path, 200);
    QStringList others;
    for (const auto& entry : otherNodesBySession(snapshot))
        if (sessions.contains(entry.first))
            for (const auto& node : entry.second)
                others << escapeForDisplay(node->path, 200);
    QStringList sentences;
    if (!locks.isEmpty())
        sentences << Text::tr("The same sessions keep their other nodes in these locks: %1.").arg(someOf(locks));
    if (!others.isEmpty())
        sentences
            << Text::tr("Their registrations and other nodes that are not locks stay: %1.").arg(someOf(others));
    return sentences;
}

} // namespace

bool isBareGuess(const Position& position)
{
    return position.lock->certainty == LockView::Certainty::Possible;
}

std::vector<Position> positionsOfOwner(const Snapshot& snapshot, const QString& pattern)
{
    QStringList pieces;
    for (const auto& piece : pattern.trimmed().split('*'))
        pieces << QRegularExpression::escape(piece);
    const QRegularExpression owner(QRegularExpression::anchoredPattern(pieces.join(".*")));
    std::vector<Position> positions;
    for (const auto& lock : snapshot.locks)
        for (const auto& contender : lock->contenders)
            if (!contender.owner.empty() && owner.match(escapeForDisplay(contender.owner).trimmed()).hasMatch())
                positions.push_back({lock, &contender});
    return positions;
}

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
        const auto shownPath = escapeForDisplay(path, 200);
        BulkPlan::Effect effect{lock, {}, {}};
        bool isWaiterLeft = false;
        for (auto one = contenders.rbegin(); one != contenders.rend(); ++one) {
            const auto& contender = **one;
            const auto refusal = isWaiterLeft ? sparedMessage(contender) : refusalFor(*lock, contender);
            if (!refusal.isEmpty()) {
                // A standby's node is only a registration. Without it, the standby would compete all the same.
                isWaiterLeft |= !holds(contender) && contender.part != Contender::Part::Standby;
                plan.leftAlone << shownPath + ": " + refusal;
                continue;
            }
            effect.removed.insert(effect.removed.begin(), &contender);
            plan.steps.push_back({lock, &contender});
            // The first waiter of a semaphore has two nodes. Its lease goes first, or it would look like a holder.
            if (const auto* gate = contender.gateNode ? lock->findNode(contender.gateNode->path) : nullptr)
                plan.steps.push_back({lock, gate});
            for (const auto& warning : warningsFor(*lock, contender))
                if (auto& paths = locksByWarning[warning]; !paths.endsWith(shownPath))
                    paths << shownPath;
        }
        if (!effect.removed.empty()) {
            effect.consequence = consequenceOf(effect);
            plan.effects.push_back(std::move(effect));
        }
    }
    std::stable_partition(plan.steps.begin(), plan.steps.end(),
                          [](const Position& step) { return !holds(*step.contender); });

    const auto vital = vitalWarningOf(plan.steps);
    if (const auto paths = locksByWarning.take(vital); !paths.isEmpty())
        plan.warnings << (paths.size() == std::ssize(plan.effects) ? vital : someOf(paths) + ": " + vital);
    plan.warnings << sharedSessionWarning(plan.steps) << connectionWarning(plan.steps, snapshot);
    plan.warnings.removeAll(QString());
    for (auto entry = locksByWarning.begin(); entry != locksByWarning.end(); ++entry)
        plan.warnings << someOf(entry.value()) + ": " + entry.key();
    plan.leaves = whatSessionsKeep(targets, snapshot);
    return plan;
}

} // namespace lockscope::analysis

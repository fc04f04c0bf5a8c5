#include "lockscope/analysis/reports/overview.h"

#include "lockscope/analysis/locks/families.h"
#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/problems/findings.h"
#include "lockscope/base/text.h"

#include <algorithm>

namespace lockscope::analysis {
namespace {

using Column = OverviewColumn;

Micros longestWait(const Snapshot& snapshot, const LockView& lock)
{
    return snapshot.clock.since(lock.oldestWaiterQueuedAt, snapshot.present());
}

QString holderText(const LockView& lock)
{
    if (const auto* holder = lock.firstHolder())
        return lock.holding == 1 ? holder->displayName()
                                 : QString("%1 +%2").arg(holder->displayName()).arg(lock.holding - 1);
    if (!lock.contenders.empty() || lock.problem != Directory::Problem::None)
        return Text::tr("not known");
    if (lock.role == Role::Election)
        return Text::tr("no leader");
    return lock.isUnknown() ? Text::tr("empty") : Text::tr("free");
}

QString findingText(const Snapshot& snapshot, std::size_t index)
{
    if (snapshot.hasFinding[index])
        return "⚠ " + findingTitle(snapshot.worstFinding[index]);
    const auto hint = std::ranges::find(snapshot.hints, snapshot.locks[index], &Finding::lock);
    return hint == snapshot.hints.end() ? QString() : "? " + findingTitle(hint->kind);
}

QString queuePlot(const std::vector<int>& lengths)
{
    const QString bars = "▁▂▃▄▅▆▇█";
    const int longest = std::max(1, std::ranges::max(lengths));
    QString plot;
    for (const int length : lengths)
        plot += length < 0 ? QChar(' ') : bars[(length * 7 + longest - 1) / longest];
    return plot;
}

/// Zero for the columns that are not sorted by a number.
double numberIn(const Snapshot& snapshot, const LockView& lock, Column column)
{
    switch (column) {
    case Column::Held: {
        const auto* holder = lock.firstHolder();
        const auto held = holder ? snapshot.heldFor(*holder) : Age{Micros(-1)};
        return static_cast<double>(held.most.value_or(held.least).count());
    }
    case Column::Waiters:
    case Column::Queue: return lock.waiting;
    case Column::LongestWait: return static_cast<double>(longestWait(snapshot, lock).count());
    case Column::Turns: return lock.trend.turnsPerSecond(snapshot.present());
    default: return 0;
    }
}

bool isListed(const LockView& lock, bool hasFinding, const OverviewOptions& options)
{
    const bool isHidden =
        (options.hideElections && lock.role == Role::Election) || (options.hideFree && lock.contenders.empty());
    return (hasFinding || !isHidden) && (options.folder.empty() || zk::isAtOrBelow(lock.path, options.folder)) &&
           (options.filter.isEmpty() || matchesFilter(lock, options.filter));
}

QString rateText(double rate)
{
    return QString::number(rate, 'f', rate > 0 && rate < 10 ? 1 : 0);
}

QString lockCell(const Snapshot& snapshot, std::size_t index, Column column)
{
    const auto& lock = *snapshot.locks[index];
    switch (column) {
    case Column::Path: return escapeForDisplay(lock.path, 400);
    case Column::Finding: return findingText(snapshot, index);
    case Column::Holder: return holderText(lock);
    case Column::Held: return lock.holding > 0 ? snapshot.heldFor(*lock.firstHolder()).brief() : QString();
    case Column::Waiters:
        return lock.waiting > 0 || lock.dialect->waitersVisible ? QString::number(lock.waiting) : "?";
    case Column::LongestWait:
        return lock.oldestWaiterQueuedAt != 0 ? clockText(longestWait(snapshot, lock)) : QString();
    case Column::Turns: return rateText(lock.trend.turnsPerSecond(snapshot.present()));
    case Column::Queue: return queuePlot(lock.trend.queueLengths(snapshot.present(), 10));
    case Column::Kind: break;
    }
    return lock.kindText();
}

QString familyCell(const Snapshot& snapshot, const OverviewRow& row, Column column)
{
    const auto& family = *row.family;
    switch (column) {
    case Column::Path:
        return escapeForDisplay(row.path, 400) + "  " + Text::tr("(%Ln lock(s))", nullptr, family.members);
    case Column::Finding:
        return family.withFindings > 0 ? "⚠ " + Text::tr("%Ln lock(s)", nullptr, family.withFindings) : QString();
    case Column::Holder: return Text::tr("%1 held").arg(family.held);
    case Column::Waiters: return QString::number(family.waiting);
    case Column::Turns: return rateText(family.turnsPerSecond);
    case Column::Kind: return family.first->kindText();
    case Column::Queue: return {};
    default: return overviewCell(snapshot, {family.first->path}, column);
    }
}

std::vector<OverviewRow> folded(const Snapshot& snapshot, const std::vector<std::size_t>& order)
{
    constexpr int mostOwnRows = 5;
    struct Place {
        std::optional<std::size_t> row;
        int ownRows = 0;
    };
    std::vector<OverviewRow> rows;
    std::map<std::string, Place> places;
    for (const auto index : order) {
        const auto& lock = snapshot.locks[index];
        const auto pattern = snapshot.families->of(lock->path);
        auto& place = places[pattern];
        if (pattern.empty() || (snapshot.hasFinding[index] && place.ownRows++ < mostOwnRows)) {
            rows.push_back({lock->path});
            continue;
        }
        if (!place.row) {
            place.row = rows.size();
            rows.push_back({pattern, OverviewRow::Family{.first = lock}});
        }
        auto& family = *rows[*place.row].family;
        ++family.members;
        family.held += lock->holding > 0;
        family.waiting += lock->waiting;
        family.withFindings += snapshot.hasFinding[index];
        family.turnsPerSecond += lock->trend.turnsPerSecond(snapshot.present());
    }
    return rows;
}

} // namespace

std::vector<OverviewRow> overviewRows(const Snapshot& snapshot, const OverviewOptions& options)
{
    struct Key {
        Severity severity;
        double number;
        QString text;
        std::size_t index;
    };
    const auto column = options.sortBy;
    std::vector<Key> keys;
    for (std::size_t i = 0; i < snapshot.locks.size(); ++i) {
        const auto& lock = *snapshot.locks[i];
        if (!isListed(lock, snapshot.hasFinding[i], options))
            continue;
        Key key{{}, numberIn(snapshot, lock, column), {}, i};
        if (column == Column::Finding)
            key.severity = severityOf(lock, snapshot.hasFinding[i], snapshot);
        if (column == Column::Holder || column == Column::Kind)
            key.text = lockCell(snapshot, i, column).toLower();
        keys.push_back(std::move(key));
    }
    std::ranges::sort(keys, [](const Key& a, const Key& b) {
        return std::tie(b.severity, b.number, a.text, a.index) < std::tie(a.severity, a.number, b.text, b.index);
    });
    if (options.reversed)
        std::ranges::reverse(keys);
    std::vector<std::size_t> order;
    for (const auto& key : keys)
        if (options.family.empty() ||
            (snapshot.families && snapshot.families->of(snapshot.locks[key.index]->path) == options.family))
            order.push_back(key.index);
    if (snapshot.families && options.foldsFamilies && options.filter.isEmpty() && options.family.empty())
        return folded(snapshot, order);
    std::vector<OverviewRow> rows;
    rows.reserve(order.size());
    for (const auto index : order)
        rows.push_back({snapshot.locks[index]->path});
    return rows;
}

QStringList overviewColumnIds()
{
    return {"path", "finding", "holder", "held", "waiters", "wait", "turns", "queue", "system"};
}

QString overviewTitle(Column column)
{
    const std::array titles{Text::tr("Lock"),     Text::tr("Finding"), Text::tr("Holder"),
                            Text::tr("Held for"), Text::tr("Waiters"), Text::tr("Longest wait"),
                            Text::tr("Turns/s"),  Text::tr("Queue"),   Text::tr("System")};
    return titles.at(static_cast<std::size_t>(column));
}

QString overviewCell(const Snapshot& snapshot, const OverviewRow& row, Column column)
{
    if (row.family)
        return familyCell(snapshot, row, column);
    if (const auto index = snapshot.indexOf(row.path))
        return lockCell(snapshot, *index, column);
    return column == Column::Path ? escapeForDisplay(row.path, 400) : QString();
}

} // namespace lockscope::analysis

#include "lockscope/analysis/contention/wording.h"

#include "lockscope/analysis/reports/markdown.h"
#include "lockscope/analysis/turns/turn.h"
#include "lockscope/base/text.h"

#include <QLocale>
#include <algorithm>
#include <span>

namespace lockscope::analysis::contention {
namespace {

constexpr std::size_t rowsInAReport = 20;
constexpr std::size_t ownersOfALockInAReport = 5;
/// Above this, a queue grows much faster than the load.
constexpr double saturated = 0.9;

template <class Row>
std::span<const Row> topOf(const std::vector<Row>& rows, std::size_t count)
{
    return std::span(rows).first(std::min(count, rows.size()));
}

QString percentileText(const Histogram& times, double share)
{
    if (times.count() == 0)
        return "–";
    return durationText(std::chrono::round<std::chrono::milliseconds>(times.percentile(share)));
}

QString markdownTable(const QStringList& titles, const QList<QStringList>& rows)
{
    QStringList lines{markdown::tableRow(titles), QString("|---").repeated(titles.size()) + '|'};
    for (auto cells : rows) {
        cells.first() = markdown::quoted(cells.first());
        lines << markdown::tableRow(cells);
    }
    return lines.join('\n');
}

QString changeTable(const Profile& before, const Profile& after)
{
    auto changes = compareLocks(before, after);
    std::ranges::stable_sort(changes, std::greater(),
                             [](const Change& change) { return std::abs(change.after - change.before); });
    QList<QStringList> rows;
    for (const auto& change : topOf(changes, rowsInAReport))
        rows << QStringList{escapeForDisplay(change.name, 200)} + changeCells(change);
    return markdownTable(QStringList{Text::tr("Lock")} + changeTitles(), rows);
}

} // namespace

QString percentText(double share)
{
    constexpr double rounding = 1e-9;
    if (share > rounding && share < 0.005)
        return "<1%";
    return QString::number(std::min(qRound(share * 100), share < 1 - rounding ? 99 : 100)) + '%';
}

QString secondsText(Seconds total)
{
    const double seconds = total.count();
    int decimals = 0;
    for (double limit = 100; seconds > 0 && seconds < limit && decimals < 3; limit /= 10)
        ++decimals;
    return Text::tr("%1 s").arg(QLocale().toString(seconds, 'f', decimals));
}

QString ownerText(const std::string& owner)
{
    return clientName(owner, 0);
}

QString lockText(const LockCost& lock)
{
    const auto path = escapeForDisplay(lock.path, 200);
    return lock.members == 0 ? path : Text::tr("%1 (%Ln lock(s))", nullptr, lock.members).arg(path);
}

QString explain(const Profile& profile, const LockCost& lock)
{
    const auto busy = percentText(profile.utilisation(lock));
    if (lock.isWaitUnknown())
        return Text::tr("It is busy %1 of the time, but its waiters cannot be seen, so its cost is not known.")
            .arg(busy);
    if (lock.waited.count() == 0)
        return Text::tr("Nobody had to wait.");

    Seconds charged{};
    for (const auto& owner : lock.owners)
        charged += owner.caused;
    if (charged < lock.waited / 2)
        return Text::tr("Nobody held it during %1 of the waiting.").arg(percentText(1 - charged / lock.waited));
    const auto& worst = lock.owners.front();
    const auto name = ownerText(worst.name);
    const auto blame = percentText(worst.caused / lock.waited);
    const auto second = lock.owners.size() > 1 ? lock.owners[1].caused : Seconds();
    const bool isMostlyOneOwner = worst.caused > lock.waited / 3 && worst.caused > second * 2;
    // Both shares are over a half, so the hold is that owner's.
    if (lock.mostHolding == 1 && std::min(lock.worst.waited, worst.caused) > lock.waited * 0.6)
        return Text::tr("One hold by %1, of %2 until %3, caused %4 of the waiting.")
            .arg(name, durationText(lock.worst.to - lock.worst.from), timeOfDay(lock.worst.to).chopped(4),
                 percentText(lock.worst.waited / lock.waited));
    // An owner that has the lock to itself is no culprit.
    if (isMostlyOneOwner && lock.owners.size() > 1 && lock.members == 0)
        return Text::tr("%1 holds it %2 of the time, and causes %3 of the waiting.")
            .arg(name, percentText(profile.perSecond(worst.busy)), blame);
    if (isMostlyOneOwner && lock.owners.size() > 1)
        return Text::tr("%1 causes %2 of the waiting in this family.").arg(name, blame);
    // Where several can hold, a lock that is busy may still have room.
    if (profile.utilisation(lock) >= saturated && lock.mostHolding == 1)
        return Text::tr("It is busy %1 of the time, so any more load will only queue.").arg(busy);
    if (lock.members > 0)
        return Text::tr("The waiting is spread over the family, whose locks are busy %1 of the time.").arg(busy);
    return Text::tr("It is busy %1 of the time, and its queue grew to %Ln client(s).", nullptr, lock.mostWaiting)
        .arg(busy);
}

QString headline(const Profile& profile)
{
    const auto& period = profile.period;
    auto text = Text::tr("From %1 to %2, clients waited %3 in all.")
                    .arg(dateAndTime(period.from).chopped(4), dateAndTime(period.to).chopped(4),
                         secondsText(profile.waited));
    if (profile.unseen > Micros(0))
        text += ' ' + Text::tr("Gaps of %1 are left out.").arg(durationText(profile.unseen));
    if (const auto hidden = std::ranges::count_if(profile.locks, &LockCost::isWaitUnknown); hidden > 0)
        text += ' ' + Text::tr("The waiters of %Ln lock(s) cannot be seen.", nullptr, static_cast<int>(hidden));
    return text;
}

QString whyNoLocks(const Profile& profile)
{
    if (profile.isAllGap())
        return Text::tr("Nothing was seen in this period, because it lies in a gap.");
    return Text::tr("No lock was used in this period.");
}

QStringList lockTitles()
{
    return {Text::tr("Lock"),   Text::tr("Total wait"), Text::tr("Share"),       Text::tr("Busy"),
            Text::tr("Grants"), Text::tr("Gave up"),    Text::tr("Median wait"), Text::tr("99% wait")};
}

QStringList lockCells(const Profile& profile, const LockCost& lock)
{
    const auto ifKnown = [&](const QString& text) { return lock.isWaitUnknown() ? QString("?") : text; };
    return {lockText(lock),
            ifKnown(secondsText(lock.waited)),
            ifKnown(percentText(lock.waited.count() > 0 ? lock.waited / profile.waited : 0)),
            percentText(profile.utilisation(lock)),
            QLocale().toString(qint64{lock.grants}),
            ifKnown(QLocale().toString(qint64{lock.gaveUp})),
            ifKnown(percentileText(lock.waitTimes, 0.5)),
            ifKnown(percentileText(lock.waitTimes, 0.99))};
}

QStringList partTitles(const QString& first)
{
    return {first, Text::tr("Waiting caused"), Text::tr("Share"), Text::tr("Held"), Text::tr("Own waiting")};
}

QStringList partCells(const QString& name, const Part& part, Seconds whole)
{
    return {name, secondsText(part.caused), percentText(whole.count() > 0 ? part.caused / whole : 0),
            secondsText(part.holds), secondsText(part.waited)};
}

QStringList changeTitles()
{
    return {Text::tr("Mean queue before"), Text::tr("Mean queue after"), Text::tr("Change")};
}

QStringList changeCells(const Change& change)
{
    QString difference = "=";
    if (change.before == 0 && change.after > 0)
        difference = "▲ " + Text::tr("new");
    else if (change.after >= change.before * 2 && change.after > 0)
        difference = "▲ " + numberText(change.after / change.before) + "×";
    else if (change.after > change.before * 1.005)
        difference = "▲ " + percentText(change.after / change.before - 1);
    else if (change.after < change.before * 0.995)
        difference = "▼ " + percentText(1 - change.after / change.before);
    return {numberText(change.before), numberText(change.after), difference};
}

QString asMarkdown(const QString& source, const Profile& profile, const Profile* before, const QStringList& notes)
{
    QStringList blocks{"# " + Text::tr("Contention"), Text::tr("Ensemble: %1").arg(markdown::quoted(source)),
                       markdown::escaped(headline(profile))};
    for (const auto& note : notes)
        blocks << markdown::escaped(note);
    QList<QStringList> locks;
    for (const auto& lock : topOf(profile.locks, rowsInAReport))
        locks << lockCells(profile, lock);
    QList<QStringList> owners;
    for (const auto& owner : topOf(profile.owners, rowsInAReport))
        owners << partCells(ownerText(owner.name), owner, profile.waited);
    blocks << markdownTable(lockTitles(), locks) << markdownTable(partTitles(Text::tr("Owner")), owners);
    if (before)
        blocks << "## " + Text::tr("Compared with another period") << markdown::escaped(headline(*before))
               << changeTable(*before, profile);

    for (const auto& lock : topOf(profile.locks, rowsInAReport)) {
        if (lock.waited.count() == 0)
            break;
        QList<QStringList> blame;
        for (const auto& owner : topOf(lock.owners, ownersOfALockInAReport))
            blame << partCells(ownerText(owner.name), owner, lock.waited);
        blocks << "## " + markdown::quoted(lockText(lock)) << markdown::escaped(explain(profile, lock))
               << markdownTable(partTitles(Text::tr("Owner")), blame);
    }
    return blocks.join("\n\n") + '\n';
}

} // namespace lockscope::analysis::contention

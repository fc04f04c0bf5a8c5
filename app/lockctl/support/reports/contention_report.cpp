#include "support/reports/contention_report.h"

#include "support/json_values.h"
#include "support/terminal.h"

#include "lockscope/analysis/contention/wording.h"
#include "lockscope/base/csv.h"
#include "lockscope/base/text.h"

#include <QJsonArray>
#include <cmath>
#include <span>

namespace lockscope::cli {
namespace {

namespace contention = analysis::contention;

/// A lock with a smaller share of the waiting gets no sentence, so that the result fits on a screen.
constexpr double costlyShare = 0.05;
constexpr std::size_t culpritsNamed = 3;

double toSixDecimals(double value)
{
    return std::round(value * 1e6) / 1e6;
}

QJsonValue secondsAsJson(contention::Seconds time)
{
    return toSixDecimals(time.count());
}

QJsonObject lockFigures(const contention::Profile& profile, const contention::LockCost& lock)
{
    const bool isKnown = !lock.isWaitUnknown();
    QJsonObject object{
        {"path", fromUtf8(lock.path)},
        {"waitersVisible", lock.waitersVisible},
        {"waitSeconds", isKnown ? secondsAsJson(lock.waited) : QJsonValue()},
        {"holdSeconds", secondsAsJson(lock.holds)},
        {"utilisation", toSixDecimals(profile.utilisation(lock))},
        {"grants", qint64{lock.grants}},
        {"gaveUp", isKnown ? qint64{lock.gaveUp} : QJsonValue()},
        {"worstAt", lock.waited.count() > 0 ? millisecondsOrNull(lock.worst.moment()) : QJsonValue()},
        {"message", explain(profile, lock)}};
    if (lock.members > 0)
        object["members"] = lock.members;
    else
        object["family"] = textOrNull(lock.family);
    for (const int percent : {50, 90, 99}) {
        const auto percentile = [&](const Histogram& times) {
            return times.count() > 0
                       ? qRound64(static_cast<double>(times.percentile(percent / 100.0).count()) / 1000)
                       : QJsonValue();
        };
        object[QString("waitP%1Ms").arg(percent)] = isKnown ? percentile(lock.waitTimes) : QJsonValue();
        object[QString("holdP%1Ms").arg(percent)] = percentile(lock.holdTimes);
    }
    return object;
}

QJsonArray locksWithBlame(const contention::Profile& profile, const std::vector<contention::LockCost>& costs)
{
    QJsonArray locks;
    for (const auto& lock : costs) {
        QJsonArray blame;
        for (const auto& owner : lock.owners)
            if (owner.caused.count() > 0)
                blame.append(
                    QJsonObject{{"owner", textOrNull(owner.name)}, {"waitSeconds", secondsAsJson(owner.caused)}});
        auto object = lockFigures(profile, lock);
        object["blame"] = blame;
        locks.append(object);
    }
    return locks;
}

QJsonObject ownerFigures(const contention::OwnerCost& owner)
{
    return {{"owner", textOrNull(owner.name)},
            {"causedWaitSeconds", secondsAsJson(owner.caused)},
            {"waitSeconds", secondsAsJson(owner.waited)},
            {"holdSeconds", secondsAsJson(owner.holds)}};
}

QStringList ownerLines(const contention::Profile& profile, std::size_t count)
{
    QList<QStringList> rows{contention::partTitles(Text::tr("Owner")) << Text::tr("Mostly at")};
    for (const auto& owner : std::span(profile.owners).first(std::min(count, profile.owners.size())))
        rows << (partCells(contention::ownerText(owner.name), owner, profile.waited)
                 << escapeForDisplay(owner.locks.front().name, 200));
    QStringList lines{tabulate(rows)};
    if (profile.owners.size() > count)
        lines << Text::tr("These are the first %1 of %2. --top shows more.").arg(count).arg(profile.owners.size());
    return lines;
}

QStringList lockLines(const contention::Profile& profile, std::size_t count)
{
    QList<QStringList> rows{contention::lockTitles()};
    QStringList sentences;
    for (const auto& lock : std::span(profile.locks).first(std::min(count, profile.locks.size()))) {
        rows << lockCells(profile, lock);
        if (lock.waited > profile.waited * costlyShare || &lock == &profile.locks.front())
            sentences << escapeForDisplay(lock.path, 200) + ": " + explain(profile, lock);
    }
    QStringList culprits;
    for (const auto& owner : std::span(profile.owners).first(std::min(culpritsNamed, profile.owners.size())))
        if (owner.caused.count() > 0)
            culprits << QString("%1 (%2)").arg(contention::ownerText(owner.name),
                                               contention::percentText(owner.caused / profile.waited));
    if (!culprits.isEmpty())
        sentences << Text::tr("The most waiting was caused by %1.").arg(culprits.join(", "));

    QStringList lines{tabulate(rows)};
    if (profile.locks.size() > count)
        lines << Text::tr("These are the first %1 of %2. --top shows more.").arg(count).arg(profile.locks.size());
    if (!sentences.isEmpty())
        lines << QString() << sentences;
    return lines;
}

} // namespace

QJsonObject contentionAsJson(const contention::Profile& profile)
{
    QJsonArray owners;
    for (const auto& owner : profile.owners)
        owners.append(ownerFigures(owner));
    return {{"begin", millisecondsOrNull(profile.period.from)},
            {"end", millisecondsOrNull(profile.period.to)},
            {"unseenSeconds", secondsAsJson(profile.unseen)},
            {"waitSeconds", secondsAsJson(profile.waited)},
            {"locks", locksWithBlame(profile, profile.locks)},
            {"families", locksWithBlame(profile, familiesOf(profile))},
            {"owners", owners}};
}

QByteArray contentionAsCsv(const contention::Profile& profile, bool byOwner)
{
    if (byOwner) {
        const QStringList names{"owner", "causedWaitSeconds", "waitSeconds", "holdSeconds"};
        auto csv = csvHeader(names);
        for (const auto& owner : profile.owners)
            csv += csvRowOf(ownerFigures(owner), names);
        return csv;
    }
    const QStringList names{"path",        "family",    "waitSeconds", "holdSeconds",
                            "utilisation", "grants",    "gaveUp",      "waitP50Ms",
                            "waitP90Ms",   "waitP99Ms", "holdP50Ms",   "holdP90Ms",
                            "holdP99Ms",   "worstAt",   "worstOwner",  "worstOwnerWaitSeconds",
                            "message"};
    auto csv = csvHeader(names);
    for (const auto& lock : profile.locks) {
        auto figures = lockFigures(profile, lock);
        if (!lock.owners.empty() && lock.owners.front().caused.count() > 0) {
            figures["worstOwner"] = textOrNull(lock.owners.front().name);
            figures["worstOwnerWaitSeconds"] = secondsAsJson(lock.owners.front().caused);
        }
        csv += csvRowOf(figures, names);
    }
    return csv;
}

QString contentionAsText(const contention::Profile& profile, bool byOwner, std::size_t rows)
{
    QStringList lines{headline(profile)};
    if (!profile.locks.empty())
        lines << QString() << (byOwner ? ownerLines(profile, rows) : lockLines(profile, rows));
    return lines.join('\n');
}

} // namespace lockscope::cli

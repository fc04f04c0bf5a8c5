#include "lockscope/base/times.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"

#include <QDateTime>
#include <QRegularExpression>
#include <ctime>

namespace lockscope {

using namespace std::chrono;

namespace {

/// Unlike the standard steady clock, this one goes on while the machine sleeps.
Micros timeSinceBoot()
{
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return duration_cast<Micros>(seconds(time.tv_sec) + nanoseconds(time.tv_nsec));
}

double millisecondsIn(const QString& unit)
{
    if (unit == "ms")
        return 1;
    if (unit == "m" || unit == "min")
        return 60'000;
    if (unit == "h")
        return 3'600'000;
    return unit == "d" ? 86'400'000 : 1000;
}

} // namespace

Time now()
{
    static const auto bootedAt = duration_cast<Micros>(system_clock::now().time_since_epoch()) - timeSinceBoot();
    return bootedAt + timeSinceBoot();
}

milliseconds parseDuration(const QString& typed)
{
    static const QRegularExpression form(R"(^(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})\s*(ms|s|m|min|h|d|)$)");
    const auto match = form.match(typed.trimmed().toLower());
    if (!match.hasMatch())
        refuse(Text::tr("\"%1\" is not a duration. Write 250ms, 5s or 2m.").arg(typed.left(40)));
    const milliseconds duration(qRound64(match.captured(1).toDouble() * millisecondsIn(match.captured(2))));
    if (duration > days(365))
        refuse(Text::tr("\"%1\" is longer than a year.").arg(typed));
    return duration;
}

Time parseTime(const QString& typed, Time reference)
{
    auto text = typed.simplified().toUpper();
    if (text == "NOW")
        return reference;
    if (text.startsWith('-'))
        return reference - parseDuration(text.mid(1));
    static const QRegularExpression beforeShortHour(R"((?<=^|[ T])(?=\d:))");
    static const QRegularExpression beforeZone(" (?=[-+Z])");
    text.replace(beforeShortHour, "0").remove(beforeZone);
    auto moment = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (const auto time = QTime::fromString(text, Qt::ISODateWithMs); !text.contains('-') && text.contains(':')) {
        const auto latest = QDateTime::fromMSecsSinceEpoch(reference / 1ms);
        moment = time.isValid() ? QDateTime(latest.date(), time) : QDateTime();
        if (moment > latest)
            moment = moment.addDays(-1);
    }
    if (!moment.isValid())
        refuse(Text::tr("\"%1\" is not a time. Write 2026-03-01T03:00, 03:00 or -2h.").arg(typed.left(40)));
    return milliseconds(moment.toMSecsSinceEpoch());
}

QString durationArgument(milliseconds duration)
{
    const auto count = duration.count();
    if (count % 1000 != 0)
        return QString("%1ms").arg(count);
    return count > 0 && count % 60'000 == 0 ? QString("%1m").arg(count / 60'000)
                                            : QString("%1s").arg(count / 1000);
}

QString clockText(Micros duration)
{
    const qint64 total = std::max<qint64>(duration_cast<seconds>(duration).count(), 0);
    if (total >= 3600)
        return QString::asprintf("%lld:%02lld:%02lld", total / 3600, total / 60 % 60, total % 60);
    return QString::asprintf("%lld:%02lld", total / 60, total % 60);
}

QString durationText(Micros duration)
{
    const auto micros = static_cast<double>(duration.count());
    const auto total = duration_cast<seconds>(duration).count();
    if (duration < 999500us)
        return Text::tr("%1 ms").arg(micros / 1e3, 0, 'g', 3);
    if (duration < 1min)
        return Text::tr("%1 s").arg(micros / 1e6, 0, 'g', 2);
    if (duration < 1h)
        return total % 60 == 0 ? Text::tr("%1 min").arg(total / 60)
                               : Text::tr("%1 min %2 s").arg(total / 60).arg(total % 60);
    if (duration < 48h)
        return Text::tr("%1 h %2 min").arg(total / 3600).arg(total / 60 % 60);
    return Text::tr("%1 d %2 h").arg(total / 86400).arg(total / 3600 % 24);
}

QString isoText(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.count() / 1000).toUTC().toString(Qt::ISODateWithMs);
}

QString timeOfDay(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.count() / 1000).toString("HH:mm:ss.zzz");
}

QString dateAndTime(Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.count() / 1000).toString("yyyy-MM-dd HH:mm:ss.zzz");
}

} // namespace lockscope

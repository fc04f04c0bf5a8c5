#pragma once

#include <QString>
#include <chrono>

namespace lockscope {

using Micros = std::chrono::microseconds;
/// A moment, counted from 1970.
using Time = Micros;

/// From its first moment up to and including its last.
struct Period {
    Time from = Time::min();
    Time to = Time::max();

    [[nodiscard]] bool contains(Time moment) const { return from <= moment && moment <= to; }
    [[nodiscard]] bool overlaps(const Period& other) const { return from <= other.to && other.from <= to; }
    bool operator==(const Period&) const = default;
};

/// The time of day when the program started, plus all time since, sleep included. Setting the clock has no effect.
Time now();

/// "250ms", "5s", "2m", "1h" or "7d"; a bare number is seconds. Throws Error.
std::chrono::milliseconds parseDuration(const QString& typed);
/// The shortest form that `parseDuration` reads back.
QString durationArgument(std::chrono::milliseconds duration);

/// ISO 8601, which is local unless it has a zone. "03:00" is the last such time up to `reference`, and "-2h"
/// counts back from it. Throws Error.
Time parseTime(const QString& typed, Time reference);

/// "4:12"
QString clockText(Micros duration);
/// "4 min 12 s", "1.5 s", "320 ms"
QString durationText(Micros duration);
/// "2026-03-01T14:03:11.250Z"
QString isoText(Time time);
/// "14:03:11.250", in the local time zone.
QString timeOfDay(Time time);
/// "2026-03-01 14:03:11.250", in the local time zone.
QString dateAndTime(Time time);

} // namespace lockscope

#pragma once

#include <QString>
#include <chrono>

namespace lockscope::monitor {

using Micros = std::chrono::microseconds;
/// Since 1970: the wall clock at start-up, carried on by the steady clock so that it never jumps.
using Time = Micros;

Time now();

/// "250ms", "5s", "2m" or "1h"; a bare number is seconds. Throws Error.
std::chrono::milliseconds parseDuration(const QString& typed);
/// The shortest form that `parseDuration` reads back.
QString durationArgument(std::chrono::milliseconds duration);

/// "4:12"
QString clockText(Micros duration);
/// "4 min 12 s", "1.5 s", "320 ms"
QString durationText(Micros duration);
/// "14:03:11.250", in the local time zone.
QString timeOfDay(Time time);

} // namespace lockscope::monitor

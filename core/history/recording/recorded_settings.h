#pragma once

#include "lockscope/history/playback.h"

/// What both formats of recording keep as JSON: the header, and the monitor's roots, rules and threshold.
namespace lockscope::history {

inline constexpr int newestRecordingVersion = 3;

/// Throws FileError unless it is the header of a recording that this release can read.
void checkRecordingHeader(const QString& file, const QJsonObject& header);

QJsonObject settingsAsJson(const analysis::Tracker& tracker);
/// Throws Error if a root is no path.
void playSettings(const QJsonObject& event, Playback& playback);
/// Dialects that are not installed are left out, and added to `missingDialects`.
analysis::Rules readRecordedRules(const QJsonObject& settings, QStringList& missingDialects);

/// Throws Error if it is no path.
std::string_view checkedPath(std::string_view path);
/// The time, in a range in which no arithmetic on it can overflow.
Time checkedTime(std::int64_t microseconds);

} // namespace lockscope::history

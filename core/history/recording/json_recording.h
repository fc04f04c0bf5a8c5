#pragma once

#include "lockscope/history/playback.h"

namespace lockscope::history {

/// The first line of a recording of version 1. Empty if it is no JSON.
QJsonObject jsonRecordingHeader(const QString& file);

/// Plays a recording of version 1, with a gap for each damaged line. Returns whether it has its proper end.
/// Throws FileError if it cannot be opened.
bool playJsonRecording(const QString& file, Playback& playback, const std::function<void(double)>& onProgress);

} // namespace lockscope::history

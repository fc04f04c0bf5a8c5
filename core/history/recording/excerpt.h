#pragma once

#include "lockscope/history/recording/recording_files.h"
#include "lockscope/history/source.h"

namespace lockscope::history {

/// Narrows the files and the playback to the excerpt, unless that would be half of the recording or more. Each
/// part of a recording begins with a picture, so playing can start at any of them.
void keepExcerpt(std::vector<RecordingFile>& files, const Excerpt& excerpt, Playback& playback);

} // namespace lockscope::history

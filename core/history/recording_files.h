#pragma once

#include "lockscope/history/playback.h"

#include <QJsonObject>

namespace lockscope::history {

inline constexpr auto packedSuffix = ".lockrec";

struct RecordingFile {
    QString path;
    QJsonObject header;
    bool isPacked;
};

/// The recording, or those in the folder, oldest first. Throws FileError if a named file is none.
std::vector<RecordingFile> recordingsAt(const QString& path);

/// Keeps the newest files that add up to that size, unless they are half of the recording or more. Returns whether
/// it has left any out. Each file begins with a picture, so playing can start at any of them.
bool keepNewest(std::vector<RecordingFile>& files, qint64 wantedBytes);

/// Plays them as one, with a gap wherever one does not continue the one before. Throws FileError.
void playRecordings(std::vector<RecordingFile> files, Playback& playback);

} // namespace lockscope::history

#pragma once

#include "lockscope/history/playback.h"

#include <QJsonObject>

namespace lockscope::history {

inline constexpr auto packedSuffix = ".lockrec";

struct RecordingFile {
    QString path;
    QJsonObject header;
    bool isPacked;
    qint64 start = 0; ///< The offset of the part at which playing begins.

    [[nodiscard]] bool isUnreadable() const;
    [[nodiscard]] Time begin() const { return Time(header["at"].toInteger()); }
};

/// The recording, or those in the folder, oldest first. Throws FileError if a named file is none.
std::vector<RecordingFile> recordingsAt(const QString& path);

/// The file as if it began with its first readable part from that offset on. It is unreadable if there is none.
RecordingFile restOf(const QString& path, qint64 offset);

/// Plays them as one, with a gap wherever one does not continue the one before. Throws FileError.
void playRecordings(std::vector<RecordingFile> files, Playback& playback);

} // namespace lockscope::history

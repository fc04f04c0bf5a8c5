#pragma once

#include "lockscope/history/playback.h"

namespace lockscope::history {

/// As much of a recording as takes a few seconds to read.
inline constexpr qint64 quickBytes = 16'000'000;

/// Files that tell the past.
struct Source {
    /// A server's data folder, a recording, or a folder of recordings.
    QString path;
    QString logs{}; ///< The server's `dataLogDir`, if that is another folder.
    /// If set, a folder of recordings that is much larger is played only from this far before its end.
    std::optional<qint64> newestBytes{};

    /// Whether it is a server's folder that has snapshots and no logs.
    [[nodiscard]] bool lacksLogs() const;
};

/// Plays the files, and never writes to them. Throws FileError if they tell nothing at all.
void play(const Source& source, Playback& playback);

} // namespace lockscope::history

#pragma once

#include "lockscope/history/playback.h"

namespace lockscope::history {

/// Files that tell the past.
struct Source {
    /// A server's data folder, a recording, or a folder of recordings.
    QString path;
    QString logs{}; ///< The server's `dataLogDir`, if that is another folder.

    /// Whether it is a server's folder that has snapshots and no logs.
    [[nodiscard]] bool lacksLogs() const;
};

/// Plays the files from their beginning, and never writes to them. Throws FileError if they tell nothing at all.
void play(const Source& source, Playback& playback);

} // namespace lockscope::history

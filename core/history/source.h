#pragma once

#include "lockscope/history/playback.h"

namespace lockscope::history {

/// The part of a long recording that lies around a moment.
struct Excerpt {
    Time around = Time::max();
    qint64 bytes = 6'000'000; ///< This much takes a few seconds to read.
    /// This much at its start is played but not shown, because findings depend on what came shortly before.
    Micros leadIn = std::chrono::minutes(10);
};

/// Files that tell the past.
struct Source {
    /// A server's data folder, a recording, or a folder of recordings.
    QString path;
    QString logs{}; ///< The server's `dataLogDir`, if that is another folder.
    /// If set, only this is played of a recording that is much larger.
    std::optional<Excerpt> excerpt{};

    /// Whether it is a server's folder that has snapshots and no logs.
    [[nodiscard]] bool lacksLogs() const;
};

/// Plays the files, and never writes to them. Throws FileError if they tell nothing at all.
void play(const Source& source, Playback& playback);

} // namespace lockscope::history

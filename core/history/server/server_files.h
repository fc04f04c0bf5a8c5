#pragma once

#include "lockscope/history/playback.h"

namespace lockscope::history {

/// A server's logs and snapshots, by the zxids in their names.
struct ServerFiles {
    std::map<zk::Zxid, QString> logs;
    std::map<zk::Zxid, QString> snapshots;

    /// Each folder may be `version-2` or the one above it. `data` may also be a single file.
    static ServerFiles in(const QString& data, const QString& logFolder);
};

/// Plays all that can be trusted, and notes the gaps.
void playServerFiles(const ServerFiles& files, Playback& playback);

} // namespace lockscope::history

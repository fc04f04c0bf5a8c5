#include "lockscope/history/source.h"

#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recording_files.h"
#include "lockscope/history/server/server_files.h"

#include <QFileInfo>

namespace lockscope::history {

bool Source::lacksLogs() const
{
    const auto files = ServerFiles::in(path, logs);
    return files.logs.empty() && !files.snapshots.empty();
}

void play(const Source& source, Playback& playback)
{
    for (const auto& path :
         source.logs.isEmpty() ? QStringList{source.path} : QStringList{source.path, source.logs})
        if (const QFileInfo info(path); !info.isReadable())
            throw FileError(path, qt_error_string(info.exists() ? EACCES : ENOENT));
    const auto files = ServerFiles::in(source.path, source.logs);
    if (!source.logs.isEmpty() && files.logs.empty())
        throw FileError(source.logs, Text::tr("no file here is named like a server's log, as in log.1a2b."));
    if (!files.logs.empty() || !files.snapshots.empty()) {
        playback.coverage.source = source.path;
        playServerFiles(files, playback);
    } else if (const auto recordings = recordingsAt(source.path); !recordings.empty()) {
        playRecordings(recordings, playback);
    } else {
        throw FileError(source.path,
                        Text::tr("this folder has no logs, snapshots or recordings. Name the server's "
                                 "dataDir, as its zoo.cfg gives it."));
    }
    if (!playback.coverage.begin && !playback.isOver()) {
        QStringList causes{Text::tr("these files hold no transaction that can be read.")};
        for (const auto& gap : playback.coverage.gaps)
            causes << gap.text();
        throw FileError(source.path, causes.join(' '));
    }
}

} // namespace lockscope::history

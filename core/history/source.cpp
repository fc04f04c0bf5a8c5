#include "lockscope/history/source.h"

#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recording/excerpt.h"
#include "lockscope/history/server/server_files.h"

#include <QDir>

namespace lockscope::history {
namespace {

/// Keeper has its logs and its snapshots in two folders, usually below one that is called "coordination".
bool hasKeeperFiles(const QString& path, int depth = 2)
{
    static const QRegularExpression form(R"(^(changelog_\d+_\d+|snapshot_\d+)\.bin(\.zstd)?$)");
    const QFileInfo info(path);
    if (!info.isDir())
        return form.match(info.fileName()).hasMatch();
    const auto kinds = depth > 0 ? QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot : QDir::Files;
    return std::ranges::any_of(QDir(path).entryInfoList(kinds), [&](const QFileInfo& entry) {
        return hasKeeperFiles(entry.filePath(), depth - 1);
    });
}

} // namespace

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
    if (files.logs.empty() && files.snapshots.empty() && hasKeeperFiles(source.path))
        throw FileError(source.path, Text::tr("ClickHouse Keeper's own files are not supported. To keep a history "
                                              "of its locks, record them with \"lockctl serve --record\"."));
    if (!source.logs.isEmpty() && files.logs.empty())
        throw FileError(source.logs, Text::tr("no file here is named like a server's log, as in log.1a2b."));
    if (!files.logs.empty() || !files.snapshots.empty()) {
        playback.coverage.source = source.path;
        playServerFiles(files, playback);
    } else if (auto recordings = recordingsAt(source.path); !recordings.empty()) {
        if (source.excerpt)
            keepExcerpt(recordings, *source.excerpt, playback);
        playRecordings(recordings, playback);
        if (auto& coverage = playback.coverage; coverage.isExcerpt() && coverage.begin > coverage.beginOfWhole)
            coverage.begin = std::min(*coverage.begin + source.excerpt->leadIn, coverage.end);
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

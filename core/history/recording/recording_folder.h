#pragma once

#include "lockscope/base/descriptor.h"
#include "lockscope/base/times.h"

#include <QDir>

namespace lockscope::history {

/// How much of a rolling recording is kept.
struct Rotation {
    static constexpr qint64 leastBytes = 100'000;

    qint64 bytes = 1'000'000'000;
    Micros age = std::chrono::days(7);
};

/// The folder of a rolling recording. It names the files, and removes the oldest to stay within the limits.
class RecordingFolder {
public:
    /// Creates the folder. Throws FileError, also if another recorder uses it.
    RecordingFolder(const QString& folder, Rotation limits);

    /// Removes what is too old, and returns the name for a file that begins now.
    QString nextFile(Time at);
    /// To be called before that many bytes are added to the newest file.
    void makeRoom(Time at, qint64 bytes);

    const Rotation limits;

private:
    void prune(Time at, qint64 roomNeeded);

    const QDir m_folder;
    Descriptor m_lock;
    QString m_newestName;
    qint64 m_bytes = 0;
};

} // namespace lockscope::history

#include "lockscope/history/recording/recording_folder.h"

#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recording/recording_files.h"

#include <QDateTime>
#include <algorithm>
#include <fcntl.h>

namespace lockscope::history {

RecordingFolder::RecordingFolder(const QString& folder, Rotation rotation) : limits(rotation), m_folder(folder)
{
    const bool isNew = !m_folder.exists();
    const int descriptor = m_folder.mkpath(".") ? open(QFile::encodeName(folder), O_DIRECTORY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        throw FileError(folder, qt_error_string());
    m_lock = Descriptor(descriptor);
    if (isNew)
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!QFileInfo(folder).isWritable())
        throw FileError(folder, qt_error_string(EACCES));
    if (!tryLockFile(descriptor))
        throw FileError(folder, Text::tr("another recorder is writing to this folder."));
}

QString RecordingFolder::nextFile(Time at)
{
    m_newestName = isoText(at).remove('-').remove(':') + packedSuffix;
    prune(at, 0);
    return m_folder.filePath(m_newestName);
}

void RecordingFolder::makeRoom(Time at, qint64 bytes)
{
    if (m_bytes + bytes > limits.bytes)
        prune(at, bytes);
    m_bytes += bytes;
}

/// Goes from the newest file to the oldest. Only files with a recorder's own kind of name are counted or removed.
void RecordingFolder::prune(Time at, qint64 roomNeeded)
{
    // A longer break between two files may be a step of the clock, so it adds only this much to their age.
    constexpr std::chrono::days longestBreak{1};
    m_bytes = 0;
    Micros age{};
    Time next = at;
    for (const auto& file : m_folder.entryInfoList({QString("????????T??????.???Z") + packedSuffix}, QDir::Files,
                                                   QDir::Name | QDir::Reversed)) {
        const bool isBeingWritten = file.fileName() == m_newestName;
        const Time end = isBeingWritten ? at : std::chrono::milliseconds(file.lastModified().toMSecsSinceEpoch());
        age += std::clamp<Micros>(next - end, {}, longestBreak);
        next = end;
        const auto size = file.size();
        roomNeeded += size;
        const bool mustGo = !isBeingWritten && (age > limits.age || roomNeeded > limits.bytes);
        if (!mustGo || !QFile::remove(file.filePath()))
            m_bytes += size;
    }
}

} // namespace lockscope::history

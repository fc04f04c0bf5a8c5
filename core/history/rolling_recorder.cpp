#include "lockscope/history/rolling_recorder.h"

#include "lockscope/base/text.h"
#include "lockscope/history/recorded_settings.h"
#include "lockscope/history/recording_files.h"

#include <QDateTime>
#include <fcntl.h>
#include <zstd.h>

namespace lockscope::history {

using namespace analysis;
using namespace std::chrono_literals;

namespace {

// The limits are kept by removing whole files, so each file has this share of them at most.
constexpr int filesPerLimit = 10;
constexpr auto longestFile = 1h;
// A quiet ensemble still leaves a mark this often, to show that it was being watched.
constexpr auto heartbeat = 10s;
// A longer break between two files may be a step of the clock, so it adds only this much to their age.
constexpr auto longestBreak = 24h;
constexpr int compressionLevel = 6;

} // namespace

RollingRecorder::RollingRecorder(const QString& folder, QString source, Limits limits)
    : m_folder(folder), m_source(std::move(source)), m_limits(limits),
      m_compressor(ZSTD_createCCtx(), ZSTD_freeCCtx)
{
    const bool isNew = !m_folder.exists();
    const int descriptor = m_folder.mkpath(".") ? open(QFile::encodeName(folder), O_DIRECTORY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        throw FileError(folder, qt_error_string());
    m_folderLock = Descriptor(descriptor);
    if (isNew)
        QFile::setPermissions(folder, onlyForOwner | QFile::ExeOwner);
    if (!QFileInfo(folder).isWritable())
        throw FileError(folder, qt_error_string(EACCES));
    if (!tryLockFile(descriptor))
        throw FileError(folder, Text::tr("another recorder is writing to this folder."));
    ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_checksumFlag, 1);
}

RollingRecorder::~RollingRecorder()
{
    const std::scoped_lock lock(m_mutex);
    finishFile(std::max(now(), m_latest));
}

void RollingRecorder::write(const DirectoryUpdate& update, const Directory* before)
{
    const std::scoped_lock lock(m_mutex);
    update.directory ? void(m_directories[update.path] = update.directory)
                     : void(m_directories.erase(update.path));
    if (!m_file.isOpen())
        return;
    m_packer.begin(m_latest = std::max(m_latest, update.at));
    if (const auto& directory = update.directory) {
        m_packer.folder(directory->path, directory->stat, directory->problem);
        const auto difference = differenceBetween(before, *directory);
        for (const auto* node : difference.removed)
            m_packer.remove(node->name());
        for (const auto* node : difference.added)
            m_packer.put(*node);
    } else {
        m_packer.gone(update.path);
    }
    m_packer.end(update.live);
}

void RollingRecorder::writeSettings(Time at, const std::vector<std::string>& roots, const Rules& rules)
{
    const std::scoped_lock lock(m_mutex);
    m_roots = roots;
    m_rules = rules;
    if (!m_file.isOpen())
        return;
    m_packer.begin(m_latest = std::max(m_latest, at));
    m_packer.settings(roots, rules);
    m_packer.end();
}

void RollingRecorder::writeLink(Time at, bool current)
{
    const std::scoped_lock lock(m_mutex);
    m_isCurrent = current;
    if (!m_file.isOpen())
        return;
    m_packer.begin(m_latest = std::max(m_latest, at));
    m_packer.link(current);
    m_packer.end();
}

bool RollingRecorder::isFull() const
{
    return m_file.size() >= std::max(m_limits.bytes / filesPerLimit, 2 * m_pictureBytes) ||
           m_latest - m_fileBegan >= std::min<Micros>(m_limits.age / filesPerLimit, longestFile);
}

void RollingRecorder::tick(Time at)
{
    const std::scoped_lock lock(m_mutex);
    // The monitor gives its settings and its first picture in one go.
    if (m_roots.empty())
        return;
    at = m_latest = std::max(m_latest, at);
    if (!m_file.isOpen()) {
        if (m_failure.isEmpty() || at - m_writtenAt >= heartbeat)
            startFile(at, false);
        return;
    }
    if (m_packer.output.empty() && at - m_writtenAt >= heartbeat) {
        m_packer.begin(at);
        m_packer.end();
    }
    if (!m_packer.output.empty())
        writeOut(false);
    if (m_file.isOpen() && isFull()) {
        finishFile(at);
        startFile(at, m_failure.isEmpty());
    }
}

void RollingRecorder::startFile(Time at, bool continues)
{
    prune(at, 0);
    auto header = recordingHeader(newestRecordingVersion, m_source);
    if (continues)
        header["continues"] = qint64{m_fileBegan.count()};
    m_fileBegan = m_writtenAt = at;
    m_failure.clear();
    m_file.setFileName(m_folder.filePath(isoText(at).remove('-').remove(':') + packedSuffix));
    if (!m_file.open(QIODevice::NewOnly | QIODevice::Unbuffered, onlyForOwner)) {
        m_failure = Text::tr("The recording %1 has stopped: %2.").arg(m_file.fileName(), m_file.errorString());
        return;
    }
    ZSTD_CCtx_reset(m_compressor.get(), ZSTD_reset_session_only);
    m_packer = {};
    m_packer.begin(at);
    m_packer.header(header);
    m_packer.end();
    m_packer.begin(at);
    m_packer.settings(m_roots, m_rules);
    m_packer.picture();
    for (const auto& entry : m_directories)
        m_packer.directory(*entry.second);
    m_packer.link(m_isCurrent);
    m_packer.end();
    writeOut(false);
    m_pictureBytes = m_file.size();
    if (!m_failure.isEmpty())
        m_file.remove();
}

void RollingRecorder::finishFile(Time at)
{
    if (!m_file.isOpen())
        return;
    m_packer.begin(at);
    m_packer.finished();
    m_packer.end();
    writeOut(true);
    // The system stamps the file by a clock that may have been set meanwhile.
    m_file.setFileTime(QDateTime::fromMSecsSinceEpoch(at / 1ms), QFile::FileModificationTime);
    m_file.close();
}

void RollingRecorder::writeOut(bool isLast)
{
    std::string packed(ZSTD_compressBound(m_packer.output.size()) + ZSTD_CStreamOutSize(), '\0');
    ZSTD_inBuffer input{m_packer.output.data(), m_packer.output.size(), 0};
    ZSTD_outBuffer output{packed.data(), packed.size(), 0};
    ZSTD_compressStream2(m_compressor.get(), &output, &input, isLast ? ZSTD_e_end : ZSTD_e_flush);
    m_packer.output.clear();
    m_writtenAt = m_latest;

    const auto size = static_cast<qint64>(output.pos);
    if (m_bytesInFolder + size > m_limits.bytes)
        prune(m_latest, size);
    m_bytesInFolder += size;
    if (m_file.write(packed.data(), size) != size) {
        m_failure = Text::tr("The recording %1 has stopped: %2.").arg(m_file.fileName(), qt_error_string());
        m_file.close();
    }
}

/// Only files with this recorder's own kind of name are counted or removed.
void RollingRecorder::prune(Time at, qint64 roomNeeded)
{
    const auto files = m_folder.entryInfoList({QString("????????T??????.???Z") + packedSuffix}, QDir::Files,
                                              QDir::Name | QDir::Reversed);
    m_bytesInFolder = 0;
    Micros age{};
    Time next = at;
    for (const auto& file : files) {
        const bool isBeingWritten = m_file.isOpen() && file == QFileInfo(m_file);
        const Time end = isBeingWritten ? at : std::chrono::milliseconds(file.lastModified().toMSecsSinceEpoch());
        age += std::clamp<Micros>(next - end, {}, longestBreak);
        next = end;
        const auto size = file.size();
        roomNeeded += size;
        const bool mustGo = !isBeingWritten && (age > m_limits.age || roomNeeded > m_limits.bytes);
        if (!mustGo || !QFile::remove(file.filePath()))
            m_bytesInFolder += size;
    }
}

QString RollingRecorder::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

} // namespace lockscope::history

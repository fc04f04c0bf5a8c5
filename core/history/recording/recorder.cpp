#include "lockscope/history/recording/recorder.h"

#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recording/recorded_settings.h"

#include <QDateTime>
#include <zstd.h>

namespace lockscope::history {

using namespace analysis;
using namespace std::chrono_literals;

namespace {

// A recording has the data of nodes that the server may show to nobody else.
constexpr auto onlyForOwner = QFile::ReadOwner | QFile::WriteOwner;
// The limits are kept by removing whole parts, so each part has this share of them at most.
constexpr int partsPerLimit = 10;
constexpr auto longestPart = 1h;
// In a single file, this is about as much as one damaged byte can cost.
constexpr qint64 partBytesInOneFile = 100'000;
// A quiet ensemble still leaves a mark this often, to show that it was being watched.
constexpr auto heartbeat = 10s;

std::shared_ptr<ZSTD_CCtx> newCompressor()
{
    std::shared_ptr<ZSTD_CCtx> compressor(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_compressionLevel, 6);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_checksumFlag, 1);
    return compressor;
}

} // namespace

Recorder::Recorder(const QString& file, QString source)
    : m_source(std::move(source)), m_file(file), m_compressor(newCompressor())
{
    openAlone();
    beginPart(false);
    writeOut(false);
    if (!m_failure.isEmpty())
        throw FileError(file, m_failure);
}

Recorder::Recorder(const QString& folder, QString source, Rotation rotation)
    : m_source(std::move(source)), m_folder(std::in_place, folder, rotation), m_compressor(newCompressor())
{
}

Recorder::~Recorder()
{
    finish();
}

void Recorder::openAlone()
{
    const auto file = m_file.fileName();
    const auto open = [&] {
        if (!m_file.open(appendMode(file) | QIODevice::Unbuffered, onlyForOwner))
            throw FileError(file, m_file.errorString());
        if (!isStream(file) && !tryLockFile(m_file.handle()))
            throw FileError(file, Text::tr("another recorder is writing to this file."));
    };
    open();
    if (isStream(file))
        return;
    // The old file stays locked until it has been moved, so two recorders that start together cannot both move it.
    if (m_file.size() > 0) {
        m_movedAsideTo = moveAside(file);
        m_file.close();
        open();
    }
    m_file.setPermissions(onlyForOwner);
}

void Recorder::write(Tracker& tracker, const Step& step)
{
    const bool isPause = tracker.tree.edits().empty();
    if (step.cause == Step::Cause::Watched && !isPause)
        tracker.markNewContenders();
    else
        tracker.markReadNodes(step.at);
    const std::scoped_lock lock(m_mutex);
    m_latest = std::max(m_latest, step.at);
    if (m_pictureBytes > 0)
        m_packer.step(m_latest, tracker, step);
    if (!isPause)
        return;
    if (m_pictureBytes > 0 && m_packer.output.empty() && m_latest - m_writtenAt >= heartbeat)
        m_packer.heartbeat(m_latest);
    if (!m_packer.output.empty())
        writeOut(false);
    if (m_pictureBytes > 0 && isPartFull()) {
        endPart();
        beginPart(m_failure.isEmpty());
    } else if (m_folder && !m_file.isOpen() && !m_isFinished && m_latest - m_writtenAt >= heartbeat) {
        beginPart(false);
    }
    if (m_file.isOpen() && m_pictureBytes == 0)
        writePicture(tracker);
}

void Recorder::writePicture(const Tracker& tracker)
{
    m_packer.picture(m_latest, tracker);
    writeOut(false);
    if (m_file.isOpen())
        m_pictureBytes = m_partBytes;
    else if (m_folder)
        m_file.remove(); // A disk that stays full would otherwise get an empty file at each try.
}

void Recorder::write(const Activity& activity)
{
    const std::scoped_lock lock(m_mutex);
    m_latest = std::max(m_latest, activity.at);
    if (m_file.isOpen())
        m_packer.activity(m_latest, activity);
}

void Recorder::finish()
{
    const std::scoped_lock lock(m_mutex);
    m_latest = std::max(m_latest, now());
    if (m_file.isOpen())
        endPart();
    m_file.close();
    m_isFinished = true;
}

bool Recorder::isPartFull() const
{
    const auto bytes = m_folder ? m_folder->limits.bytes / partsPerLimit : partBytesInOneFile;
    // A large tree needs larger parts, or the recording would be mostly pictures.
    if (m_partBytes >= std::max(bytes, m_pictureBytes * (m_folder ? 2 : 10)))
        return true;
    return m_folder &&
           m_latest - m_partBegan >= std::min<Micros>(m_folder->limits.age / partsPerLimit, longestPart);
}

void Recorder::beginPart(bool continues)
{
    QJsonObject header{{"lockscope", "recording"}, {"version", newestRecordingVersion}, {"source", m_source}};
    if (continues)
        header["continues"] = qint64{m_partBegan.count()};
    m_partBegan = m_writtenAt = m_latest;
    m_partBytes = 0;
    if (m_folder) {
        m_failure.clear();
        m_file.setFileName(m_folder->nextFile(m_latest));
        if (!m_file.open(QIODevice::NewOnly | QIODevice::Unbuffered, onlyForOwner))
            fail(m_file.errorString());
    }
    ZSTD_CCtx_reset(m_compressor.get(), ZSTD_reset_session_only);
    m_packer = {};
    if (m_file.isOpen())
        m_packer.header(m_latest, header);
}

void Recorder::endPart()
{
    m_packer.finished(m_latest);
    writeOut(true);
    m_pictureBytes = 0;
    if (!m_folder)
        return;
    // The system stamps the file by a clock that may have been set meanwhile.
    m_file.setFileTime(QDateTime::fromMSecsSinceEpoch(m_latest / 1ms), QFile::FileModificationTime);
    m_file.close();
}

void Recorder::writeOut(bool endsPart)
{
    std::string packed(ZSTD_compressBound(m_packer.output.size()) + ZSTD_CStreamOutSize(), '\0');
    ZSTD_inBuffer input{m_packer.output.data(), m_packer.output.size(), 0};
    ZSTD_outBuffer output{packed.data(), packed.size(), 0};
    ZSTD_compressStream2(m_compressor.get(), &output, &input, endsPart ? ZSTD_e_end : ZSTD_e_flush);
    m_packer.output.clear();
    m_writtenAt = m_latest;

    const auto size = static_cast<qint64>(output.pos);
    m_partBytes += size;
    if (m_folder)
        m_folder->makeRoom(m_latest, size);
    if (m_file.write(packed.data(), size) != size)
        fail(qt_error_string());
}

void Recorder::fail(const QString& cause)
{
    m_failure = cause;
    m_file.close();
    m_pictureBytes = 0;
}

QString Recorder::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure.isEmpty() ? QString()
                               : Text::tr("The recording %1 has stopped: %2.").arg(m_file.fileName(), m_failure);
}

} // namespace lockscope::history

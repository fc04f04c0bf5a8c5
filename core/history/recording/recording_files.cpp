#include "lockscope/history/recording/recording_files.h"

#include "lockscope/base/text.h"
#include "lockscope/history/recording/json_recording.h"
#include "lockscope/history/recording/recorded_settings.h"
#include "lockscope/history/step_unpacker.h"

#include <QDir>
#include <algorithm>
#include <zstd.h>

namespace lockscope::history {
namespace {

constexpr QByteArrayView frameMagic("\x28\xb5\x2f\xfd");
constexpr qint64 pieceBytes = 1 << 16;

/// Decompresses the parts of a file piece by piece. Each part is one Zstandard frame.
class Inflater {
public:
    explicit Inflater(const QString& path) : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly))
            throw FileError(path, m_file.errorString());
    }

    [[nodiscard]] bool isCompressed() { return m_file.peek(frameMagic.size()) == frameMagic; }
    /// Whether the part has been read to its end, and its checksum was right.
    [[nodiscard]] bool isPartSound() const { return m_wanted == 0; }
    [[nodiscard]] qint64 partStart() const { return m_partStart; }
    /// The share that has been read of what follows that offset.
    [[nodiscard]] double progressFrom(qint64 start) const
    {
        return static_cast<double>(m_file.pos() - start) / static_cast<double>(m_file.size() - start + 1);
    }

    /// Appends the next piece. False at the end of the part, and on damage.
    bool readInto(std::string& bytes)
    {
        const auto before = bytes.size();
        bytes.resize(before + ZSTD_DStreamOutSize());
        ZSTD_outBuffer output{bytes.data(), bytes.size(), before};
        while (m_wanted > 0 && ZSTD_isError(m_wanted) == 0 && output.pos < output.size) {
            // A call that fails gives nothing, so each call gets only the one block that it asks for.
            const auto written = output.pos;
            ZSTD_inBuffer block{m_input.src, std::min(m_input.size, m_input.pos + m_wanted), m_input.pos};
            m_wanted = ZSTD_decompressStream(m_context.get(), &output, &block);
            m_input.pos = block.pos;
            if (m_wanted > 0 && output.pos == written && m_input.pos == m_input.size && !readPacked())
                break;
        }
        bytes.resize(output.pos);
        return output.pos > before;
    }

    /// Goes to the next part, which is searched for if this one is damaged. False if there is none.
    bool nextPart()
    {
        const auto unusedBytes = static_cast<qint64>(m_input.size - m_input.pos);
        return findPart(isPartSound() ? m_file.pos() - unusedBytes : m_partStart + 1);
    }

    /// Goes to the first part that begins at the offset or later. False if there is none.
    bool findPart(qint64 from)
    {
        m_wanted = 1;
        ZSTD_DCtx_reset(m_context.get(), ZSTD_reset_session_only);
        for (; m_file.seek(from) && readPacked(); from += pieceBytes - frameMagic.size()) {
            if (const auto found = m_packed.indexOf(frameMagic); found >= 0) {
                m_partStart = from + found;
                m_input.pos = static_cast<std::size_t>(found);
                return true;
            }
        }
        return false;
    }

private:
    bool readPacked()
    {
        m_packed = m_file.read(pieceBytes);
        m_input = {m_packed.data(), static_cast<std::size_t>(m_packed.size()), 0};
        return !m_packed.isEmpty();
    }

    QFile m_file;
    QByteArray m_packed;
    ZSTD_inBuffer m_input{};
    qint64 m_partStart = 0;
    std::size_t m_wanted = 1; ///< The bytes that the decoder asks for next, 0 at the end of a part, or an error.
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> m_context{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

RecordingFile describe(const QString& path)
{
    if (!Inflater(path).isCompressed())
        return {path, jsonRecordingHeader(path), false};
    // Playing begins at the very start, so that damage there is reported as a gap.
    return {path, restOf(path, 0).header, true};
}

QString cutShort(const QString& path)
{
    return Text::tr("the recording %1 is still being written, was cut short or is damaged.")
        .arg(escapeForDisplay(QFileInfo(path).fileName().toStdString()));
}

QString damagedAtItsBeginning(const QString& path)
{
    return Text::tr("The recording %1 is damaged at its beginning, so nothing in it can be read.")
        .arg(escapeForDisplay(QFileInfo(path).fileName().toStdString()));
}

/// Returns whether the part has its proper end.
bool playPart(Inflater& inflater, Playback& playback, const std::function<void()>& onProgress)
{
    StepUnpacker unpacker;
    try {
        for (std::string bytes; !playback.isOver() && inflater.readInto(bytes); onProgress())
            bytes.erase(0, unpacker.play(bytes, playback));
    } catch (const Error&) {
        playback.commit(false);
    }
    // Damaged bytes can happen to read as the mark of the end.
    return unpacker.isFinished && inflater.isPartSound();
}

/// Returns whether the file has its proper end.
bool playPacked(const RecordingFile& file, Playback& playback, const std::function<void(double)>& onProgress)
{
    // A running recorder may have removed the file for its age.
    if (!QFileInfo::exists(file.path))
        return false;
    Inflater inflater(file.path);
    const auto reportProgress = [&] { onProgress(inflater.progressFrom(file.start)); };
    bool isWhole = inflater.findPart(file.start) && playPart(inflater, playback, reportProgress);
    while (!playback.isOver() && inflater.nextPart()) {
        if (!isWhole)
            playback.beginGap(cutShort(file.path));
        isWhole = playPart(inflater, playback, reportProgress);
    }
    return isWhole;
}

} // namespace

bool RecordingFile::isUnreadable() const
{
    return isPacked && (header["lockscope"] != "recording" || !header["version"].isDouble());
}

RecordingFile restOf(const QString& path, qint64 offset)
{
    Inflater inflater(path);
    RecordingFile file{path, {}, true};
    for (bool hasPart = inflater.findPart(offset); hasPart; hasPart = file.isUnreadable() && inflater.nextPart()) {
        std::string start;
        inflater.readInto(start);
        file.header = StepUnpacker::headerIn(start);
        file.start = inflater.partStart();
    }
    return file;
}

std::vector<RecordingFile> recordingsAt(const QString& path)
{
    if (!QFileInfo(path).isDir()) {
        auto file = describe(path);
        if (!file.isUnreadable())
            checkRecordingHeader(path, file.header);
        return {std::move(file)};
    }
    std::vector<RecordingFile> files;
    for (const auto& entry : QDir(path).entryInfoList({"*.jsonl", QString("*") + packedSuffix}, QDir::Files)) {
        if (!QFileInfo::exists(entry.filePath()))
            continue;
        auto file = describe(entry.filePath());
        if (!file.isPacked && !file.header.contains("lockscope")) {
            // An empty file may have just been made by a recorder. Any other file that is named like a recording
            // has lost its beginning, and is kept so that the remarks can name it.
            if (entry.size() == 0 || !file.path.endsWith(packedSuffix))
                continue;
            file.isPacked = true;
        }
        if (!file.isUnreadable())
            checkRecordingHeader(file.path, file.header);
        files.push_back(std::move(file));
    }
    std::ranges::stable_sort(files, {}, &RecordingFile::begin);
    return files;
}

void playRecordings(std::vector<RecordingFile> files, Playback& playback)
{
    for (const auto& file : files)
        if (file.isUnreadable())
            playback.coverage.remarks << damagedAtItsBeginning(file.path);
    if (std::ranges::all_of(files, &RecordingFile::isUnreadable))
        throw FileError(files.front().path, damagedAtItsBeginning(files.front().path));
    std::erase_if(files, std::mem_fn(&RecordingFile::isUnreadable));
    playback.coverage.source = files.back().header["source"].toString();
    bool isWhole = true;
    for (std::size_t i = 0; i < files.size() && !playback.isOver(); ++i) {
        if (i > 0 && (!isWhole || files[i].header["continues"] != files[i - 1].header["at"]))
            playback.beginGap(isWhole ? Text::tr("nothing was recording.") : cutShort(files[i - 1].path));
        const auto onProgress = [&](double share) {
            playback.reportProgress((static_cast<double>(i) + share) / static_cast<double>(files.size()));
        };
        isWhole = files[i].isPacked ? playPacked(files[i], playback, onProgress)
                                    : playJsonRecording(files[i].path, playback, onProgress);
    }
    if (!isWhole && !playback.isOver())
        playback.addGap({Gap::Kind::End, playback.present(), {}, cutShort(files.back().path)});
}

} // namespace lockscope::history

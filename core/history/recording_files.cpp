#include "lockscope/history/recording_files.h"

#include "lockscope/base/text.h"
#include "lockscope/history/json_recording.h"
#include "lockscope/history/packed_steps.h"
#include "lockscope/history/recorded_settings.h"

#include <QDir>
#include <zstd.h>

namespace lockscope::history {
namespace {

/// Decompresses a file piece by piece.
class Inflater {
public:
    explicit Inflater(const QString& path) : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly))
            throw FileError(path, m_file.errorString());
    }

    [[nodiscard]] bool isCompressed() { return m_file.peek(4) == "\x28\xb5\x2f\xfd"; }
    [[nodiscard]] double progress() const { return static_cast<double>(m_file.pos()) / (m_file.size() + 1.0); }

    /// Appends the next piece. False at the end, and on damage.
    bool readInto(std::string& bytes)
    {
        const auto before = bytes.size();
        bytes.resize(before + ZSTD_DStreamOutSize());
        ZSTD_outBuffer output{bytes.data(), bytes.size(), before};
        while (ZSTD_isError(ZSTD_decompressStream(m_context.get(), &output, &m_input)) == 0 &&
               output.pos == before) {
            if (m_input.pos < m_input.size)
                continue;
            m_packed = m_file.read(1 << 16);
            m_input = {m_packed.data(), static_cast<std::size_t>(m_packed.size()), 0};
            if (m_packed.isEmpty())
                break;
        }
        bytes.resize(output.pos);
        return output.pos > before;
    }

private:
    QFile m_file;
    QByteArray m_packed;
    ZSTD_inBuffer m_input{};
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> m_context{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

RecordingFile describe(const QString& path)
{
    Inflater inflater(path);
    if (!inflater.isCompressed())
        return {path, jsonRecordingHeader(path), false};
    std::string start;
    inflater.readInto(start);
    return {path, StepUnpacker::headerIn(start), true};
}

/// Returns whether the file has its proper end.
bool playPacked(const QString& path, Playback& playback, const std::function<void(double)>& onProgress)
{
    StepUnpacker unpacker;
    try {
        Inflater inflater(path);
        for (std::string bytes; !playback.isOver() && inflater.readInto(bytes); onProgress(inflater.progress()))
            bytes.erase(0, unpacker.play(bytes, playback));
    } catch (const Error&) {
        // The rest of a damaged file is a gap.
        playback.commit(false);
    } catch (const FileError&) {
        // So is a file that a running recorder has removed for its age.
    }
    return unpacker.isFinished;
}

} // namespace

std::vector<RecordingFile> recordingsAt(const QString& path)
{
    if (!QFileInfo(path).isDir()) {
        auto file = describe(path);
        checkRecordingHeader(path, file.header);
        return {std::move(file)};
    }
    std::vector<RecordingFile> files;
    for (const auto& entry : QDir(path).entryInfoList({"*.jsonl", QString("*") + packedSuffix}, QDir::Files)) {
        if (!QFileInfo::exists(entry.filePath()))
            continue;
        if (auto file = describe(entry.filePath()); file.header.contains("lockscope")) {
            checkRecordingHeader(file.path, file.header);
            files.push_back(std::move(file));
        }
    }
    std::ranges::stable_sort(files, {}, [](const RecordingFile& file) { return file.header["at"].toInteger(); });
    return files;
}

void playRecordings(const std::vector<RecordingFile>& files, Playback& playback)
{
    playback.coverage.source = files.back().header["source"].toString();
    const auto cutShort = [](const RecordingFile& file) {
        return Text::tr("the recording %1 is still being written, was cut short or is damaged.")
            .arg(escapeForDisplay(QFileInfo(file.path).fileName().toStdString()));
    };
    bool isWhole = true;
    for (std::size_t i = 0; i < files.size() && !playback.isOver(); ++i) {
        if (i > 0 && (!isWhole || files[i].header["continues"] != files[i - 1].header["at"]))
            playback.beginGap(isWhole ? Text::tr("nothing was recording.") : cutShort(files[i - 1]));
        const auto onProgress = [&](double share) {
            playback.reportProgress((static_cast<double>(i) + share) / static_cast<double>(files.size()));
        };
        isWhole = (files[i].isPacked ? playPacked : playJsonRecording)(files[i].path, playback, onProgress);
    }
    if (!isWhole && !playback.isOver())
        playback.addGap({Gap::Kind::End, playback.present(), {}, cutShort(files.back())});
}

} // namespace lockscope::history

#pragma once

#include "lockscope/history/recording/recording_folder.h"
#include "lockscope/history/step_packer.h"

#include <QFile>
#include <mutex>

struct ZSTD_CCtx_s;

namespace lockscope::history {

/// Writes a recording in parts. Each part begins with the whole tree, so that it can be read when those before it
/// are damaged or gone. Any thread may call it.
class Recorder final : public analysis::Journal {
public:
    /// Writes all parts to one file. An existing file is moved aside. Throws FileError, also if another recorder
    /// is writing to the file.
    Recorder(const QString& file, QString source);
    /// Writes each part to a file of its own, and removes the oldest. Throws FileError.
    Recorder(const QString& folder, QString source, Rotation rotation);
    ~Recorder() override;

    /// A file that is written at every change compresses badly, so that waits for a step with no edits.
    void write(analysis::Tracker& tracker, const analysis::Step& step) override;
    void write(const analysis::Activity& activity);
    /// Marks the end. Later writes are dropped.
    void finish();

    /// The new name of the file that was there before, or empty.
    [[nodiscard]] const QString& movedAsideTo() const { return m_movedAsideTo; }
    /// Why nothing is being recorded, such as a full disk; otherwise empty. A rolling recording tries again.
    [[nodiscard]] QString failure() const;

private:
    void openAlone();
    void beginPart(bool continues);
    void writePicture(const analysis::Tracker& tracker);
    void endPart();
    void writeOut(bool endsPart);
    void fail(const QString& cause);
    [[nodiscard]] bool isPartFull() const;

    const QString m_source;
    std::optional<RecordingFolder> m_folder;
    QString m_movedAsideTo;

    mutable std::mutex m_mutex;
    QFile m_file;
    std::shared_ptr<ZSTD_CCtx_s> m_compressor;
    StepPacker m_packer;
    Time m_latest = now();
    Time m_writtenAt{};
    Time m_partBegan{};
    qint64 m_partBytes = 0;
    qint64 m_pictureBytes = 0; ///< 0 until the part has its picture.
    bool m_isFinished = false;
    QString m_failure;
};

} // namespace lockscope::history

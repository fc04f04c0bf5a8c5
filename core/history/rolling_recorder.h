#pragma once

#include "lockscope/base/descriptor.h"
#include "lockscope/history/packed_steps.h"
#include "lockscope/monitor/journal.h"

#include <QDir>
#include <QFile>

struct ZSTD_CCtx_s;

namespace lockscope::history {

/// Keeps a compressed recording in a folder, and removes its oldest part. Each file begins with the whole tree, so
/// that any of them can be the first. Any thread may call it.
class RollingRecorder final : public monitor::Journal {
public:
    struct Limits {
        static constexpr qint64 leastBytes = 100'000;

        qint64 bytes = 1'000'000'000;
        Micros age = std::chrono::days(7);
    };

    /// Creates the folder. Throws FileError, also if another recorder uses it.
    RollingRecorder(const QString& folder, QString source, Limits limits);
    ~RollingRecorder() override;

    void write(const analysis::DirectoryUpdate& update, const analysis::Directory* before) override;
    void writeSettings(Time at, const std::vector<std::string>& roots, const analysis::Rules& rules) override;
    void writeLink(Time at, bool current) override;
    /// Does nothing, because a file that is flushed at every change compresses badly. See `tick`.
    void flush() override {}

    /// To be called about once a second. It writes what has come, starts new files and removes old ones.
    void tick(Time at);
    /// Why nothing is being recorded now, such as a full disk; otherwise empty. Each tick tries again.
    [[nodiscard]] QString failure() const;

private:
    void startFile(Time at, bool continues);
    void finishFile(Time at);
    void writeOut(bool isLast);
    void prune(Time at, qint64 roomNeeded);
    [[nodiscard]] bool isFull() const;

    const QDir m_folder;
    const QString m_source;
    const Limits m_limits;
    Descriptor m_folderLock;
    std::shared_ptr<ZSTD_CCtx_s> m_compressor;

    mutable std::mutex m_mutex;
    std::map<std::string, analysis::DirectoryPointer> m_directories;
    std::vector<std::string> m_roots;
    analysis::Rules m_rules;
    bool m_isCurrent = true;

    QFile m_file;
    StepPacker m_packer;
    Time m_fileBegan{};
    Time m_writtenAt{};
    Time m_latest{};
    qint64 m_pictureBytes = 0;
    qint64 m_bytesInFolder = 0;
    QString m_failure;
};

} // namespace lockscope::history

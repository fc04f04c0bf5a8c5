#pragma once

#include "lockscope/monitor/journal.h"

#include <QFile>

class QJsonObject;

namespace lockscope::history {

/// Writes a recording as it goes, one JSON object a line. Any thread may call it.
class Recorder final : public monitor::Journal {
public:
    static constexpr int formatVersion = 1;

    /// An existing file is moved aside. Throws FileError, also if another recorder is writing to the file.
    Recorder(const QString& file, const QString& source);
    ~Recorder() override;

    /// Only the difference from `before` is written.
    void write(const analysis::DirectoryUpdate& update, const analysis::Directory* before) override;
    void write(const analysis::Activity& activity);
    void writeSettings(Time at, const std::vector<std::string>& roots, const analysis::Rules& rules) override;
    void writeLink(Time at, bool current) override;
    void flush() override;
    /// Marks the end and flushes. Later writes are dropped.
    void finish();

    /// The new name of the file that was there before, or empty.
    [[nodiscard]] const QString& movedAsideTo() const { return m_movedAsideTo; }
    /// Why the recording has stopped early, such as a full disk; otherwise empty.
    [[nodiscard]] QString failure() const;

private:
    void openAlone();
    void append(Time at, QJsonObject event);
    void flushLocked();

    mutable std::mutex m_mutex;
    QFile m_file;
    QString m_movedAsideTo;
    QByteArray m_buffer;
    Time m_flushedAt{};
    QString m_failure;
};

QJsonObject toJson(const zk::Stat& stat);
zk::Stat statFromJson(const QJsonObject& object);

} // namespace lockscope::history

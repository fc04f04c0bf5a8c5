#pragma once

#include "lockscope/monitor/lock_index.h"

#include <QFile>

class QJsonObject;

namespace lockscope::monitor {

/// Writes a recording as it goes, one JSON object a line. Any thread may call it.
class Recorder {
public:
    static constexpr int formatVersion = 1;

    /// Throws FileError.
    Recorder(const QString& file, const QString& source);
    ~Recorder();

    /// Only the difference from `before` is written.
    void write(const DirectoryUpdate& update, const Directory* before);
    void write(const Activity& activity);
    void writeDialect(Time at, const std::string& path, const Dialect* dialect);
    void writeLink(Time at, bool current);
    void flush();
    /// Marks the end and flushes. Later writes are dropped.
    void finish();

    /// Why the recording has stopped early, such as a full disk; otherwise empty.
    [[nodiscard]] QString failure() const;

private:
    void append(Time at, QJsonObject event);
    void flushLocked();

    mutable std::mutex m_mutex;
    QFile m_file;
    QByteArray m_buffer;
    Time m_flushedAt{};
    QString m_failure;
};

QJsonObject toJson(const zk::Stat& stat);
zk::Stat statFromJson(const QJsonObject& object);

} // namespace lockscope::monitor

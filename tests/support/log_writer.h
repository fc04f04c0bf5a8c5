#pragma once

#include "lockscope/zk/protocol.h"

#include <QFile>

#include <map>
#include <set>

namespace lockscope::testing {

/// Writes a server's logs, for histories that are too long, too old or too broken for a real server to give.
class LogWriter {
public:
    /// Servers before 3.6 write no digests, and do not list a closed session's nodes.
    enum class Format : bool { Old, New };

    explicit LogWriter(QString folder, Format format = Format::New);

    /// Creates any missing parents too. A name that ends in a dash or an underscore gets a sequence number.
    std::string create(zk::SessionId session, std::string path, const std::string& data = {},
                       bool ephemeral = true);
    void remove(zk::SessionId session, const std::string& path);
    void setData(zk::SessionId session, const std::string& path, const std::string& data);
    void openSession(zk::SessionId session, int timeoutMilliseconds);
    void endSession(zk::SessionId session, bool expired);
    /// A transaction whose create was refused, so that its delete of this path did not happen either.
    void failToRemove(zk::SessionId session, const std::string& path);
    /// The next entry begins a new file, and with `newLeader` a new epoch.
    void roll(bool newLeader = false);
    /// Returns the folder.
    QString close();

    [[nodiscard]] QString currentFile() const { return m_file.fileName(); }
    [[nodiscard]] qint64 offset() const { return m_file.pos(); }

    std::int64_t time = 1'798'228'800'000; ///< Of the next entry.
    std::int64_t millisecondsPerEntry = 10;
    zk::Zxid zxid = 0; ///< Of the last entry.

private:
    void append(zk::SessionId session, int clientsNumber, int type, const QByteArray& record);

    const QString m_folder;
    const Format m_format;
    QFile m_file;
    std::map<std::string, int, std::less<>> m_creates{{"/", 0}};
    std::map<std::string, zk::SessionId> m_owners;
};

} // namespace lockscope::testing

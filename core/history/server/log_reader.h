#pragma once

#include "lockscope/analysis/turns/turn_tracker.h"

#include <QFile>

namespace lockscope::history {

/// One committed write. Its views last until the next one is read.
struct Transaction {
    struct Operation {
        enum class Kind : std::uint8_t { Create, Delete, SetData };

        Kind kind;
        std::string_view path;
        std::string_view data{};
        bool isEphemeral = false;
        /// For a create, how many the parent has had with this one, or -1. For a write, the new version.
        int count = -1;
    };

    zk::SessionId session = 0;
    zk::Zxid zxid = 0;
    std::int64_t time = 0;
    analysis::Step::Cause cause = analysis::Step::Cause::Request;
    std::int64_t sessionTimeout = 0; ///< In milliseconds, if the transaction opens a session.
    /// For the end of a session, the deletes of its nodes. Servers before 3.6 do not list them.
    std::vector<Operation> operations;

    [[nodiscard]] bool endsSession() const { return cause != analysis::Step::Cause::Request; }
};

/// Counts the leaders of an ensemble. It stays 0 on a server that runs alone.
inline std::int64_t epochOf(zk::Zxid zxid)
{
    return zxid >> 32;
}

/// Whether no transaction can have come between the two. Each new leader counts from 1 again.
bool isNextAfter(zk::Zxid previous, zk::Zxid next);

/// Reads a server's logs as one sequence. It passes over what is damaged, and over entries that it has had.
class LogReader {
public:
    struct Position {
        std::size_t file = 0;
        qint64 offset = 0;
        zk::Zxid lastZxid = 0;
    };

    /// `files` has the logs by the zxids in their names.
    explicit LogReader(const std::map<zk::Zxid, QString>& files, Position start = {0, 0, 0});

    /// False at the end.
    bool next(Transaction& transaction);
    /// Where the entry that was read last begins. A reader that starts there reads it again.
    [[nodiscard]] Position position() const { return m_lastEntry; }
    /// What could not be read just before that entry, or before the end. Empty if nothing was passed over.
    [[nodiscard]] const QString& damage() const { return m_damage; }
    /// The names of the files that were passed over, because they do not belong with the others.
    [[nodiscard]] const QStringList& strays() const { return m_strays; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

private:
    bool openNextFile();
    void leaveFile();
    [[nodiscard]] bool isStray(zk::Zxid zxid) const;
    /// Fewer bytes only at the end of the file.
    std::string_view view(qint64 offset, qint64 size);
    /// The body of the entry at the offset, if its frame and its checksum are right.
    std::optional<std::string_view> entryAt(qint64 offset, qint64 maxLength);
    bool isAtEndOfFile();
    void skipDamage();
    void noteDamage(const QString& what);

    const std::vector<std::pair<zk::Zxid, QString>> m_files;
    Position m_next;
    Position m_lastEntry;
    QFile m_file;
    std::string m_buffer;
    qint64 m_bufferOffset = 0;
    qint64 m_bytesSummedInVain = 0;
    QString m_damage;
    QStringList m_strays;
};

} // namespace lockscope::history

#pragma once

#include "lockscope/zk/error.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>
#include <chrono>
#include <vector>

namespace lockscope::monitor {

/// A file cannot be read as what it should be, or cannot be written.
class FileError : public std::runtime_error {
public:
    FileError(const QString& file, const QString& cause) : std::runtime_error((file + ": " + cause).toStdString())
    {
    }
};

/// The fields of an object in a file that people edit. Letter case and spaces in names and choices do not matter.
/// Every mistake throws FileError with the file, the field and the cause.
class Fields {
public:
    static constexpr qint64 maxFileBytes = 1 << 20;

    /// Refuses a file whose "version" is newer than `formatVersion`.
    static Fields load(const QString& file, int formatVersion);

    /// Of the file; 1 if it names none.
    [[nodiscard]] int version() const { return m_version; }
    [[nodiscard]] bool has(const QString& name) const;
    QString text(const QString& name, const QString& fallback = {});
    QStringList texts(const QString& name);
    qint64 integer(const QString& name, qint64 fallback, qint64 least, qint64 most);
    bool flag(const QString& name, bool fallback);
    std::chrono::milliseconds duration(const QString& name, std::chrono::milliseconds fallback);
    /// The index of the field's value in `choices`.
    int choice(const QString& name, const QStringList& choices, int fallback);
    std::vector<Fields> objects(const QString& name);

    /// Calls `parse`, and blames the field for any Error that it throws.
    template <class Parse>
    auto parsed(const QString& name, Parse parse) const
    {
        try {
            return parse();
        } catch (const Error& error) {
            refuse(name, error.what());
        }
    }

    /// Refuses any field that nobody asked for, which is most likely a misspelling.
    void finish() const;
    [[noreturn]] void refuse(const QString& name, const QString& cause) const;

private:
    Fields(QString file, QString prefix, const QJsonObject& object);
    QJsonValue take(const QString& name);

    QString m_file;
    QString m_prefix;
    QJsonObject m_unread;
    int m_version = 1;
};

/// Replaces the file as a whole or not at all. Throws FileError.
void saveFile(const QString& file, const QByteArray& content);

} // namespace lockscope::monitor

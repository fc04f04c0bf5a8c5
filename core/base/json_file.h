#pragma once

#include "lockscope/base/save_file.h"
#include "lockscope/zk/error.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>
#include <chrono>
#include <optional>
#include <vector>

namespace lockscope {

/// The fields of an object in a JSON file that people edit. The file may have comments, and letter case and spaces
/// in names and choices do not matter. Every mistake throws FileError with the file, the field and the cause.
class Fields {
public:
    static constexpr qint64 maxFileBytes = 1 << 20;

    /// Refuses a file whose "version" is newer than `formatVersion`.
    static Fields load(const QString& file, int formatVersion);

    /// For an object that is stored inside another kind of file.
    Fields(QString file, const QJsonObject& object) : Fields(std::move(file), {}, object) {}

    /// The object as it was written, without comments.
    [[nodiscard]] const QJsonObject& original() const { return m_original; }
    /// The file's format version, or 1 if it names none.
    [[nodiscard]] int version() const { return m_version; }
    [[nodiscard]] bool has(const QString& name) const;
    QString text(const QString& name, const QString& fallback = {});
    QStringList texts(const QString& name);
    /// Like `texts`, but the spaces in them stay.
    QStringList lines(const QString& name);
    qint64 integer(const QString& name, qint64 fallback, qint64 least, qint64 most);
    double number(const QString& name, double fallback, double least, double most);
    /// A list of numbers, or a single one.
    std::vector<double> numbers(const QString& name, double least, double most);
    bool flag(const QString& name, bool fallback);
    std::optional<bool> optionalFlag(const QString& name);
    std::chrono::milliseconds duration(const QString& name, std::chrono::milliseconds fallback);
    /// The index of the field's value in `choices`.
    int choice(const QString& name, const QStringList& choices, int fallback);
    /// A list of objects, or a single one. If `shorthandFor` is given, a text stands for an object with that
    /// field.
    std::vector<Fields> objects(const QString& name, const QString& shorthandFor = {});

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
    QJsonObject m_original;
    QJsonObject m_unread;
    int m_version = 1;
};

/// Whether a file that `Fields` can read has comments, which a rewrite of it would lose.
bool hasComments(const QString& file);

/// The object as one line of printable ASCII. JSON allows characters that terminals act on, so they are escaped.
QByteArray toJsonLine(const QJsonObject& object);

} // namespace lockscope

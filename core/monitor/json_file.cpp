#include "lockscope/monitor/json_file.h"

#include "lockscope/monitor/text.h"
#include "lockscope/monitor/times.h"

#include <QFile>
#include <QJsonDocument>
#include <QSaveFile>

namespace lockscope::monitor {

Fields Fields::load(const QString& file, int formatVersion)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw FileError(file, input.errorString());
    const auto bytes = input.read(maxFileBytes + 1);
    if (bytes.size() > maxFileBytes)
        throw FileError(file, Text::tr("the file is larger than the limit of 1 MiB."));
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw FileError(file, Text::tr("line %1: not JSON in UTF-8 (%2).")
                                  .arg(bytes.left(error.offset).count('\n') + 1)
                                  .arg(error.errorString()));
    if (!document.isObject())
        throw FileError(file, Text::tr("expected a JSON object."));
    Fields fields(file, {}, document.object());
    fields.m_version = static_cast<int>(fields.integer("version", 1, 1, INT_MAX));
    if (fields.m_version > formatVersion)
        fields.refuse(
            "version",
            Text::tr("the file is from a newer Lockscope; this one reads up to version %1.").arg(formatVersion));
    return fields;
}

Fields::Fields(QString file, QString prefix, const QJsonObject& object)
    : m_file(std::move(file)), m_prefix(std::move(prefix))
{
    for (auto field = object.begin(); field != object.end(); ++field) {
        const auto name = field.key().trimmed().toLower();
        if (m_unread.contains(name))
            refuse(name, Text::tr("given twice."));
        if (!field->isNull())
            m_unread.insert(name, *field);
    }
}

bool Fields::has(const QString& name) const
{
    return m_unread.contains(name.toLower());
}

QJsonValue Fields::take(const QString& name)
{
    return m_unread.take(name.toLower());
}

QString Fields::text(const QString& name, const QString& fallback)
{
    const auto value = take(name);
    if (!value.isUndefined() && !value.isString())
        refuse(name, Text::tr("expected text in quotes."));
    return value.toString(fallback).trimmed();
}

QStringList Fields::texts(const QString& name)
{
    const auto value = take(name);
    QStringList texts;
    if (value.isUndefined())
        return texts;
    for (const auto item : value.isArray() ? value.toArray() : QJsonArray{value}) {
        if (!item.isString())
            refuse(name, Text::tr("expected a list of texts in quotes."));
        texts << item.toString().trimmed();
    }
    return texts;
}

qint64 Fields::integer(const QString& name, qint64 fallback, qint64 least, qint64 most)
{
    const auto value = take(name);
    if (value.isUndefined())
        return fallback;
    bool whole = false;
    const auto number = value.isDouble() ? value.toInteger(least - 1) : value.toString().toLongLong(&whole);
    if (!(whole || value.isDouble()) || number < least || number > most)
        refuse(name, Text::tr("expected a whole number from %1 to %2.").arg(least).arg(most));
    return number;
}

bool Fields::flag(const QString& name, bool fallback)
{
    if (m_unread.value(name.toLower()).isBool())
        return take(name).toBool();
    return choice(name, {"false", "true"}, fallback) == 1;
}

std::chrono::milliseconds Fields::duration(const QString& name, std::chrono::milliseconds fallback)
{
    const auto value = take(name);
    return value.isUndefined() ? fallback
                               : parsed(name, [&] { return parseDuration(value.toVariant().toString()); });
}

int Fields::choice(const QString& name, const QStringList& choices, int fallback)
{
    const auto value = take(name);
    if (value.isUndefined())
        return fallback;
    const auto index = choices.indexOf(value.toString().trimmed().toLower());
    if (index < 0)
        refuse(name, Text::tr("expected one of: %1.").arg(choices.join(", ")));
    return static_cast<int>(index);
}

std::vector<Fields> Fields::objects(const QString& name)
{
    const auto value = take(name);
    if (!value.isUndefined() && !value.isArray())
        refuse(name, Text::tr("expected a list in square brackets."));
    std::vector<Fields> objects;
    for (const auto item : value.toArray()) {
        const auto itemName = QString("%1[%2]").arg(name).arg(objects.size());
        if (!item.isObject())
            refuse(itemName, Text::tr("expected an object in braces."));
        objects.push_back(Fields(m_file, m_prefix + itemName + '.', item.toObject()));
    }
    return objects;
}

void Fields::finish() const
{
    if (!m_unread.isEmpty())
        refuse(m_unread.begin().key().left(60), Text::tr("there is no such field."));
}

void Fields::refuse(const QString& name, const QString& cause) const
{
    throw FileError(m_file, Text::tr("field \"%1\": %2").arg(m_prefix + name, cause));
}

void saveFile(const QString& file, const QByteArray& content)
{
    QSaveFile output(file);
    if (!output.open(QIODevice::WriteOnly) || output.write(content) != content.size() || !output.commit())
        throw FileError(file, output.errorString());
}

} // namespace lockscope::monitor

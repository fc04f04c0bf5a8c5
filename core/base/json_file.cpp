#include "lockscope/base/json_file.h"

#include "lockscope/base/text.h"
#include "lockscope/base/times.h"

#include <QFile>
#include <QJsonDocument>
#include <nlohmann/json.hpp>

namespace lockscope {
namespace {

QJsonValue toQt(const nlohmann::json& value)
{
    if (value.is_object()) {
        QJsonObject object;
        for (const auto& field : value.items())
            object.insert(fromUtf8(field.key()), toQt(field.value()));
        return object;
    }
    if (value.is_array()) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(toQt(item));
        return array;
    }
    if (value.is_string())
        return fromUtf8(value.get_ref<const std::string&>());
    if (value.is_boolean())
        return value.get<bool>();
    const bool isBeyondQint64 = value.is_number_unsigned() && value.get<qint64>() < 0;
    if (value.is_number_integer() && !isBeyondQint64)
        return value.get<qint64>();
    return value.is_number() ? QJsonValue(value.get<double>()) : QJsonValue();
}

/// Qt's own parser is not used, because it refuses comments.
QJsonValue parseWithComments(const QString& file, const QByteArray& bytes)
{
    constexpr int maxDepth = 64;
    const auto limitDepth = [&](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
        if (depth > maxDepth)
            throw FileError(file, Text::tr("lists and objects are nested more than %1 deep.").arg(maxDepth));
        return true;
    };
    try {
        return toQt(nlohmann::json::parse(bytes, limitDepth, true, true));
    } catch (const nlohmann::json::parse_error& error) {
        // The parser's message ends by quoting the text, which could be a password.
        const auto cause = QString(error.what()).section(" - ", 1).section("; last read", 0, 0);
        throw FileError(file, Text::tr("line %1: not JSON in UTF-8 (%2).")
                                  .arg(bytes.left(static_cast<qsizetype>(error.byte) - 1).count('\n') + 1)
                                  .arg(cause));
    } catch (const nlohmann::json::out_of_range&) {
        throw FileError(file, Text::tr("a number is too large."));
    }
}

/// A single value counts as a list of one, and a missing field as an empty list.
QJsonArray asList(const QJsonValue& value)
{
    if (value.isUndefined())
        return {};
    return value.isArray() ? value.toArray() : QJsonArray{value};
}

} // namespace

Fields Fields::load(const QString& file, int formatVersion)
{
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw FileError(file, input.errorString());
    const auto bytes = input.read(maxFileBytes + 1);
    if (bytes.size() > maxFileBytes)
        throw FileError(file, Text::tr("the file is larger than the limit of 1 MiB."));
    const auto document = parseWithComments(file, bytes);
    if (!document.isObject())
        throw FileError(file, Text::tr("expected a JSON object."));
    Fields fields(file, {}, document.toObject());
    fields.m_version = static_cast<int>(fields.integer("version", 1, 1, INT_MAX));
    if (fields.m_version > formatVersion)
        fields.refuse(
            "version",
            Text::tr("the file is from a newer Lockscope; this one reads up to version %1.").arg(formatVersion));
    return fields;
}

Fields::Fields(QString file, QString prefix, const QJsonObject& object)
    : m_file(std::move(file)), m_prefix(std::move(prefix)), m_original(object)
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
    auto texts = lines(name);
    for (auto& text : texts)
        text = text.trimmed();
    return texts;
}

QStringList Fields::lines(const QString& name)
{
    QStringList texts;
    for (const auto item : asList(take(name))) {
        if (!item.isString())
            refuse(name, Text::tr("expected a list of texts in quotes."));
        texts << item.toString();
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

double Fields::number(const QString& name, double fallback, double least, double most)
{
    const auto given = numbers(name, least, most);
    if (given.size() > 1)
        refuse(name, Text::tr("expected one number, not a list."));
    return given.empty() ? fallback : given.front();
}

std::vector<double> Fields::numbers(const QString& name, double least, double most)
{
    std::vector<double> numbers;
    for (const auto item : asList(take(name))) {
        bool isNumber = item.isDouble();
        const double number = isNumber ? item.toDouble() : item.toString().toDouble(&isNumber);
        if (!isNumber || !(number >= least && number <= most))
            refuse(name, Text::tr("expected a number from %1 to %2.").arg(least).arg(most));
        numbers.push_back(number);
    }
    return numbers;
}

bool Fields::flag(const QString& name, bool fallback)
{
    if (m_unread.value(name.toLower()).isBool())
        return take(name).toBool();
    return choice(name, {"false", "true"}, fallback) == 1;
}

std::optional<bool> Fields::optionalFlag(const QString& name)
{
    return has(name) ? std::optional(flag(name, false)) : std::nullopt;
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

std::vector<Fields> Fields::objects(const QString& name, const QString& shorthandFor)
{
    const auto value = take(name);
    std::vector<Fields> objects;
    for (const auto item : asList(value)) {
        const auto itemName = value.isArray() ? QString("%1[%2]").arg(name).arg(objects.size()) : name;
        const bool isShorthand = item.isString() && !shorthandFor.isEmpty();
        if (!item.isObject() && !isShorthand)
            refuse(itemName, value.isArray() ? Text::tr("expected an object in braces.")
                                             : Text::tr("expected a list in square brackets."));
        objects.push_back(Fields(m_file, m_prefix + itemName + '.',
                                 isShorthand ? QJsonObject{{shorthandFor, item}} : item.toObject()));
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

bool hasComments(const QString& file)
{
    QFile input(file);
    const auto bytes = input.open(QIODevice::ReadOnly) ? input.read(Fields::maxFileBytes) : QByteArray();
    return !bytes.isEmpty() && !nlohmann::json::accept(bytes);
}

QByteArray toJsonLine(const QJsonObject& object)
{
    auto line = QJsonDocument(object).toJson(QJsonDocument::Compact);
    if (std::all_of(line.cbegin(), line.cend(), [](unsigned char byte) { return byte < 0x7f; }))
        return line;
    QByteArray escaped;
    for (const QChar c : QString::fromUtf8(line))
        escaped += c.unicode() < 0x7f ? QByteArray(1, c.toLatin1())
                                      : QString::asprintf("\\u%04x", c.unicode()).toLatin1();
    return escaped;
}

} // namespace lockscope

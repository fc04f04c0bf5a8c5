#include "lockscope/monitor/recorder.h"

#include "lockscope/monitor/json_file.h"
#include "lockscope/monitor/text.h"

#include <QJsonDocument>

namespace lockscope::monitor {
namespace {

QString text(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

// 64-bit ids are text, because many JSON readers round large numbers.
QString id(std::uint64_t value)
{
    return text(zk::hex(value));
}

} // namespace

QJsonObject toJson(const zk::Stat& stat)
{
    return {{"czxid", id(static_cast<std::uint64_t>(stat.czxid))},
            {"pzxid", id(static_cast<std::uint64_t>(stat.pzxid))},
            {"ephemeralOwner", id(stat.ephemeralOwner)},
            {"ctime", qint64{stat.ctime}},
            {"mtime", qint64{stat.mtime}},
            {"version", stat.version},
            {"cversion", stat.cversion},
            {"dataLength", stat.dataLength},
            {"numChildren", stat.numChildren}};
}

zk::Stat statFromJson(const QJsonObject& object)
{
    const auto hex = [&](const char* name) { return object[name].toString().toULongLong(nullptr, 16); };
    const auto timestamp = [&](const char* name) {
        return std::clamp<qint64>(object[name].toInteger(), 0, qint64{1} << 50);
    };
    return {static_cast<zk::Zxid>(hex("czxid")),
            static_cast<zk::Zxid>(hex("pzxid")),
            timestamp("ctime"),
            timestamp("mtime"),
            hex("ephemeralOwner"),
            object["version"].toInt(),
            object["cversion"].toInt(),
            object["dataLength"].toInt(),
            object["numChildren"].toInt()};
}

Recorder::Recorder(const QString& file, const QString& source) : m_file(file)
{
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw FileError(file, m_file.errorString());
    append(now(), {{"lockscope", "recording"}, {"version", formatVersion}, {"source", source}});
    if (!m_failure.isEmpty())
        throw FileError(file, m_file.errorString());
}

Recorder::~Recorder()
{
    finish();
}

void Recorder::write(const DirectoryUpdate& update, const Directory* before)
{
    if (!update.directory)
        return append(update.at, {{"gone", text(update.path)}, {"live", update.live}});
    const auto& directory = *update.directory;
    QJsonArray added;
    QJsonArray removed;
    for (const auto& node : directory.children) {
        if (const auto was = before ? before->child(node->name()) : nullptr; was && was->stat == node->stat)
            continue;
        QJsonObject entry{{"name", text(node->name())},
                          {"data", QString::fromLatin1(QByteArray::fromStdString(node->data).toBase64())},
                          {"stat", toJson(node->stat)}};
        if (!node->readable)
            entry["unreadable"] = true;
        added.append(entry);
    }
    if (before)
        for (const auto& node : before->children)
            if (!directory.child(node->name()))
                removed.append(text(node->name()));
    QJsonObject event{{"directory", text(update.path)},
                      {"live", update.live},
                      {"stat", toJson(directory.stat)},
                      {"added", added},
                      {"removed", removed}};
    if (directory.problem != Directory::Problem::None)
        event["problem"] = directory.problem == Directory::Problem::Unreadable ? "unreadable" : "oversized";
    append(update.at, event);
}

void Recorder::write(const Activity& activity)
{
    constexpr std::array kinds{"wait", "read", "write", "end", "mark"};
    QJsonObject event{{"activity", kinds.at(static_cast<std::size_t>(activity.kind))},
                      {"lock", text(activity.lock)},
                      {"client", text(activity.client)},
                      {"key", qint64{activity.key}},
                      {"token", id(static_cast<std::uint64_t>(activity.token))}};
    if (!activity.text.empty())
        event["text"] = text(activity.text);
    append(activity.at, event);
}

void Recorder::writeDialect(Time at, const std::string& path, const Dialect* dialect)
{
    append(at, {{"dialect", dialect ? text(dialect->id) : QString("")}, {"path", text(path)}});
}

void Recorder::writeLink(Time at, bool current)
{
    append(at, {{"link", current ? "current" : "stale"}});
}

void Recorder::append(Time at, QJsonObject event)
{
    event["at"] = qint64{at.count()};
    const auto line = QJsonDocument(event).toJson(QJsonDocument::Compact);
    const std::scoped_lock lock(m_mutex);
    m_buffer.append(line).append('\n');
    if (at - m_flushedAt > std::chrono::milliseconds(100) || m_buffer.size() > 1 << 16)
        flushLocked();
}

void Recorder::flush()
{
    const std::scoped_lock lock(m_mutex);
    flushLocked();
}

void Recorder::finish()
{
    append(now(), {{"finished", true}});
    const std::scoped_lock lock(m_mutex);
    flushLocked();
    m_file.close();
}

void Recorder::flushLocked()
{
    if (m_file.isOpen() && m_failure.isEmpty() && m_file.write(m_buffer) != m_buffer.size())
        m_failure = Text::tr("The recording %1 has stopped: %2.").arg(m_file.fileName(), m_file.errorString());
    m_buffer.clear();
    m_flushedAt = now();
}

QString Recorder::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

} // namespace lockscope::monitor

#include "lockscope/history/recorder.h"

#include "lockscope/base/descriptor.h"
#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "lockscope/history/recorded_settings.h"

namespace lockscope::history {

using namespace analysis;

// 64-bit ids are text, because many JSON readers round large numbers.
QJsonObject toJson(const zk::Stat& stat)
{
    return {{"czxid", hexText(stat.czxid)},
            {"pzxid", hexText(stat.pzxid)},
            {"ephemeralOwner", hexText(stat.ephemeralOwner)},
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
        return std::clamp<qint64>(object[name].toInteger(), 0, qint64{1} << 47);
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
    openAlone();
    append(now(), recordingHeader(formatVersion, source));
    if (!m_failure.isEmpty())
        throw FileError(file, m_file.errorString());
}

void Recorder::openAlone()
{
    const auto file = m_file.fileName();
    const auto open = [&] {
        if (!m_file.open(appendMode(file) | QIODevice::Unbuffered, onlyForOwner))
            throw FileError(file, m_file.errorString());
        if (!isStream(file) && !tryLockFile(m_file.handle()))
            throw FileError(file, Text::tr("another recorder is writing to this file."));
    };
    open();
    if (isStream(file))
        return;
    if (m_file.size() == 0) {
        m_file.setPermissions(onlyForOwner);
        return;
    }
    // The old file stays locked until it has been moved, so two recorders that start together cannot both move it.
    m_movedAsideTo = moveAside(file);
    m_file.close();
    open();
}

Recorder::~Recorder()
{
    finish();
}

void Recorder::write(const DirectoryUpdate& update, const Directory* before)
{
    if (!update.directory)
        return append(update.at, {{"gone", fromUtf8(update.path)}, {"live", update.live}});
    const auto& directory = *update.directory;
    QJsonArray added;
    QJsonArray removed;
    const auto difference = differenceBetween(before, directory);
    for (const auto* node : difference.added) {
        QJsonObject entry{{"name", fromUtf8(node->name())},
                          {"data", QString::fromLatin1(QByteArray::fromStdString(node->data).toBase64())},
                          {"stat", toJson(node->stat)}};
        if (!node->tail.empty())
            entry["tail"] = QString::fromLatin1(QByteArray::fromStdString(node->tail).toBase64());
        if (!node->readable)
            entry["unreadable"] = true;
        added.append(entry);
    }
    for (const auto* node : difference.removed)
        removed.append(fromUtf8(node->name()));
    QJsonObject event{{"directory", fromUtf8(update.path)},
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
                      {"lock", fromUtf8(activity.lock)},
                      {"client", fromUtf8(activity.client)},
                      {"key", qint64{activity.key}},
                      {"token", hexText(activity.token)}};
    if (!activity.text.empty())
        event["text"] = fromUtf8(activity.text);
    append(activity.at, event);
}

void Recorder::writeSettings(Time at, const std::vector<std::string>& roots, const Rules& rules)
{
    append(at, settingsAsJson(roots, rules));
}

void Recorder::writeLink(Time at, bool current)
{
    append(at, {{"link", current ? "current" : "stale"}});
}

void Recorder::append(Time at, QJsonObject event)
{
    event["at"] = qint64{at.count()};
    const auto line = toJsonLine(event);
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
        m_failure = Text::tr("The recording %1 has stopped: %2.").arg(m_file.fileName(), qt_error_string());
    m_buffer.clear();
    m_flushedAt = now();
}

QString Recorder::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

} // namespace lockscope::history

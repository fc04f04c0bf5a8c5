#include "lockscope/admin/audit_log.h"

#include "lockscope/base/descriptor.h"
#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/connect_string.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSet>
#include <QStandardPaths>
#include <QUuid>
#include <pwd.h>
#include <thread>
#include <unistd.h>

namespace lockscope::admin {
namespace {

using namespace std::chrono_literals;

bool endsInBrokenLine(const QString& file)
{
    QFile log(file);
    return QFileInfo(file).isFile() && log.open(QIODevice::ReadOnly) && log.size() > 0 &&
           log.seek(log.size() - 1) && log.read(1) != "\n";
}

bool lockWithin(std::chrono::milliseconds limit, const QFile& file)
{
    for (const QDeadlineTimer deadline(limit); !tryLockFile(file.handle()); std::this_thread::sleep_for(2ms))
        if (deadline.hasExpired())
            return false;
    return true;
}

/// A line is written whole or not at all. If `keep` is false, this is only a trial, and the line is removed again.
QString appendLine(const QString& file, const QByteArray& line, bool keep)
{
    if (file.isEmpty())
        return {};
    QDir().mkpath(QFileInfo(file).absolutePath());
    QFile log(file);
    const auto failure = [&](const QString& cause) {
        return Text::tr("The audit log %1 cannot be written: %2.").arg(file, cause);
    };
    if (!log.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        return failure(log.errorString());
    // Taking a line back must not cut off another writer's. They hold the lock only for one write.
    const bool isAlone = lockWithin(1s, log);
    if (!isAlone && !keep)
        return {};
    const auto size = log.size();
    const QByteArray bytes = (endsInBrokenLine(file) ? "\n" : "") + line + '\n';
    const bool written = log.write(bytes) == bytes.size();
    const auto cause =
        log.error() == QFile::NoError ? Text::tr("the disk took only part of the line") : log.errorString();
    if (isAlone && (!written || !keep))
        log.resize(size);
    else if (written)
        fdatasync(log.handle());
    return written ? QString() : failure(cause);
}

} // namespace

// 64-bit ids are text, because many JSON readers round large numbers.
QJsonObject statAsJson(const zk::Stat& stat)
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

AuditEntry::AuditEntry(const Access& access, bool force, std::string path, QString why)
    : id(QUuid::createUuid().toString(QUuid::WithoutBraces)), action(force ? "force" : "ask"),
      ensemble(zk::ConnectString::parse(access.session.servers).text()), digestUser(access.user()),
      node(std::move(path)), reason(std::move(why))
{
}

QString defaultAuditFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lockscope/audit.jsonl";
}

QString appendToAuditLog(const QString& file, const AuditEntry& entry, const QString& outcome)
{
    const auto* account = getpwuid(getuid());
    const QJsonObject record{
        {"version", auditFormatVersion},
        {"id", entry.id},
        {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
        {"user", account ? QString(account->pw_name) : QString::number(getuid())},
        {"digestUser", fromUtf8(entry.digestUser)},
        {"ensemble", fromUtf8(entry.ensemble)},
        {"action", entry.action},
        {"node", fromUtf8(entry.node)},
        {"data", escapeForDisplay(entry.data)},
        {"dataBase64", QString::fromLatin1(QByteArray::fromStdString(entry.data).toBase64())},
        {"stat", statAsJson(entry.stat)},
        {"reason", escapeForDisplay(entry.reason.toStdString(), entry.reason.size() * 6)},
        {"outcome", outcome},
    };
    return appendLine(file, toJsonLine(record), true);
}

QString checkAuditLog(const QString& file)
{
    constexpr qsizetype typicalLineBytes = 1024;
    return appendLine(file, QByteArray(typicalLineBytes, ' '), false);
}

std::vector<AuditRecord> readAuditLog(const QString& file)
{
    constexpr qint64 maxBytes = 8 << 20;
    QFile log(file);
    if (!QFileInfo(file).isFile())
        return {};
    if (!log.open(QIODevice::ReadOnly) || !log.seek(std::max<qint64>(0, log.size() - maxBytes)))
        throw FileError(file, log.errorString());
    const auto lines = log.read(maxBytes).split('\n');
    std::vector<AuditRecord> records;
    QSet<QString> seen;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const auto entry = QJsonDocument::fromJson(*line).object();
        const auto field = [&](const char* name) {
            return escapeForDisplay(entry[name].toString().toStdString(), 400);
        };
        if (!entry.contains("outcome") || (entry.contains("id") && seen.contains(field("id"))))
            continue;
        seen.insert(field("id"));
        records.push_back({field("time"), field("user"), field("ensemble"), field("action"), field("node"),
                           field("data"), field("reason"), field("outcome")});
    }
    return records;
}

} // namespace lockscope::admin

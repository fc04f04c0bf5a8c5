#include "lockscope/monitor/audit_log.h"

#include "lockscope/monitor/json_file.h"
#include "lockscope/monitor/recorder.h"
#include "lockscope/monitor/text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QStandardPaths>
#include <pwd.h>
#include <unistd.h>

namespace lockscope::monitor {

QString defaultAuditFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lockscope/audit.jsonl";
}

void appendToAuditLog(const QString& file, const AuditEntry& entry)
{
    const auto* account = getpwuid(getuid());
    const QJsonObject record{
        {"version", auditFormatVersion},
        {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
        {"user", account ? QString(account->pw_name) : QString::number(getuid())},
        {"digestUser", QString::fromStdString(entry.digestUser)},
        {"ensemble", QString::fromStdString(entry.ensemble)},
        {"action", entry.action},
        {"node", QString::fromStdString(entry.node)},
        {"data", inert(entry.data)},
        {"dataBase64", QString::fromLatin1(QByteArray::fromStdString(entry.data).toBase64())},
        {"stat", toJson(entry.stat)},
        {"reason", entry.reason},
        {"outcome", entry.outcome},
    };
    const auto line = QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
    QDir().mkpath(QFileInfo(file).absolutePath());
    QFile log(file);
    if (!log.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner) ||
        log.write(line) != line.size())
        throw FileError(file, log.errorString());
}

} // namespace lockscope::monitor

#pragma once

#include "lockscope/admin/access.h"

#include <QJsonObject>
#include <QString>

namespace lockscope::admin {

/// One attempt to release a node. It is logged as "started" before the server is asked, and again with its
/// outcome.
struct AuditEntry {
    AuditEntry(const Access& access, bool force, std::string node, QString reason);

    QString id; ///< The same in both lines of one attempt.
    QString action;
    std::string ensemble;
    std::string digestUser;
    std::string node;
    QString reason;
    std::string data;
    zk::Stat stat;
};

inline constexpr int auditFormatVersion = 1;

QJsonObject statAsJson(const zk::Stat& stat);

QString defaultAuditFile();
/// Appends one line of JSON, with the time and the local user. Returns why that failed, or empty text. Nothing is
/// written if `file` is empty.
QString appendToAuditLog(const QString& file, const AuditEntry& entry, const QString& outcome);
/// Tries a write and takes it back, so that a preview can warn. Returns why that failed, or empty text.
QString checkAuditLog(const QString& file);

/// One attempt as the log tells it. Its texts are escaped for display.
struct AuditRecord {
    QString time, user, ensemble, action, node, data, reason, outcome;
};
/// The attempts in the last 8 MB of the log, newest first. One that has no outcome says "started". Lines that
/// cannot be read are passed over. Throws FileError.
std::vector<AuditRecord> readAuditLog(const QString& file);

} // namespace lockscope::admin

#pragma once

#include "lockscope/zk/protocol.h"

#include <QString>

namespace lockscope::monitor {

struct AuditEntry {
    QString action; ///< "force" or "ask"
    std::string ensemble;
    std::string digestUser;
    std::string node;
    std::string data;
    zk::Stat stat;
    QString reason;
    QString outcome;
};

inline constexpr int auditFormatVersion = 1;

QString defaultAuditFile();
/// Appends one line of JSON, with the time and the local user. Throws FileError.
void appendToAuditLog(const QString& file, const AuditEntry& entry);

} // namespace lockscope::monitor

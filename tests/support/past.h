#pragma once

#include "lockscope/history/source.h"
#include "support/program.h"

#include <QJsonArray>

namespace lockscope::testing {

/// What one `lockctl history --turns --json` said.
struct History {
    explicit History(const QStringList& arguments);

    /// Empty if the lock is not listed.
    [[nodiscard]] QJsonObject lock(const std::string& path) const;
    [[nodiscard]] QJsonArray turns(const std::string& path) const { return lock(path)["turns"].toArray(); }
    /// For each turn "held" or "waited", and how it ended.
    [[nodiscard]] QStringList endings(const std::string& path) const;
    [[nodiscard]] QStringList incidents(const std::string& path) const;
    /// The gaps' messages, a line for each.
    [[nodiscard]] QString gaps() const;

    int code = 0;
    QJsonObject json;
};

/// Copies the logs and snapshots of a server's folder to a new one, and returns that.
QString copyOfServerFiles(const QString& dataFolder, const QString& to = {});
/// A line for each node, with its stat and data: after playing the files, and as a server serves them.
QStringList finalTreeOf(const history::Source& source);
QStringList servedTreeOf(const sandbox::Sandbox& server);

} // namespace lockscope::testing

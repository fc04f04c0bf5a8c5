#pragma once

#include "support/program.h"

#include <QJsonArray>

namespace lockscope::testing {

/// What one `lockctl status --json --check` said.
struct Status {
    explicit Status(const QStringList& arguments, const std::string& servers = server()->connectString());

    /// Empty if the lock is not listed.
    [[nodiscard]] QJsonObject lock(const std::string& path) const;
    /// Empty if the node is not a contender.
    [[nodiscard]] QJsonObject contender(const std::string& node) const;
    /// The kinds of all locks' findings, or of their hints, sorted and without repeats.
    [[nodiscard]] QStringList findings() const { return kindsIn("findings"); }
    [[nodiscard]] QStringList hints() const { return kindsIn("hints"); }

    int code = 0;
    QJsonObject json;
    QJsonArray locks;

private:
    [[nodiscard]] QStringList kindsIn(const QString& field) const;
};

/// Waits until the node is that old. The servers of the tests share this machine's clock.
void awaitAge(const std::string& node, std::chrono::milliseconds age);

} // namespace lockscope::testing

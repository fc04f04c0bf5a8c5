#pragma once

#include "lockscope/zk/options.h"

#include <QString>
#include <QStringList>
#include <stop_token>

namespace lockscope::monitor {

/// What one server says to `srvr`, which every server allows.
struct ServerHealth {
    QString address;
    bool answers = false;
    QString mode{}; ///< Empty unless it serves.
    QString zxid{};
    QString version{};
    double latencyMs = 0; ///< Its mean time for a request since it started.
    int connections = 0;

    /// The titles of `cells`.
    static QStringList titles();
    [[nodiscard]] QStringList cells() const;
};

/// What the ensemble's own configuration says of its size.
struct Membership {
    int voters = 0;
};

struct EnsembleHealth {
    std::vector<ServerHealth> servers{};
    std::optional<Membership> members{}; ///< Unset if the servers do not tell.

    /// Unset if no server answers.
    [[nodiscard]] std::optional<bool> hasQuorum() const;
    /// The servers that were asked and do not serve.
    [[nodiscard]] int down() const;
    /// A server is down, and one more would end the quorum.
    [[nodiscard]] bool isQuorumAtRisk() const;
    [[nodiscard]] QString verdict() const;
};

/// Asks the servers that the options name, and no others. Reading the membership takes a session, so a caller that
/// asks again passes it back. It waits for a few seconds at most. Throws Error.
EnsembleHealth askServers(const zk::SessionOptions& ensemble, const std::stop_token& stop = {},
                          std::optional<Membership> known = {});

} // namespace lockscope::monitor

#pragma once

#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/zk/session.h"

#include <stop_token>

namespace lockscope::monitor {

struct ConnectionSurvey {
    analysis::Connections connections;
    /// When each session's connection began, by its server's clock.
    std::map<zk::SessionId, std::int64_t> establishedAt;
};

/// Asks every server that allows `cons` for its clients' connections, and waits for the answers. `holders` has one
/// node for each session that should be checked for being disconnected.
ConnectionSurvey surveyConnections(const zk::SessionOptions& ensemble,
                                   const std::map<zk::SessionId, std::string>& holders,
                                   const std::stop_token& stop);

} // namespace lockscope::monitor

#pragma once

#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/zk/session.h"

#include <stop_token>

namespace lockscope::monitor {

struct ConnectionSurvey {
    std::uint16_t adminPort = 0;
    analysis::Connections connections{};
    /// When each session's connection began, by its server's clock.
    std::map<zk::SessionId, std::int64_t> establishedAt{};
};

/// Asks every server that allows `cons`, or has an AdminServer at `adminPort` if that is not 0, for its clients'
/// connections, and waits for the answers. `holders` has one node for each session that should be checked for
/// being disconnected.
ConnectionSurvey surveyConnections(const zk::SessionOptions& ensemble, std::uint16_t adminPort,
                                   const std::map<zk::SessionId, std::string>& holders,
                                   const std::stop_token& stop);

} // namespace lockscope::monitor

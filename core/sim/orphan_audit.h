#pragma once

#include "lockscope/sim/crew.h"
#include "lockscope/zk/blocking_session.h"

#include <set>

namespace lockscope::sim {

/// Looks on the server for nodes that have outlived their attempt in a session that is still alive.
class OrphanAudit {
public:
    OrphanAudit(const Scenario& scenario, const Crew& crew, zk::BlockingSession& session);

    /// A node becomes a suspect when its client has gone on to another attempt, and an orphan after `patience`.
    /// Returns the number of suspects.
    std::size_t inspect(zk::Clock::duration patience);
    [[nodiscard]] std::int64_t orphans() const { return std::ssize(m_orphans); }

private:
    struct Sighting {
        std::int64_t round = 0;
        std::optional<zk::Clock::time_point> suspectSince{};
    };

    std::vector<zk::Reply> readNodes();

    const Crew& m_crew;
    zk::BlockingSession& m_session;
    std::set<std::string> m_directories;
    std::map<zk::Zxid, Sighting> m_sightings;
    std::set<zk::Zxid> m_orphans;
};

} // namespace lockscope::sim

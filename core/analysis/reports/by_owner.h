#pragma once

#include "lockscope/analysis/locks/snapshot.h"

/// The locks grouped by who has them.
namespace lockscope::analysis {

/// What one session, or all the sessions of one host, hold and wait for.
struct Holdings {
    std::vector<Position> holds{};
    std::vector<Position> waits{};
    /// Its ephemeral nodes that are no contenders, such as registrations.
    std::vector<NodePointer> others{};
    /// How many clients of other sessions wait in the locks that it holds. Elections block nobody.
    int blocks = 0;
    /// It is stuck at the end of a chain, so freeing it lets them go on.
    bool isRootBlocker = false;
};

struct SessionHoldings : Holdings {
    zk::SessionId session = 0;

    /// As its lock nodes name it, or else as a registration does. Empty if nothing does.
    [[nodiscard]] QString owner() const;
    /// The paths of all its ephemeral nodes, sorted.
    [[nodiscard]] std::vector<std::string> nodePaths() const;
};

struct HostHoldings : Holdings {
    /// From the library's owner record, or else the owner's name without its port, or else a registration, or else
    /// the connection's address. It is empty for the sessions that nothing names, which need not belong together.
    QString host;
    std::vector<SessionHoldings> sessions;
};

/// The ephemeral nodes that are no contenders, for each session that has any.
std::map<zk::SessionId, std::vector<NodePointer>> otherNodesBySession(const Snapshot& snapshot);

/// Hosts, and the sessions of each, come with the root blockers first. Nodes that have no session are left out. If
/// there is a filter, only the locks that match it count, and of other sessions only the nodes whose path does.
std::vector<HostHoldings> groupByOwner(const Snapshot& snapshot, const QString& filter = {});

} // namespace lockscope::analysis

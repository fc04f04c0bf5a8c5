#pragma once

#include "lockscope/analysis/locks/reader.h"
#include "lockscope/zk/blocking_session.h"

/// One-off reads, which wait for the server.
namespace lockscope::monitor {

/// Sends the requests together. Throws Error if the connection is lost, with the session's own cause if it has
/// one.
std::vector<zk::Reply> askAll(zk::BlockingSession& session, std::vector<zk::Request> requests);

/// What a node is, freshly read.
struct NodeReading {
    /// The lock that has the node as a contender. Null if there is none.
    analysis::LockPointer lock;
    const analysis::Contender* contender = nullptr;
    /// If the node is known to be something other than a lock, the dialect that says what.
    const analysis::Dialect* nonLock = nullptr;
    analysis::Directory::Problem parentProblem = analysis::Directory::Problem::None;
    analysis::NodePointer node; ///< Null if it does not exist.
};

/// Throws Error.
NodeReading fetchNode(zk::BlockingSession& session, const std::string& nodePath, const analysis::Rules& rules);

/// The locks that the node belongs to, and those of its children as far as a few thousand reads show them. Throws
/// Error.
std::vector<analysis::LockView> fetchLocksAround(zk::BlockingSession& session, const std::string& path,
                                                 const analysis::Rules& rules);

/// The lock at `lockPath`, which has or had this node as a contender. Null if it is gone. Throws Error.
analysis::LockPointer fetchLock(zk::BlockingSession& session, const std::string& lockPath,
                                const std::string& nodePath, const analysis::Rules& rules);

} // namespace lockscope::monitor

#pragma once

#include "lockscope/analysis/locks/snapshot.h"
#include "lockscope/zk/blocking_session.h"

#include <map>

/// Reading any node, whether it is a lock or not. All calls wait for the server, and throw Error.
namespace lockscope::monitor {

struct NodeDetails {
    std::string path;
    bool exists = false;
    std::optional<std::string> data{}; ///< These three are unset if the server refuses to tell.
    std::optional<zk::Stat> stat{};
    std::optional<std::vector<zk::Acl>> acl{};

    /// Pairs of a title and a value: the stat, and then the ACL.
    [[nodiscard]] QList<QStringList> facts() const;
    [[nodiscard]] QString dataText() const;
};

NodeDetails fetchDetails(zk::BlockingSession& session, const std::string& path);

/// "cdrwa", as ZooKeeper's own tools write permissions.
QString permissionLetters(const zk::Acl& acl);

/// "ephemeral", "12 children", or empty for a persistent leaf.
QString shapeOf(const zk::Stat& stat);

/// What the node is in these locks: the lock itself, or a contender. Empty if it is neither.
QString lockMarkOf(const std::string& path, const analysis::LockView* atPath, const analysis::LockView* atParent);

/// Warns if the listing is near the size that Java clients can read, or past it. Otherwise it is empty.
QString listingWarning(std::string_view path, const zk::Names& children);

/// Keeps the listings of the folders that a user has opened. It sets no watch: each look compares the folders'
/// stats, and lists only those that have changed. One thread may use it at a time.
class Browser {
public:
    struct OpenFolder {
        QString filter{};      ///< Only the names that contain this, in any letter case.
        std::size_t limit = 0; ///< How many of them are wanted.
    };
    struct Wanted {
        std::map<std::string, OpenFolder> folders{};
        std::vector<std::string> stats{};
        std::string details = "/";
    };
    struct Page {
        std::vector<std::string> names{}; ///< Sorted.
        std::size_t more = 0;
        bool isRefused = false;
        QString warning{};
    };
    struct Look {
        std::map<std::string, Page> folders{};
        std::map<std::string, zk::Stat> stats{};
        NodeDetails details{};
    };

    explicit Browser(const zk::SessionOptions& options) : m_options(options.forMonitoring()) {}

    Look look(const Wanted& wanted, const std::stop_token& stop);

private:
    struct Listing {
        zk::Reply reply;
        std::vector<std::string_view> sorted{};
        zk::Clock::time_point keptUntil{};
    };

    const Listing& listingOf(const std::string& path, const zk::Reply& probe);

    const zk::SessionOptions m_options;
    std::optional<zk::BlockingSession> m_session;
    std::map<std::string, Listing> m_listings;
    NodeDetails m_details;
};

} // namespace lockscope::monitor

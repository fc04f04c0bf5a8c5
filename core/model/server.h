#pragma once

#include "lockscope/zk/protocol.h"

#include <memory>

namespace lockscope::model {

struct Znode {
    std::string path;
    std::string data{};
    zk::Stat stat{};
    int created = 0; ///< Children ever created, which gives the next sequence number.
    bool container = false;
};

struct Watch {
    zk::SessionId session = 0;
    std::string path;
    bool children = false;

    [[nodiscard]] bool isFiredBy(const zk::WatchEvent& event) const;
    auto operator<=>(const Watch&) const = default;
};

struct Notification {
    zk::SessionId session;
    zk::WatchEvent event;
};
using Notifications = std::vector<Notification>;

/// ZooKeeper's data tree, sessions and one-shot watches, as a value that is cheap to copy. It has no ACLs.
class Server {
public:
    explicit Server(int firstSequence = 0);

    /// Watch events are appended to `fired`. A session gets them before the reply.
    zk::Reply apply(zk::SessionId session, const zk::Request& request, Notifications& fired);
    /// Removes the session's watches and ephemeral nodes.
    void close(zk::SessionId session, Notifications& fired);
    /// A broken connection takes its watches with it.
    void dropWatches(zk::SessionId session);
    void addWatch(Watch watch);

    /// A container that has been used and is empty now, or null.
    [[nodiscard]] const Znode* reapable() const;
    [[nodiscard]] const Znode* find(std::string_view path) const;
    /// The ephemeral node that the session created last, or null.
    [[nodiscard]] const Znode* newestNodeOf(zk::SessionId session) const;
    /// By path.
    [[nodiscard]] const std::vector<std::shared_ptr<const Znode>>& nodes() const { return m_nodes; }
    [[nodiscard]] const std::vector<Watch>& watches() const { return m_watches; }

    void appendState(std::string& key) const;

private:
    using Events = std::vector<zk::WatchEvent>;

    zk::Reply read(zk::SessionId session, const zk::Request& request);
    zk::Reply write(zk::SessionId session, const zk::Request& request, Events& events);
    zk::Reply create(zk::SessionId session, const zk::Request& request, Events& events);
    zk::Reply multi(zk::SessionId session, const zk::Request& request, Events& events);
    void fire(const Events& events, Notifications& fired);
    [[nodiscard]] std::size_t positionOf(std::string_view path) const;
    Znode& edit(std::string_view path);

    std::vector<std::shared_ptr<const Znode>> m_nodes;
    std::vector<Watch> m_watches; ///< Sorted.
    /// Only a create raises it. Otherwise a search would tell states apart that differ in nothing else.
    zk::Zxid m_lastZxid = 0;
    int m_firstSequence;
};

void appendState(std::string& key, const zk::Stat& stat);

} // namespace lockscope::model

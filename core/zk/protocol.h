#pragma once

#include "lockscope/zk/names.h"
#include "lockscope/zk/options.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// ZooKeeper's requests, replies and events as plain values.
namespace lockscope::zk {

inline constexpr int anyVersion = -1;

enum class Code : std::uint8_t {
    Ok,
    NoNode,
    NodeExists,
    NotEmpty,
    BadVersion,
    NoChildrenForEphemerals,
    NoAuth,
    BadArguments,
    ConnectionLoss, ///< A write may have been applied all the same.
    SessionExpired,
    Failed, ///< Any other error. `Reply::serverCode` says which.
};

struct Stat {
    Zxid czxid = 0;
    Zxid pzxid = 0;
    std::int64_t ctime = 0; ///< Milliseconds since 1970, by the server's clock.
    std::int64_t mtime = 0;
    SessionId ephemeralOwner = 0;
    int version = 0;
    int cversion = 0;
    int dataLength = 0;
    int numChildren = 0;
    bool operator==(const Stat&) const = default;
};

enum class Op : std::uint8_t {
    Create,
    Delete,
    Exists,
    GetData,
    SetData,
    GetChildren,
    Sync,
    Check,
    Multi,
    UnwatchData,
    UnwatchChildren,
    GetReaders, ///< The reply has the node's ACL, and its data lists the identities that may read.
    // Only a reading session has these, on a server from 3.6 on.
    MultiRead, ///< Its parts are getData and getChildren. The second gives no stat there.
    WatchTree, ///< Reports every node that is created, changed or deleted, until the connection is lost.
    CountTree, ///< The reply's `stat.numChildren` counts the nodes at any depth below the path.
};

enum class CreateMode : std::uint8_t {
    Persistent,
    Ephemeral,
    PersistentSequential,
    EphemeralSequential,
    Container
};

enum class Watch : bool { No, Yes };

struct Request {
    Op op = Op::Sync;
    std::string path{};
    std::string data{};
    CreateMode mode = CreateMode::Persistent;
    Watch watch = Watch::No;
    int version = anyVersion;
    std::vector<Request> parts{}; ///< Of a multi: creates, deletes, setDatas and checks.
    std::vector<Acl> acl{};       ///< Of a create; empty means the session's own.

    static Request create(std::string path, std::string data = {}, CreateMode mode = CreateMode::Persistent);
    static Request remove(std::string path, int version = anyVersion);
    static Request exists(std::string path, Watch watch = Watch::No);
    static Request getData(std::string path, Watch watch = Watch::No);
    static Request setData(std::string path, std::string data, int version = anyVersion);
    static Request getChildren(std::string path, Watch watch = Watch::No);
    static Request sync(std::string path);
    static Request check(std::string path, int version = anyVersion);
    static Request multi(std::vector<Request> parts);

    [[nodiscard]] bool isWrite() const;
};

struct Reply {
    Code code = Code::Ok;
    std::string path{}; ///< The request's path; after a create, the name that the server gave.
    std::string data{};
    /// After a multi, that of its last setData. After a create, all zero if the server is too old to send it.
    Stat stat{};
    Names children{};
    Stat firstStat{};   ///< After a multi, that of its first setData.
    int serverCode = 0; ///< ZooKeeper's own number for the error.
    std::vector<Acl> acl{};
    std::vector<Reply> parts{}; ///< After a multiRead. Each has its own code.

    [[nodiscard]] bool ok() const { return code == Code::Ok; }
    /// The request was cut short, so the server's answer is not known.
    [[nodiscard]] bool interrupted() const { return code == Code::ConnectionLoss || code == Code::SessionExpired; }
};

/// Whether a request that asked for a watch has left one. Only exists can watch a missing node.
constexpr bool leavesWatch(Op op, Code answer)
{
    return answer == Code::Ok || (op == Op::Exists && answer == Code::NoNode);
}

enum class Change : std::uint8_t { Created, Deleted, DataChanged, ChildrenChanged };

struct WatchEvent {
    Change change = Change::Deleted;
    std::string path{};
    Clock::time_point receivedAt{}; ///< Only a reading session sets it.
    bool operator==(const WatchEvent&) const = default;
};

std::string_view describe(Code code);
/// Like `describe`, but it also names the errors that have no Code of their own.
std::string describe(Code code, int serverCode);

} // namespace lockscope::zk

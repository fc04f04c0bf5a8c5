#include "lockscope/zk/protocol.h"

#include <fmt/core.h>

namespace lockscope::zk {

Request Request::create(std::string path, std::string data, CreateMode mode)
{
    return {.op = Op::Create, .path = std::move(path), .data = std::move(data), .mode = mode};
}

Request Request::remove(std::string path, int version)
{
    return {.op = Op::Delete, .path = std::move(path), .version = version};
}

Request Request::exists(std::string path, Watch watch)
{
    return {.op = Op::Exists, .path = std::move(path), .watch = watch};
}

Request Request::getData(std::string path, Watch watch)
{
    return {.op = Op::GetData, .path = std::move(path), .watch = watch};
}

Request Request::setData(std::string path, std::string data, int version)
{
    return {.op = Op::SetData, .path = std::move(path), .data = std::move(data), .version = version};
}

Request Request::getChildren(std::string path, Watch watch)
{
    return {.op = Op::GetChildren, .path = std::move(path), .watch = watch};
}

Request Request::sync(std::string path)
{
    return {.op = Op::Sync, .path = std::move(path)};
}

Request Request::check(std::string path, int version)
{
    return {.op = Op::Check, .path = std::move(path), .version = version};
}

Request Request::multi(std::vector<Request> parts)
{
    return {.op = Op::Multi, .path = "/", .parts = std::move(parts)};
}

bool Request::isWrite() const
{
    return op == Op::Create || op == Op::Delete || op == Op::SetData || op == Op::Multi;
}

std::string_view describe(Code code)
{
    switch (code) {
    case Code::Ok: return "ok";
    case Code::NoNode: return "no such node";
    case Code::NodeExists: return "the node exists";
    case Code::NotEmpty: return "the node has children";
    case Code::BadVersion: return "the version has changed";
    case Code::NoChildrenForEphemerals: return "an ephemeral node cannot have children";
    case Code::NoAuth: return "permission refused";
    case Code::BadArguments: return "the path or data is not acceptable to ZooKeeper";
    case Code::ConnectionLoss: return "the connection was lost";
    case Code::SessionExpired: return "the session has ended";
    case Code::Failed: break;
    }
    return "an unexpected error";
}

std::string describe(Code code, int serverCode)
{
    switch (serverCode) {
    case -1: return "the server had an internal error, which its log should explain";
    case -6: return "the server does not implement this request";
    case -114: return "the server does not accept the ACL, as happens to a creator-only ACL without a login";
    case -119: return "the server is read-only, because it has lost its quorum";
    case -120: return "the server allows only local sessions, which cannot create ephemeral nodes";
    case -125: return "a quota on the path is used up";
    default: break;
    }
    return code == Code::Failed ? fmt::format("the server answered with ZooKeeper's error {}", serverCode)
                                : std::string(describe(code));
}

std::string hex(std::uint64_t value)
{
    return fmt::format("{:#x}", value);
}

} // namespace lockscope::zk

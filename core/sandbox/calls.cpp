#include "lockscope/sandbox/calls.h"

#include "lockscope/analysis/tree/node.h"
#include "lockscope/zk/opcode.h"
#include "lockscope/zk/packets.h"
#include "lockscope/zk/path.h"

namespace lockscope::sandbox {
namespace {

using zk::JuteView;
using zk::Op;

constexpr int maxKeptNames = 6;
constexpr std::size_t maxKeptPathBytes = 1024;
// In the answer to a transaction that failed, the parts after the one at fault have this error.
constexpr int notTriedStatus = -2;

std::string pathIn(JuteView& body)
{
    return std::string(body.bytes().substr(0, maxKeptPathBytes));
}

void readCreate(std::int32_t operation, JuteView& body, zk::Request& request)
{
    const auto data = body.bytes();
    for (auto entries = body.int32(); entries > 0; --entries) {
        body.int32();
        body.bytes();
        body.bytes();
    }
    // The server's first five modes are in the order of ours. The others are persistent, with a time to live.
    const auto mode = body.int32();
    if (mode >= 0 && mode <= static_cast<int>(zk::CreateMode::Container))
        request.mode = static_cast<zk::CreateMode>(mode);
    if (operation == zk::CreateTtlOpcode)
        body.int64();
    if (request.mode == zk::CreateMode::Ephemeral || request.mode == zk::CreateMode::EphemeralSequential)
        request.data = data.substr(0, analysis::Node::maxKeptBytes);
}

zk::Request readPlainRequest(std::int32_t operation, JuteView& body)
{
    const auto op = opOf(operation);
    if (!op || op == Op::Multi || op == Op::MultiRead)
        throw zk::Malformed();
    zk::Request request{.op = *op, .path = pathIn(body)};
    if (op == Op::Create)
        readCreate(operation, body, request);
    if (op == Op::SetData)
        body.bytes();
    if (op == Op::SetData || op == Op::Delete || op == Op::Check)
        request.version = body.int32();
    if (op == Op::Exists || op == Op::GetData || op == Op::GetChildren)
        request.watch = body.flag() ? zk::Watch::Yes : zk::Watch::No;
    return request;
}

std::vector<zk::Request> readParts(JuteView& body)
{
    std::vector<zk::Request> parts;
    while (true) {
        const auto operation = body.int32();
        const bool isLast = body.flag();
        body.int32();
        if (isLast)
            return parts;
        parts.push_back(readPlainRequest(operation, body));
    }
}

/// The watches that a client sets again on a new connection.
std::vector<zk::Request> readRestoredWatches(std::int32_t operation, JuteView& body)
{
    std::vector lists{Op::GetData, Op::Exists, Op::GetChildren};
    if (operation == zk::SetWatches2Opcode)
        lists.insert(lists.end(), 2, Op::WatchTree);
    body.int64();
    std::vector<zk::Request> watches;
    for (const auto op : lists)
        for (auto paths = body.int32(); paths > 0; --paths)
            watches.push_back({.op = op, .path = pathIn(body), .watch = zk::Watch::Yes});
    return watches;
}

void readRemovedWatches(JuteView& body, analysis::talk::Message& message)
{
    constexpr int onChildren = 1;
    constexpr int onNode = 2;
    message.otherCall = "removeWatches";
    auto& request = message.request;
    request.path = pathIn(body);
    const auto kind = body.int32();
    if (kind != onNode)
        request.parts.push_back({.op = Op::UnwatchChildren, .path = request.path});
    if (kind != onChildren)
        request.parts.push_back({.op = Op::UnwatchData, .path = request.path});
}

void readOtherCall(std::int32_t operation, JuteView& body, analysis::talk::Message& message)
{
    const auto nameWithPath = [&](const char* name) {
        message.otherCall = name;
        message.request.path = pathIn(body);
    };
    switch (operation) {
    case zk::SetAclOpcode: return nameWithPath("setACL");
    case zk::CheckWatchesOpcode: return nameWithPath("checkWatches");
    case zk::GetEphemeralsOpcode: return nameWithPath("getEphemerals");
    case zk::RemoveWatchesOpcode: return readRemovedWatches(body, message);
    case zk::LoginOpcode: message.otherCall = "addAuth"; return;
    case zk::SaslOpcode: message.otherCall = "sasl"; return;
    case zk::SetWatchesOpcode:
    case zk::SetWatches2Opcode:
        message.otherCall = "setWatches";
        message.request.parts = readRestoredWatches(operation, body);
        return;
    default: message.otherCall = "otherCall";
    }
}

/// A transaction's own status is always good. If it failed, every part is an error, and one of them says why.
int statusOfTransaction(JuteView& body)
{
    while (body.int32() == zk::ErrorOpcode && !body.flag()) {
        body.int32();
        if (const auto status = body.int32(); status != 0 && status != notTriedStatus)
            return status;
    }
    return 0;
}

} // namespace

std::optional<Op> opOf(std::int32_t operation)
{
    switch (operation) {
    case zk::CreateOpcode:
    case zk::Create2Opcode:
    case zk::CreateContainerOpcode:
    case zk::CreateTtlOpcode: return Op::Create;
    case zk::DeleteOpcode: return Op::Delete;
    case zk::ExistsOpcode: return Op::Exists;
    case zk::GetDataOpcode: return Op::GetData;
    case zk::SetDataOpcode: return Op::SetData;
    case zk::GetAclOpcode: return Op::GetReaders;
    case zk::GetNamesOpcode:
    case zk::GetChildrenOpcode: return Op::GetChildren;
    case zk::SyncOpcode: return Op::Sync;
    case zk::CheckOpcode: return Op::Check;
    case zk::MultiOpcode: return Op::Multi;
    case zk::MultiReadOpcode: return Op::MultiRead;
    case zk::CountOpcode: return Op::CountTree;
    case zk::AddWatchOpcode: return Op::WatchTree;
    default: return {};
    }
}

bool isHousekeeping(std::int32_t operation)
{
    return operation == zk::PingOpcode || operation == zk::CloseOpcode || operation == zk::LoginOpcode ||
           operation == zk::SaslOpcode || operation == zk::SetWatchesOpcode || operation == zk::SetWatches2Opcode;
}

analysis::talk::Message readRequest(std::int32_t operation, JuteView body)
{
    analysis::talk::Message message{.isHousekeeping = isHousekeeping(operation)};
    try {
        const auto op = opOf(operation);
        if (!op)
            readOtherCall(operation, body, message);
        else if (op == Op::Multi || op == Op::MultiRead)
            message.request = {.op = *op, .parts = readParts(body)};
        else
            message.request = readPlainRequest(operation, body);
    } catch (const zk::Malformed&) {
        message.otherCall = "unreadable";
    }
    return message;
}

zk::Reply readAnswer(const zk::Request& request, int status, JuteView body)
{
    if (request.op == Op::Multi && status == 0)
        status = statusOfTransaction(body);
    // The answer to a sync has no content, so this only translates the status.
    auto reply = zk::decodeReply({.op = Op::Sync}, status, body);
    if (reply.ok() && request.op == Op::Create)
        reply.path = pathIn(body);
    if (!reply.ok() || request.op != Op::GetChildren)
        return reply;
    const auto count = body.int32();
    std::vector<std::string_view> names;
    while (count <= maxKeptNames && std::ssize(names) < count)
        names.push_back(body.bytes().substr(0, maxKeptPathBytes));
    reply.stat.numChildren = count;
    reply.children = zk::Names(std::move(names));
    return reply;
}

} // namespace lockscope::sandbox

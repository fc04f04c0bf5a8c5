#pragma once

#include "lockscope/analysis/talk/message.h"
#include "lockscope/zk/jute.h"

/// Reads any client's requests, and the answers to them, as far as they matter to locks. Logins and ACLs are
/// skipped.
namespace lockscope::sandbox {

/// ZooKeeper's numbers for the operations.
enum Operation : std::int32_t {
    CloseOperation = -11,
    ErrorOperation = -1,
    CreateOperation = 1,
    DeleteOperation = 2,
    ExistsOperation = 3,
    GetDataOperation = 4,
    SetDataOperation = 5,
    GetAclOperation = 6,
    SetAclOperation = 7,
    GetNamesOperation = 8,
    SyncOperation = 9,
    PingOperation = 11,
    GetChildrenOperation = 12,
    CheckOperation = 13,
    MultiOperation = 14,
    Create2Operation = 15,
    CheckWatchesOperation = 17,
    RemoveWatchesOperation = 18,
    CreateContainerOperation = 19,
    CreateTtlOperation = 21,
    MultiReadOperation = 22,
    LoginOperation = 100,
    SetWatchesOperation = 101,
    SaslOperation = 102,
    GetEphemeralsOperation = 103,
    CountOperation = 104,
    SetWatches2Operation = 105,
    AddWatchOperation = 106,
};

std::optional<zk::Op> opOf(std::int32_t operation);
/// Whether a client's library sends it by itself, to keep the session going or to close it.
bool isHousekeeping(std::int32_t operation);

/// `body` follows the operation's number. Bytes that cannot be read give a call that is named so.
analysis::talk::Message readRequest(std::int32_t operation, zk::JuteView body);
/// `body` follows the reply's header. Of a long listing, only the number of names is kept.
zk::Reply readAnswer(const zk::Request& request, int status, zk::JuteView body);

} // namespace lockscope::sandbox

#pragma once

#include <cstdint>

namespace lockscope::zk {

/// ZooKeeper's numbers for the operations, on the wire and in a server's log.
enum Opcode : std::int32_t {
    CloseOpcode = -11,
    CreateSessionOpcode = -10,
    ErrorOpcode = -1,
    CreateOpcode = 1,
    DeleteOpcode = 2,
    ExistsOpcode = 3,
    GetDataOpcode = 4,
    SetDataOpcode = 5,
    GetAclOpcode = 6,
    SetAclOpcode = 7,
    GetNamesOpcode = 8,
    SyncOpcode = 9,
    PingOpcode = 11,
    GetChildrenOpcode = 12,
    CheckOpcode = 13,
    MultiOpcode = 14,
    Create2Opcode = 15,
    ReconfigureOpcode = 16,
    CheckWatchesOpcode = 17,
    RemoveWatchesOpcode = 18,
    CreateContainerOpcode = 19,
    DeleteContainerOpcode = 20,
    CreateTtlOpcode = 21,
    MultiReadOpcode = 22,
    LoginOpcode = 100,
    SetWatchesOpcode = 101,
    SaslOpcode = 102,
    GetEphemeralsOpcode = 103,
    CountOpcode = 104,
    SetWatches2Opcode = 105,
    AddWatchOpcode = 106,
};

} // namespace lockscope::zk

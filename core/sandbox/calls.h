#pragma once

#include "lockscope/analysis/talk/message.h"
#include "lockscope/zk/jute.h"

/// Reads any client's requests, and the answers to them, as far as they matter to locks. Logins and ACLs are
/// skipped.
namespace lockscope::sandbox {

std::optional<zk::Op> opOf(std::int32_t operation);
/// Whether a client's library sends it by itself, to keep the session going or to close it.
bool isHousekeeping(std::int32_t operation);

/// `body` follows the operation's number. Bytes that cannot be read give a call that is named so.
analysis::talk::Message readRequest(std::int32_t operation, zk::JuteView body);
/// `body` follows the reply's header. Of a long listing, only the number of names is kept.
zk::Reply readAnswer(const zk::Request& request, int status, zk::JuteView body);

} // namespace lockscope::sandbox

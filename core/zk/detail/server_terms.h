#pragma once

#include "lockscope/zk/protocol.h"

/// Converts between the server's terms and ours, for both back ends.
namespace lockscope::zk {

Code toCode(int status);

/// The error for a status with which the server ends a session because of its credentials. Otherwise nothing.
std::optional<Error> refusalBy(int status);

/// The identities that may read, as text.
std::string readersIn(const std::vector<Acl>& acl);

// We apply the chroot ourselves, because the C client cannot tell that it is missing.
std::string toServerPath(const std::string& chroot, const std::string& path);
std::string fromServerPath(const std::string& chroot, std::string_view path);

} // namespace lockscope::zk

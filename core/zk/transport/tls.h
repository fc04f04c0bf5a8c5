#pragma once

#include "lockscope/zk/transport/stream.h"

/// All of these throw Error if the library was built without OpenSSL.
namespace lockscope::zk {

/// Reads the files that the options name, and keeps the result for later connections. Throws Error, with
/// `Cause::NotPermitted` if a password is missing or wrong, and with `Cause::BadCredentialFile` for any other
/// fault.
void loadTlsFiles(const TlsOptions& options);

/// Makes the handshake, and verifies the server's chain and name. Throws Error.
std::unique_ptr<Stream> startTls(std::unique_ptr<Stream> below, const std::string& host, const TlsOptions& options,
                                 Waiter& waiter);

} // namespace lockscope::zk

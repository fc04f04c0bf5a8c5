#pragma once

#include "lockscope/zk/error.h"
#include "lockscope/zk/security.h"

namespace lockscope::zk {

/// The client's side of one SASL login. Its calls may wait for a Kerberos server, and throw Error.
class SaslClient {
public:
    virtual ~SaslClient() = default;

    /// The first token to send.
    virtual std::string start() = 0;
    /// The answer to the server's token. Nothing if there is no more to send.
    virtual std::optional<std::string> answer(const std::string& challenge) = 0;
};

/// Both throw Error if the library was built without SASL.
void requireSasl();
std::shared_ptr<SaslClient> makeSaslClient(const SaslOptions& options, const std::string& serverHost);

} // namespace lockscope::zk

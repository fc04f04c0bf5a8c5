#include "lockscope/zk/transport/sasl.h"

namespace lockscope::zk {

void requireSasl()
{
    throw Error(Cause::BadArgument,
                "This build of Lockscope has no SASL. Install libsasl2-dev and libkrb5-dev, and build it again.");
}

std::shared_ptr<SaslClient> makeSaslClient(const SaslOptions&, const std::string&)
{
    requireSasl();
    return nullptr;
}

} // namespace lockscope::zk

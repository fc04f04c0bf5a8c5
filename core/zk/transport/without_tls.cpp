#include "lockscope/zk/transport/tls.h"

namespace lockscope::zk {

void loadTlsFiles(const TlsOptions&)
{
    throw Error(Cause::BadArgument, "This build of Lockscope has no TLS. Install libssl-dev, and build it again.");
}

std::unique_ptr<Stream> startTls(std::unique_ptr<Stream> below, const std::string&, const TlsOptions& options,
                                 Waiter&)
{
    loadTlsFiles(options);
    return below;
}

} // namespace lockscope::zk

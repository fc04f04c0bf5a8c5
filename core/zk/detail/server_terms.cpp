#include "lockscope/zk/detail/server_terms.h"

#include <fmt/format.h>
#include <zookeeper/zookeeper.h>

namespace lockscope::zk {
namespace {

// The server knows this error, and the C client's header does not.
constexpr int requestTimedOut = -122;

} // namespace

Code toCode(int status)
{
    switch (status) {
    case ZOK: return Code::Ok;
    case ZNONODE:
    case ZNOWATCHER: return Code::NoNode;
    case ZNODEEXISTS: return Code::NodeExists;
    case ZNOTEMPTY: return Code::NotEmpty;
    case ZBADVERSION: return Code::BadVersion;
    case ZNOCHILDRENFOREPHEMERALS: return Code::NoChildrenForEphemerals;
    case ZNOAUTH:
    case ZINVALIDACL: return Code::NoAuth;
    case ZBADARGUMENTS: return Code::BadArguments;
    case ZCONNECTIONLOSS:
    case ZOPERATIONTIMEOUT:
    case ZMARSHALLINGERROR:
    case ZRUNTIMEINCONSISTENCY:
    case ZTHROTTLEDOP:
    case requestTimedOut:
    case ZSESSIONMOVED: return Code::ConnectionLoss;
    case ZSESSIONEXPIRED:
    case ZINVALIDSTATE:
    case ZAUTHFAILED:
    case ZSESSIONCLOSEDREQUIRESASLAUTH:
    case ZCLOSING: return Code::SessionExpired;
    default: return Code::Failed;
    }
}

std::optional<Error> refusalBy(int status)
{
    if (status == ZSESSIONCLOSEDREQUIRESASLAUTH)
        return Error(Cause::NotPermitted,
                     "The server demands authentication, and closed the session (error -124). It wants SASL or "
                     "another login that was not given.");
    if (status == ZAUTHFAILED)
        return Error(Cause::NotPermitted,
                     "The server refused the authentication: it does not accept the digest scheme (error -115).");
    return {};
}

std::string readersIn(const std::vector<Acl>& acl)
{
    std::vector<std::string> readers;
    for (const auto& entry : acl) {
        // After its colon, a digest id has the hash of the password.
        const auto name = entry.scheme == "digest" ? entry.id.substr(0, entry.id.find(':')) : entry.id;
        if ((entry.permissions & Acl::Read) != 0)
            readers.push_back(entry.scheme + ':' + name);
    }
    return fmt::format("{}", fmt::join(readers, ", "));
}

std::string toServerPath(const std::string& chroot, const std::string& path)
{
    return path == "/" && !chroot.empty() ? chroot : chroot + path;
}

std::string fromServerPath(const std::string& chroot, std::string_view path)
{
    return path.size() > chroot.size() ? std::string(path.substr(chroot.size())) : "/";
}

} // namespace lockscope::zk

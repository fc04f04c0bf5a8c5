#pragma once

#include "support/peer.h"
#include "support/testing.h"

#include <QJsonObject>

namespace lockscope::testing {

/// A real secured server from secured/servers_peer.py, which lasts as long as this does.
class SecuredServer {
public:
    explicit SecuredServer(const QString& kind);

    /// A field of the server, such as "pki.client.jks".
    [[nodiscard]] QString operator[](const QString& path) const;
    [[nodiscard]] std::string address() const { return (*this)["address"].toStdString(); }

private:
    std::unique_ptr<Peer> m_peer;
    QJsonObject m_fields;
};

/// Makes a sandbox's ports speak TLS as well as plain TCP, with these certificates.
sandbox::SandboxOptions withTls(sandbox::SandboxOptions options, const SecuredServer& certificates);
/// The jars that ZooKeeper needs for TLS, as Debian names them.
QStringList nettyJars();
/// The test certificates name "localhost" and no address.
std::string byName(const std::string& connectString);

} // namespace lockscope::testing

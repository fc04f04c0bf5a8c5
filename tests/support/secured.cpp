#include "support/secured.h"

#include <QJsonDocument>

namespace lockscope::testing {

SecuredServer::SecuredServer(const QString& kind)
    : m_peer(std::make_unique<Peer>("/usr/bin/python3", QStringList{"-B", testFile("secured/servers_peer.py")}))
{
    m_peer->send(kind);
    m_fields = QJsonDocument::fromJson(m_peer->expect(kind).toUtf8()).object();
}

QString SecuredServer::operator[](const QString& path) const
{
    QJsonValue value = m_fields;
    for (const auto& name : path.split('.'))
        value = value.toObject().value(name);
    return value.toString();
}

QStringList nettyJars()
{
    return {"netty-buffer",
            "netty-codec",
            "netty-common",
            "netty-handler",
            "netty-resolver",
            "netty-transport",
            "netty-transport-native-epoll",
            "netty-transport-native-unix-common"};
}

sandbox::SandboxOptions withTls(sandbox::SandboxOptions options, const SecuredServer& certificates)
{
    for (const auto& name : nettyJars())
        options.moreJars << QString("/usr/share/java/%1.jar").arg(name);
    options.settings << "serverCnxnFactory=org.apache.zookeeper.server.NettyServerCnxnFactory"
                     << "client.portUnification=true"
                     << "ssl.clientAuth=none"
                     << "ssl.keyStore.location=" + certificates["pki.server.pkcs12"]
                     << "ssl.keyStore.password=" + certificates["pki.password"]
                     << "ssl.trustStore.location=" + certificates["pki.ca_pem"];
    return options;
}

std::string byName(const std::string& connectString)
{
    return text(connectString).replace("127.0.0.1", "localhost").toStdString();
}

} // namespace lockscope::testing

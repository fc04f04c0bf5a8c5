#include "lockscope/admin/security.h"

#include "lockscope/admin/java_files.h"
#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/transport/ssh.h"
#include "lockscope/zk/transport/tls.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace lockscope::admin {
namespace {

using Mechanism = zk::SaslOptions::Mechanism;

/// A profile or a dialog has no shell that would expand "~".
QString expanded(const QString& typed)
{
    const auto file = typed.trimmed();
    return file.startsWith("~/") ? QDir::homePath() + file.sliced(1) : file;
}

QString textOf(const QString& typed, QStringConverter::Encoding encoding = QStringConverter::Utf8)
{
    constexpr qint64 maxFileBytes = 1 << 20;
    QFile file(expanded(typed));
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(typed, file.errorString());
    const auto bytes = file.read(maxFileBytes + 1);
    if (bytes.size() > maxFileBytes)
        throw FileError(typed, Text::tr("it is larger than 1 MiB."));
    QTextStream stream(bytes);
    stream.setEncoding(encoding);
    return stream.readAll();
}

/// The properties file of a Java client. If the settings name none, it has no keys.
class ClientConfig {
public:
    explicit ClientConfig(const Security& security) : m_file(security.clientConfig.trimmed())
    {
        if (m_file.isEmpty())
            return;
        m_properties = parseProperties(textOf(m_file, QStringConverter::Latin1));
        static const QRegularExpression clientKey(R"(^zookeeper\.(connect|client\.|ssl\.|sasl\.|server\.))");
        static const QRegularExpression serverKey(R"(^(datadir|ticktime|(secure)?clientport|server\.\d+)$)");
        if (const auto keys = m_properties.keys();
            !keys.filter(serverKey).isEmpty() && keys.filter(clientKey).isEmpty())
            throw FileError(m_file, Text::tr("this is a server's zoo.cfg, and a client's properties are needed. "
                                             "Name the servers and the TLS files instead."));
    }

    /// Throws FileError if the value is one of Kafka's references.
    [[nodiscard]] QString value(const QString& key, const QString& fallback = {}) const
    {
        if (isReference(key))
            throw FileError(m_file, referenceMessage(key));
        return m_properties.value(key, fallback);
    }

    [[nodiscard]] bool says(const QString& key, const char* expected) const
    {
        return m_properties.contains(key) && value(key).compare(expected, Qt::CaseInsensitive) == 0;
    }

    /// Nothing if the file does not have it. The user's own secret takes the place of a reference.
    [[nodiscard]] std::optional<std::string> passwordOf(const QString& store, const Secrets& secrets) const
    {
        if (const auto file = value(store + ".passwordpath"); !file.isEmpty())
            return textOf(file).trimmed().toStdString();
        const QString key = store + ".password";
        if (isReference(key) && !secrets.storePassword)
            throw MissingSecret(&Secrets::storePassword, FileError(m_file, referenceMessage(key)).what());
        if (isReference(key) || !m_properties.contains(key))
            return {};
        return value(key).toStdString();
    }

private:
    [[nodiscard]] bool isReference(const QString& key) const
    {
        static const QRegularExpression reference(R"(\$\{[\w.-]+:[^}]*\})");
        return m_properties.value(key).contains(reference);
    }

    static QString referenceMessage(const QString& key)
    {
        return Text::tr("%1 is a reference such as ${file:…}, which only Kafka can resolve.").arg(key);
    }

    QString m_file;
    QMap<QString, QString> m_properties;
};

std::optional<zk::TlsOptions> tlsOf(const Security& security, const ClientConfig& config, const Secrets& secrets)
{
    const auto ca = expanded(security.tlsCa);
    const auto certificate = expanded(security.tlsCert);
    const auto key = expanded(security.tlsKey);
    if (!security.tls && !security.skipsHostCheck && ca.isEmpty() && certificate.isEmpty() && key.isEmpty() &&
        !config.says("zookeeper.client.secure", "true") && !config.says("zookeeper.ssl.client.enable", "true"))
        return {};
    const QString trustStore = "zookeeper.ssl.truststore";
    const QString keyStore = "zookeeper.ssl.keystore";
    const auto given = secrets.storePassword.value_or("");
    zk::TlsOptions tls{
        .trustStore = (ca.isEmpty() ? config.value(trustStore + ".location") : ca).toStdString(),
        .certificate = (certificate.isEmpty() ? config.value(keyStore + ".location") : certificate).toStdString(),
        .key = key.toStdString(),
        .password = certificate.isEmpty() ? config.passwordOf(keyStore, secrets).value_or(given) : given,
        .trustStorePassword = ca.isEmpty() ? config.passwordOf(trustStore, secrets) : std::nullopt,
        // Kafka turns the check off with an empty algorithm.
        .verifyHostName = !security.skipsHostCheck &&
                          !config.says("zookeeper.ssl.hostnameverification", "false") &&
                          !config.says("zookeeper.ssl.endpoint.identification.algorithm", "")};
    if (!tls.trustStorePassword && tls.password != given)
        tls.trustStorePassword = given;
    try {
        zk::loadTlsFiles(tls);
    } catch (const Error& error) {
        if (error.cause() == Cause::NotPermitted && !secrets.storePassword)
            throw MissingSecret(&Secrets::storePassword, error.what());
        throw;
    }
    return tls;
}

std::string passwordOf(const std::string& user, const Secrets& secrets)
{
    if (!secrets.password)
        throw MissingSecret(&Secrets::password,
                            Text::tr("The password of %1 is needed.").arg(fromUtf8(user)).toStdString());
    return *secrets.password;
}

/// The login that the settings themselves ask for, without the JAAS file.
std::optional<zk::SaslOptions> saslOf(const Security& security, const std::string& user, const Secrets& secrets)
{
    const auto mechanism = security.sasl.trimmed().toLower();
    const auto keytab = expanded(security.keytab);
    const bool impliesKerberos = !keytab.isEmpty() || (!security.saslService.isEmpty() && security.jaas.isEmpty());
    if (mechanism == "kerberos" || (mechanism.isEmpty() && impliesKerberos))
        return zk::SaslOptions{.mechanism = Mechanism::Kerberos, .user = user, .keytab = keytab.toStdString()};
    if (mechanism.isEmpty())
        return {};
    if (mechanism != "digest")
        refuse(Text::tr("SASL is either digest or kerberos."));
    if (user.empty() || !keytab.isEmpty())
        refuse(Text::tr("SASL digest needs a user, and takes no keytab."));
    return zk::SaslOptions{.user = user, .password = passwordOf(user, secrets)};
}

zk::SaslOptions loginIn(const QString& jaasFile, const ClientConfig& config)
{
    try {
        return parseJaas(textOf(jaasFile), config.value("zookeeper.sasl.clientconfig", "Client"));
    } catch (const Error& error) {
        throw FileError(jaasFile, error.what());
    }
}

/// Sets the servers' principal, which is "SERVICE" or "SERVICE/HOST[@REALM]". Kerberos finds the realm from the
/// host.
void setServerPrincipal(zk::SaslOptions& login, const Security& security, const ClientConfig& config)
{
    auto principal = security.saslService.trimmed();
    for (const auto* key : {"zookeeper.server.principal", "zookeeper.sasl.client.username"})
        if (principal.isEmpty())
            principal = config.value(key);
    if (principal.isEmpty())
        return;
    const auto name = principal.section('@', 0, 0);
    login.service = name.section('/', 0, 0).toStdString();
    // Hadoop's settings write _HOST for each server's own name.
    if (const auto host = name.section('/', 1); host != "_HOST")
        login.serviceHost = host.toStdString();
}

} // namespace

std::vector<SecuritySetting> securitySettings()
{
    using S = Security;
    return {
        {"tls", "tls", Text::tr("Use TLS"), Text::tr("TLS, trusting the system's authorities"), nullptr, nullptr,
         &S::tls},
        {"tls-ca", "tlsCa", Text::tr("Authorities"), Text::tr("Trust only these: PEM, PKCS#12 or JKS"), "FILE",
         &S::tlsCa},
        {"tls-cert", "tlsCert", Text::tr("Certificate"), Text::tr("The client's identity: PEM, PKCS#12 or JKS"),
         "FILE", &S::tlsCert},
        {"tls-key", "tlsKey", Text::tr("Key"), Text::tr("Its key, if that is in another file"), "FILE",
         &S::tlsKey},
        {"tls-skip-host-check", "tlsSkipHostCheck", Text::tr("Do not check the host's name"),
         Text::tr("Accept a trusted certificate that is for another host"), nullptr, nullptr, &S::skipsHostCheck},
        {"sasl", "sasl", Text::tr("SASL"), Text::tr("digest or kerberos"), "NAME", &S::sasl},
        {"keytab", "keytab", Text::tr("Keytab"), Text::tr("For Kerberos; else the ticket cache is used"), "FILE",
         &S::keytab},
        {"sasl-service", "saslService", Text::tr("Kerberos service"),
         Text::tr("The first part of the servers' principal; default zookeeper"), "NAME", &S::saslService},
        {"jaas", "jaas", Text::tr("JAAS file"), Text::tr("Take the SASL login from its Client section"), "FILE",
         &S::jaas},
        {"client-config", "clientConfig", Text::tr("Client properties"),
         Text::tr("Take servers and TLS from ZooKeeper's or Kafka's properties"), "FILE", &S::clientConfig},
        {"ssh", "ssh", Text::tr("SSH host"), Text::tr("Reach every server through [USER@]HOST"), "HOST", &S::ssh},
        {"ssh-config", "sshConfig", Text::tr("SSH configuration"), Text::tr("Instead of ~/.ssh/config"), "FILE",
         &S::sshConfig},
    };
}

void SecuritySetting::takeFromFlag(Security& security, const QString& value) const
{
    if (value.trimmed().isEmpty())
        refuse(Text::tr("--%1 needs a value, but it is empty.").arg(flag));
    security.*text = value;
}

Secrets Secrets::fromEnvironment()
{
    const auto variable = [](const char* name) {
        return qEnvironmentVariableIsSet(name) ? std::optional(qgetenv(name).toStdString()) : std::nullopt;
    };
    return {variable(passwordVariable), variable(storePasswordVariable)};
}

std::string serversIn(const Security& security)
{
    return ClientConfig(security).value("zookeeper.connect").toStdString();
}

zk::SessionOptions sessionFor(const std::string& servers, const std::string& user, const Security& security,
                              const Secrets& secrets)
{
    const ClientConfig config(security);
    const auto named = servers.empty() ? serversIn(security) : servers;
    if (named.empty() && !security.clientConfig.isEmpty())
        refuse(Text::tr("%1 has no zookeeper.connect, so name the servers.").arg(security.clientConfig));
    zk::SessionOptions session{.servers = zk::ConnectString::parse(named).text()};
    session.sasl = saslOf(security, user, secrets);
    if (!session.sasl && !user.empty())
        session.digest = user + ':' + passwordOf(user, secrets);
    if (!session.sasl && !security.jaas.trimmed().isEmpty())
        session.sasl = loginIn(security.jaas, config);
    if (session.sasl && session.sasl->mechanism == Mechanism::Kerberos)
        setServerPrincipal(*session.sasl, security, config);
    session.tls = tlsOf(security, config, secrets);
    if (const auto host = security.ssh.trimmed().toStdString(); !host.empty()) {
        zk::checkSshHost(host);
        session.ssh = {.host = host, .configFile = expanded(security.sshConfig).toStdString()};
    } else if (!security.sshConfig.trimmed().isEmpty()) {
        refuse(Text::tr("An SSH configuration needs an SSH host."));
    }
    return session;
}

QString describeSecurity(const zk::SessionOptions& session)
{
    QStringList parts;
    if (session.tls)
        parts << (session.tls->verifyHostName ? "TLS" : "⚠ " + Text::tr("TLS, name not checked"));
    if (session.sasl)
        parts << (session.sasl->mechanism == Mechanism::Kerberos ? "Kerberos" : "SASL");
    if (session.ssh)
        parts << "SSH";
    return parts.join(", ");
}

} // namespace lockscope::admin

#include "lockscope/admin/security.h"

#include "lockscope/admin/java_files.h"
#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/connect_string.h"
#include "lockscope/zk/transport/ssh.h"
#include "lockscope/zk/transport/tls.h"

#include <QDir>
#include <QTextStream>

namespace lockscope::admin {
namespace {

using Properties = QMap<QString, QString>;
using Mechanism = zk::SaslOptions::Mechanism;

/// A profile or a dialog has no shell that would expand "~".
QString expanded(const QString& typed)
{
    const auto file = typed.trimmed();
    return file.startsWith("~/") ? QDir::homePath() + file.sliced(1) : file;
}

QString textOf(const QString& typed)
{
    constexpr qint64 maxFileBytes = 1 << 20;
    QFile file(expanded(typed));
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(typed, file.errorString());
    const auto bytes = file.read(maxFileBytes + 1);
    if (bytes.size() > maxFileBytes)
        throw FileError(typed, Text::tr("it is larger than 1 MiB."));
    return QTextStream(bytes).readAll();
}

Properties clientConfigOf(const Security& security)
{
    return security.clientConfig.trimmed().isEmpty() ? Properties()
                                                     : parseProperties(textOf(security.clientConfig));
}

bool says(const Properties& config, const char* key, const char* value)
{
    return config.contains(key) && config[key].compare(value, Qt::CaseInsensitive) == 0;
}

std::optional<std::string> passwordIn(const Properties& config, const QString& store)
{
    if (const auto file = config.value(store + ".passwordpath"); !file.isEmpty())
        return textOf(file).trimmed().toStdString();
    return config.contains(store + ".password") ? std::optional(config[store + ".password"].toStdString())
                                                : std::nullopt;
}

std::optional<zk::TlsOptions> tlsOf(const Security& security, const Secrets& secrets)
{
    const auto config = clientConfigOf(security);
    const auto ca = expanded(security.tlsCa);
    const auto certificate = expanded(security.tlsCert);
    const auto key = expanded(security.tlsKey);
    if (!security.tls && !security.skipsHostCheck && ca.isEmpty() && certificate.isEmpty() && key.isEmpty() &&
        !says(config, "zookeeper.client.secure", "true") && !says(config, "zookeeper.ssl.client.enable", "true"))
        return {};
    const QString trustStore = "zookeeper.ssl.truststore";
    const QString keyStore = "zookeeper.ssl.keystore";
    const auto given = secrets.storePassword.value_or("");
    zk::TlsOptions tls{
        .trustStore = (ca.isEmpty() ? config.value(trustStore + ".location") : ca).toStdString(),
        .certificate = (certificate.isEmpty() ? config.value(keyStore + ".location") : certificate).toStdString(),
        .key = key.toStdString(),
        .password = certificate.isEmpty() ? passwordIn(config, keyStore).value_or(given) : given,
        .trustStorePassword = ca.isEmpty() ? passwordIn(config, trustStore) : std::nullopt,
        // Kafka turns the check off with an empty algorithm.
        .verifyHostName = !security.skipsHostCheck &&
                          !says(config, "zookeeper.ssl.hostnameverification", "false") &&
                          !says(config, "zookeeper.ssl.endpoint.identification.algorithm", "")};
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

[[noreturn]] void refuse(const QString& message)
{
    throw Error(Cause::BadArgument, message.toStdString());
}

/// The login that the settings themselves ask for, without the JAAS file.
std::optional<zk::SaslOptions> saslOf(const Security& security, const std::string& user, const Secrets& secrets)
{
    const auto mechanism = security.sasl.trimmed().toLower();
    const auto keytab = expanded(security.keytab);
    if (mechanism == "kerberos" || (mechanism.isEmpty() && !keytab.isEmpty()))
        return zk::SaslOptions{.mechanism = Mechanism::Kerberos, .user = user, .keytab = keytab.toStdString()};
    if (mechanism.isEmpty())
        return {};
    if (mechanism != "digest")
        refuse(Text::tr("SASL is either digest or kerberos."));
    if (user.empty() || !keytab.isEmpty())
        refuse(Text::tr("SASL digest needs a user, and takes no keytab."));
    return zk::SaslOptions{.user = user, .password = passwordOf(user, secrets)};
}

zk::SaslOptions loginIn(const QString& jaasFile)
{
    try {
        return parseJaas(textOf(jaasFile));
    } catch (const Error& error) {
        throw FileError(jaasFile, error.what());
    }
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
    return clientConfigOf(security).value("zookeeper.connect").toStdString();
}

zk::SessionOptions sessionFor(const std::string& servers, const std::string& user, const Security& security,
                              const Secrets& secrets)
{
    zk::SessionOptions session{
        .servers = zk::ConnectString::parse(servers.empty() ? serversIn(security) : servers).text()};
    session.sasl = saslOf(security, user, secrets);
    if (!session.sasl && !user.empty())
        session.digest = user + ':' + passwordOf(user, secrets);
    if (!session.sasl && !security.jaas.trimmed().isEmpty())
        session.sasl = loginIn(security.jaas);
    session.tls = tlsOf(security, secrets);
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

#include "lockscope/admin/audit_log.h"
#include "lockscope/admin/connection_check.h"
#include "lockscope/admin/profiles.h"
#include "lockscope/history/replay.h"
#include "support/program.h"
#include "support/secured.h"
#include "support/status.h"

#include <QDir>

#include <csignal>

using namespace lockscope;
using namespace lockscope::testing;
using Variables = QHash<QString, QString>;

/// lockctl against each kind of real secured server, and each refusal.
class LoginsTest : public QObject {
    Q_OBJECT

    /// Takes a lock with `run`, sees it with `status`, and frees it with `release`.
    static void usesALock(const QStringList& flags, const Variables& variables = {})
    {
        const auto path = text(freshPath());
        Lockctl run(QStringList{"run", path, "--connect-timeout", "30s", "-c", "echo $LOCKSCOPE_NODE; read -r _"} +
                        flags,
                    {}, variables);
        const auto node = run.line();
        if (!node.startsWith(path.toUtf8()))
            QFAIL(run.errors());
        Lockctl status(QStringList{"status", path, "--json"} + flags, {}, variables);
        // The address comes from a four-letter word, which takes the same route.
        QVERIFY2(status.output().contains(node) && status.output().contains("\"address\":\"127.0.0.1:"),
                 status.output() + status.errors());
        QCOMPARE(Lockctl(QStringList{"release", node, "--yes"} + flags, {}, variables).code(), 0);
        QCOMPARE(run.code(), 75);
    }

    static void isRefused(const QStringList& flags, int code, const char* cause, const Variables& variables = {})
    {
        Lockctl status(QStringList{"status", "/"} + flags, {}, variables);
        QVERIFY2(status.code() == code && status.errors().contains(cause), cause + (": " + status.errors()));
    }

    static QStringList at(const SecuredServer& server, const QStringList& flags = {})
    {
        return QStringList{"--server", server["address"]} + flags;
    }

    static int processesWith(const QString& word)
    {
        return static_cast<int>(std::ranges::count_if(QDir("/proc").entryList({"[0-9]*"}), [&](const QString& id) {
            const auto words = contentOf("/proc/" + id + "/cmdline");
            return words.contains("ControlPersist=no") && words.contains(word.toUtf8());
        }));
    }

private Q_SLOTS:
    void tls()
    {
        const SecuredServer server("tls");
        const Variables storePassword{{"LOCKSCOPE_STORE_PASSWORD", server["pki.password"]}};
        for (const auto* store : {"pki.ca_pem", "pki.trust_pkcs12", "pki.trust_jks"})
            usesALock(at(server, {"--tls-ca", server[store]}), storePassword);
        usesALock(at(server, {"--tls"}), {{"SSL_CERT_FILE", server["pki.ca_pem"]}});
        const QStringList trusted{"--tls-ca", server["pki.ca_pem"]};
        for (const auto& command : {QStringList{"find"},
                                    {"watch", "--duration", "0.1"},
                                    {"top", "--interval", "0.1"},
                                    {"simulate", "--clients", "5", "--rounds", "2", "--hold", "0"}})
            QCOMPARE(Lockctl(command + at(server, trusted)).code(), 0);

        const QStringList byAddress{"--server", server["address"].replace("localhost", "127.0.0.1")};
        isRefused(byAddress + trusted, 69, "wrong host");
        usesALock(byAddress + trusted << "--tls-skip-host-check");
        isRefused(at(server, {"--tls"}), 69, "unknown authority");
        isRefused(at(server, {"--tls-skip-host-check"}), 69, "unknown authority");
        // A given authority replaces the system's.
        isRefused(at(server, {"--tls-ca", server["pki.client.cert_pem"]}), 69, "unknown authority",
                  {{"SSL_CERT_FILE", server["pki.ca_pem"]}});
        isRefused(at(server, {"--connect-timeout", "3s"}), 69, "this port may want TLS");
        isRefused(at(server, {"--tls-ca", server["pki.trust_pkcs12"]}), 77, "LOCKSCOPE_STORE_PASSWORD");
        isRefused(at(server, {"--tls-ca", server["pki.trust_jks"]}), 77, "password is wrong",
                  {{"LOCKSCOPE_STORE_PASSWORD", "guess"}});
        isRefused(at(server, {"--tls-ca", "/no/such.pem"}), 65, "No such file");
        // A shell variable that is not set must not turn the protection off.
        for (const auto* flag : {"--tls-ca", "--ssh", "--jaas", "--keytab"})
            isRefused(at(server, {flag, ""}), 64, "is empty");
        isRefused({"--server", text(byName(lockscope::testing::server()->connectString())), "--tls",
                   "--connect-timeout", "2s"},
                  69, "TLS handshake");
    }

    void aHolderOnTheOtherPortIsNotCalledDisconnected()
    {
        const SecuredServer certificates("certificates");
        const auto securePort = portOf(listenOnLoopback());
        auto options = withTls(quickSandbox(), certificates);
        options.settings << QString("secureClientPort=%1").arg(securePort) << "secureClientPortAddress=127.0.0.1";
        const sandbox::Sandbox ensemble(options);
        zk::BlockingSession holder({.servers = "localhost:" + std::to_string(securePort),
                                    .sessionTimeout = 40s,
                                    .tls = zk::TlsOptions{certificates["pki.ca_pem"].toStdString()}});
        create("/jobs/lock", {}, zk::CreateMode::Ephemeral, holder);
        const Status status({"/jobs"}, ensemble.connectString());
        QCOMPARE(status.contender("/jobs/lock")["state"], "holding");
        QCOMPARE(status.findings(), QStringList());
    }

    void expiredCertificate()
    {
        const SecuredServer server("expired");
        isRefused(at(server, {"--tls-ca", server["pki.ca_pem"], "--connect-timeout", "30s"}), 69,
                  "expired certificate");
    }

    void mutualTls()
    {
        const SecuredServer server("mutual");
        const auto trusted = at(server, {"--tls-ca", server["pki.ca_pem"]});
        usesALock(trusted + QStringList{"--tls-cert", server["pki.client.cert_pem"], "--tls-key",
                                        server["pki.client.key_pem"]});
        for (const auto* store : {"pki.client.pkcs12", "pki.client.jks"})
            usesALock(trusted + QStringList{"--tls-cert", server[store]},
                      {{"LOCKSCOPE_STORE_PASSWORD", server["pki.password"]}});
        const auto kafka = QString("broker.id=1\nzookeeper.connect=%1\nzookeeper.ssl.client.enable=true\n"
                                   "zookeeper.ssl.keystore.location=%2\nzookeeper.ssl.keystore.password=%4\n"
                                   "zookeeper.ssl.truststore.location=%3\nzookeeper.ssl.truststore.password=%4\n")
                               .arg(server["address"], server["pki.client.jks"], server["pki.trust_pkcs12"],
                                    server["pki.password"]);
        usesALock({"--client-config", scratchFile("server.properties", kafka.toUtf8())});
        isRefused(trusted, 77, "certificate is required");
        // The key has no use for the password, and the trust store has another one.
        usesALock(at(server, {"--tls-ca", server["pki.trust_jks"], "--tls-cert", server["pki.client.cert_pem"],
                              "--tls-key", server["pki.client.key_pem"]}),
                  {{"LOCKSCOPE_STORE_PASSWORD", "another"}});
        const SecuredServer stranger("certificates");
        isRefused(trusted + QStringList{"--tls-cert", stranger["pki.client.cert_pem"], "--tls-key",
                                        stranger["pki.client.key_pem"]},
                  77, "refused the client certificate");
        isRefused(trusted + QStringList{"--tls-cert", server["pki.client.cert_pem"], "--tls-key",
                                        stranger["pki.client.key_pem"]},
                  65, "belongs to the key");
    }

    void saslDigest_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("plain") << "digest";
        QTest::newRow("over TLS") << "digest+tls";
    }
    void saslDigest()
    {
        QFETCH(QString, kind);
        const SecuredServer server(kind);
        const auto route =
            at(server, kind == "digest" ? QStringList() : QStringList{"--tls-ca", server["pki.ca_pem"]});
        const auto login = route + QStringList{"--sasl", " Digest", "--user", server["user"]};
        usesALock(login, {{"LOCKSCOPE_PASSWORD", server["password"]}});
        usesALock(route + QStringList{"--jaas", server["jaas"]});
        isRefused(login, 77, "password is wrong", {{"LOCKSCOPE_PASSWORD", "guess"}});
        isRefused(login, 77, "LOCKSCOPE_PASSWORD");
        isRefused(route, 77, "demands authentication");
        const auto recording = scratchFile("secured.lockrec");
        QCOMPARE(
            Lockctl(QStringList{"watch", "--duration", "0.1", "--record", recording, "--jaas", server["jaas"]} +
                    route)
                .code(),
            0);
        for (const auto& written :
             {history::Replay(recording).source().toUtf8(), contentOf(admin::defaultAuditFile())})
            QVERIFY(!written.isEmpty() && !written.contains(server["password"].toUtf8()));
    }

    void kerberos_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("plain") << "kerberos";
        QTest::newRow("over TLS") << "kerberos+tls";
    }
    void kerberos()
    {
        QFETCH(QString, kind);
        const SecuredServer server(kind);
        const auto tls = kind == "kerberos" ? QStringList() : QStringList{"--tls-ca", server["pki.ca_pem"]};
        Variables realm{{"KRB5_CONFIG", server["krb5_conf"]}, {"KRB5CCNAME", "FILE:" + server["ccache"]}};
        usesALock(at(server, tls + QStringList{"--sasl", "kerberos"}), realm);
        realm["KRB5CCNAME"] = "FILE:" + scratchFile("no-tickets");
        const auto keytab = tls + QStringList{"--keytab", server["keytab"], "--user", server["principal"]};
        usesALock(at(server, keytab), realm);
        usesALock(at(server, tls + QStringList{"--jaas", server["jaas"]}), realm);
        QVERIFY(!QFile::exists(scratchFile("no-tickets")));
        isRefused(at(server, tls + QStringList{"--sasl", "kerberos"}), 77, "no ticket", realm);
        isRefused(at(server, tls + QStringList{"--keytab", server["keytab"], "--user", "bob"}), 77, "no ticket",
                  realm);

        // The first ticket has expired by the time that the client has to log in again.
        realm["KRB5_CONFIG"] = scratchFile(
            "short.conf", contentOf(server["krb5_conf"])
                              .replace("[libdefaults]", "[libdefaults]\nticket_lifetime = 3s\nclockskew = 2"));
        auto target = zk::ConnectString::parse(server.address()).endpoints;
        target[0].host = "127.0.0.1";
        sandbox::Route route(std::make_shared<sandbox::FaultProxy>(), target,
                             sandbox::RouteOptions{.isOpaque = true});
        Lockctl run(QStringList{"run", "/renewed", "--session-timeout", "8s", "-c", "echo ready; read -r _"} +
                        keytab,
                    byName(route.connectString()), realm);
        QCOMPARE(run.line(), "ready");
        const auto expiry = zk::Clock::now() + 6s;
        EVENTUALLY(zk::Clock::now() > expiry);
        route.reset();
        // By then, a lease that had not logged in again would have been lost.
        const auto loss = zk::Clock::now() + 8s;
        EVENTUALLY(zk::Clock::now() > loss);
        run.write("\n");
        QVERIFY2(run.code() == 0, run.errors());
    }

    void kerberosAsJavaSetsItUp()
    {
        const auto logsIn = [](const SecuredServer& server, const QStringList& flags,
                               const QByteArray& properties = {}) {
            auto words = QStringList{"run", "/lock", "--connect-timeout", "30s", "-c", "true"} + flags;
            if (!properties.isEmpty())
                words << "--client-config" << scratchFile("client.properties", properties);
            Lockctl run(words, server.address(),
                        {{"KRB5_CONFIG", server["krb5_conf"]}, {"KRB5CCNAME", "FILE:" + server["ccache"]}});
            QVERIFY2(run.code() == 0, run.errors());
        };
        const SecuredServer server("kerberos-zk");
        const QByteArray service = "zookeeper.sasl.client.username=zk\n";
        logsIn(server, {"--sasl-service", "zk"});
        logsIn(server, {"--jaas", server["jaas"]}, service);
        logsIn(server, {"--sasl-service", "zk", "--server", server["address"].replace("localhost", "127.0.0.1")});
        const auto jaas = contentOf(server["jaas"])
                              .replace("Client {", "ZkClient {")
                              .replace("keyTab=\"", "serviceName=\"kafka\" keyTab=\"file:");
        logsIn(server, {"--jaas", scratchFile("renamed.conf", jaas)},
               service + "zookeeper.sasl.clientconfig=ZkClient\n");

        const SecuredServer shared("kerberos-shared");
        logsIn(shared, {"--jaas", shared["jaas"]}, "zookeeper.server.principal=zk/ensemble@LOCKSCOPE.TEST\n");
    }

    void ssh()
    {
        const SecuredServer server("ssh");
        const auto through = [](const QString& config) {
            return QStringList{"--ssh", "bastion", "--ssh-config", config};
        };
        // The SSH host forwards only to the real server, so the other one stands for a server that is down.
        const auto silent = listenOnLoopback();
        const auto dead = QString("127.0.0.1:%1").arg(portOf(silent));
        usesALock(QStringList{"--server", dead + ',' + server["address"]} + through(server["config"]));
        isRefused(QStringList{"--server", dead, "--connect-timeout", "2s"} + through(server["config"]), 69,
                  "SSH host cannot reach it");
        isRefused(at(server, {"--ssh=-oProxyCommand=true"}), 64, "not an SSH host");

        const auto config = contentOf(server["config"]);
        const auto unknownHost =
            QByteArray(config).replace(server["known_hosts"].toUtf8(), scratchFile("known_hosts").toUtf8());
        isRefused(at(server, through(scratchFile("unknown", unknownHost))), 69, "Host key verification failed");
        QVERIFY(!QFile::exists(scratchFile("known_hosts")));
        const auto wrongKey =
            QByteArray(config).replace(server["key"].toUtf8(), server["key"].replace("id_ed", "host_ed").toUtf8());
        isRefused(at(server, through(scratchFile("wrong", wrongKey))), 77, "Permission denied");

        // Several sessions share one login, so the user is asked once.
        const auto asker = scratchFile("asker", "#!/bin/sh\necho \"$1\" >>\"$0.log\"; echo yes\n");
        QFile::setPermissions(asker, QFile::ReadOwner | QFile::ExeOwner);
        const auto asking = scratchFile("asking", QByteArray(unknownHost).replace("BatchMode yes", ""));
        {
            const zk::SessionOptions options{.servers = server.address(),
                                             .ssh = zk::SshOptions{.host = "bastion",
                                                                   .configFile = asking.toStdString(),
                                                                   .askProgram = asker.toStdString()}};
            for (int session = 0; session < 2; ++session)
                QVERIFY(zk::BlockingSession(options).call(zk::Request::exists("/")).ok());
            QCOMPARE(contentOf(asker + ".log").count("fingerprint is"), 1);
            QVERIFY(processesWith(asking) > 0);
            auto changed = options;
            changed.ssh->configFile = scratchFile("wrong", wrongKey).toStdString();
            QVERIFY(messageOf([&] { zk::BlockingSession{changed}; }).contains("Permission denied"));
        }
        QCOMPARE(processesWith(asking), 0);

        Lockctl killed(QStringList{"run", "/killed", "-c", "echo ready; read -r _"} +
                       at(server, through(server["config"])));
        QCOMPARE(killed.line(), "ready");
        QVERIFY(processesWith(server["config"]) > 0);
        killed.signal(SIGKILL);
        EVENTUALLY(processesWith(server["config"]) == 0);
    }

    void aCheckOfTheConnectionNamesTheFailingStep()
    {
        const SecuredServer server("digest+tls");
        const auto stepsOf = [&](const QString& address, const admin::Security& security, const QString& password,
                                 const std::string& path = "/") {
            auto session =
                admin::sessionFor(address.toStdString(), "alice", security, {.password = password.toStdString()});
            session.connectTimeout = 20s;
            const auto check = admin::checkConnection(session, {path});
            return QString(check.passed.join(' ') + " ! " + check.failedStep);
        };
        const admin::Security right{.tlsCa = server["pki.ca_pem"], .sasl = "digest"};
        QCOMPARE(stepsOf(server["address"], right, server["password"]),
                 "Name Port TLS Login Permission to read ! ");
        QCOMPARE(stepsOf(server["address"], right, "guess"), "Name Port TLS ! Login");
        QCOMPARE(stepsOf(server["address"], {.tls = true, .sasl = "digest"}, "guess"), "Name Port ! TLS");
        const auto closedPort = portOf(listenOnLoopback());
        QCOMPARE(stepsOf(QString("localhost:%1").arg(closedPort), right, "guess"), "Name ! Port");

        auto options =
            admin::sessionFor(server.address(), "alice", right, {.password = server["password"].toStdString()});
        options.acl = {{zk::Acl::Read, "sasl", "bob"},
                       {zk::Acl::Read, "digest", "ops:c2VjcmV0"},
                       {zk::Acl::Admin, "sasl", "alice"}};
        QVERIFY(zk::BlockingSession(options).call(zk::Request::create("/hidden")).ok());
        QCOMPARE(stepsOf(server["address"], right, server["password"], "/hidden"),
                 "Name Port TLS Login ! Permission to read");
        const auto said = Lockctl(QStringList{"status", "/hidden"} +
                                  at(server, {"--tls-ca", right.tlsCa, "--jaas", server["jaas"]}))
                              .output();
        QVERIFY2(said.contains("may read it: sasl:bob, digest:ops") && !said.contains("c2VjcmV0"), said);
    }
};

LOCKSCOPE_SUITE(LoginsTest)
#include "logins_test.moc"

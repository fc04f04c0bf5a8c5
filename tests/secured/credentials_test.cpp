#include "lockscope/admin/java_files.h"
#include "lockscope/admin/security.h"
#include "lockscope/zk/transport/key_store.h"
#include "support/secured.h"

#include <QProcess>
#include <random>

using namespace lockscope;
using namespace lockscope::testing;
using namespace lockscope::admin;

/// The files that users already have.
class CredentialsTest : public QObject {
    Q_OBJECT

    /// Flips, removes or repeats a few bytes, and sometimes cuts the end off.
    static QByteArray damaged(QByteArray bytes, std::mt19937& random)
    {
        for (auto edits = 1 + random() % 3; edits > 0 && !bytes.isEmpty(); --edits) {
            // Most of the structure is at the start.
            const auto at = static_cast<qsizetype>(random() % (random() % 2 == 0 ? 64 : 4096)) % bytes.size();
            switch (random() % 4) {
            case 0: bytes[at] = static_cast<char>(random()); break;
            case 1: bytes.remove(at, 1); break;
            case 2: bytes.insert(at, bytes.mid(at, 1)); break;
            default: bytes.truncate(at);
            }
        }
        return bytes;
    }

    const SecuredServer m_files{"certificates"};
    const QByteArray m_jaas = "/* Kafka */ KafkaServer { a.B required username=\"no\"; };\n// Client { x };\n"
                              "Client {\n  org.apache.zookeeper.server.auth.DigestLoginModule required\n"
                              "  username = alice password=\"a;b \\\"c\\\" //d\";\n};\n";

private Q_SLOTS:
    void readsPropertiesAsJavaDoes()
    {
        const auto properties =
            parseProperties("# a=no\n! b=no\n  C.d : one\\\n    two  \r\ne\\:f=\\u00e9\\\\\ng\nh i\n");
        QCOMPARE(properties, (QMap<QString, QString>{{"c.d", "onetwo"}, {"e:f", "é\\"}, {"g", ""}, {"h", "i"}}));
    }

    void takesServersAndTlsFromEitherKindOfProperties()
    {
        const auto own =
            QString("zookeeper.client.secure = TRUE\r\nzookeeper.ssl.trustStore.location=%1\r\n"
                    "zookeeper.ssl.trustStore.passwordPath=%2\r\nzookeeper.ssl.hostnameVerification=false\r\n")
                .arg(m_files["pki.trust_pkcs12"],
                     scratchFile("password", m_files["pki.password"].toUtf8() + '\n'));
        const auto session = sessionFor(
            "zk1", {}, {.clientConfig = scratchFile("zk.properties", "\xef\xbb\xbf" + own.toUtf8())}, {});
        QCOMPARE(describeSecurity(session), "⚠ TLS, name not checked");
        QCOMPARE(text(session.tls.value().trustStore), m_files["pki.trust_pkcs12"]);
        // Kafka's own listeners have keys without "zookeeper." in front.
        const auto kafka =
            sessionFor({}, {},
                       {.clientConfig = scratchFile(
                            "kafka.properties", "zookeeper.connect=a:1,b:2/kafka\nssl.keystore.location=/x\n")},
                       {});
        QCOMPARE(kafka.servers, std::string("a:1,b:2/kafka"));
        QVERIFY(!kafka.isSecured());
    }

    void readsPropertiesAsLatin1()
    {
        const auto store = scratchFile("latin.jks");
        QFile::copy(m_files["pki.trust_jks"], store);
        const auto password = scratchFile("new-password", "contraseña");
        QCOMPARE(QProcess::execute("keytool", {"-J-Dfile.encoding=UTF-8", "-storepasswd", "-keystore", store,
                                               "-storepass", m_files["pki.password"], "-new:file", password}),
                 0);
        const QByteArray properties =
            "zookeeper.client.secure=true\nzookeeper.ssl.trustStore.location=" + store.toUtf8() +
            "\nzookeeper.ssl.trustStore.password=contrase\361a\n";
        const auto session =
            sessionFor("zk1", {}, {.clientConfig = scratchFile("latin.properties", properties)}, {});
        QCOMPARE(text(session.tls.value().trustStorePassword.value()), "contraseña");
    }

    void namesWhatItCannotUse()
    {
        const auto refusalOf = [](const QByteArray& properties, const Secrets& secrets = {}) {
            return messageOf(
                [&] { sessionFor({}, {}, {.clientConfig = scratchFile("odd.properties", properties)}, secrets); });
        };
        QVERIFY(refusalOf("tickTime=2000\ndataDir=/var/lib/zookeeper\nclientPort=2181\n")
                    .contains("a server's zoo.cfg"));
        QVERIFY(refusalOf("broker.id=1\n").contains("has no zookeeper.connect"));
        QVERIFY(refusalOf("zookeeper.connect=${env:ZK}\n").contains("zookeeper.connect is a reference"));
        const QByteArray kafka = "zookeeper.connect=zk1\nzookeeper.ssl.client.enable=true\nzookeeper.ssl."
                                 "truststore.password=${file:/secrets:trust}\nzookeeper.ssl.truststore.location=" +
                                 m_files["pki.trust_pkcs12"].toUtf8();
        QVERIFY(refusalOf(kafka).contains("truststore.password is a reference"));
        QCOMPARE(refusalOf(kafka, {.storePassword = m_files["pki.password"].toStdString()}), "");
        QVERIFY(messageOf([] {
                    parseJaas("Client { a required username=a password=\"${secret}\"; };");
                }).contains("password has a ${…} reference"));
    }

    void readsTheClientSectionOfAJaasFile()
    {
        const auto digest =
            sessionFor(
                "zk1", {},
                {.jaas = scratchFile("jaas.conf", "\xef\xbb\xbf" + QByteArray(m_jaas).replace("\n", "\r\n"))}, {})
                .sasl.value();
        QCOMPARE(digest.user + ' ' + digest.password, std::string("alice a;b \"c\" //d"));
        const auto kerberos = parseJaas("Client { com.sun.security.auth.module.Krb5LoginModule required "
                                        "useKeyTab=true keyTab=\"/k\" principal=\"a@B\"; };");
        QCOMPARE(kerberos.mechanism, zk::SaslOptions::Mechanism::Kerberos);
        QCOMPARE(kerberos.user + kerberos.keytab, std::string("a@B/k"));
        for (const auto* broken :
             {"Server { a required password=\"hunter2\"; };", "Client { a required username=a password=\"hunter2",
              "Client { a required password=hunter2; };"}) {
            const auto message =
                messageOf([&] { sessionFor("zk1", {}, {.jaas = scratchFile("broken.conf", broken)}, {}); });
            QVERIFY2(message.contains("broken.conf") && !message.contains("hunter2"), qPrintable(message));
        }
    }

    void damagedTextFilesGiveAResultOrAnError()
    {
        int refused = 0;
        std::mt19937 random(1);
        for (int round = 0; round < 5000; ++round) {
            const auto typed = QString::fromUtf8(damaged(m_jaas, random));
            QVERIFY(parseProperties(typed).size() <= typed.count('\n') + typed.count('\r') + 1);
            const auto cause = causeOf([&] { parseJaas(typed); });
            QVERIFY(!cause || cause == Cause::BadCredentialFile);
            refused += cause.has_value();
        }
        QVERIFY(refused > 0 && refused < 5000);
    }

    void damagedKeyStoresGiveAResultOrAnError()
    {
        const auto password = m_files["pki.password"].toStdString();
        for (const auto* store : {"pki.client.jks", "pki.trust_jks"}) {
            const auto whole = contentOf(m_files[store]);
            const bool hasKey = QByteArray(store).contains("client");
            QCOMPARE(zk::KeyStore::parse("a", whole.toStdString(), password, hasKey).certificates.size(),
                     hasKey ? 2U : 1U);
            std::mt19937 random(1);
            for (int round = 0; round < 2000; ++round) {
                const auto bytes = damaged(whole, random);
                // Without the password, the checksum does not keep the damage from the parser.
                const auto cause = causeOf(
                    [&] { zk::KeyStore::parse("a", bytes.toStdString(), round % 2 ? password : "", hasKey); });
                QVERIFY(!cause || cause == Cause::BadCredentialFile || cause == Cause::NotPermitted);
                QVERIFY(cause || round % 2 == 0 || bytes.startsWith(whole));
            }
        }
    }
};

LOCKSCOPE_SUITE(CredentialsTest)
#include "credentials_test.moc"

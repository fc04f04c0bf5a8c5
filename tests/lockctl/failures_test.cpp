#include "lockscope/base/save_file.h"
#include "support/status.h"

using namespace lockscope;
using namespace lockscope::testing;
using zk::CreateMode;

/// Each failure of the server, the machine or the output is named, and has its own exit code.
class FailuresTest : public QObject {
    Q_OBJECT

    /// Runs a bash script in which "$L" is lockctl. Returns all its output, and then lockctl's exit code.
    static QByteArray inShell(const QString& script)
    {
        QProcess shell;
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("bash",
                    {"-c", "L=$0; export LOCKSCOPE_SERVER=$1; " + script + "; echo \"exit ${PIPESTATUS[0]}\"",
                     program("lockctl"), text(server()->connectString())});
        shell.waitForFinished(60'000);
        return shell.readAll().trimmed();
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void aServerThatDemandsALoginIsNamedAtOnce_data()
    {
        QTest::addColumn<QStringList>("javaOptions");
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("demands authentication") << QStringList{"-Dzookeeper.sessionRequireClientSASLAuth=true",
                                                               "-Dzookeeper.authProvider.1=org.apache.zookeeper."
                                                               "server.auth.SASLAuthenticationProvider"}
                                                << QStringList();
        QTest::newRow("digest scheme") << QStringList{"-Dzookeeper.DigestAuthenticationProvider.enabled=false"}
                                       << QStringList{"--user", "ops"};
    }
    void aServerThatDemandsALoginIsNamedAtOnce()
    {
        QFETCH(QStringList, javaOptions);
        QFETCH(QStringList, flags);
        const sandbox::Sandbox strict({.defaultSettings = true, .javaOptions = javaOptions});
        for (const auto& line :
             {"status /a", "watch /a", "find", "release /a/lock --yes", "run /a -n -c true", "serve --listen 0"}) {
            const auto words = QString(line).split(' ');
            Lockctl command(words.first(1) + flags + words.sliced(1), strict.connectString(),
                            {{"LOCKSCOPE_PASSWORD", "x"}});
            QVERIFY2(command.code() == 77 && command.errors().contains(QTest::currentDataTag()),
                     line + command.errors());
        }

        // A library client keeps trying, at the pace of its retry policy.
        const auto route = routeTo(strict);
        Client client({.servers = route->connectString(),
                       .retry = {300ms, 100, 300ms},
                       .digest = flags.isEmpty() ? "" : "ops:x"});
        const auto start = zk::Clock::now();
        QCOMPARE(causeOf([&] { client.connect(); }), Cause::NotPermitted);
        EVENTUALLY(route->conditions().requests >= 8);
        QVERIFY(zk::Clock::now() - start > 300ms);
    }

    void aClosedPipeEndsTheCommandQuietly()
    {
        const auto root = freshPath();
        for (int i = 0; i < 1000; ++i)
            create(root + "/h-R-", {}, CreateMode::EphemeralSequential);
        const auto one = create(root + "-one/lock", {}, CreateMode::Ephemeral);
        QCOMPARE(inShell("$L status --json " + text(root) + " | head -c 1"), "{exit 0");
        QVERIFY(inShell("$L watch " + text(one) + " | head -1").endsWith("exit 0"));
    }

    void aFailedWriteExits65()
    {
        const auto node = text(create(freshPath() + "/lock", {}, CreateMode::Ephemeral));
        for (const auto& command :
             QStringList{"status " + node + " >/dev/full", "watch " + node + " >/dev/full",
                         "find --json >/dev/full", "explore --recipe mutex --flaw blind-retry --save /dev/full",
                         "simulate --clients 1 --rounds 1 --hold 0 --csv /dev/full"}) {
            const auto said = inShell("$L " + command);
            QVERIFY2(said.contains("No space left") && said.endsWith("exit 65"), command.toUtf8() + ": " + said);
        }
    }

    void aRecordingIsLeftAloneWhenTheServerIsDown()
    {
        const auto file = scratchFile("night.jsonl", "last night");
        const auto silent = listenOnLoopback();
        QCOMPARE(Lockctl({"watch", "--record", file, "--connect-timeout", "200ms"},
                         "127.0.0.1:" + std::to_string(portOf(silent)))
                     .code(),
                 69);
        QCOMPARE(contentOf(file), "last night");
    }

    void runningOutOfDescriptorsIsNamed()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer opens a pipe to check an object's type, and reports an error when it cannot.");
#endif
        const auto said = inShell("ulimit -n 40; $L simulate --clients 30 --rounds 1");
        QVERIFY2(said.contains("descriptors") && !said.contains("maxClientCnxns") && said.endsWith("exit 69"),
                 said);
    }

    void aLeaseSurvivesAChangeOfTheServersAddresses_data()
    {
        QTest::addColumn<QByteArray>("laterHosts");
        QTest::newRow("both names move") << QByteArray("127.0.0.3 zk-0.test\n127.0.0.1 zk-1.test\n");
        // In Kubernetes, a pod that is restarting has no address.
        QTest::newRow("one name is unknown") << QByteArray("127.0.0.1 zk-1.test\n");
    }
    void aLeaseSurvivesAChangeOfTheServersAddresses()
    {
        QFETCH(QByteArray, laterHosts);
        const auto first = routeTo();
        const auto second = routeTo();
        // The routes listen only on 127.0.0.1, so the other loopback addresses stand for servers that are down.
        const auto hosts = scratchFile("hosts", "127.0.0.1 zk-0.test\n127.0.0.2 zk-1.test\n");
        const auto servers =
            QString("zk-0.test:%1,zk-1.test:%2").arg(first->entrances()[0].port).arg(second->entrances()[0].port);
        const auto path = freshPath();
        Lockctl run({"run", text(path), "--session-timeout", "8s", "-c", "echo ready; read -r _"},
                    servers.toStdString(),
                    {{"LD_PRELOAD", "libnss_wrapper.so"},
                     {"NSS_WRAPPER_HOSTS", hosts},
                     {"NSS_WRAPPER_DISABLE_DEEPBIND", "1"},
                     {"ASAN_OPTIONS", "verify_asan_link_order=0"}});
        QCOMPARE(run.line(), "ready");
        const auto node = nodesBelow(path).at(0).path;

        saveFile(hosts, laterHosts);
        first->refuse();
        EVENTUALLY(second->conditions().requests > 10 || run.state() != QProcess::Running);
        QVERIFY(exists(node));
        run.write("\n");
        QCOMPARE(run.code(), 0);
    }
};

LOCKSCOPE_SUITE(FailuresTest)
#include "failures_test.moc"

#include "lockscope/zk/transport/dial.h"
#include "support/program.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

#include <csignal>

#include <netinet/in.h>

using namespace lockscope;
using namespace lockscope::testing;

class SandboxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStoppedNodeKeepsItsPort()
    {
        sandbox::Sandbox own(quickSandbox());
        own.kill(0);
        // With no SO_REUSEADDR, a socket can have just the ports that the system would hand out.
        const Descriptor stranger(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        const sockaddr_in address{AF_INET, htons(own.endpoint(0).port), {htonl(INADDR_LOOPBACK)}, {}};
        QVERIFY(bind(stranger.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0);
        own.restart(0);
        EVENTUALLY(own.role(0) == sandbox::Role::Standalone);
    }

    void endsWithItsProgramAndLeavesNothing_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGKILL") << SIGKILL;
    }
    void endsWithItsProgramAndLeavesNothing()
    {
        QFETCH(int, signal);
        const QTemporaryDir temporary;
        Lockctl sandbox({"sandbox"}, {}, {{"TMPDIR", temporary.path()}});
        const auto endpoint = zk::ConnectString::parse(sandbox.line().toStdString()).endpoints.front();
        QCOMPARE(endpoint.host, "127.0.0.1");
        QVERIFY(text(zk::askFourLetters(endpoint, {}, "srvr")).contains("standalone"));
        QVERIFY(!QDir(temporary.path()).isEmpty());
        sandbox.signal(signal);
        EVENTUALLY(zk::askFourLetters(endpoint, {}, "srvr").empty());
        EVENTUALLY(QDir(temporary.path()).isEmpty());
    }

    void saysWhatToInstall()
    {
        const QTemporaryDir empty;
        Lockctl noJava({"sandbox"}, {}, {{"PATH", empty.path()}});
        QCOMPARE(noJava.code(), 69);
        QVERIFY(noJava.errors().contains("apt install default-jre-headless"));
        Lockctl noServer({"sandbox"}, {}, {{"ZOOKEEPER_HOME", empty.path()}});
        QCOMPARE(noServer.code(), 69);
        QVERIFY(noServer.errors().contains("ZOOKEEPER_HOME"));
    }

    void usesAnotherInstallation()
    {
        const QTemporaryDir home;
        QDir(home.path()).mkdir("lib");
        QFile::link("/usr/share/java/zookeeper.jar", home.filePath("lib/zookeeper-3.jar"));
        Lockctl sandbox({"sandbox"}, {}, {{"ZOOKEEPER_HOME", home.path()}});
        QVERIFY(sandbox.line().startsWith("127.0.0.1:"));
    }

    void namesAPortThatIsTaken()
    {
        const auto taken = listenOnLoopback();
        QVERIFY(messageOf([&] { const sandbox::Sandbox second({.port = portOf(taken)}); }).contains("in use"));
    }

    void threeNodesElectAgain()
    {
        using sandbox::Role;
        auto options = quickSandbox();
        options.nodes = 3;
        sandbox::Sandbox ensemble(options);
        const int leader = ensemble.find(Role::Leader);
        ensemble.kill(leader);
        QCOMPARE(ensemble.role(leader), Role::Stopped);
        EVENTUALLY(ensemble.find(Role::Leader) >= 0);
        ensemble.restart(leader);
        EVENTUALLY(ensemble.role(leader) == Role::Follower);
    }
};

LOCKSCOPE_SUITE(SandboxTest)
#include "sandbox_test.moc"

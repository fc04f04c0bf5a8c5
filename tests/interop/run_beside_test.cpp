#include "support/peer.h"
#include "support/program.h"

#include <csignal>

using namespace lockscope;
using namespace lockscope::testing;

/// `lockctl run` with no --recipe, on paths that other libraries' clients use.
class RunBesideTest : public QObject {
    Q_OBJECT

    static QStringList job(const std::string& path, const QStringList& flags = {})
    {
        return QStringList{"run", text(path)} + flags + QStringList{"-c", "echo RAN; read -r _"};
    }

    static void addClientRows()
    {
        QTest::addColumn<bool>("isCurator");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QByteArray>("advice");
        QTest::newRow("kazoo's Lock") << false << "mutex" << QByteArray("--recipe kazoo");
        QTest::newRow("Curator's writer") << true << "write" << QByteArray("--recipe read-write");
        QTest::newRow("Curator's semaphore mutex")
            << true << "semaphore-mutex" << QByteArray("--recipe semaphore");
    }

    std::string m_server;
    std::unique_ptr<Peer> m_curator;
    std::unique_ptr<Peer> m_kazoo;

private Q_SLOTS:
    void initTestCase()
    {
        useDefaultSettings();
        m_server = server()->connectString();
        m_curator = Peer::curator(m_server);
        m_kazoo = Peer::kazoo(m_server);
    }

    void takesItsTurnAmongThem_data() { addClientRows(); }
    void takesItsTurnAmongThem()
    {
        QFETCH(bool, isCurator);
        QFETCH(QString, kind);
        auto& peer = isCurator ? *m_curator : *m_kazoo;
        for (const auto* mode : {"-x", "-s"}) {
            const auto path = freshPath();
            const auto acquire = QString(" acquire %1 %2").arg(kind, text(path));
            peer.send("first" + acquire);
            peer.expect("first holding");
            QCOMPARE(Lockctl(job(path, {mode, "-n"}), m_server).code(), 1);

            // A semaphore's first waiter has a node at the gate and a lease.
            const std::size_t queued = kind == "semaphore-mutex" ? 3 : 2;
            Lockctl run(job(path, {mode}), m_server);
            EVENTUALLY(nodesBelow(path).size() == queued);
            peer.send("second" + acquire);
            EVENTUALLY(nodesBelow(path).size() == queued + 1);
            peer.send("first release");
            QCOMPARE(run.line(), "RAN");
            // Another client's whole attempt gives the waiter time to enter, if it would.
            QCOMPARE(Lockctl(job(path, {"-w", "100ms"}), m_server).code(), 1);
            QVERIFY(!peer.hasSaid("second holding"));
            run.write("\n");
            QCOMPARE(run.code(), 0);
            peer.expect("second holding");
            peer.send("second release");
            peer.expect("second released");
        }
    }

    void stopsWhenOneOfThemEnters_data()
    {
        addClientRows();
        QTest::newRow("Curator's reader") << true << "read" << QByteArray("--recipe read-write");
        QTest::newRow("kazoo's Semaphore") << false << "semaphore" << QByteArray("No --recipe");
    }
    void stopsWhenOneOfThemEnters()
    {
        QFETCH(bool, isCurator);
        QFETCH(QString, kind);
        QFETCH(QByteArray, advice);
        auto& peer = isCurator ? *m_curator : *m_kazoo;
        const auto path = freshPath();
        // An idle semaphore leaves its empty folders behind.
        if (kind == "semaphore-mutex")
            create(path + "/leases");
        Lockctl run(job(path), m_server);
        QCOMPARE(run.line(), "RAN");
        peer.send(QString("intruder acquire %1 %2").arg(kind, text(path)));
        peer.expect("intruder holding");
        QCOMPARE(run.code(), 75);
        QVERIFY2(run.errors().contains(advice), run.errors());
    }

    void readsBesideKazooOnlyIfKazooHasReadersOfItsOwn()
    {
        for (const bool isKazoosOwn : {false, true}) {
            const auto path = freshPath();
            Client client(direct());
            const auto ours = Lock(client, {Recipe::Kazoo, path}).acquire(Mode::Shared);
            if (isKazoosOwn) {
                m_kazoo->send("reader acquire read " + text(path));
                m_kazoo->expect("reader holding");
            }
            QCOMPARE(Lockctl({"run", text(path), "-s", "-n", "-c", "exit 9"}, m_server).code(),
                     isKazoosOwn ? 9 : 1);
        }
    }

    void doesNotTakeTheLibrarysSemaphoreForAMutex()
    {
        const auto path = freshPath();
        Lockctl pooled(job(path, {"--leases", "3"}), m_server);
        QCOMPARE(pooled.line(), "RAN");
        QCOMPARE(Lockctl(job(path), m_server).code(), 64);
    }

    void stopsWhenASemaphoreTurnsOutToHaveMorePermits()
    {
        const auto path = freshPath();
        m_curator->send("one acquire semaphore " + text(path));
        m_curator->expect("one holding");
        Lockctl run(job(path), m_server);
        EVENTUALLY(nodesBelow(path).size() == 3);
        m_curator->send("one release");
        QCOMPARE(run.line(), "RAN");
        m_curator->send("two acquire semaphore " + text(path));
        QCOMPARE(run.code(), 75);
        QVERIFY2(run.errors().contains("--leases"), run.errors());
    }

    void doesNotRunBesideApachesLockOrAKazooSemaphore()
    {
        const auto apache = Peer::apache(m_server);
        const auto apaches = create(freshPath());
        apache->send("a lock " + text(apaches));
        apache->expect("a holding");
        const auto kazoos = freshPath();
        m_kazoo->send("k acquire semaphore " + text(kazoos));
        m_kazoo->expect("k holding");
        for (const auto* mode : {"-x", "-s"}) {
            QCOMPARE(Lockctl(job(apaches, {mode, "-n"}), m_server).code(), 1);
            QCOMPARE(Lockctl(job(kazoos, {mode, "-n"}), m_server).code(), 64);
        }

        // kazoo would count the folders of a refused semaphore as leases.
        QCOMPARE(Lockctl(job(kazoos, {"--leases", "2"}), m_server).code(), 64);
        QCOMPARE(arranger().call(zk::Request::getChildren(kazoos)).children.size(), 1U);

        // Those who wait for our node are no intruders, and neither are the library's own clients.
        const auto path = create(freshPath());
        Lockctl run(job(path), m_server);
        QCOMPARE(run.line(), "RAN");
        apache->send("b lock " + text(path));
        m_curator->send("c acquire mutex " + text(path));
        EVENTUALLY(nodesBelow(path).size() == 3);
        create(path + "/settings");
        for (const auto* recipe : {"kazoo", "read-write", "shared", "exclusive", "semaphore"})
            QVERIFY(Lockctl(job(path, {"--recipe", recipe, "-w", "50ms"}), m_server).output().isEmpty());
        QVERIFY(!apache->hasSaid("b holding") && !m_curator->hasSaid("c holding"));
        run.write("\n");
        QCOMPARE(run.code(), 0);
    }

    void aClientThatWaitsBehindAnotherIsNoIntruderYet()
    {
        const auto path = freshPath();
        Lockctl reader(job(path, {"-s"}), m_server);
        QCOMPARE(reader.line(), "RAN");
        Lockctl writer(job(path), m_server);
        EVENTUALLY(nodesBelow(path).size() == 2);
        m_curator->send("late acquire mutex " + text(path));
        EVENTUALLY(nodesBelow(path).size() == 3);
        QCOMPARE(Lockctl(job(path, {"-w", "100ms"}), m_server).code(), 1);
        QCOMPARE(reader.state(), QProcess::Running);
        writer.signal(SIGTERM);
        m_curator->expect("late holding");
        QCOMPARE(reader.code(), 75);
    }

    void quotesAStrangersPrefixForTheShell()
    {
        const auto path = freshPath();
        create(path + "/it's-", {}, zk::CreateMode::EphemeralSequential);
        Lockctl run(job(path, {"-n", "--verbose"}), m_server);
        QCOMPARE(run.code(), 1);
        QVERIFY2(run.errors().contains("--prefix 'it'\\''s-'"), run.errors());
    }

    void joinsAPlainQueueUnderItsOwnPrefix()
    {
        for (const std::string prefix : {"ex", "write-", "lock-", ""}) {
            const auto path = freshPath();
            const auto holder = create(path + '/' + prefix, {}, zk::CreateMode::EphemeralSequential);
            QCOMPARE(Lockctl(job(path, {"-s", "-n"}), m_server).code(), 1);
            Lockctl run(job(path), m_server);
            EVENTUALLY(nodesBelow(path).size() == 2);
            QCOMPARE(nodesBelow(path).at(1).path, path + '/' + prefix + "0000000002");
            arranger().call(zk::Request::remove(holder));
            QCOMPARE(run.line(), "RAN");
        }
    }
};

LOCKSCOPE_SUITE(RunBesideTest)
#include "run_beside_test.moc"

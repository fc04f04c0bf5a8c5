#include "lockscope/admin/release.h"
#include "lockscope/monitor/monitor.h"
#include "support/party.h"
#include "support/peer.h"

using namespace lockscope;
using namespace lockscope::testing;

class PeersTest : public QObject {
    Q_OBJECT

    Peer& peerFor(Recipe recipe) { return recipe == Recipe::Kazoo ? *m_kazoo : *m_curator; }

    static zk::SessionId sessionOf(Peer& peer, const QString& name)
    {
        peer.send(name + " session");
        return peer.expect(name + " session").toULongLong();
    }

    /// Starts an acquire, and waits for its node.
    static void enqueue(Peer& peer, const QString& name, const QString& kind, const std::string& path)
    {
        const auto session = sessionOf(peer, name);
        peer.send(QString("%1 acquire %2 %3").arg(name, kind, text(path)));
        EVENTUALLY(std::ranges::any_of(nodesBelow(std::string(zk::parentPath(path))),
                                       [&](const auto& node) { return node.stat.ephemeralOwner == session; }));
    }

    static void release(Peer& peer, const QString& name)
    {
        peer.send(name + " release");
        peer.expect(name + " released");
    }

    static void addSharedRecipes()
    {
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<bool>("weRead");
        QTest::newRow("mutex") << Recipe::Mutex << "mutex" << false;
        QTest::newRow("write, write") << Recipe::ReadWrite << "write" << false;
        QTest::newRow("write, read") << Recipe::ReadWrite << "write" << true;
        QTest::newRow("read, write") << Recipe::ReadWrite << "read" << false;
        QTest::newRow("semaphore-mutex") << Recipe::SemaphoreMutex << "semaphore-mutex" << false;
        QTest::newRow("semaphore") << Recipe::Semaphore << "semaphore" << false;
        QTest::newRow("kazoo Lock") << Recipe::Kazoo << "mutex" << false;
        QTest::newRow("kazoo write, read") << Recipe::Kazoo << "write" << true;
        QTest::newRow("kazoo read, write") << Recipe::Kazoo << "read" << false;
    }

    static LockSpec sharedSpec()
    {
        QFETCH(Recipe, recipe);
        return {.recipe = recipe, .path = freshPath() + "/lock", .leases = recipe == Recipe::Semaphore ? 2 : 1};
    }

    std::unique_ptr<Peer> m_curator = Peer::curator(server()->connectString());
    std::unique_ptr<Peer> m_kazoo = Peer::kazoo(server()->connectString());

private Q_SLOTS:
    void eachWaitsForTheOther_data() { addSharedRecipes(); }
    void eachWaitsForTheOther()
    {
        QFETCH(QString, theirs);
        QFETCH(bool, weRead);
        const auto spec = sharedSpec();
        auto& peer = peerFor(spec.recipe);
        Party party(spec);
        const auto otherPermit = spec.leases > 1 ? party.lock->tryAcquire() : std::nullopt;
        enqueue(peer, "p", theirs, spec.path);
        peer.expect("p holding");
        auto ours = party.enqueue({.mode = weRead ? Mode::Shared : Mode::Exclusive});
        QVERIFY(!ours.isSettled());
        release(peer, "p");
        QVERIFY(ours.lease());

        // A waiter sets a watch, and a holder of theirs does not.
        party.catchUp();
        const auto watches = serverFigure("zk_watch_count");
        enqueue(peer, "p", theirs, spec.path);
        // A semaphore's waiter takes over the watch on the leases that our own wait has left.
        const bool isSemaphore = theirs.startsWith("semaphore");
        EVENTUALLY(!isSemaphore || std::ssize(nodesBelow(spec.path + "/leases")) > spec.leases);
        EVENTUALLY(serverFigure("zk_watch_count") >= watches + !isSemaphore);
        QVERIFY(!peer.hasSaid("p holding"));
        ours.lease().reset();
        peer.expect("p holding");
        release(peer, "p");
    }

    void sharedCounterLosesNothing_data() { addSharedRecipes(); }
    void sharedCounterLosesNothing()
    {
        QFETCH(QString, theirs);
        const auto spec = sharedSpec();
        const auto counter = create(freshPath(), "0");
        auto& peer = peerFor(spec.recipe);
        Party party(spec);
        const auto otherPermit = spec.leases > 1 ? party.lock->tryAcquire() : std::nullopt;
        for (const auto* name : {"p", "q"})
            peer.send(QString("%1 count %2 %3 %4 60")
                          .arg(name, theirs == "read" ? "write" : theirs, text(spec.path), text(counter)));
        const auto value = [&] { return std::stoi(arranger().call(zk::Request::getData(counter)).data); };
        int ours = 0;
        for (; ours < 60 || !peer.hasSaid("p counted") || !peer.hasSaid("q counted"); ++ours) {
            const auto lease = party.lock->acquire();
            arranger().call(zk::Request::setData(counter, std::to_string(value() + 1)));
        }
        peer.expect("p counted");
        peer.expect("q counted");
        QCOMPARE(value(), 120 + ours);
    }

    void readersShare()
    {
        for (const auto recipe : {Recipe::ReadWrite, Recipe::Kazoo}) {
            Party party({recipe, freshPath() + "/lock"});
            const auto lease = party.lock->acquire(Mode::Shared);
            enqueue(peerFor(recipe), "p", "read", party.path);
            peerFor(recipe).expect("p holding");
            QVERIFY(Lock(party.client, {recipe, party.path}).tryAcquire(Mode::Shared));
            release(peerFor(recipe), "p");
        }
    }

    void ourDowngradeKeepsCuratorsWriterOut()
    {
        const auto watches = serverFigure("zk_watch_count");
        Party party({Recipe::ReadWrite, freshPath() + "/lock"});
        auto write = party.lock->acquire();
        enqueue(*m_curator, "p", "write", party.path);
        auto read = party.lock->acquire(Mode::Shared);
        write.release();
        party.catchUp();
        // One watch is ours, and the other shows that Curator waits for the read node.
        EVENTUALLY(serverFigure("zk_watch_count") == watches + 2);
        QVERIFY(!m_curator->hasSaid("p holding"));
        read.release();
        m_curator->expect("p holding");
        release(*m_curator, "p");
    }

    void laterKazooWriterDoesNotBlockOurReader()
    {
        Party party({Recipe::Kazoo, freshPath() + "/lock"});
        auto write = party.lock->acquire();
        auto read = party.enqueue({.mode = Mode::Shared});
        enqueue(*m_kazoo, "p", "write", party.path);
        write.release();
        QVERIFY(read.lease());
        read.lease().reset();
        m_kazoo->expect("p holding");
        release(*m_kazoo, "p");
    }

    void revocationWorksBothWays()
    {
        Party party({Recipe::Mutex, freshPath() + "/lock"});
        auto lease = party.lock->acquireWith({.onRevocation = [] {}});
        m_curator->send("p revoke " + text(lease->node()));
        EVENTUALLY(lease->revocationRequested());
        lease.reset();

        enqueue(*m_curator, "p", "revocable", party.path);
        m_curator->expect("p holding");
        const monitor::Monitor monitor({.session = direct(), .roots = {party.path}});
        EVENTUALLY(monitor.snapshot()->contenders == 1);
        const auto lock = monitor.snapshot()->locks[0];
        QVERIFY(admin::askToRelease({{direct(), true}, {lock, lock->firstHolder()}}).succeeded());
        m_curator->expect("p asked");
        release(*m_curator, "p");
    }

    void exclusiveReleasesAfterAPeerForbidsCreates()
    {
        const LockSpec spec{Recipe::Exclusive, freshPath()};
        Party holder(spec);
        auto lease = holder.lock->acquire();
        m_kazoo->send("operator forbid-creates " + text(spec.path));
        m_kazoo->expect("operator forbidden");
        lease.release();
        EVENTUALLY(!exists(lease.node()));
        QCOMPARE(causeOf([&] { static_cast<void>(holder.lock->acquire()); }), Cause::NotPermitted);
    }

    void monitorAgreesWithWhatPeersSayOfThemselves_data()
    {
        QTest::addColumn<bool>("kazoo");
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QStringList>("kinds");
        const auto four = [](const char* kind) { return QStringList(4, kind); };
        QTest::newRow("mutex") << false << "mutex" << four("mutex");
        QTest::newRow("read-write") << false << "read-write"
                                    << QStringList{"read", "read", "write", "read", "read"};
        QTest::newRow("semaphore") << false << "semaphore" << four("semaphore");
        QTest::newRow("semaphore-mutex") << false << "semaphore" << four("semaphore-mutex");
        QTest::newRow("latch") << false << "latch" << four("latch");
        QTest::newRow("kazoo Lock") << true << "kazoo" << four("mutex");
        QTest::newRow("kazoo read-write")
            << true << "kazoo" << QStringList{"read", "read", "write", "read", "read"};
        QTest::newRow("kazoo Semaphore") << true << "kazoo-semaphore" << four("semaphore");
    }
    void monitorAgreesWithWhatPeersSayOfThemselves()
    {
        QFETCH(bool, kazoo);
        QFETCH(QString, dialect);
        QFETCH(QStringList, kinds);
        auto& peer = kazoo ? *m_kazoo : *m_curator;
        const auto path = freshPath() + "/lock";
        const monitor::Monitor monitor({.session = direct(), .roots = {path}});
        std::vector<std::pair<QString, zk::SessionId>> line;
        for (const auto& kind : kinds) {
            const auto name = QString("c%1").arg(line.size());
            line.emplace_back(name, sessionOf(peer, name));
            enqueue(peer, name, kind, path);
        }
        const auto agrees = [&] {
            const auto snapshot = monitor.snapshot();
            return peer.hasSaid(line[0].first + " holding") && std::ranges::all_of(line, [&](const auto& client) {
                       const auto positions = snapshot->positionsOf(client.second);
                       const auto said = peer.hasSaid(client.first + " holding") ? analysis::State::Holding
                                                                                 : analysis::State::Waiting;
                       return !positions.empty() && positions[0].contender->state == said;
                   });
        };
        for (; !line.empty(); line.erase(line.begin())) {
            EVENTUALLY(agrees());
            QCOMPARE(text(monitor.snapshot()->lockAt(path)->dialect->id), dialect);
            peer.expect(line[0].first + " holding");
            release(peer, line[0].first);
        }
    }
};

LOCKSCOPE_SUITE(PeersTest)
#include "peers_test.moc"

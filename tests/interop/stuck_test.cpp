#include "support/peer.h"
#include "support/status.h"

using namespace lockscope;
using namespace lockscope::testing;

/// One `lockctl status` call must tell stuck from healthy, for real clients on a server with default settings.
class StuckTest : public QObject {
    Q_OBJECT

    static constexpr auto threshold = 1500ms;

    static Status statusOf(const std::string& path) { return Status({text(path), "--long-hold", "1500ms"}); }

    /// Returns the new node.
    static std::string enqueue(Peer& peer, const QString& name, const QString& kind, const std::string& path)
    {
        const auto before = nodesBelow(path).size();
        peer.send(QString("%1 acquire %2 %3").arg(name, kind, text(path)));
        eventually([&] { return nodesBelow(path).size() > before; });
        return nodesBelow(path).at(before).path;
    }

    Peer& rowPeer()
    {
        QFETCH(bool, kazoo);
        return kazoo ? *m_kazoo : *m_curator;
    }

    static QString freshName()
    {
        static int last = 0;
        return QString("c%1").arg(++last);
    }

    std::unique_ptr<Peer> m_curator;
    std::unique_ptr<Peer> m_kazoo;

private Q_SLOTS:
    void initTestCase()
    {
        useDefaultSettings();
        m_curator = Peer::curator(server()->connectString());
        m_kazoo = Peer::kazoo(server()->connectString());
    }

    void aStuckLockIsAFindingWhateverItsHistory_data()
    {
        QTest::addColumn<bool>("kazoo");
        QTest::addColumn<QString>("history");
        for (const bool kazoo : {false, true})
            for (const auto* history : {"alone", "waiters", "hand-over", "gave up", "retrying"})
                QTest::addRow("%s, %s", kazoo ? "kazoo" : "Curator", history) << kazoo << history;
    }
    void aStuckLockIsAFindingWhateverItsHistory()
    {
        QFETCH(QString, history);
        auto& peer = rowPeer();
        const auto path = freshPath();
        const auto first = freshName();
        const auto other = freshName();
        auto holder = enqueue(peer, first, "mutex", path);
        if (history == "waiters" || history == "hand-over") {
            const auto next = enqueue(peer, other, "mutex", path);
            enqueue(peer, freshName(), "mutex", path);
            if (history == "hand-over") {
                peer.send(first + " release");
                peer.expect(other + " holding");
                holder = next;
            }
        }
        awaitAge(holder, threshold);
        if (history == "gave up" || history == "retrying") {
            peer.send(other + " try " + text(path));
            peer.expect(other + " gave up");
        }
        for (int tries = 0; history == "retrying" && tries < 20; ++tries)
            peer.send(other + " try " + text(path));

        const auto status = statusOf(path);
        QCOMPARE(status.code, 1);
        QVERIFY(status.findings() == QStringList{"long-hold"} || status.findings() == QStringList{"long-wait"});
        QCOMPARE(status.contender(holder)["state"], "holding");
        QVERIFY(status.contender(holder)["heldAtMostMs"].toInteger() >= threshold.count());
        if (history == "alone" || history == "waiters")
            QCOMPARE(status.findings(), QStringList{"long-hold"});
        QCOMPARE(Status({text(path)}).code, 0);
        // The path of a contender's node stands for its lock.
        QCOMPARE(statusOf(holder).contender(holder)["state"], "holding");
    }

    void twoLatchesLedByDifferentMembersAreHealthy()
    {
        const auto root = freshPath();
        enqueue(*m_curator, "ann", "latch", root + "/a");
        enqueue(*m_curator, "bob", "latch", root + "/b");
        enqueue(*m_curator, "ann", "latch", root + "/b");
        awaitAge(enqueue(*m_curator, "bob", "latch", root + "/a"), threshold);
        const auto status = statusOf(root);
        QCOMPARE(status.findings(), QStringList());
        QCOMPARE(status.lock(root + "/a")["role"], "election");
        QCOMPARE(status.lock(root + "/b")["waiters"], 1);
    }

    void threeClientsOfASemaphoreAreCountedAsThree_data()
    {
        QTest::addColumn<bool>("kazoo");
        QTest::newRow("Curator") << false;
        QTest::newRow("kazoo") << true;
    }
    void threeClientsOfASemaphoreAreCountedAsThree()
    {
        auto& peer = rowPeer();
        const auto root = freshPath();
        const auto path = root + "/db_locks";
        for (int client = 0; client < 4; ++client) {
            const auto name = freshName();
            peer.send(name + " acquire semaphore " + text(path));
            if (client < 2)
                peer.expect(name + " holding");
            EVENTUALLY(statusOf(root).lock(path)["contenders"].toArray().size() == client + 1);
        }
        EVENTUALLY(statusOf(root).lock(path)["holders"] == 2 && statusOf(root).lock(path)["waiters"] == 2);
        const auto lease = statusOf(root).lock(path)["contenders"].toArray().at(0)["node"].toString();
        QVERIFY(!Lockctl({"release", lease, "--dry-run"}, server()->connectString()).output().contains("Gate"));
    }

    void readsPatroniLive()
    {
        const auto peer = Peer::systems(server()->connectString());
        peer->send("pg-1 patroni main");
        peer->expect("pg-1 leads");
        peer->send("pg-2 patroni main");
        peer->expect("pg-2 follows");
        const std::string leader = "/service/main/leader";
        awaitAge(leader, threshold);
        const auto status = statusOf("/service");
        QCOMPARE(status.code, 0);
        QCOMPARE(status.locks.size(), 1);
        QCOMPARE(status.lock(leader)["system"], "Patroni");
        QCOMPARE(status.contender(leader)["owner"], "pg-1");
        QCOMPARE(status.hints(), QStringList());
        QVERIFY(Lockctl({"release", text(leader), "--dry-run"}, server()->connectString())
                    .output()
                    .contains("fails over"));
        QCOMPARE(Lockctl({"release", "/service/main/members/pg-2", "--yes"}, server()->connectString()).code(), 1);
        QVERIFY(exists("/service/main/members/pg-2"));

        peer->send("pg-1 resign");
        peer->expect("pg-1 resigned");
        QCOMPARE(statusOf("/service").findings(), QStringList{"no-leader"});
    }

    void readsToozLive()
    {
        const auto peer = Peer::systems(server()->connectString());
        peer->send("agent-1 stand agents");
        peer->expect("agent-1 leads");
        peer->send("agent-2 stand agents");
        peer->expect("agent-2 follows");
        peer->send("worker-1 lock resize");
        peer->expect("worker-1 holding");
        peer->send("worker-2 lock resize");
        EVENTUALLY(nodesBelow("/tooz/locks").size() == 2);
        awaitAge(nodesBelow("/tooz/locks").back().path, threshold);
        const auto status = statusOf("/tooz");
        QCOMPARE(status.locks.size(), 2);
        QCOMPARE(status.findings(), QStringList{"long-hold"});
        QCOMPARE(status.locks.at(0)["path"], "/tooz/locks/resize");
        QCOMPARE(status.locks.at(0)["waiters"], 1);
        QCOMPARE(status.locks.at(1)["role"], "election");
        QCOMPARE(status.locks.at(1)["findings"], QJsonArray());
        QCOMPARE(status.locks.at(1)["contenders"][0]["owner"], "agent-1");
    }
};

LOCKSCOPE_SUITE(StuckTest)
#include "stuck_test.moc"

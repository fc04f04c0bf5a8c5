#include "support/peer.h"
#include "support/status.h"

using namespace lockscope;
using namespace lockscope::testing;

/// A release must not harm the clients of other libraries.
class HarmTest : public QObject {
    Q_OBJECT

    static Lockctl release(const std::string& node, const QStringList& flags = {})
    {
        return Lockctl(QStringList{"release", text(node), "--yes", "--json"} + flags, server()->connectString());
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void apachesRecipesPassTheLockOnAfterAForcedRelease()
    {
        const auto peer = Peer::apache(server()->connectString());
        for (const QString command : {"elect", "lock"}) {
            const auto path = create(freshPath());
            constexpr int clients = 15;
            const auto nameOf = [&](int client) { return command + QString::number(100 + client); };
            for (int client = 0; client < clients; ++client) {
                peer->send(nameOf(client) + ' ' + command + ' ' + text(path));
                peer->expect(nameOf(client) + " joined");
            }
            for (int client = 0; client < clients; ++client) {
                peer->expect(nameOf(client) + " holding");
                QCOMPARE(release(nodesBelow(path).at(0).path).code(), 0);
            }
        }
    }

    void theFirstEventThatAWatcherGetsIsTheDeletion()
    {
        const auto peer = Peer::kazoo(server()->connectString());
        for (const auto* name : {"/lock", "/leader", "/h-W-0000000000"}) {
            const auto node = create(freshPath() + name, "owner", zk::CreateMode::Ephemeral);
            for (const auto& watched : {node, std::string(zk::parentPath(node))}) {
                peer->send("watcher watch " + text(watched));
                peer->expect("watcher watching");
            }
            QCOMPARE(release(node).code(), 0);
            QCOMPARE(peer->expect("watcher saw"), "DELETED " + text(node));
            QVERIFY(!peer->hasSaid("watcher saw"));
            QCOMPARE(arranger().call(zk::Request::exists(std::string(zk::parentPath(node)))).stat.version, 0);
        }
    }

    void askingWritesNothingWhereThereIsNoRevocation()
    {
        const auto curator = Peer::curator(server()->connectString());
        const auto kazoo = Peer::kazoo(server()->connectString());
        for (const auto& [peer, kind] : {std::pair(curator.get(), "latch"), std::pair(kazoo.get(), "mutex")}) {
            const auto path = freshPath();
            peer->send(QString("holder acquire %1 %2").arg(kind, text(path)));
            peer->expect("holder holding");
            const auto before = nodesBelow(path).at(0);
            auto asking = release(before.path, {"--ask"});
            QCOMPARE(asking.code(), 1);
            QCOMPARE(asking.json()["outcome"], "not-revocable");
            QCOMPARE(nodesBelow(path).at(0).stat.version, 0);
            const auto advice =
                Lockctl({"status", text(path), "--long-hold", "0"}, server()->connectString()).output();
            QVERIFY2(!advice.toLower().contains("ask "), advice);
        }
    }
};

LOCKSCOPE_SUITE(HarmTest)
#include "harm_test.moc"

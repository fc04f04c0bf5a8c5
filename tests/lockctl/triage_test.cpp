#include "lockscope/admin/audit_log.h"
#include "support/party.h"
#include "support/status.h"

using namespace lockscope;
using namespace lockscope::testing;
using zk::CreateMode;

/// `top`, and the release of a whole session.
class TriageTest : public QObject {
    Q_OBJECT

    static std::string servers() { return server()->connectString(); }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void topFindsTheLocksAndShowsTheWorstFirst()
    {
        const auto chroot = freshPath();
        create(chroot + "/jobs/a/ann-W-", {}, CreateMode::EphemeralSequential);
        create(chroot + "/jobs/z/old-W-", {}, CreateMode::PersistentSequential);
        const auto lines =
            Lockctl({"top", "--interval", "100ms"}, servers() + chroot).output().trimmed().split('\n');
        QVERIFY2(lines.size() >= 4 && lines.first().contains("2 locks  1 finding"), lines.join('\n'));
        QVERIFY(lines.at(lines.size() - 2).startsWith("/jobs/z") &&
                lines.at(lines.size() - 2).contains("No session"));
        QVERIFY(lines.last().startsWith("/jobs/a") && lines.last().contains("ann"));
        QCOMPARE(Lockctl({"top", "--sort", "colour"}, servers()).code(), 64);
    }

    void aSessionIsClearedWithoutBeingGrantedAnything()
    {
        const auto root = freshPath();
        Party dead({Recipe::Queue, root + "/a"});
        Party live({Recipe::Queue, root + "/a"});
        const LockSpec poolSpec{Recipe::Semaphore, root + "/pool"};
        Lock deadPool(dead.client, poolSpec);
        Lock livePool(live.client, poolSpec);
        const auto held = dead.lock->acquire();
        std::atomic<int> grantsToTheDead = 0;
        auto behindItself = dead.enqueue({}, [&] { ++grantsToTheDead; });
        auto successor = live.enqueue();
        const auto permit = livePool.acquire();
        Pending atTheGate(deadPool, {}, [&] { ++grantsToTheDead; });
        dead.catchUp();
        const auto session = text(zk::hex(dead.session()));

        const auto before = nodesBelow(root).size();
        QCOMPARE(Lockctl({"release", "--session", session, text(root)}, servers()).code(), 64);
        QVERIFY(Lockctl({"release", "--session", session, "--dry-run"}, servers())
                    .output()
                    .contains("holds afterwards"));
        QCOMPARE(nodesBelow(root).size(), before);

        dead.route->cut();
        Lockctl release({"release", "--session", session, text(root), "--yes", "--json", "--reason", "gone"},
                        servers());
        QCOMPARE(release.code(), 0);
        const auto nodes = release.json()["nodes"].toArray();
        QCOMPARE(nodes.size(), 4);
        QCOMPARE(nodes.at(3)["node"], text(held.node()));
        for (const auto node : nodes)
            QCOMPARE(node.toObject()["outcome"], "deleted");
        QVERIFY(successor.lease() && permit.isHeld());
        QCOMPARE(nodesBelow(root).size(), 2U);
        dead.route->heal();
        QCOMPARE(behindItself.cause(), Cause::NodeDeleted);
        QCOMPARE(grantsToTheDead, 0);
        QCOMPARE(std::ranges::count(admin::readAuditLog(admin::defaultAuditFile()), QString("deleted"),
                                    &admin::AuditRecord::outcome),
                 4);
        QCOMPARE(Lockctl({"release", "--session", session, text(root), "--yes"}, servers()).code(), 1);
    }

    void aNamedLockInASharedFolderCanBeNamedAsItIsListed()
    {
        const auto folder = freshPath();
        for (const auto* name : {"/order_lock_", "/stock_lock_"})
            create(folder + name, {}, CreateMode::EphemeralSequential);
        const Status status({text(folder) + "/order*", "--require"});
        QCOMPARE(status.code, 0);
        QCOMPARE(status.locks.size(), 1);
        QCOMPARE(status.locks.at(0)["path"], text(folder) + "/order*");
    }
};

LOCKSCOPE_SUITE(TriageTest)
#include "triage_test.moc"

#include "lockscope/admin/audit_log.h"
#include "support/party.h"
#include "support/status.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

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

    void ctrlCEndsTopWhileItAsksForAPassword()
    {
        const Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
        QVERIFY(unlockpt(terminal.get()) == 0);
        // In a session of its own it has no /dev/tty, so it asks on standard error.
        QProcess top;
        top.start("sh", {"-c", R"(exec setsid env --default-signal=INT -u LOCKSCOPE_PASSWORD "$@" <"$0")",
                         ptsname(terminal.get()), program("lockctl"), "top", "--user", "ops", "--server",
                         text(servers())});
        top.setReadChannel(QProcess::StandardError);
        QVERIFY(top.waitForReadyRead() && top.readAll().contains("Password for ops"));
        kill(static_cast<pid_t>(top.processId()), SIGINT);
        QVERIFY(top.waitForFinished());
    }

    void aDeclinedReleaseIsLoggedForEachNode()
    {
        const auto root = freshPath();
        const auto holder = create(root + "/ann-W-", {}, CreateMode::EphemeralSequential);
        create(root + "/ann-W-", {}, CreateMode::EphemeralSequential);
        const auto declineToRelease = [](const QStringList& what) {
            const Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
            QVERIFY(unlockpt(terminal.get()) == 0);
            QProcess release;
            release.setStandardInputFile(ptsname(terminal.get()));
            release.start(program("lockctl"), QStringList{"release", "--server", text(servers())} + what);
            QCOMPARE(write(terminal.get(), "n\n", 2), 2);
            QVERIFY(release.waitForFinished());
            QCOMPARE(release.exitCode(), 1);
        };
        const auto declined = [] {
            return std::ranges::count(admin::readAuditLog(admin::defaultAuditFile()), QString("declined"),
                                      &admin::AuditRecord::outcome);
        };
        declineToRelease({text(holder)});
        QCOMPARE(declined(), 1);
        declineToRelease({"--owner", "ann", text(root)});
        QCOMPARE(declined(), 3);
        QVERIFY(exists(holder));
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
        Lockctl release({"release", "--session", session, text(root), "--yes", "--json", "--look-again", "0",
                         "--reason", "gone"},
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

    void aHolderStaysIfItsOwnWaiterCannotBeRemoved()
    {
        // The semaphore's gate forbids deletes, and its leases allow them.
        const auto root = freshPath();
        create(root + "/pool/leases");
        auto noDeletes = direct();
        noDeletes.acl = {{zk::Acl::Read | zk::Acl::Create}};
        QVERIFY(zk::BlockingSession(noDeletes).call(zk::Request::create(root + "/pool/locks")).ok());
        zk::BlockingSession dead(direct());
        const std::string prefix = "_c_aaaaaaaa-aaaa-4aaa-8aaa-aaaaaaaaaaaa";
        const auto holder =
            create(root + "/pool/leases/" + prefix + "-lease-", {}, CreateMode::EphemeralSequential, dead);
        create(root + "/pool/locks/" + prefix + "-lock-", {}, CreateMode::EphemeralSequential, dead);
        const auto elsewhere = create(root + "/other/h-W-", {}, CreateMode::EphemeralSequential, dead);

        Lockctl release({"release", "--session", text(zk::hex(dead.status().id)), text(root), "--yes", "--json",
                         "--look-again", "0"},
                        servers());
        QCOMPARE(release.code(), 77);
        QCOMPARE(release.json()["outcome"], "incomplete");
        QVERIFY(exists(holder) && !exists(elsewhere));
        QCOMPARE(release.json()["nodes"].toArray().last().toObject()["outcome"], "spared");
    }

    void aPathThatCannotBeReadIsNoSuccess()
    {
        const auto chroot = create(freshPath());
        auto closed = zk::Request::create(chroot + "/closed");
        closed.acl = {{zk::Acl::Create}};
        QVERIFY(arranger().call(closed).ok());
        zk::BlockingSession dead(direct());
        create(closed.path + "/h-W-", {}, CreateMode::EphemeralSequential, dead);
        const auto holder = create(chroot + "/lock/h-W-", {}, CreateMode::EphemeralSequential, dead);
        Lockctl release(
            {"release", "--session", text(zk::hex(dead.status().id)), "--yes", "--json", "--look-again", "0"},
            servers() + chroot);
        QCOMPARE(release.code(), 1);
        QCOMPARE(release.json()["outcome"], "incomplete");
        QVERIFY(release.json()["message"].toString().contains("may have more nodes") && !exists(holder));
    }
};

LOCKSCOPE_SUITE(TriageTest)
#include "triage_test.moc"

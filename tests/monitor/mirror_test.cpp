#include "support/watching.h"

#include <deque>
#include <random>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::analysis;
using namespace lockscope::monitor;
using zk::CreateMode;
using zk::Request;

namespace {

/// Creates and deletes lock nodes and whole locks at random.
void churn(zk::BlockingSession& session, const std::string& root, std::mt19937& random, int steps)
{
    for (int step = 0; step < steps; ++step) {
        const auto group = root + "/g" + std::to_string(random() % 2);
        const auto number = random() % 4;
        const auto lock = group + "/l" + std::to_string(number);
        const auto children = session.call(Request::getChildren(lock)).children;
        const auto choice = random() % 10;
        if (choice < 5) {
            const auto owner = "h" + std::to_string(random() % 100);
            session.callAll({Request::create(root), Request::create(group), Request::create(lock),
                             number == 0 ? Request::create(lock + "/lock", owner, CreateMode::Ephemeral)
                                         : Request::create(lock + (choice % 2 ? "/h-R-" : "/h-W-"), owner,
                                                           CreateMode::EphemeralSequential)});
        } else if (choice < 9 && !children.empty()) {
            session.call(Request::remove(zk::childPath(lock, children[random() % children.size()])));
        } else {
            for (const auto& child : children)
                session.call(Request::remove(zk::childPath(lock, child)));
            session.callAll({Request::remove(lock), Request::remove(group), Request::remove(root)});
        }
    }
}

} // namespace

class MirrorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<sandbox::Route> m_route;

    static bool isServerOld()
    {
        QFETCH_GLOBAL(bool, isOld);
        return isOld;
    }
    zk::SessionOptions routed() { return {m_route->connectString(), 30s}; }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isOld");
        QTest::newRow("one watch for a tree") << false;
        QTest::newRow("listings") << true;
    }

    void init()
    {
        m_route = routeTo();
        m_route->imitate(isServerOld() ? sandbox::ServerKind::Old : sandbox::ServerKind::AsItIs);
    }

    void saysWhetherItIsExact()
    {
        const Monitor monitor({.session = routed(), .roots = {freshPath()}});
        QCOMPARE(awaitLive(monitor)->coverage.isExact, !isServerOld());
        QCOMPARE(monitor.timeline()->isExact(), !isServerOld());
    }

    void findsALockUnderANewPathOfTheWholeEnsemble()
    {
        const auto chroot = create(freshPath());
        const Monitor monitor({.session = {m_route->connectString(chroot)}, .roots = wholeEnsemble()});
        QVERIFY(awaitLive(monitor)->missing.empty());
        create(chroot + "/exclusive_lock");
        EVENTUALLY(monitor.snapshot()->lockAt("/exclusive_lock"));
        create(chroot + "/new/deep/path/h-W-", {}, CreateMode::EphemeralSequential);
        EVENTUALLY(statesOf(monitor.snapshot()->lockAt("/new/deep/path")) == "H");
        QCOMPARE(monitor.snapshot()->coverage.nodes, 5U);
        QVERIFY(monitor.snapshot()->coverage.isComplete());
    }

    void followsContendersThatItMayNotRead()
    {
        const auto path = create(freshPath());
        auto owner = direct();
        owner.digest = "ops:secret";
        owner.acl = {zk::Acl::creatorOnly()};
        zk::BlockingSession secretive(owner);
        const Monitor monitor({.session = routed(), .roots = {path}});
        awaitLive(monitor);
        const auto first = create(path + "/h-W-", {}, CreateMode::EphemeralSequential, secretive);
        EVENTUALLY(statesOf(monitor.snapshot()->lockAt(path)) == "H");
        QVERIFY(!monitor.snapshot()->coverage.isExact);
        create(path + "/h-W-", {}, CreateMode::EphemeralSequential);
        EVENTUALLY(statesOf(monitor.snapshot()->lockAt(path)) == "Hw");
        secretive.call(Request::remove(first));
        EVENTUALLY(statesOf(monitor.snapshot()->lockAt(path)) == "H");
    }

    void followsARootThatComesAndGoes()
    {
        const auto root = freshPath() + "/later";
        Monitor monitor({.session = routed(), .roots = {root}});
        QVERIFY(awaitLive(monitor)->locks.empty());
        for (int round = 0; round < 2; ++round) {
            const auto first = create(root + "/a-W-", {}, CreateMode::EphemeralSequential);
            const auto second = create(root + "/b-W-", {}, CreateMode::EphemeralSequential);
            EVENTUALLY(statesOf(monitor.snapshot()->lockAt(root)) == "Hw");
            monitor.takeChanges();
            arranger().call(Request::remove(first));
            EVENTUALLY(statesOf(monitor.snapshot()->lockAt(root)) == "H");
            QStringList changes;
            for (const auto& change : monitor.takeChanges())
                changes << change.text();
            QCOMPARE(changes, (QStringList{"a #0 no longer holds", "b #1 acquired the lock"}));
            arranger().callAll({Request::remove(second), Request::remove(root)});
            EVENTUALLY(monitor.snapshot()->locks.empty());
        }
    }

    void healsAfterChurn_data()
    {
        QTest::addColumn<QString>("fault");
        for (const auto* fault : {"none", "disconnect", "expiry", "restart", "pause"})
            QTest::newRow(fault) << fault;
    }
    void healsAfterChurn()
    {
        QFETCH(QString, fault);
        const auto root = freshPath();
        Monitor monitor(
            {.session = {m_route->connectString(), fault == "expiry" ? 1s : 10s, 5s, {50ms, 1000, 200ms}},
             .roots = {root}});
        std::mt19937 random(qChecksum(fault.toUtf8()));
        for (int round = 0; round < 3; ++round) {
            awaitLive(monitor);
            churn(arranger(), root, random, 100);
            if (fault == "pause")
                monitor.setPaused(true);
            else if (fault != "none")
                m_route->refuse();
            EVENTUALLY(fault == "none" ||
                       monitor.snapshot()->link == (fault == "pause" ? Link::Paused : Link::Stale));
            if (fault == "restart") {
                server()->kill(0);
                server()->restart(0);
                server()->awaitServing();
                EVENTUALLY(arranger().call(Request::sync("/")).ok());
            }
            churn(arranger(), root, random, 100);
            EVENTUALLY(fault != "expiry" || serverFigure("zk_global_sessions") == 1);
            m_route->heal();
            monitor.setPaused(false);
            churn(arranger(), root, random, round * 30);
            const auto truth = linesOf(*readOnce(root));
            eventually(
                [&] { return monitor.snapshot()->link == Link::Live && linesOf(*monitor.snapshot()) == truth; },
                30s);
            QCOMPARE(linesOf(*monitor.snapshot()), truth);
            QCOMPARE(monitor.snapshot()->link, Link::Live);
        }
    }

    void marksAnUnreadableSubtreeAndKeepsTheRestLive()
    {
        const auto root = create(freshPath());
        auto owner = direct();
        owner.digest = "ops:secret";
        owner.acl = {zk::Acl::creatorOnly()};
        zk::BlockingSession secretive(owner);
        create(root + "/private/lock", {}, CreateMode::Ephemeral, secretive);
        Monitor monitor({.session = routed(), .roots = {root}});
        QCOMPARE(findingsOf(*awaitLive(monitor)), QStringList{"unreadable"});
        create(root + "/public/lock", {}, CreateMode::Ephemeral);
        EVENTUALLY(statesOf(monitor.snapshot()->lockAt(root + "/public")) == "H");
        QCOMPARE(readOnce(root, owner)->contenders, 2U);
    }

    void reportsAnOversizedPathAndKeepsTheRestLive()
    {
        const auto root = freshPath();
        for (int i = 0; i < 6; ++i)
            create(root + "/big/h-W-", {}, CreateMode::EphemeralSequential);
        Monitor monitor({.session = routed(), .roots = {root}, .limits = {.childrenPerPath = 5}});
        QCOMPARE(findingsOf(*awaitLive(monitor)), QStringList{"oversized"});
        create(root + "/small/lock", {}, CreateMode::Ephemeral);
        EVENTUALLY(monitor.snapshot()->contenders == 1);
    }

    void readsEachContenderOnceAndNothingElsewhere()
    {
        const auto root = freshPath();
        for (int i = 0; i < 100; ++i)
            create(root + "/h-W-", {}, CreateMode::EphemeralSequential);
        Monitor monitor({.session = routed(), .roots = {root}});
        awaitLive(monitor);
        const auto before = m_route->conditions().requests;
        const auto start = now();
        for (int i = 0; i < 100; ++i)
            create(freshPath() + "/elsewhere/lock", {}, CreateMode::Ephemeral);
        create(root + "/h-W-", {}, CreateMode::EphemeralSequential);
        EVENTUALLY(monitor.snapshot()->contenders == 101);
        // Besides a listing, a read and a watch on the holder, there are two small requests a second.
        const auto seconds = static_cast<std::uint64_t>((now() - start) / 1s + 1);
        QCOMPARE_LE(m_route->conditions().requests - before, 3 + 2 * seconds);
    }

    void followsDataThatChangesAfterCreation()
    {
        const auto path = freshPath();
        const auto first = create(path + "/semaphore-", "ACQUIRED", CreateMode::EphemeralSequential);
        const auto second = create(path + "/semaphore-", {}, CreateMode::EphemeralSequential);
        const auto named = create(path + "-2/lock", {}, CreateMode::Ephemeral);
        Monitor monitor({.session = routed(), .roots = {path, path + "-2"}});
        QCOMPARE(statesOf(awaitLive(monitor)->lockAt(path)), "Hw");
        arranger().callAll({Request::setData(second, "ACQUIRED"), Request::setData(named, "late-owner")});
        EVENTUALLY(statesOf(monitor.snapshot()->lockAt(path)) == "HH");
        EVENTUALLY(monitor.snapshot()->lockAt(path + "-2")->firstHolder()->owner == "late-owner");
    }

    void aChangeOfLeaderIsNoFindingAndALateNameIsAnnounced()
    {
        const auto path = create(freshPath() + "/vault/core/_lock", "old-id");
        const auto prefix = path + "/_c_" + std::string(32, 'a') + "-lock-";
        const auto leader = create(prefix, {}, CreateMode::EphemeralSequential);
        Monitor monitor({.session = routed(), .roots = {path}});
        awaitLive(monitor);
        arranger().call(Request::remove(leader));
        const auto empty = awaitLive(monitor, [](const Snapshot& next) { return next.contenders == 0; });
        QCOMPARE(findingsAfter(empty->locks.at(0)->emptySince - empty->takenAt + 1s, *empty), QStringList());
        QCOMPARE(findingsAfter(6s, *empty), QStringList{"no-leader"});
        create(prefix, {}, CreateMode::EphemeralSequential);
        EVENTUALLY(monitor.snapshot()->contenders == 1);
        arranger().call(Request::setData(path, "new-id"));
        EVENTUALLY(monitor.snapshot()->locks.at(0)->firstHolder()->owner == "new-id");
        QCOMPARE(monitor.takeChanges().back().id(), "owner");
    }

    void announcesTheChangesThatItDrops()
    {
        const auto root = freshPath();
        Monitor monitor({.session = routed(), .roots = {root}, .backlog = 10});
        awaitLive(monitor);
        for (int i = 0; i < 30; ++i)
            create(root + "/h-W-", {}, CreateMode::EphemeralSequential);
        EVENTUALLY(monitor.snapshot()->contenders == 30);
        const auto changes = monitor.takeChanges();
        QCOMPARE(changes.front().kind, LockChange::Kind::Gap);
        QCOMPARE(changes.front().dropped + changes.size() - 1, 30U);
    }

    void largeTreeWithLongPathsSurvivesAReconnect()
    {
#ifdef __SANITIZE_ADDRESS__
        // The whole tree takes minutes to load under the sanitizer.
        constexpr int locks = 1000;
#else
        // The watches of this many paths do not fit into one packet.
        constexpr int locks = 5000;
#endif
        constexpr std::size_t contenders = locks * 12 / 5;
        const auto root = create(freshPath() + '/' + std::string(200, 'p'));
        const auto lockPath = [&](int lock) { return root + "/lock-" + std::to_string(lock) + "-x"; };
        // Closing a session lists its nodes in one transaction, which must stay under 1 MB.
        std::deque<zk::BlockingSession> owners;
        for (int batch = 0; batch < locks * 12 / 10 / 200; ++batch) {
            std::vector<Request> requests;
            for (int lock = batch * 200; lock < (batch + 1) * 200; ++lock) {
                const auto path = lockPath(std::min(lock, locks));
                std::vector parts(2, Request::create(path + "/h-W-", {}, CreateMode::EphemeralSequential));
                requests.insert(requests.end(), {Request::create(path), Request::multi(parts)});
            }
            owners.emplace_back(direct()).callAll(requests);
        }
        Monitor monitor({.session = {m_route->connectString(), 30s}, .roots = {root}});
        QCOMPARE(awaitLive(monitor)->contenders, contenders);
        QCOMPARE(monitor.snapshot()->lockAt(lockPath(locks))->waiting, locks * 2 / 5 - 1);

        m_route->refuse();
        EVENTUALLY(monitor.snapshot()->link == Link::Stale);
        arranger().call(Request::remove(lockPath(locks) + "/h-W-0000000000"));
        m_route->heal();
        awaitLive(monitor, [](const Snapshot& next) { return next.contenders == contenders - 1; });
        for (const int lock : {0, locks / 2, locks - 1})
            arranger().call(Request::remove(lockPath(lock) + "/h-W-0000000000"));
        EVENTUALLY(monitor.snapshot()->contenders == contenders - 4);
    }
};

LOCKSCOPE_SUITE(MirrorTest)
#include "mirror_test.moc"

#include "support/party.h"

#include <deque>

using namespace lockscope;
using namespace lockscope::testing;

/// Clients that share a path or a server with others who follow different rules.
class NeighboursTest : public QObject {
    Q_OBJECT

    static bool isQueue(Recipe recipe)
    {
        return recipe != Recipe::Exclusive && recipe != Recipe::Semaphore && recipe != Recipe::SemaphoreMutex;
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void twoRecipesNeverHoldTogether_data() { addRecipeRows({Recipe::Semaphore}); }
    void twoRecipesNeverHoldTogether()
    {
        for (const auto later : allRecipes) {
            const auto spec = rowSpec();
            if (later == spec.recipe || later == Recipe::Semaphore)
                continue;
            Party first(spec);
            Party second({later, spec.path});
            const bool canRead = later == Recipe::Shared || later == Recipe::ReadWrite || later == Recipe::Kazoo;
            auto lease = first.lock->acquire();
            auto waiting = second.enqueue({.mode = canRead ? Mode::Shared : Mode::Exclusive});
            if (isQueue(spec.recipe) && isQueue(later)) {
                QVERIFY2(!waiting.isSettled(), recipeName(later).data());
                lease.release();
                QVERIFY(waiting.lease());
            } else {
                QVERIFY2(waiting.cause() == Cause::MixedRecipes, recipeName(later).data());
                QVERIFY(second.nodes().empty() && lease.isHeld());
                // Once the other recipe has left, the empty folders that it may leave behind stop nobody.
                lease.release();
                QVERIFY2(second.lock->tryAcquire(), recipeName(later).data());
            }
        }
    }

    void noRecipeHoldsBesideAStrangersNode_data() { addRecipeRows(); }
    void noRecipeHoldsBesideAStrangersNode()
    {
        const auto recipe = rowSpec().recipe;
        const auto mode = hasReaders(recipe) ? Mode::Shared : Mode::Exclusive;
        Client client(direct());
        for (const std::string name :
             {"x-72057594037927936-", "ex", "sh", "write-", "read-", "lock-", "", "job_"}) {
            Lock lock(client, rowSpec());
            const auto node =
                create(lock.specs().at(0).path + '/' + name, {}, zk::CreateMode::EphemeralSequential);
            if (!isQueue(recipe)) {
                QCOMPARE(causeOf([&] { static_cast<void>(lock.tryAcquire()); }), Cause::MixedRecipes);
                continue;
            }
            QVERIFY2(!lock.tryAcquire(mode), name.c_str());
            Pending waiting(lock, {.mode = mode});
            arranger().call(zk::Request::remove(node));
            QVERIFY2(waiting.lease(), name.c_str());
        }
        for (const std::string name : {"0123456789abcdef0123456789abcdef", "leader", "lock-0000000001-7f3a"}) {
            Lock lock(client, rowSpec());
            create(lock.specs().at(0).path + '/' + name, {}, zk::CreateMode::Ephemeral);
            QCOMPARE(causeOf([&] { static_cast<void>(lock.acquire(mode)); }), Cause::MixedRecipes);
        }
    }

    void aPersistentSettingIsNoObstacle_data() { addRecipeRows(); }
    void aPersistentSettingIsNoObstacle()
    {
        const auto spec = rowSpec();
        create(spec.path + "/config", "limit=3");
        create(spec.path + "/revision-", {}, zk::CreateMode::PersistentSequential);
        create(spec.path + "/nested/lock-", {}, zk::CreateMode::EphemeralSequential);
        Client client(direct());
        QVERIFY(Lock(client, spec).tryAcquire());
    }

    void aWaiterDoesNotEnterBesideALaterClientThatIgnoresIt()
    {
        Party holder({Recipe::Mutex, freshPath()});
        Party waiter({Recipe::Mutex, holder.path});
        auto lease = holder.lock->acquire();
        auto waiting = waiter.enqueue();
        create(holder.path + "/0123456789abcdef0123456789abcdef__lock__", {}, zk::CreateMode::EphemeralSequential);
        lease.release();
        QCOMPARE(waiting.cause(), Cause::MixedRecipes);
    }

    void simultaneousTriesGetThePermitsThatAreFree()
    {
        constexpr int tries = 8;
        for (const int permits : {20, 3}) {
            const LockSpec spec{.recipe = Recipe::Semaphore, .path = freshPath(), .leases = permits};
            std::deque<Party> parties;
            for (int i = 0; i < tries; ++i)
                parties.emplace_back(spec);
            for (int round = 0; round < 5; ++round) {
                std::deque<Pending> results;
                for (auto& party : parties)
                    results.emplace_back(*party.lock, AcquireOptions{.timeout = 0ms});
                QCOMPARE(
                    std::ranges::count_if(results, [](Pending& result) { return result.lease().has_value(); }),
                    std::min(tries, permits));
                results.clear();
                EVENTUALLY(nodesBelow(spec.path).empty());
            }
        }
    }

    void aTryWaitsAtTheGateForAsLongAsTheQueueMoves()
    {
        const LockSpec spec{.recipe = Recipe::Semaphore, .path = freshPath(), .leases = 100};
        std::deque<Party> parties;
        std::deque<Pending> results;
        for (int i = 0; i < 16; ++i)
            parties.emplace_back(spec).route->setLatency(25ms);
        for (auto& party : parties)
            results.emplace_back(*party.lock, AcquireOptions{.timeout = 0ms});
        for (auto& result : results)
            QVERIFY(result.lease());
    }

    void aLostReplyDoesNotCostAnotherUserTheirNode()
    {
        const auto path = create(freshPath());
        const auto route = routeTo();
        Client ann({.servers = route->connectString(),
                    .sessionTimeout = 20s,
                    .digest = "ann:a",
                    .acl = {zk::Acl::creatorOnly()}});
        Client bob({.servers = server()->connectString(), .digest = "bob:b", .acl = {zk::Acl::creatorOnly()}});
        Lock annsLock(ann, {Recipe::Exclusive, path});
        Lock bobsLock(bob, {Recipe::Exclusive, path});
        auto lease = annsLock.acquire();
        route->loseReply({{zk::Op::Multi}, lease.node()});
        route->holdRequest({{zk::Op::Sync}});
        lease.releaseInBackground();
        EVENTUALLY(route->conditions().holding);
        const auto successor = bobsLock.acquire();
        route->heal();
        QVERIFY(!annsLock.tryAcquireFor(200ms));
        QVERIFY(exists(successor.node()) && successor.isHeld());
    }

    void releasesGetThroughAHardQuota_data() { addRecipeRows({Recipe::Semaphore, Recipe::SemaphoreMutex}); }
    void releasesGetThroughAHardQuota()
    {
        static const sandbox::Sandbox strict(
            {.defaultSettings = true, .javaOptions = {"-Dzookeeper.enforceQuota=true"}});
        zk::BlockingSession operatorSession({strict.connectString()});
        const auto spec = rowSpec();
        // Enough clients for the hand-over signal of a long queue, which the quota leaves no room for.
        const int clients = spec.recipe == Recipe::Exclusive ? 1 : 12;
        const auto quota = "/zookeeper/quota" + spec.path;
        create(spec.path, {}, zk::CreateMode::Persistent, operatorSession);
        create(quota + "/zookeeper_limits",
               "count=-1,bytes=-1=;byteHardLimit=-1;countHardLimit=" + std::to_string(clients + 1),
               zk::CreateMode::Persistent, operatorSession);
        create(quota + "/zookeeper_stats", "count=0,bytes=0", zk::CreateMode::Persistent, operatorSession);

        Client client({.servers = strict.connectString()});
        Lock lock(client, spec);
        std::deque<Pending> line;
        for (int i = 0; i < clients; ++i) {
            line.emplace_back(lock);
            EVENTUALLY(std::ssize(nodesBelow(spec.path, operatorSession)) == i + 1);
        }
        QCOMPARE(operatorSession.call(zk::Request::create(spec.path + "/one-more")).code, zk::Code::Failed);
        // Every client joins again after its turn, so that each release meets a full path.
        for (int turn = 0; turn < 3 * clients; ++turn) {
            QVERIFY(line.front().lease());
            line.front().lease()->release();
            line.pop_front();
            line.emplace_back(lock);
            EVENTUALLY(std::ssize(nodesBelow(spec.path, operatorSession)) == clients);
        }
    }

    void worksOnAServerWithoutTheNewerCalls_data()
    {
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<bool>("isKeeper");
        for (const auto recipe : allRecipes) {
            QTest::addRow("%s on 3.4", recipeName(recipe).data()) << recipe << false;
            QTest::addRow("%s on Keeper", recipeName(recipe).data()) << recipe << true;
        }
    }
    void worksOnAServerWithoutTheNewerCalls()
    {
        QFETCH(bool, isKeeper);
        auto spec = rowSpec();
        spec.path += "/below";
        const auto oldServer = [&] {
            auto route = routeTo();
            route->imitate(isKeeper ? sandbox::ServerKind::Keeper : sandbox::ServerKind::Old);
            return route;
        };
        Party holder(spec, 20s, oldServer());
        Party waiter(spec, 20s, oldServer());
        auto lease = holder.lock->acquire();
        QCOMPARE(lease.fencingToken(), nodesBelow(spec.path).at(0).stat.czxid);
        // Giving up would remove a watch, and a new path would be a container. Neither may cost the other lease.
        const auto otherLease = Lock(waiter.client, {Recipe::Mutex, freshPath()}).acquire();
        QVERIFY(!waiter.lock->tryAcquireFor(100ms));
        Pending waiting(*waiter.lock);
        lease.release();
        QVERIFY(waiting.lease());
        QVERIFY(waiting.lease()->fencingToken() > lease.fencingToken());
        waiting.lease().reset();
        EVENTUALLY(nodesBelow(spec.path).empty());
        QVERIFY(exists(otherLease.node()) && otherLease.state() != LeaseState::Lost);
    }
};

LOCKSCOPE_SUITE(NeighboursTest)
#include "neighbours_test.moc"

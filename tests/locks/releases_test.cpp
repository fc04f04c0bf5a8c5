#include "lockscope/zk/connect_string.h"
#include "support/party.h"

#include <zookeeper/zookeeper.h>

using namespace lockscope;
using namespace lockscope::testing;
using zk::Op;
using zk::Request;

namespace {

constexpr std::array returningNames{Recipe::Exclusive, Recipe::Shared, Recipe::Queue};

sandbox::RequestPattern pinning()
{
    return {{Op::Create}, "-lockscope-pin"};
}

sandbox::RequestPattern deleting(const std::string& node)
{
    return {{Op::Delete, Op::Multi}, node};
}

Request createBeside(const std::string& path)
{
    return Request::multi({Request::create(path + "/neighbour"), Request::remove(path + "/neighbour")});
}

/// As another library would, and written as often as the node that it replaces.
void replaceNode(const std::string& node)
{
    const int version = admin().call(Request::exists(node)).stat.version;
    admin().call(Request::remove(node));
    create(node, {}, zk::CreateMode::Ephemeral);
    for (int writes = 0; writes < version; ++writes)
        admin().call(Request::setData(node, "its owner"));
}

bool deleteWithChildren(const std::string& path)
{
    std::vector<Request> deletes;
    for (const auto& node : nodesBelow(path))
        deletes.push_back(Request::remove(node.path));
    deletes.push_back(Request::remove(path));
    return admin().call(Request::multi(deletes)).ok();
}

/// Through the C client, since the library has no need to change an ACL.
bool permitAllBut(const std::string& path, int refused)
{
    auto* handle = zookeeper_init(server()->connectString().c_str(), nullptr, 20'000, nullptr, nullptr, 0);
    ACL entry{ZOO_PERM_ALL & ~refused, ZOO_ANYONE_ID_UNSAFE};
    const ACL_vector acl{1, &entry};
    const int code = zoo_set_acl(handle, path.c_str(), zk::anyVersion, &acl);
    zookeeper_close(handle);
    return code == ZOK;
}

} // namespace

/// A release must delete its own node and no other, whatever happens while it is on its way.
class ReleasesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void lateReleaseSparesASuccessorOfTheSameName_data()
    {
        QTest::addColumn<bool>("foreign");
        QTest::addColumn<bool>("sameVersion");
        QTest::addColumn<bool>("hasNeighbour");
        QTest::newRow("ours") << false << false << false;
        QTest::newRow("a plain create") << true << false << false;
        QTest::newRow("a plain create, written up to the same version") << true << true << false;
        QTest::newRow("the same, beside another child") << true << true << true;
    }
    void lateReleaseSparesASuccessorOfTheSameName()
    {
        QFETCH(bool, foreign);
        QFETCH(bool, sameVersion);
        QFETCH(bool, hasNeighbour);
        const LockSpec spec{Recipe::Exclusive, create(freshPath())};
        if (hasNeighbour)
            create(spec.path + "/neighbour");
        Party holder(spec, 4s);
        Party successor(spec);
        auto lease = holder.lock->acquire();
        holder.route->holdRequest(deleting(lease.node()));
        lease.release();
        QVERIFY(holder.route->conditions().holding);
        const int version = admin().call(Request::exists(lease.node())).stat.version;
        admin().call(Request::remove(lease.node()));
        const auto next = foreign ? std::nullopt : successor.lock->tryAcquire();
        if (foreign)
            create(lease.node(), {}, zk::CreateMode::Ephemeral);
        for (int writes = 0; sameVersion && writes < version; ++writes)
            admin().call(Request::setData(lease.node(), "its owner"));
        holder.route->heal();
        holder.catchUp();
        QVERIFY(exists(lease.node()));
    }

    void releaseWhileAwaySparesASuccessorInANewPath_data()
    {
        addRecipeRows({Recipe::Semaphore, Recipe::SemaphoreMutex});
    }
    void releaseWhileAwaySparesASuccessorInANewPath()
    {
        const auto spec = rowSpec();
        Party holder(spec, 8s);
        Party successor(spec);
        auto lease = holder.lock->acquire();
        holder.route->refuse();
        EVENTUALLY(!holder.isConnected());
        lease.release();
        QVERIFY(admin().call(Request::multi({Request::remove(lease.node()), Request::remove(spec.path)})).ok());
        const auto next = successor.lock->acquire();
        QCOMPARE(next.node() == lease.node(), spec.recipe <= Recipe::Queue);
        holder.route->heal();
        holder.catchUp();
        QVERIFY(exists(next.node()));
    }

    void exclusiveReleaseGetsThroughWhileOthersKeepCreatingBesideIt()
    {
        Party holder({Recipe::Exclusive, freshPath()});
        auto lease = holder.lock->acquire();
        holder.route->setLatency(20ms);
        const auto churn = createBeside(holder.path);
        QVERIFY(admin().call(churn).ok());
        lease.releaseInBackground();
        EVENTUALLY(admin().call(churn).ok() && !exists(lease.node()));
    }

    void lateReleaseSparesASuccessorInANewPath_data()
    {
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<bool>("heldAtPin");
        for (const auto recipe : returningNames) {
            QTest::addRow("%s, pin held", recipeName(recipe).data()) << recipe << true;
            QTest::addRow("%s, delete held", recipeName(recipe).data()) << recipe << false;
        }
    }
    void lateReleaseSparesASuccessorInANewPath()
    {
        QFETCH(bool, heldAtPin);
        for (const bool successorReleases : {false, true}) {
            const auto spec = rowSpec();
            Party holder(spec);
            Party successor(spec);
            const auto session = holder.session();
            auto lease = holder.lock->acquire();
            holder.route->holdRequest(heldAtPin ? pinning() : deleting(lease.node()));
            lease.releaseInBackground();
            EVENTUALLY(holder.route->conditions().holding);
            QVERIFY(deleteWithChildren(spec.path));
            auto next = successor.lock->acquire();
            QCOMPARE(next.node(), lease.node());
            // With a pin of its own, the new path has the old one's whole history.
            if (successorReleases) {
                successor.route->holdRequest(deleting(next.node()));
                next.releaseInBackground();
                EVENTUALLY(successor.route->conditions().holding);
            }
            holder.route->heal();
            holder.catchUp();
            QVERIFY(exists(next.node()));
            QVERIFY(holder.nodes().empty());
            QCOMPARE(holder.session(), session);
        }
    }

    void lateReleaseSparesASuccessorHoweverManyTriesWereSpoiled_data()
    {
        QTest::addColumn<int>("spoiled");
        for (const int spoiled : {1, 2, 3, 4})
            QTest::addRow("%d", spoiled) << spoiled;
    }
    void lateReleaseSparesASuccessorHoweverManyTriesWereSpoiled()
    {
        QFETCH(int, spoiled);
        // Two routes in a row, so that one is always ready to hold the next try.
        const auto proxy = std::make_shared<sandbox::FaultProxy>();
        sandbox::Route far(proxy, zk::ConnectString::parse(server()->connectString()).endpoints);
        Party holder({Recipe::Exclusive, freshPath()}, 8s,
                     std::make_unique<sandbox::Route>(proxy, far.entrances()));
        Lock other(holder.client, {Recipe::Mutex, freshPath()});
        const auto keepsTheSession = other.acquire();
        auto lease = holder.lock->acquire();
        holder.route->holdRequest(deleting(lease.node()));
        lease.releaseInBackground();
        for (int tries = 0; tries < spoiled; ++tries) {
            EVENTUALLY(holder.route->conditions().holding);
            QVERIFY(admin().call(createBeside(holder.path)).ok());
            far.holdRequest(pinning());
            holder.route->heal();
            EVENTUALLY(far.conditions().holding);
            holder.route->holdRequest(deleting(lease.node()));
            far.heal();
        }
        EVENTUALLY(holder.route->conditions().holding);
        replaceNode(lease.node());
        holder.route->heal();
        EVENTUALLY(holder.nodes().empty());
        QVERIFY(exists(lease.node()));
        EVENTUALLY(keepsTheSession.isHeld());
    }

    void lostReplyLeavesNeitherNodeNorPin_data()
    {
        QTest::addColumn<Recipe>("recipe");
        for (const auto recipe : returningNames)
            QTest::newRow(recipeName(recipe).data()) << recipe;
    }
    void lostReplyLeavesNeitherNodeNorPin()
    {
        Party party(rowSpec(), 8s);
        const auto session = party.session();
        for (const unsigned step : {0U, 1U, 2U}) {
            auto lease = party.lock->acquire();
            party.route->loseReply(
                std::array{pinning(), sandbox::RequestPattern{{Op::Exists}, lease.node()}, deleting(lease.node())}
                    .at(step));
            lease.release();
            EVENTUALLY(party.route->conditions().lostReplies == step + 1);
            party.catchUp();
            QVERIFY(nodesBelow(party.path).empty());
        }
        QCOMPARE(party.session(), session);
    }

    void deletingThePinOrTheNodeLeavesNeither_data() { lostReplyLeavesNeitherNodeNorPin_data(); }
    void deletingThePinOrTheNodeLeavesNeither()
    {
        Party party(rowSpec());
        const auto session = party.session();
        for (const auto doomed : {0U, 1U}) {
            auto lease = party.lock->acquire();
            party.route->holdRequest(deleting(lease.node()));
            lease.releaseInBackground();
            EVENTUALLY(party.route->conditions().holding);
            // The owner record tells an operator, and the simulator's search for orphans, whose pin it is.
            QCOMPARE(party.nodes().at(1).data, party.nodes().at(0).data);
            QVERIFY(admin().call(Request::remove(party.nodes().at(doomed).path)).ok());
            party.route->heal();
            party.catchUp();
            QVERIFY(nodesBelow(party.path).empty());
        }
        QCOMPARE(party.session(), session);
    }

    void refusedReleaseEndsTheSessionOnceNoLeaseDependsOnIt_data()
    {
        QTest::addColumn<Recipe>("recipe");
        QTest::addColumn<int>("refused");
        for (const auto recipe : returningNames) {
            QTest::addRow("%s, no creates", recipeName(recipe).data()) << recipe << int(zk::Acl::Create);
            QTest::addRow("%s, no deletes", recipeName(recipe).data()) << recipe << int(zk::Acl::Delete);
        }
    }
    void refusedReleaseEndsTheSessionOnceNoLeaseDependsOnIt()
    {
        QFETCH(int, refused);
        Party party(rowSpec());
        Party rival({Recipe::Mutex, freshPath()});
        const auto session = party.session();
        Lock other(party.client, {Recipe::Mutex, freshPath()});
        Lock contested(party.client, {Recipe::Mutex, rival.path});
        auto otherLease = other.acquire();
        auto rivalLease = rival.lock->acquire();
        Pending waiting(contested);
        auto lease = party.lock->acquire();
        QVERIFY(permitAllBut(party.path, refused));
        lease.releaseInBackground();
        party.catchUp();
        QVERIFY(exists(lease.node()) && exists(otherLease.node()));
        QCOMPARE(party.session(), session);

        otherLease.release();
        EVENTUALLY(nodesBelow(party.path).empty() && party.isConnected() && party.session() != session);
        party.catchUp();
        QVERIFY(!waiting.isSettled());
        QCOMPARE(nodesBelow(rival.path).size(), 2U);
        rivalLease.release();
        QCOMPARE(admin().call(Request::exists(waiting.lease().value().node())).stat.ephemeralOwner,
                 party.session());
    }

    void refusedReleaseGetsThroughWhenItIsPermittedAgain_data()
    {
        refusedReleaseEndsTheSessionOnceNoLeaseDependsOnIt_data();
    }
    void refusedReleaseGetsThroughWhenItIsPermittedAgain()
    {
        QFETCH(int, refused);
        Party party(rowSpec(), 12s);
        const auto session = party.session();
        Lock other(party.client, {Recipe::Mutex, freshPath()});
        const auto keepsTheSession = other.acquire();
        auto lease = party.lock->acquire();
        QVERIFY(permitAllBut(party.path, refused));
        lease.releaseInBackground();
        party.catchUp();
        QVERIFY(exists(lease.node()));
        QVERIFY(permitAllBut(party.path, 0));
        EVENTUALLY(nodesBelow(party.path).empty() && keepsTheSession.isHeld());
        QCOMPARE(party.session(), session);
    }

    void releaseThatNeverGetsThroughEndsOtherLeasesInGoodOrder_data() { lostReplyLeavesNeitherNodeNorPin_data(); }
    void releaseThatNeverGetsThroughEndsOtherLeasesInGoodOrder()
    {
        Party party(rowSpec(), 3s);
        Party rival({Recipe::Mutex, freshPath()});
        Lock other(party.client, {Recipe::Mutex, rival.path});
        const auto otherLease = other.acquire();
        std::atomic<bool> toldFirst = false;
        auto waiting = rival.enqueue({}, [&] { toldFirst = otherLease.stopToken().stop_requested(); });
        auto lease = party.lock->acquire();
        QVERIFY(permitAllBut(party.path, zk::Acl::Create));
        lease.releaseInBackground();
        EVENTUALLY(otherLease.state() == LeaseState::Lost);
        // Nothing may be granted in a session that is about to end.
        Lock fresh(party.client, {Recipe::Mutex, freshPath()});
        const auto later = fresh.acquire();
        QVERIFY(nodesBelow(party.path).empty());
        QVERIFY(waiting.lease() && toldFirst && !otherLease.nodeWasDeleted());
        QCOMPARE(admin().call(Request::exists(later.node())).stat.ephemeralOwner, party.session());
    }

    void tryIsNotTurnedAwayByTheReleaseBeforeIt_data() { addRecipeRows(); }
    void tryIsNotTurnedAwayByTheReleaseBeforeIt()
    {
        Party party(rowSpec());
        party.route->setLatency(5ms);
        for (int round = 0; round < 5; ++round) {
            auto lease = party.lock->tryAcquire();
            QVERIFY(lease);
            lease->releaseInBackground();
        }
    }

    void tryBehindAReleaseEndsWithItsClient()
    {
        const auto route = routeTo();
        auto client =
            std::make_unique<Client>(ClientOptions{.servers = route->connectString(), .connectTimeout = 5min});
        Lock lock(*client, {Recipe::Queue, freshPath()});
        auto lease = lock.acquire();
        route->holdRequest(pinning());
        lease.releaseInBackground();
        Pending trying(lock, {.timeout = 0ms});
        client.reset();
        QCOMPARE(trying.cause(), Cause::Closed);
    }
};

LOCKSCOPE_SUITE(ReleasesTest)
#include "releases_test.moc"

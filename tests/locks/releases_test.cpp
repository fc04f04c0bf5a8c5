#include "lockscope/zk/connect_string.h"
#include "support/party.h"

#include <zookeeper/zookeeper.h>

using namespace lockscope;
using namespace lockscope::testing;
using zk::Op;
using zk::Request;

namespace {

constexpr std::array recipesThatReuseNames{Recipe::Exclusive, Recipe::Shared, Recipe::Queue};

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
    const int version = arranger().call(Request::exists(node)).stat.version;
    arranger().call(Request::remove(node));
    create(node, {}, zk::CreateMode::Ephemeral);
    for (int writes = 0; writes < version; ++writes)
        arranger().call(Request::setData(node, "its owner"));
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
        const int version = arranger().call(Request::exists(lease.node())).stat.version;
        arranger().call(Request::remove(lease.node()));
        const auto next = foreign ? std::nullopt : successor.lock->tryAcquire();
        if (foreign)
            create(lease.node(), {}, zk::CreateMode::Ephemeral);
        for (int writes = 0; sameVersion && writes < version; ++writes)
            arranger().call(Request::setData(lease.node(), "its owner"));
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
        QVERIFY(arranger().call(Request::multi({Request::remove(lease.node()), Request::remove(spec.path)})).ok());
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
        QVERIFY(arranger().call(churn).ok());
        lease.releaseInBackground();
        EVENTUALLY(arranger().call(churn).ok() && !exists(lease.node()));
    }

    void releaseChecksItsNodeAgainAfterALostReply_data()
    {
        QTest::addColumn<Recipe>("recipe");
        for (const auto recipe : recipesThatReuseNames)
            QTest::newRow(recipeName(recipe).data()) << recipe;
    }
    void releaseChecksItsNodeAgainAfterALostReply()
    {
        const auto spec = rowSpec();
        Party holder(spec);
        Party successor(spec);
        auto lease = holder.lock->acquire();
        holder.route->loseReply(deleting(lease.node()));
        holder.route->holdRequest({{Op::Sync}});
        lease.releaseInBackground();
        EVENTUALLY(holder.route->conditions().holding);
        QVERIFY(arranger().call(Request::remove(spec.path)).code != zk::Code::NotEmpty);
        const auto next = successor.lock->acquire();
        QCOMPARE(next.node(), lease.node());
        holder.route->heal();
        holder.catchUp();
        QVERIFY(exists(next.node()));
    }

    void otherClientsSeeNoNodeButTheContenders_data() { releaseChecksItsNodeAgainAfterALostReply_data(); }
    void otherClientsSeeNoNodeButTheContenders()
    {
        Party party(rowSpec());
        create(party.path);
        auto lease = party.lock->acquire();
        party.route->holdRequest(deleting(lease.node()));
        lease.releaseInBackground();
        EVENTUALLY(party.route->conditions().holding);
        QCOMPARE(arranger().call(Request::getChildren(party.path)).children.size(), 1U);
        QCOMPARE(arranger().call(Request::exists(lease.node())).stat.version, 0);
        party.route->heal();
        EVENTUALLY(arranger().call(Request::getChildren(party.path)).children.empty());
    }

    void lateReleaseSparesASuccessorAfterSpoiledTries_data()
    {
        QTest::addColumn<int>("spoiled");
        for (const int spoiled : {1, 2, 3, 4})
            QTest::addRow("%d", spoiled) << spoiled;
    }
    void lateReleaseSparesASuccessorAfterSpoiledTries()
    {
        QFETCH(int, spoiled);
        // Two routes in a row, so that one is always ready to hold the next try.
        const auto proxy = std::make_shared<sandbox::FaultProxy>();
        sandbox::Route far(proxy, zk::ConnectString::parse(server()->connectString()).endpoints);
        Party holder({Recipe::Exclusive, freshPath()}, 8s,
                     std::make_unique<sandbox::Route>(proxy, far.entrances()));
        auto lease = holder.lock->acquire();
        holder.route->holdRequest(deleting(lease.node()));
        lease.releaseInBackground();
        for (int tries = 0; tries < spoiled; ++tries) {
            EVENTUALLY(holder.route->conditions().holding);
            QVERIFY(arranger().call(createBeside(holder.path)).ok());
            far.holdRequest({{Op::Exists}, holder.path});
            holder.route->heal();
            EVENTUALLY(far.conditions().holding);
            holder.route->holdRequest(deleting(lease.node()));
            far.heal();
        }
        EVENTUALLY(holder.route->conditions().holding);
        replaceNode(lease.node());
        holder.route->heal();
        holder.catchUp();
        QVERIFY(exists(lease.node()));
    }

    void releaseNeedsNoPermissionToCreate_data() { addRecipeRows({Recipe::Semaphore, Recipe::SemaphoreMutex}); }
    void releaseNeedsNoPermissionToCreate()
    {
        Party party(rowSpec());
        const auto session = party.session();
        auto lease = party.lock->acquire();
        QVERIFY(permitAllBut(party.path, zk::Acl::Create));
        lease.release();
        QVERIFY(nodesBelow(party.path).empty());
        QCOMPARE(party.session(), session);
    }

    void refusedReleaseCostsNoOtherLease_data() { releaseChecksItsNodeAgainAfterALostReply_data(); }
    void refusedReleaseCostsNoOtherLease()
    {
        Party party(rowSpec());
        const auto session = party.session();
        Lock other(party.client, {Recipe::Mutex, freshPath()});
        auto otherLease = other.acquire();
        auto lease = party.lock->acquire();
        QVERIFY(permitAllBut(party.path, zk::Acl::Delete));
        lease.release();
        party.catchUp();
        QVERIFY(exists(lease.node()) && otherLease.isHeld());
        otherLease.release();
        party.catchUp();
        QCOMPARE(party.session(), session);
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
        route->holdRequest(deleting(lease.node()));
        lease.releaseInBackground();
        Pending trying(lock, {.timeout = 0ms});
        client.reset();
        QCOMPARE(trying.cause(), Cause::Closed);
    }
};

LOCKSCOPE_SUITE(ReleasesTest)
#include "releases_test.moc"

#include "lockscope/zk/connect_string.h"
#include "support/party.h"

using namespace lockscope;
using namespace lockscope::testing;
using zk::Op;
using zk::Request;

namespace {

/// The request that makes the node which holds the lock. Its data has the owner record.
sandbox::RequestPattern claim(const LockSpec& spec)
{
    const bool isSemaphore = spec.recipe == Recipe::Semaphore || spec.recipe == Recipe::SemaphoreMutex;
    return {{Op::Create, Op::Multi}, isSemaphore ? "-lease-" : "lockscope"};
}

/// With parents that stay, so that the first create is the one that counts.
LockSpec preparedSpec()
{
    auto spec = rowSpec();
    create(spec.path);
    if (spec.recipe == Recipe::Semaphore || spec.recipe == Recipe::SemaphoreMutex)
        for (const auto* directory : {"/locks", "/leases"})
            create(spec.path + directory);
    return spec;
}

/// Starts to acquire. The reply to the create is lost, and the search for the node is held until the route heals.
Pending loseCreate(Party& party, const LockSpec& spec, const AcquireOptions& options = {})
{
    party.route->loseReply(claim(spec));
    party.route->holdRequest({{Op::Sync}, spec.path});
    Pending pending(*party.lock, options);
    if (!eventually([&] { return party.route->conditions().holding; }))
        throw std::runtime_error("The client never looked for its node.");
    return pending;
}

} // namespace

/// Faults that strike between a create and its reply.
class CreatesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void lostCreateReplyFindsItsNode_data() { addRecipeRows(); }
    void lostCreateReplyFindsItsNode()
    {
        const auto spec = preparedSpec();
        Party party(spec, 8s);
        for (const auto& pattern : {claim(spec), sandbox::RequestPattern{{Op::Create, Op::Multi}, "lockscope"}}) {
            const auto directory =
                spec.path + (pattern.containing == "-lease-" || !exists(spec.path + "/leases") ? "" : "/locks");
            const auto changesBefore = arranger().call(Request::exists(directory)).stat.cversion;
            party.route->loseReply(pattern);
            auto lease = party.lock->acquire();
            QCOMPARE(nodesBelow(spec.path).size(), 1U);
            QCOMPARE(lease.fencingToken(), nodesBelow(spec.path)[0].stat.czxid);
            lease.release();
            EVENTUALLY(nodesBelow(spec.path).empty());
            // One create and one delete each for the node and, where a release has them, its pin and its witness.
            QVERIFY(arranger().call(Request::exists(directory)).stat.cversion - changesBefore <=
                    (spec.recipe == Recipe::Exclusive ? 6
                     : spec.recipe <= Recipe::Queue   ? 4
                                                      : 2));
        }
        QCOMPARE(party.route->conditions().lostReplies, 2U);
    }

    void lostCreateReplyDoesNotTakeASiblingsNode_data() { addRecipeRows(); }
    void lostCreateReplyDoesNotTakeASiblingsNode()
    {
        const auto spec = preparedSpec();
        Party party(spec, 8s);
        auto first = party.enqueue();
        party.route->loseReply(claim(spec));
        Pending second(*party.lock);
        EVENTUALLY(party.route->conditions().lostReplies == 1);
        party.catchUp();
        QVERIFY(!second.isSettled());
        const auto token = first.lease()->fencingToken();
        first.lease().reset();
        QVERIFY(second.lease()->fencingToken() > token);
        QCOMPARE(nodesBelow(spec.path).size(), 1U);
    }

    void lostCreateIsFoundAlthoughItsDataWasOverwritten_data() { addRecipeRows(); }
    void lostCreateIsFoundAlthoughItsDataWasOverwritten()
    {
        for (const bool givesUp : {false, true}) {
            const auto spec = preparedSpec();
            Party party(spec, 8s);
            std::stop_source stop;
            auto pending = loseCreate(party, spec, {.stop = stop.get_token()});
            const auto made = party.nodes().back();
            QVERIFY(arranger().call(Request::setData(made.path, "another tool's")).ok());
            if (givesUp)
                stop.request_stop();
            party.route->heal();
            QCOMPARE(pending.lease().has_value(), !givesUp);
            QVERIFY(givesUp || pending.lease()->fencingToken() == made.stat.czxid);
            pending.lease().reset();
            party.catchUp();
            QVERIFY(nodesBelow(spec.path).empty());
        }
    }

    void lostCreateDoesNotTakeAnOverwrittenNodeThatIsInUse_data() { addRecipeRows(); }
    void lostCreateDoesNotTakeAnOverwrittenNodeThatIsInUse()
    {
        for (const bool sameSession : {false, true}) {
            const auto spec = preparedSpec();
            Party party(spec, 8s);
            Party stranger(spec);
            auto first = (sameSession ? party : stranger).enqueue();
            QVERIFY(arranger().call(Request::setData(first.lease()->node(), "another tool's")).ok());
            auto second = loseCreate(party, spec);
            party.route->heal();
            party.catchUp();
            QVERIFY(!second.isSettled());
            const auto token = first.lease()->fencingToken();
            first.lease().reset();
            QVERIFY(second.lease()->fencingToken() > token);
            QCOMPARE(nodesBelow(spec.path).size(), 1U);
        }
    }

    void lostCreateDoesNotTakeANodeInUseThatHasItsRecord()
    {
        for (const bool sameSession : {false, true}) {
            // With this prefix, the server lists the older node first.
            const LockSpec spec{Recipe::Queue, create(freshPath()), "a"};
            Party party(spec, 8s);
            Party stranger(spec);
            auto first = (sameSession ? party : stranger).enqueue();
            auto second = loseCreate(party, spec);
            const auto made = arranger().call(Request::getData(party.nodes().back().path));
            arranger().call(Request::setData(first.lease()->node(), made.data));
            arranger().call(Request::setData(made.path, "another tool's"));
            party.route->heal();
            party.catchUp();
            QVERIFY(!second.isSettled());
            first.lease().reset();
            QCOMPARE(second.lease().value().node(), made.path);
        }
    }

    void twoLostCreatesKeepTheirOwnPlaces_data()
    {
        // The server lists in the order of the names' hashes, so the prefixes are chosen to give both orders.
        QTest::addColumn<QString>("firstPrefix");
        QTest::addColumn<QString>("secondPrefix");
        QTest::addColumn<int>("overwritten");
        for (const QString prefix : {"a", "b"})
            for (const QString& second : {prefix, prefix + "-x"})
                for (const int overwritten : {0b01, 0b10, 0b11})
                    QTest::addRow("%s, nodes %d", qPrintable(second), overwritten)
                        << prefix << second << overwritten;
    }
    void twoLostCreatesKeepTheirOwnPlaces()
    {
        QFETCH(QString, firstPrefix);
        QFETCH(QString, secondPrefix);
        QFETCH(int, overwritten);
        const LockSpec spec{Recipe::Queue, create(freshPath()), firstPrefix.toStdString()};
        // The near route gathers both creates, so that the far one has passed them on when it breaks.
        const auto proxy = std::make_shared<sandbox::FaultProxy>();
        sandbox::Route far(proxy, zk::ConnectString::parse(server()->connectString()).endpoints);
        Party party(spec, 20s, std::make_unique<sandbox::Route>(proxy, far.entrances()));
        Lock sibling(party.client, {Recipe::Queue, spec.path, secondPrefix.toStdString()});
        const auto sent = party.route->conditions().requests;
        far.loseReply(claim(spec));
        far.holdRequest({{Op::Sync}, spec.path});
        party.route->holdRequest(claim(spec));
        Pending first(*party.lock);
        EVENTUALLY(party.route->conditions().holding);
        Pending second(sibling);
        // Each sends a create and a listing.
        EVENTUALLY(party.route->conditions().requests >= sent + 4);
        party.route->heal();
        EVENTUALLY(far.conditions().holding && party.nodes().size() == 2);

        const auto made = party.nodes();
        for (const auto index : {0U, 1U})
            if ((overwritten >> index & 1) != 0)
                arranger().call(Request::setData(made[index].path, "another tool's"));
        far.heal();
        party.catchUp();
        QVERIFY(first.isSettled() && !second.isSettled());
        QCOMPARE(first.lease().value().node(), made[0].path);
        first.lease().reset();
        QCOMPARE(second.lease().value().node(), made[1].path);
        QCOMPARE(party.nodes().size(), 1U);
    }

    void givingUpWithACreateInFlightLeavesNoNode_data() { addRecipeRows(); }
    void givingUpWithACreateInFlightLeavesNoNode()
    {
        for (const bool byTimeout : {false, true}) {
            const auto spec = preparedSpec();
            Party party(spec, 8s);
            const auto session = party.session();
            std::stop_source stop;
            party.route->holdRequest(claim(spec));
            // On a slow machine a timeout can pass before the create is sent. A longer one is then tried.
            for (auto timeout = 50ms; !party.route->conditions().holding; timeout *= 2) {
                Pending pending(*party.lock, {.timeout = byTimeout ? std::optional(timeout) : std::nullopt,
                                              .stop = stop.get_token()});
                EVENTUALLY(party.route->conditions().holding || pending.isSettled());
                if (!byTimeout)
                    stop.request_stop();
                QVERIFY(!pending.lease() && !pending.cause());
            }
            party.lock.reset();
            party.route->heal();
            party.catchUp();
            QVERIFY(nodesBelow(spec.path).empty());
            QCOMPARE(party.session(), session);
        }
    }
};

LOCKSCOPE_SUITE(CreatesTest)
#include "creates_test.moc"

#include "support/party.h"

using namespace lockscope;
using namespace lockscope::testing;
using zk::Op;
using zk::Request;

class FaultsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cutOffHolderLosesBeforeAnyoneIsGranted_data() { addRecipeRows(); }
    void cutOffHolderLosesBeforeAnyoneIsGranted()
    {
        const auto spec = rowSpec();
        Party holder(spec, shortSession);
        Party waiter(spec);
        const auto lease = holder.lock->acquire();
        std::atomic<bool> toldFirst = false;
        auto waiting = waiter.enqueue({}, [&] { toldFirst = lease.stopToken().stop_requested(); });
        const auto session = holder.session();
        holder.route->cut();
        EVENTUALLY(lease.state() != LeaseState::Held);
        QCOMPARE(lease.state(), LeaseState::Suspended);
        QVERIFY(waiting.lease());
        QVERIFY(toldFirst);

        holder.route->heal();
        EVENTUALLY(holder.isConnected() && holder.session() != session);
        QCOMPARE(lease.state(), LeaseState::Lost);
        QVERIFY(!lease.nodeWasDeleted());
    }

    void shortDisconnectKeepsLeaseAndPlaces_data() { addRecipeRows(); }
    void shortDisconnectKeepsLeaseAndPlaces()
    {
        const auto spec = rowSpec();
        Party holder(spec, 8s);
        Party waiter(spec, 8s);
        auto lease = holder.lock->acquire();
        auto waiting = waiter.enqueue();
        const auto before = nodesBelow(spec.path);
        holder.route->refuse();
        waiter.route->refuse();
        EVENTUALLY(lease.state() == LeaseState::Suspended && !waiter.isConnected());
        holder.route->heal();
        EVENTUALLY(lease.isHeld());
        QCOMPARE(nodesBelow(spec.path).size(), before.size());
        // The waiter misses this event, and must still hear of it.
        lease.release();
        waiter.route->heal();
        QVERIFY(waiting.lease());
        QVERIFY(spec.recipe == Recipe::Exclusive || waiting.lease()->node() == before.back().path);
    }

    void releaseWhileDisconnectedRemovesTheNode_data() { addRecipeRows(); }
    void releaseWhileDisconnectedRemovesTheNode()
    {
        Party party(rowSpec(), 8s);
        const auto session = party.session();
        auto lease = party.lock->acquire();
        party.route->refuse();
        EVENTUALLY(!party.isConnected());
        lease.release();
        party.lock.reset();
        QVERIFY(exists(lease.node()));
        party.route->heal();
        EVENTUALLY(!exists(lease.node()) && party.isConnected());
        QCOMPARE(party.session(), session);
    }

    void releaseInBackgroundDoesNotWaitForTheServer_data() { addRecipeRows(); }
    void releaseInBackgroundDoesNotWaitForTheServer()
    {
        Party party(rowSpec(), 5min);
        auto releasing = std::async(std::launch::async, [&] {
            auto lease = party.lock->acquire();
            party.route->holdRequest({{Op::Delete, Op::Multi}, lease.node()});
            lease.releaseInBackground();
            return lease;
        });
        EVENTUALLY(releasing.wait_for(0s) == std::future_status::ready && party.route->conditions().holding);
        auto lease = releasing.get();
        QCOMPARE(lease.state(), LeaseState::Released);
        QCOMPARE(causeOf([&] { lease.releaseInBackground(); }), Cause::NotHeld);
        QVERIFY(exists(lease.node()));
        party.lock.reset();
        party.route->heal();
        EVENTUALLY(!exists(lease.node()));
    }

    void holderHearsOfItsNodesDeletion_data() { addRecipeRows(); }
    void holderHearsOfItsNodesDeletion()
    {
        const auto spec = rowSpec();
        Party holder(spec);
        Party successor(spec);
        auto lease = holder.lock->acquire();
        arranger().call(Request::remove(lease.node()));
        const auto next = successor.lock->acquire();
        holder.catchUp();
        QVERIFY(lease.stopToken().stop_requested() && lease.nodeWasDeleted());
        lease.release();
        holder.catchUp();
        QVERIFY(exists(next.node()) && next.isHeld());
    }

    void nobodyAcquiresEarlyWhenAMiddleWaiterGoes_data() { addRecipeRows({Recipe::Exclusive}); }
    void nobodyAcquiresEarlyWhenAMiddleWaiterGoes()
    {
        const auto spec = rowSpec();
        Party holder(spec);
        Party deleted(spec);
        Party crashing(spec, shortSession);
        Party last(spec);
        auto lease = holder.lock->acquire();
        auto removed = deleted.enqueue();
        auto crashed = crashing.enqueue();
        auto waiting = last.enqueue();

        const auto doomed = crashing.nodes().at(0).path;
        crashing.route->refuse();
        EVENTUALLY(!exists(doomed));
        last.catchUp();
        QVERIFY(!waiting.isSettled());

        arranger().call(Request::remove(deleted.nodes().at(0).path));
        QCOMPARE(removed.cause(), Cause::NodeDeleted);
        deleted.catchUp();
        last.catchUp();
        QVERIFY(!waiting.isSettled() && deleted.nodes().empty());
        lease.release();
        QVERIFY(waiting.lease());
    }

    void inALongQueueOnlyAHolderSignalsItsSuccessor()
    {
        const LockSpec spec{Recipe::Mutex, freshPath()};
        std::deque<Party> parties;
        std::vector<Pending> line;
        std::stop_source cancel;
        for (int i = 0; i < 16; ++i)
            line.push_back(
                parties.emplace_back(spec).enqueue({.stop = i == 12 ? cancel.get_token() : std::stop_token()}));
        cancel.request_stop();
        arranger().call(zk::Request::remove(parties[14].nodes().at(0).path));
        for (const auto behind : {13U, 15U}) {
            QVERIFY(!line[behind - 1].lease());
            parties[behind].catchUp();
            QVERIFY(!line[behind].isSettled());
        }

        // From here on they would wait for ever for a listing.
        for (const auto deep : {9U, 10U, 11U})
            parties[deep].route->holdRequest({{zk::Op::GetChildren}, spec.path});
        for (const auto turn : {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 10U, 11U, 13U}) {
            QVERIFY(line[turn].lease());
            parties[15].catchUp();
            QVERIFY(!line[15].isSettled());
            line[turn].lease().reset();
        }
        line[15].lease().value().release();
        QVERIFY(nodesBelow(spec.path).empty());
        EVENTUALLY(serverFigure("zk_watch_count") == 0);
    }

    void waiterDeletedWhileAwayDoesNotAcquire_data() { addRecipeRows({Recipe::Exclusive}); }
    void waiterDeletedWhileAwayDoesNotAcquire()
    {
        const auto spec = rowSpec();
        Party holder(spec);
        Party waiter(spec, 8s);
        auto lease = holder.lock->acquire();
        auto waiting = waiter.enqueue();
        waiter.route->refuse();
        arranger().call(Request::remove(waiter.nodes().back().path));
        lease.release();
        waiter.route->heal();
        QCOMPARE(waiting.cause(), Cause::NodeDeleted);
    }

    void waitersDeletedWithTheHolderDoNotAcquire_data() { addRecipeRows({Recipe::Exclusive}); }
    void waitersDeletedWithTheHolderDoNotAcquire()
    {
        const auto spec = rowSpec();
        Party holder(spec);
        Party next(spec);
        Party last(spec);
        const auto lease = holder.lock->acquire();
        auto first = next.enqueue();
        auto second = last.enqueue();
        // Oldest first, so that each waiter hears of its blocker before it hears of its own node.
        std::vector<Request> deletes;
        for (const auto& node : nodesBelow(spec.path))
            deletes.push_back(Request::remove(node.path));
        QVERIFY(arranger().call(Request::multi(deletes)).ok());
        QCOMPARE(first.cause(), Cause::NodeDeleted);
        QCOMPARE(second.cause(), Cause::NodeDeleted);
        next.catchUp();
        last.catchUp();
        QVERIFY(nodesBelow(spec.path).empty());
    }

    void multiLockIsNotGrantedOnANodeThatWasWrittenAndDeleted_data() { addRecipeRows(); }
    void multiLockIsNotGrantedOnANodeThatWasWrittenAndDeleted()
    {
        const auto first = rowSpec();
        const LockSpec second{Recipe::Queue, first.path + "b"};
        Party holder(second);
        Party waiter(first);
        const auto lease = holder.lock->acquire();
        MultiLock both(waiter.client, {first, second});
        Pending waiting(both);
        waiter.catchUp();
        // The write uses up the watch, so the deletion has no event of its own.
        const auto node = waiter.nodes().at(0).path;
        QVERIFY(arranger()
                    .call(Request::multi(
                        {Request::remove(lease.node()), Request::setData(node, {}), Request::remove(node)}))
                    .ok());
        QCOMPARE(waiting.cause(), Cause::NodeDeleted);
    }

    void waiterWhoseSessionExpiresWakesWithAnError_data() { addRecipeRows(); }
    void waiterWhoseSessionExpiresWakesWithAnError()
    {
        const auto spec = rowSpec();
        Party holder(spec);
        Party waiter(spec, 1500ms);
        auto lease = holder.lock->acquire();
        auto waiting = waiter.enqueue();
        const auto session = waiter.session();
        waiter.route->refuse();
        QCOMPARE(waiting.cause(), Cause::SessionLost);
        waiter.route->heal();
        lease.release();
        const auto fresh = waiter.lock->acquire();
        QVERIFY(waiter.session() != session);
        QCOMPARE(arranger().call(Request::exists(fresh.node())).stat.ephemeralOwner, waiter.session());
    }

    void cancelledSemaphoreWaiterLeavesGateAndLease()
    {
        for (const auto recipe : {Recipe::Semaphore, Recipe::SemaphoreMutex}) {
            const LockSpec spec{recipe, freshPath()};
            Party holder(spec);
            Party waiter(spec);
            const auto lease = holder.lock->acquire();
            std::stop_source stop;
            auto waiting = waiter.enqueue({.stop = stop.get_token()});
            QCOMPARE(waiter.nodes().size(), 2U);
            stop.request_stop();
            QVERIFY(!waiting.lease());
            EVENTUALLY(waiter.nodes().empty());
        }
    }

    void removedParentIsCreatedAgain_data() { addRecipeRows(); }
    void removedParentIsCreatedAgain()
    {
        auto spec = rowSpec();
        spec.path += "/deep";
        Party party(spec);
        const auto token = party.lock->acquire().fencingToken();
        if (spec.recipe <= Recipe::Queue || spec.recipe == Recipe::Kazoo)
            arranger().call(Request::remove(spec.path));
        EVENTUALLY(!exists(spec.path));
        QVERIFY(party.lock->acquire().fencingToken() > token);
    }
};

LOCKSCOPE_SUITE(FaultsTest)
#include "faults_test.moc"

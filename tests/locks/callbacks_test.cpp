#include "support/party.h"

#include <QScopeGuard>

using namespace lockscope;
using namespace lockscope::testing;
using zk::Request;

class CallbacksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void aStopCallbackMayDestroyTheClient()
    {
        for (const bool byDeletion : {true, false}) {
            const auto route = routeTo();
            auto client = std::make_unique<Client>(ClientOptions{route->connectString(), 4s});
            Lock lock(*client, {Recipe::Mutex, freshPath()});
            Lock otherLock(*client, {Recipe::Mutex, freshPath()});
            const auto lease = lock.acquire();
            const auto other = otherLock.acquire();
            std::atomic<bool> destroyed = false;
            const std::stop_callback onLoss(lease.stopToken(), [&] {
                client.reset();
                destroyed = true;
            });
            if (byDeletion)
                arranger().call(Request::remove(lease.node()));
            else
                route->cut();
            EVENTUALLY(destroyed && other.state() == LeaseState::Lost && !exists(other.node()));
        }
    }

    void aStopCallbackMayDestroyTheClientWithAllItsLocks()
    {
        auto client = std::make_unique<Client>(direct());
        auto lock = std::make_unique<Lock>(*client, LockSpec{Recipe::Exclusive, freshPath()});
        auto lease = lock->tryAcquire();
        std::atomic<bool> destroyed = false;
        const std::stop_callback onLoss(lease->stopToken(), [&] {
            client.reset();
            lease.reset();
            lock.reset();
            destroyed = true;
        });
        arranger().call(Request::remove(lease->node()));
        EVENTUALLY(destroyed);
    }

    void aRevocationThatIsQueuedDoesNotRunAfterTheRelease()
    {
        Party party({Recipe::Mutex, freshPath()});
        Lock other(party.client, {Recipe::Mutex, freshPath()});
        std::atomic<bool> ran = false;
        auto lease = party.lock->acquireWith({.onRevocation = [&] { ran = true; }});
        {
            // This callback keeps the callback thread busy, so that the revocation has to wait behind it.
            std::promise<void> gate;
            const auto open = qScopeGuard([&] { gate.set_value(); });
            other.acquireAsync({}, [opened = gate.get_future().share(), this](const AcquireResult&) {
                m_isBlocking = true;
                opened.wait();
            });
            EVENTUALLY(m_isBlocking);
            arranger().call(Request::setData(lease->node(), "__REVOKE__"));
            EVENTUALLY(lease->revocationRequested());
            lease->release();
        }
        party.catchUp();
        QVERIFY(!ran);
    }

    void aReleaseWaitsForARevocationThatIsRunning()
    {
        Party party({Recipe::Mutex, freshPath()});
        std::atomic<bool> started = false;
        std::atomic<bool> finished = false;
        std::atomic<bool> releasing = false;
        auto lease = party.lock->acquireWith({.onRevocation = [&] {
            started = true;
            releasing.wait(false);
            // These round trips give a release that does not wait the time to return.
            zk::BlockingSession(direct()).call(Request::create(party.path + "-work"));
            finished = true;
        }});
        arranger().call(Request::setData(lease->node(), "__REVOKE__"));
        EVENTUALLY(started);
        releasing = true;
        releasing.notify_one();
        lease->release();
        QVERIFY(finished);
    }

private:
    std::atomic<bool> m_isBlocking = false;
};

LOCKSCOPE_SUITE(CallbacksTest)
#include "callbacks_test.moc"

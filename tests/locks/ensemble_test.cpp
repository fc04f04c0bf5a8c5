#include "support/party.h"

using namespace lockscope;
using namespace lockscope::testing;
using sandbox::Role;

namespace {

/// A holder and a waiter.
struct Pair {
    Pair(const LockSpec& spec, zk::Milliseconds timeout, std::unique_ptr<sandbox::Route> holderRoute,
         std::unique_ptr<sandbox::Route> waiterRoute)
        : holder(spec, timeout, std::move(holderRoute)), waiter(spec, 20s, std::move(waiterRoute)),
          lease(holder.lock->acquire()), waiting(waiter.enqueue({}, [this] { toldFirst = lost.stop_requested(); }))
    {
    }

    Party holder;
    Party waiter;
    Lease lease;
    std::stop_token lost = lease.stopToken();
    std::atomic<bool> toldFirst = false;
    Pending waiting;
};

} // namespace

class EnsembleTest : public QObject {
    Q_OBJECT

    std::unique_ptr<sandbox::Route> via(const std::vector<int>& nodes) const
    {
        std::vector<zk::Endpoint> targets;
        targets.reserve(nodes.size());
        for (const int node : nodes)
            targets.push_back(m_ensemble->endpoint(node));
        return std::make_unique<sandbox::Route>(m_proxy, targets);
    }

    void startEnsemble(bool proxiedQuorum)
    {
        auto options = quickSandbox();
        options.nodes = 3;
        options.proxiedQuorum = proxiedQuorum;
        m_ensemble = std::make_unique<sandbox::Sandbox>(options);
    }

    std::unique_ptr<sandbox::Sandbox> m_ensemble;
    std::shared_ptr<sandbox::FaultProxy> m_proxy = std::make_shared<sandbox::FaultProxy>();

private Q_SLOTS:
    void holderOnAnIsolatedServerLosesBeforeAnyoneIsGranted()
    {
        startEnsemble(true);
        const int leader = m_ensemble->find(Role::Leader);
        const int follower = m_ensemble->find(Role::Follower);
        zk::BlockingSession reader({m_ensemble->endpoint(follower).text(), 30s});
        std::deque<Pair> pairs;
        for (const auto recipe : allRecipes)
            pairs.emplace_back(LockSpec{recipe, freshPath()}, 3s, via({follower}), via({leader}));
        reader.call(zk::Request::sync("/"));
        for (const auto& pair : pairs)
            QVERIFY(pair.lease.state() != LeaseState::Lost);

        m_ensemble->isolate(follower, true);
        for (auto& pair : pairs) {
            QVERIFY(pair.waiting.lease());
            QVERIFY(pair.toldFirst);
            // The isolated server still shows the old holder's node.
            QCOMPARE(reader.call(zk::Request::exists(pair.lease.node())).stat.czxid, pair.lease.fencingToken());
        }
        m_ensemble->isolate(follower, false);
    }

    void leaseAndPlacesSurviveTheLeadersDeath()
    {
        startEnsemble(false);
        std::deque<Pair> pairs;
        for (const auto recipe : allRecipes)
            pairs.emplace_back(LockSpec{recipe, freshPath()}, 20s, via({0, 1, 2}), via({0, 1, 2}));
        m_ensemble->kill(m_ensemble->find(Role::Leader));
        EVENTUALLY(m_ensemble->find(Role::Leader) >= 0);
        for (auto& pair : pairs) {
            EVENTUALLY(pair.lease.isHeld());
            pair.waiter.catchUp();
            QVERIFY(!pair.waiting.isSettled());
            pair.lease.release();
            QVERIFY(pair.waiting.lease());
        }
    }

    void failsOverBackAndForthBetweenTwoAddresses()
    {
        startEnsemble(false);
        Pair pair({Recipe::Mutex, freshPath()}, 20s, via({0, 1}), via({0, 1}));
        const auto session = pair.holder.session();
        for (const int node : {0, 1, 0, 1}) {
            m_ensemble->kill(node);
            m_ensemble->awaitServing();
            pair.holder.catchUp();
            EVENTUALLY(pair.lease.isHeld());
            m_ensemble->restart(node);
            m_ensemble->awaitServing();
        }
        QCOMPARE(pair.holder.session(), session);
        pair.lease.release();
        QVERIFY(pair.waiting.lease());
    }
};

LOCKSCOPE_SUITE(EnsembleTest)
#include "ensemble_test.moc"

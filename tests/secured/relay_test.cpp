#include "lockscope/zk/transport/relay.h"
#include "support/party.h"
#include "support/secured.h"

#include <zookeeper/zookeeper.h>

using namespace lockscope;
using namespace lockscope::testing;
using sandbox::Route;

/// The library's promises through the relay, on three servers over TLS.
class RelayTest : public QObject {
    Q_OBJECT

    [[nodiscard]] ClientOptions overTls(const std::string& servers, zk::Milliseconds sessionTimeout = 20s) const
    {
        return {.servers = byName(servers),
                .sessionTimeout = sessionTimeout,
                .connectTimeout = 30s,
                .tls = zk::TlsOptions{.trustStore = m_certificates["pki.ca_pem"].toStdString()}};
    }

    [[nodiscard]] std::unique_ptr<Route> opaqueRoute() const
    {
        return std::make_unique<Route>(m_proxy, zk::ConnectString::parse(m_ensemble.connectString()).endpoints,
                                       sandbox::RouteOptions{.isOpaque = true});
    }

    const SecuredServer m_certificates{"certificates"};
    sandbox::Sandbox m_ensemble{withTls({.nodes = 3}, m_certificates)};
    const std::shared_ptr<sandbox::FaultProxy> m_proxy = std::make_shared<sandbox::FaultProxy>();

private Q_SLOTS:
    void carriesManyAndLargeRequestsAndEndsItsSession()
    {
        zk::BlockingSession observer({m_ensemble.connectString(), 30s});
        const std::string large(1000000, 'x');
        {
            zk::BlockingSession session(overTls(m_ensemble.connectString(), 60s));
            QVERIFY(session.call(zk::Request::create("/large", large, zk::CreateMode::Ephemeral)).ok());
            std::vector requests(5000, zk::Request::exists("/large"));
            requests.insert(requests.end(), 10, zk::Request::getData("/large"));
            requests.insert(requests.end(), 10, zk::Request::setData("/large", large));
            const auto replies = session.callAll(requests);
            QVERIFY(std::ranges::all_of(replies, &zk::Reply::ok) && replies[5009].data == large);
        }
        QVERIFY(eventually([&] { return !observer.call(zk::Request::exists("/large")).ok(); }, 20s));
    }

    void aLeaseSurvivesTheDeathOfEachServer()
    {
        Client client(overTls(m_ensemble.connectString(), 40s));
        Lock lock(client, {Recipe::Mutex, freshPath()});
        Lock other(client, {Recipe::Mutex, freshPath()});
        const auto lease = lock.acquire();
        const auto session = client.session().id;
        for (int node = 0; node < 3; ++node) {
            m_ensemble.kill(node);
            QVERIFY(other.tryAcquireFor(30s));
            m_ensemble.restart(node);
            m_ensemble.awaitServing();
        }
        EVENTUALLY(lease.isHeld());
        QCOMPARE(client.session().id, session);
    }

    void aHolderThatIsCutOffLearnsOfItsLossFirstAndGetsANewSession()
    {
        const auto route = opaqueRoute();
        const LockSpec spec{Recipe::Mutex, freshPath()};
        Client holder(overTls(route->connectString(), 4s));
        Client rival(overTls(m_ensemble.connectString()));
        Lock lock(holder, spec);
        Lock rivalsLock(rival, spec);
        const auto lease = lock.acquire();
        const auto session = holder.session().id;
        std::atomic<bool> wasToldFirst = false;
        Pending waiting(rivalsLock, {}, [&] { wasToldFirst = lease.stopToken().stop_requested(); });
        route->cut();
        QVERIFY(waiting.lease() && wasToldFirst);
        route->heal();
        EVENTUALLY(holder.session().state == zk::SessionState::Connected && holder.session().id != session);
        waiting.lease().reset();
        QVERIFY(Lock(holder, spec).tryAcquireFor(30s));
    }

    void noOtherProcessCanBorrowTheIdentity()
    {
        const auto route = opaqueRoute();
        const auto options = overTls(route->connectString());
        const zk::Relay relay(zk::ConnectString::parse(options.servers).endpoints, options, [](const Error&) {});
        QCOMPARE(causeOf([&] {
                     zk::BlockingSession({relay.entrance().text(), 5s, 500ms, {.retries = 0}});
                 }),
                 Cause::Unreachable);
        QCOMPARE(zk::askFourLetters(relay.entrance(), {}, "srvr"), std::string());
        QCOMPARE(route->conditions().bytes, 0U);

        // Callers that say nothing do not keep out the client that knows the secret.
        zk::Waiter waiter({});
        std::vector<std::unique_ptr<zk::Stream>> idlers(40);
        for (auto& idler : idlers)
            idler = zk::dial(relay.entrance(), {}, waiter);
        clientid_t secret{};
        relay.secret().copy(secret.passwd, sizeof secret.passwd);
        const std::shared_ptr<zhandle_t> client(
            zookeeper_init(relay.entrance().text().c_str(), nullptr, 30'000, &secret, nullptr, 0),
            zookeeper_close);
        Stat stat{};
        QCOMPARE(zoo_exists(client.get(), "/", 0, &stat), ZOK);
    }

    void aSilentPeerHangsNoClose()
    {
        const auto route = opaqueRoute();
        route->cut();
        const auto silent = listenOnLoopback();
        const auto config =
            QString("Host silent\nHostName 127.0.0.1\nPort %1\nBatchMode yes\n").arg(portOf(silent));
        auto tls = overTls(route->connectString(), 1h);
        tls.connectTimeout = 1h;
        auto sasl = tls;
        sasl.tls.reset();
        sasl.sasl = {.user = "alice", .password = "secret"};
        auto ssh = tls;
        ssh.ssh = {.host = "silent", .configFile = scratchFile("silent", config.toUtf8()).toStdString()};
        for (const auto& options : {tls, sasl, ssh}) {
            auto client = std::make_unique<Client>(options);
            QVERIFY(!Lock(*client, {Recipe::Mutex, "/never"}).tryAcquireFor(300ms));
            // Each handshake would wait for most of an hour.
            const auto closing = std::async(std::launch::async, [&] { client.reset(); });
            QVERIFY(closing.wait_for(60s) == std::future_status::ready);
        }
    }
};

LOCKSCOPE_SUITE(RelayTest)
#include "relay_test.moc"

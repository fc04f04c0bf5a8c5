#include "lockscope/monitor/monitor.h"
#include "lockscope/zk/transport/dial.h"
#include "support/status.h"

using namespace lockscope;
using namespace lockscope::testing;

/// A server that has lost its quorum can be set up to go on answering reads.
class ReadOnlyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void showsTheLocksAsPossiblyOldUntilTheQuorumIsBack()
    {
        sandbox::Sandbox ensemble({.nodes = 3,
                                   .settings = {"localSessionsEnabled=true", "localSessionsUpgradingEnabled=true"},
                                   .javaOptions = {"-XX:TieredStopAtLevel=1", "-Dreadonlymode.enabled=true"}});
        const auto servers = ensemble.connectString();
        Client client({.servers = ensemble.endpoint(0).text(), .sessionTimeout = 5min});
        const auto lease = Lock(client, {Recipe::Mutex, "/job"}).acquire();
        QCOMPARE(Status({"/job"}, servers).json["readOnlyServer"], false);
        monitor::Monitor monitor({.session = {.servers = servers, .sessionTimeout = 1s}, .roots = {"/job"}});
        const auto isShown = [&](bool asReadOnly) {
            const auto snapshot = monitor.snapshot();
            return snapshot->link == analysis::Link::Live && snapshot->isServerReadOnly == asReadOnly &&
                   snapshot->contenders == 1;
        };
        EVENTUALLY(isShown(false));

        ensemble.kill(1);
        ensemble.kill(2);
        EVENTUALLY(!zk::diagnose({ensemble.endpoint(0)}, {}, {}).readOnlyServers.empty());
        const Status status({"/job"}, servers);
        QCOMPARE(status.json["readOnlyServer"], true);
        QCOMPARE(status.contender(lease.node())["state"], "holding");
        QVERIFY(Lockctl({"status", "/job"}, servers).output().startsWith("Possibly old"));
        Lockctl run({"run", "/job", "-n", "-c", "echo ran"}, servers);
        QCOMPARE(run.code(), 69);
        QVERIFY2(run.errors().contains("read-only mode"), run.errors());
        EVENTUALLY(isShown(true));

        ensemble.restart(1);
        EVENTUALLY(isShown(false));
    }
};

LOCKSCOPE_SUITE(ReadOnlyTest)
#include "read_only_test.moc"

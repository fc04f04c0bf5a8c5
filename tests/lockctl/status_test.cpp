#include "support/peer.h"
#include "support/status.h"

#include <QJsonDocument>

#include <csignal>

using namespace lockscope;
using namespace lockscope::testing;
using zk::CreateMode;
using zk::Request;

/// What `status`, `watch` and `find` say where they cannot see everything.
class StatusTest : public QObject {
    Q_OBJECT

    static std::string servers() { return server()->connectString(); }

    static zk::SessionOptions secretive()
    {
        auto options = direct();
        options.digest = "ops:secret";
        options.acl = {zk::Acl::creatorOnly()};
        return options;
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void aMissingPathIsNotCalledFree()
    {
        const auto output = Lockctl({"status", "/no/such/path"}, servers()).output();
        QVERIFY2(output.contains("/no/such/path does not exist") && !output.contains("No lock"), output);
        QCOMPARE(Status({"/no/such/path"}).json["missing"].toArray(), QJsonArray{"/no/such/path"});
        QCOMPARE(Status({"/no/such/path"}).code, 0);
        QCOMPARE(Status({"/no/such/path", "--require"}).code, 1);
        QCOMPARE(Status({text(create(freshPath())), "--require"}).code, 0);
        QVERIFY(Lockctl({"find", "/no/such/path"}, servers()).output().contains("does not exist"));
    }

    void saysWhoseClockItUses()
    {
        const auto node = create(freshPath() + "/lock", {}, CreateMode::Ephemeral);
        QCOMPARE(Status({text(node)}).json["clock"], "local");
        QVERIFY(Lockctl({"status", text(node)}, servers()).output().contains("this machine's clock"));
    }

    void showsUnexplainedNodesAndAdvisesOnlyWhatFits()
    {
        const auto folder = freshPath();
        const auto node = QByteArray::fromStdString(create(folder + "/nightly", "cron-2", CreateMode::Ephemeral));
        const auto search = Lockctl({"find", text(folder)}, servers()).output();
        QVERIFY2(search.contains(node) && !search.contains("No lock is in use"), search);
        QVERIFY(Lockctl({"status", text(folder)}, servers()).output().contains("--dialect exclusive"));
        create(folder + "/ledger/lock-", "", CreateMode::EphemeralSequential);
        const auto status = Lockctl({"status", text(folder)}, servers()).output();
        QVERIFY2(status.contains(node) && !status.contains("--dialect exclusive"), status);
    }

    void aSessionThatPilesUpNodesIsOneHint()
    {
        const auto folder = create(freshPath() + "/workers");
        zk::BlockingSession leaking(direct());
        const auto leak = zk::Request::create(folder + "/w", "", CreateMode::EphemeralSequential);
        QVERIFY(leaking.call(zk::Request::multi(std::vector(2500, leak))).ok());
        const Status status({text(folder)});
        QCOMPARE(status.locks.size(), 1);
        QCOMPARE(status.hints(), QStringList{"piled-nodes"});
        QCOMPARE(status.code, 0);
    }

    void aNodeOfAnyNameCanBeALock()
    {
        const auto folder = freshPath();
        const auto node = create(folder + "/nightly", "cron-2", CreateMode::Ephemeral);
        QCOMPARE(Status({text(folder)}).locks, QJsonArray());
        QCOMPARE(Status({text(folder)}).json["unrecognisedNodes"], 1);
        for (const auto& path : {folder, node})
            QCOMPARE(Status({text(path), "--dialect", "exclusive"}).contender(node)["owner"], "cron-2");
        QCOMPARE(Status({text(node)}).contender(node)["state"], "holding");
        QCOMPARE(Lockctl({"release", text(node), "--yes"}, servers()).code(), 1);
        QCOMPARE(Lockctl({"release", text(node), "--yes", "--dialect", "exclusive"}, servers()).code(), 0);
    }

    void theWorstLockComesFirst()
    {
        const auto root = freshPath();
        zk::BlockingSession other(direct());
        for (const auto* name : {"/a/h-W-", "/b/h-W-", "/c/h-W-"})
            create(root + name, {}, CreateMode::EphemeralSequential);
        for (const auto* name : {"/c/w-W-", "/c/w-W-", "/b/w-W-"})
            awaitAge(create(root + name, {}, CreateMode::EphemeralSequential, other), 10ms);
        const Status status({text(root), "--long-hold", "1ms"});
        for (const int place : {0, 1, 2})
            QCOMPARE(status.locks.at(place)["path"], text(root + '/' + "cba"[place]));
    }

    void readsWhatNamesAllowOnAServerThatGuardsExists()
    {
        const auto path = create(freshPath());
        zk::BlockingSession owner(secretive());
        const auto prefix = path + "/_c_aaaaaaaa-aaaa-4aaa-8aaa-aaaaaaaaaaaa-lock-";
        const auto holder = create(prefix, "web-1", CreateMode::EphemeralSequential, owner);
        const auto waiter = create(prefix, "web-2", CreateMode::EphemeralSequential, owner);
        const auto route = routeTo();
        route->imitate(sandbox::ServerKind::GuardsExists);

        const Status status({text(path)}, route->connectString());
        QCOMPARE(status.locks.size(), 1);
        QCOMPARE(status.findings(), QStringList{"unreadable"});
        QCOMPARE(status.contender(holder)["state"], "holding");
        QCOMPARE(status.contender(waiter)["waitsFor"], text(holder));
        for (const auto* unknown : {"ctime", "czxid", "session", "persistent", "owner"})
            QVERIFY2(status.contender(holder)[unknown].isNull(), unknown);
        QCOMPARE(Lockctl({"release", text(holder), "--yes"}, route->connectString()).code(), 0);
        QVERIFY(!exists(holder) && exists(waiter));
    }

    void anUnreadablePathIsSaidAndAWrongPasswordIsNamed()
    {
        const auto root = create(freshPath());
        zk::BlockingSession owner(secretive());
        create(root + "/private/lock", {}, CreateMode::Ephemeral, owner);
        const auto search = Lockctl({"find", text(root)}, servers()).output();
        QVERIFY2(search.contains("could not be read") && !search.contains("No lock is in use"), search);
        Lockctl wrong({"status", text(root + "/private"), "--user", "ops"}, servers(),
                      {{"LOCKSCOPE_PASSWORD", "guess"}});
        QCOMPARE(wrong.code(), 77);
        QVERIFY(wrong.errors().contains("password is wrong") && !wrong.errors().contains("Use --user"));
    }

    void aFrozenWatchShowsAGapAndKeepsItsClock()
    {
        const auto path = freshPath();
        const auto holder = create(path + "/a-W-", {}, CreateMode::EphemeralSequential);
        Lockctl watch({"watch", text(path), "--json", "--session-timeout", "40s"}, servers());
        QVERIFY(watch.line().contains("acquired"));
        watch.signal(SIGSTOP);
        arranger().call(Request::remove(holder));
        awaitAge(create(path + "/b-W-", {}, CreateMode::EphemeralSequential), 4s);
        watch.signal(SIGCONT);
        QStringList events;
        while (events.count("acquired") == 0 || events.count("gap") == 0) {
            const auto event = QJsonDocument::fromJson(watch.line()).object();
            QVERIFY2(!event.isEmpty() && event["exact"] != true, qPrintable(events.join(' ')));
            events << event["event"].toString();
        }
        const auto fresh = create(path + "/c-W-", {}, CreateMode::EphemeralSequential);
        while (!watch.line().contains(fresh.c_str()))
            QCOMPARE(watch.state(), QProcess::Running);
    }

    void kazooBesideGoIsOnlyAHint()
    {
        const auto path = freshPath();
        const auto kazoo = Peer::kazoo(server()->connectString());
        kazoo->send("first acquire mutex " + text(path));
        kazoo->expect("first holding");
        const auto go =
            create(path + "/_c_" + std::string(32, 'a') + "-lock-", {}, CreateMode::EphemeralSequential);
        const Status shared({text(path)});
        QCOMPARE(shared.code, 0);
        QCOMPARE(shared.hints(), QStringList{"mixed-dialects"});
        QCOMPARE(shared.contender(go)["state"], "waiting");

        // Curator never waits for kazoo.
        create(path + "/_c_aaaaaaaa-aaaa-4aaa-8aaa-aaaaaaaaaaaa-lock-", {}, CreateMode::EphemeralSequential);
        QCOMPARE(Status({text(path)}).findings(), QStringList{"mixed-dialects"});
    }

    void aHolderIsCalledDisconnectedOnlyWhereEveryServerSaysSo()
    {
        const sandbox::Sandbox talkative(quickSandbox());
        for (const auto* ensemble : {&talkative, static_cast<const sandbox::Sandbox*>(server().get())}) {
            const auto route = routeTo(*ensemble);
            zk::BlockingSession holder({route->connectString(), 40s});
            create("/jobs/lock", {}, CreateMode::Ephemeral, holder);
            QCOMPARE(Status({"/jobs"}, ensemble->connectString()).findings(), QStringList());
            route->refuse();
            const auto expected = ensemble == &talkative ? QStringList{"holder-disconnected"} : QStringList();
            EVENTUALLY(Status({"/jobs"}, ensemble->connectString()).findings() == expected);
            route->heal();
        }
    }

    void aProxyVariableDoesNotCaptureTheQuestionForAddresses()
    {
        const sandbox::Sandbox talkative(quickSandbox());
        zk::BlockingSession holder({talkative.connectString()});
        create("/jobs/lock", {}, CreateMode::Ephemeral, holder);
        const auto silent = listenOnLoopback();
        const auto proxy = QString("http://127.0.0.1:%1").arg(portOf(silent));
        QVERIFY(Lockctl({"status", "/jobs", "--json"}, talkative.connectString(), {{"http_proxy", proxy}})
                    .output()
                    .contains("\"address\":\"127.0.0.1:"));
    }
};

LOCKSCOPE_SUITE(StatusTest)
#include "status_test.moc"

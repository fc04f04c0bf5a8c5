#include "lockscope/admin/clean.h"
#include "support/peer.h"
#include "support/status.h"

#include <csignal>
#include <thread>

using namespace lockscope;
using namespace lockscope::testing;
using zk::CreateMode;

/// Looking around, lasting releases and cleaning up.
class OnCallTest : public QObject {
    Q_OBJECT

    static std::string servers() { return server()->connectString(); }

    static std::string useOnce(const std::string& parent)
    {
        arranger().call(zk::Request::remove(create(parent + "/lock-", {}, CreateMode::EphemeralSequential)));
        return parent;
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void lsShowsAnyNodeAndMarksTheLocks()
    {
        const auto root = create(freshPath(), R"({"limit":5})");
        create(root + "/jobs/ann-W-", {}, CreateMode::EphemeralSequential);
        create(root + "/config");
        const auto json = Lockctl({"ls", text(root), "--json"}, servers()).json();
        QCOMPARE(json["data"], R"({"limit":5})");
        QCOMPARE(json["stat"]["numChildren"], 2);
        QCOMPARE(json["acl"][0]["permissions"], "cdrwa");
        QCOMPARE(json["children"][0], QJsonValue(QJsonObject{{"name", "config"}, {"lock", QJsonValue()}}));
        QVERIFY(json["children"][1]["lock"].toString().contains("1 holding"));
        QVERIFY(Lockctl({"ls", text(root) + "/jobs"}, servers()).output().contains("[Holding: ann]"));
        QCOMPARE(Lockctl({"ls", text(root) + "/none"}, servers()).code(), 1);

        auto secret = zk::Request::create(root + "/secret", "hidden");
        secret.acl = {{zk::Acl::Write}};
        QVERIFY(arranger().call(secret).ok());
        QCOMPARE(Lockctl({"ls", text(secret.path)}, servers()).code(), 77);
        QCOMPARE(Lockctl({"sessions"}, servers() + secret.path).code(), 77);
    }

    void lsDecodesData_data()
    {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QByteArray>("shown");
        QTest::newRow("java") << QByteArray("aced00057400056170702d31") << QByteArray("\napp-1\n");
        QTest::newRow("gzip") << QByteArray("1f8b0800000000000203ab564a54b232ac0500afac1b5607000000")
                              << QByteArray("\"a\": 1");
        QTest::newRow("other") << QByteArray("ff001b41") << QByteArray("000000  ff 00 1b 41");
    }
    void lsDecodesData()
    {
        QFETCH(const QByteArray, hex);
        QFETCH(const QByteArray, shown);
        const auto node = text(create(freshPath(), QByteArray::fromHex(hex).toStdString()));
        const auto output = Lockctl({"ls", node}, servers()).output();
        QVERIFY2(output.contains(shown), output);
        const auto json = Lockctl({"ls", node, "--json"}, servers()).json();
        QVERIFY(json["data"].isNull());
        QCOMPARE(QByteArray::fromBase64(json["dataBase64"].toString().toUtf8()).toHex(), hex);
    }

    void aLongListingIsWarnedOf()
    {
        const auto root = create(freshPath());
        const auto child =
            zk::Request::create(root + '/' + std::string(2000, 'x'), {}, CreateMode::PersistentSequential);
        for (const bool isLong : {false, true}) {
            QVERIFY(arranger().call(zk::Request::multi(std::vector(220, child))).ok());
            QCOMPARE(Lockctl({"ls", text(root)}, servers()).errors().contains("near the 1 MB"), isLong);
        }
    }

    void sessionsShowsEveryNodeOfASession()
    {
        const auto chroot = freshPath();
        zk::BlockingSession worker(direct());
        const auto holder = create(chroot + "/jobs/lock-", {}, CreateMode::EphemeralSequential, worker);
        create(chroot + "/app/members/web-7:8080", {}, CreateMode::Ephemeral, worker);
        const auto json = Lockctl({"sessions", "--json"}, servers() + chroot).json();
        QCOMPARE(json["sessions"].toArray().size(), 1);
        const auto session = json["sessions"][0];
        QCOMPARE(session["session"], text(zk::hex(worker.status().id)));
        QCOMPARE(session["owner"], "web-7:8080");
        QCOMPARE(session["holds"], QJsonValue(QJsonArray{"/jobs"}));
        QCOMPARE(session["nodes"],
                 QJsonValue(QJsonArray{"/app/members/web-7:8080", text(holder.substr(chroot.size()))}));
        QVERIFY(session["address"].isNull() && json["notes"][0].toString().contains("4lw.commands.whitelist"));
    }

    void theAdminServerGivesAddressesAndTheClock()
    {
        // A route's entrance is a port that was free a moment ago.
        const auto port = QString::number(routeTo()->entrances().front().port);
        sandbox::SandboxOptions options{
            .defaultSettings = true,
            .settings = {"admin.enableServer=true", "admin.serverAddress=127.0.0.1", "admin.serverPort=" + port}};
        for (const auto* jar :
             {"jetty9-server", "jetty9-servlet", "jetty9-util", "jetty9-util-ajax", "jetty9-http", "jetty9-io",
              "jetty9-security", "servlet-api", "jackson-core", "jackson-databind", "jackson-annotations"})
            options.moreJars << QString("/usr/share/java/%1.jar").arg(jar);
        const sandbox::Sandbox own(options);
        zk::BlockingSession worker({.servers = own.connectString(), .sessionTimeout = 30s});
        create("/jobs/lock-", {}, CreateMode::EphemeralSequential, worker);
        const auto addressOf = [&] {
            const auto json = Lockctl({"sessions", "--json", "--admin-port", port}, own.connectString()).json();
            return json["sessions"][0]["address"].toString();
        };
        EVENTUALLY(addressOf().startsWith("127.0.0.1:"));
        QCOMPARE(Status({"/jobs", "--admin-port", port}, own.connectString()).json["clock"], "server");
        QCOMPARE(Status({"/jobs", "--admin-port", port}, own.connectString()).findings(), QStringList());
        QCOMPARE(Status({"/jobs"}, own.connectString()).json["clock"], "local");
    }

    void serversSaysWhenTheQuorumIsAtRisk()
    {
        sandbox::Sandbox three({.nodes = 3, .defaultSettings = true});
        const auto ask = [&] { return Lockctl({"servers", "--json"}, three.connectString()).json(); };
        auto json = ask();
        QVERIFY(json["quorum"] == true && json["quorumAtRisk"] == false);
        const int leader = three.find(sandbox::Role::Leader);
        QCOMPARE(json["servers"][leader]["mode"], "leader");
        const auto one = Lockctl({"servers"}, three.endpoint(leader).text()).output();
        QVERIFY2(one.contains("1 of 3") && one.contains("not asked"), one);

        const int follower = three.find(sandbox::Role::Follower);
        three.kill(follower);
        json = ask();
        QVERIFY(json["quorum"] == true && json["quorumAtRisk"] == true &&
                json["servers"][follower]["mode"].isNull());
        QCOMPARE(Lockctl({"servers", "--check"}, three.connectString()).code(), 1);
        three.kill(leader);
        EVENTUALLY(ask()["quorum"] == false);
    }

    void releaseByOwnerSparesTheRestOfASharedSession()
    {
        const auto chroot = freshPath();
        zk::BlockingSession hive(direct());
        const auto take = [&](const std::string& table, const std::string& query) {
            return create(chroot + table + "/LOCK-SHARED-", query + ":1:IMPLICIT:select 1",
                          CreateMode::EphemeralSequential, hive);
        };
        const auto first = take("/db/a", "q7");
        const auto second = take("/db/b", "q7");
        const auto other = take("/db/a", "q77");
        create(chroot + "/members/hs2:10000", {}, CreateMode::Ephemeral, hive);
        const auto guessed = create(chroot + "/api/instance", "q7", CreateMode::EphemeralSequential, hive);
        const auto warningsOf = [&](const QStringList& who) {
            return Lockctl(QStringList{"release", "--dry-run", "--json"} + who, servers() + chroot)
                .json()["warnings"]
                .toVariant()
                .toStringList();
        };
        const auto bySession = warningsOf({"--session", text(zk::hex(hive.status().id))});
        QVERIFY(bySession.value(0).startsWith("The query will not be told") &&
                bySession.value(1).contains("by owner"));
        QVERIFY(warningsOf({"--owner", "q*"}).join(' ').contains("/members/hs2:10000"));
        QCOMPARE(Lockctl({"release", "--owner", "q", "--yes"}, servers() + chroot).code(), 1);
        QCOMPARE(Lockctl({"release", "--owner", " ", "--yes"}, servers() + chroot).code(), 64);
        QCOMPARE(Lockctl({"release", "--owner", "q7", "--yes", "--look-again", "0"}, servers() + chroot).code(),
                 0);
        QVERIFY(!exists(first) && !exists(second) && exists(other) && exists(guessed));
    }

    void aReleaseSaysWhatCameBack()
    {
        const auto path = freshPath();
        const auto holder =
            create(path + '/' + std::string(32, 'a') + "__lock__", {}, CreateMode::EphemeralSequential);
        const auto kazoo = Peer::kazoo(servers());
        kazoo->send("zombie acquire mutex " + text(path));
        EVENTUALLY(nodesBelow(path).size() == 2);
        Lockctl release({"release", "--owner", "zombie", text(path), "--yes", "--json", "--look-again", "50s"},
                        servers());
        EVENTUALLY(nodesBelow(path).size() == 1);
        // kazoo misses its node only when the one ahead of it goes.
        QVERIFY(arranger().call(zk::Request::remove(holder)).ok());
        kazoo->expect("zombie holding");
        QCOMPARE(release.json()["cameBack"], QJsonValue(QJsonArray{text(nodesBelow(path).at(0).path)}));
        QVERIFY(release.json()["message"].toString().contains("must be stopped"));
    }

    void aSessionIsKeptOutUntilItEndsOrTheUserCancels()
    {
        for (const bool cancels : {true, false}) {
            const auto root = freshPath();
            std::optional<zk::BlockingSession> zombie(direct());
            const auto queue = [&](const char* lock) {
                return create(root + lock + "/z-W-", {}, CreateMode::EphemeralSequential, *zombie);
            };
            const auto registration = create(root + "/members/z", {}, CreateMode::Ephemeral, *zombie);
            const auto first = queue("/a");
            Lockctl release({"release", "--session", text(zk::hex(zombie->status().id)), text(root), "--yes",
                             "--json", "--keep-out", "5m"},
                            servers());
            EVENTUALLY(!exists(first));
            const auto bystander = create(root + "/a/b-W-", {}, CreateMode::EphemeralSequential);
            for (const auto* lock : {"/a", "/b"}) {
                const auto again = queue(lock);
                EVENTUALLY(!exists(again));
                const auto logged = admin::readAuditLog(admin::defaultAuditFile()).front();
                QVERIFY(logged.node == text(again) && logged.reason.contains("keep-out"));
            }
            QVERIFY(exists(bystander) && exists(registration));
            if (cancels)
                release.signal(SIGINT);
            else
                zombie.reset();
            QCOMPARE(release.json().value("keepOut")["end"], cancels ? "cancelled" : "session-ended");
            QCOMPARE(release.json().value("keepOut")["removed"], 2);
        }
    }

    void cleanRemovesOnlyParentsThatAreProvenIdle()
    {
        const auto root = freshPath();
        const auto idle = useOnce(root + "/accounts/1");
        const std::vector kept{create(root + "/never-used"), useOnce(create(root + "/has-data", "3")),
                               useOnce(root + "/members"),
                               create(useOnce(root + "/held") + "/lock-", {}, CreateMode::EphemeralSequential)};
        awaitAge(create(freshPath()), 1s);
        const auto recent = useOnce(root + "/accounts/2");
        const auto run = [&](const QStringList& flags) {
            return Lockctl(QStringList{"clean", text(root), "--json"} + flags, servers()).json();
        };
        QCOMPARE(run({"--yes"}).value("unproven"), 2);
        QCOMPARE(run({"--idle", "1s", "--dry-run"}).value("idle"), 1);
        QCOMPARE(Lockctl({"clean", text(root), "--idle", "1s"}, servers()).code(), 64);
        QVERIFY(exists(idle));
        const auto json = run({"--idle", "1s", "--yes"});
        QVERIFY(json["removed"] == 1 && json["warnings"][0].toString().contains("kazoo"));
        QVERIFY(!exists(idle) && exists(recent) && std::ranges::all_of(kept, exists));
        const auto logged = admin::readAuditLog(admin::defaultAuditFile()).front();
        QVERIFY(logged.action == "clean" && logged.outcome == "deleted" && logged.data.contains("removed: 1"));
    }

    void cleanLosesToContendersAndObeysItsUser()
    {
        const auto root = freshPath();
        for (const auto* name : {"/busy", "/used", "/idle"})
            useOnce(root + name);
        const auto plan = admin::planClean(direct(), {root, 0s});
        const auto contender = create(root + "/busy/lock-", {}, CreateMode::EphemeralSequential);
        useOnce(root + "/used");
        QCOMPARE(causeOf([&] { admin::clean({{direct(), false}, {}}, plan); }), Cause::NotPermitted);
        const auto result = admin::clean({{direct(), true}, {}}, plan);
        QVERIFY(result.removed == 1 && result.usedAgain == 2 && exists(contender) && exists(root + "/used"));

        auto many = plan;
        many.parents.resize(1000, plan.parents.front());
        std::stop_source cancel;
        const auto cut = admin::clean({{direct(), true}, {}}, many, cancel.get_token(),
                                      [&](std::size_t) { cancel.request_stop(); });
        QVERIFY(cut.notTried > 0 && cut.outcomeId() == "incomplete");
    }

    void aKeepOutThatLosesItsServerStillReportsWhatWasDeleted()
    {
        const auto path = freshPath();
        zk::BlockingSession hung(direct());
        const auto node = create(path + "/hung-W-", {}, CreateMode::EphemeralSequential, hung);
        const auto route = routeTo();
        Lockctl release({"release", text(path), "--session", text(zk::hex(hung.status().id)), "--yes", "--json",
                         "--keep-out", "15s", "--connect-timeout", "1s"},
                        route->connectString());
        EVENTUALLY(!exists(node));
        const auto again = create(path + "/hung-W-", {}, CreateMode::EphemeralSequential, hung);
        EVENTUALLY(!exists(again));
        route->refuse();
        QCOMPARE(release.code(), 69);
        QCOMPARE(release.json()["nodes"][0]["outcome"], "deleted");
    }

    void curatorKeepsWorkingWhileItsParentsAreCleaned()
    {
        const auto root = create(freshPath());
        const auto curator = Peer::curator(servers());
        const std::vector counters{create(freshPath(), "0"), create(freshPath(), "0")};
        constexpr int rounds = 60;
        std::atomic<int> removed = 0;
        const std::jthread cleaner([&](const std::stop_token& stop) {
            while (!stop.stop_requested())
                removed +=
                    admin::clean({{direct(), true}, {}, {}, {}}, admin::planClean(direct(), {root, 0s})).removed;
        });
        int done = 0;
        for (; done < rounds || (removed == 0 && done < 50 * rounds); ++done) {
            const auto key = static_cast<std::size_t>(done % 2);
            for (const auto* name : {"ann", "bob"})
                curator->send(QString("%1 count mutex %2/%3 %4 2")
                                  .arg(name, text(root), QString::number(key), text(counters[key])));
            for (const auto* name : {"ann counted", "bob counted"})
                curator->expect(name);
        }
        const auto valueOf = [](const std::string& counter) {
            return std::stoi(arranger().call(zk::Request::getData(counter)).data);
        };
        QCOMPARE(valueOf(counters[0]) + valueOf(counters[1]), 4 * done);
        QVERIFY(removed > 0);
    }
};

LOCKSCOPE_SUITE(OnCallTest)
#include "on_call_test.moc"

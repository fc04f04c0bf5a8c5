#include "lockscope/base/child_process.h"
#include "lockscope/base/times.h"
#include "support/past.h"
#include "support/peer.h"
#include "support/status.h"
#include "support/web.h"

#include <QJsonDocument>
#include <QUrl>

#include <csignal>

using namespace lockscope;
using namespace lockscope::testing;

class ServeTest : public QObject {
    Q_OBJECT

    static std::string join(const std::string& path)
    {
        return create(path + "/h-W-", {}, zk::CreateMode::EphemeralSequential);
    }
    static QString series(const QString& name, const std::string& path)
    {
        return QString("lockscope_%1{path=\"%2\"}").arg(name, text(path));
    }
    static QString shipped(const QString& name) { return testFile("../resources/alerts/" + name); }

    /// Empty if promtool has no objection.
    static QByteArray objectionsOfPromtool(const QStringList& arguments, const QByteArray& input = {})
    {
        QProcess promtool;
        promtool.setProcessChannelMode(QProcess::MergedChannels);
        promtool.start("promtool", arguments);
        promtool.write(input);
        promtool.closeWriteChannel();
        return promtool.waitForFinished() && promtool.exitCode() == 0 ? QByteArray()
                                                                      : "Failed: " + promtool.readAll();
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void servesFiguresAndKeepsPathsAsText()
    {
        const auto root = freshPath();
        const auto path = root + "/a\"} 1\\n\\";
        const auto label = root + "/a\\\"} 1\\\\n\\\\";
        const auto holder = join(path);
        join(path);
        join(path);
        Service service({text(root), "--long-hold", "1s"}, server()->connectString());
        QVERIFY(service.url.startsWith("http://127.0.0.1:"));
        EVENTUALLY(service.value(series("findings", label).chopped(1) + ",kind=\"long-hold\"}") == 1);
        QCOMPARE(service.value(series("lock_holders", label)), 1);
        QCOMPARE(service.value(series("lock_waiters", label)), 2);
        QVERIFY(service.value(series("lock_hold_seconds", label)) >= 1);
        QVERIFY(service.value(series("lock_oldest_wait_seconds", label)) > 0.5);
        QCOMPARE(objectionsOfPromtool({"check", "metrics"}, service.metrics()), "");
        const auto locks = QJsonDocument::fromJson(fetchPage(service.url, "/locks").body).object();
        QCOMPARE(locks.keys(), Status({text(root)}).json.keys());
        QCOMPARE(locks["locks"][0]["path"], text(path));

        arranger().call(zk::Request::remove(holder));
        EVENTUALLY(service.value(series("lock_turns_total", label)) == 1);
        QCOMPARE(fetchPage(service.url, "/other").status, 404);
        Lockctl second({"serve", "--listen", service.url.mid(7)}, server()->connectString());
        QVERIFY(second.code() == 69 && second.errors().contains("in use"));
        service.process.signal(SIGTERM);
        QCOMPARE(service.process.code(), 0);
    }

    void countsWaitingAsItHappensAndClaimsNoneThatItCannotSee()
    {
        const auto root = freshPath();
        const auto path = root + "/queue";
        join(path);
        const auto waiters = {join(path), join(path)};
        create(root + "/single/lock", {}, zk::CreateMode::Ephemeral);
        const Service service({text(root)}, server()->connectString());
        EVENTUALLY(service.value(series("lock_wait_seconds_total", path)) > 1);
        const auto metrics = QString::fromUtf8(service.metrics());
        const auto valueIn = [&](const QString& name) {
            return metrics.section(series(name, path) + ' ', 1).section('\n', 0, 0).toDouble();
        };
        QCOMPARE(valueIn("lock_wait_seconds_total"), 2 * valueIn("lock_held_seconds_total"));
        QVERIFY(metrics.contains(series("lock_held_seconds_total", root + "/single")));
        for (const auto* name : {"lock_waiters", "lock_wait_seconds_total", "lock_gave_up_total"})
            QVERIFY(!metrics.contains(series(name, root + "/single")));

        for (const auto& waiter : waiters)
            arranger().call(zk::Request::remove(waiter));
        EVENTUALLY(service.value(series("lock_gave_up_total", path)) == 2);
        const auto waited = service.value(series("lock_wait_seconds_total", path));
        const auto held = service.value(series("lock_held_seconds_total", path));
        EVENTUALLY(service.value(series("lock_held_seconds_total", path)) > held + 0.2);
        QCOMPARE(service.value(series("lock_wait_seconds_total", path)), waited);
    }

    void answersOnlyUnderItsOwnNames()
    {
        const auto path = freshPath();
        join(path);
        const Service service({"--allow-host", "Metrics.Example.com", text(path)}, server()->connectString());
        const Service byDefault({text(path)}, server()->connectString());
        EVENTUALLY(service.value("lockscope_locks") == 1 && byDefault.value("lockscope_locks") == 1);
        for (const auto* host : {"localhost", "LOCALHOST.:9478", "127.0.0.1:1", "[::1]:9478"})
            QCOMPARE(fetchPage(byDefault.url, "/locks", host).status, 200);
        for (const auto* host : {"metrics.example.com", "localhost.example.com", "127.0.0.1.example.com:9478"}) {
            for (const auto* page : {"/locks", "/metrics"}) {
                const auto refusal = fetchPage(byDefault.url, page, host);
                QVERIFY(refusal.status == 403 && refusal.body.contains("--allow-host"));
            }
        }
        QCOMPARE(fetchPage(service.url, "/locks", "metrics.example.com:443").status, 200);
        QCOMPARE(fetchPage(service.url, "/locks", "other.example.com").status, 403);
    }

    void namesThatLookAlikeHaveSeriesOfTheirOwn()
    {
        const auto root = freshPath();
        for (const auto* name : {"/a\u202e", "/a\\u202e", "/a\\x5cu202e", "/**"})
            join(root + name);
        const Service service({text(root)}, server()->connectString());
        EVENTUALLY(service.value("lockscope_up") == 1);
        for (const auto* label : {R"(/a\\u202e)", R"(/a\\x5cu202e)", R"(/a\\x5cx5cu202e)", R"(/*\\x2a)"})
            QCOMPARE(service.value(series("lock_holders", root + label)), 1);
    }

    void sumsHealthyLocksByRootPastItsLimit()
    {
        const auto root = freshPath();
        for (int lock = 0; lock < 10; ++lock)
            join(root + "/healthy-" + std::to_string(lock));
        create(root + "/broken/h-W-", {}, zk::CreateMode::PersistentSequential);
        const Service service({text(root), "--max-paths", "5"}, server()->connectString());
        EVENTUALLY(service.value("lockscope_up") == 1);
        QCOMPARE(service.value(series("lock_holders", root + "/**")), 10);
        QCOMPARE(service.value(series("lock_holders", root + "/broken")), 1);
        QVERIFY(!service.metrics().contains("healthy-"));
    }

    void findsLocksByItselfAndRecordsThem()
    {
        const auto path = freshPath() + "/somewhere";
        const auto holder = join(path);
        const auto folder = scratchFile("recorded");
        Service service({"--record", folder, "--record-size", " 10 MB", "--record-age", "2d"},
                        server()->connectString());
        EVENTUALLY(service.value("lockscope_up") == 1);
        QCOMPARE(service.value(series("lock_holders", path)), 1);
        EVENTUALLY(History({folder}).endings(path) == QStringList{"held on"});
        arranger().call(zk::Request::remove(holder));
        EVENTUALLY(History({folder}).endings(path) == QStringList{"held unknown"});
        QCOMPARE(service.value("lockscope_recording_up"), 1);
        QCOMPARE(service.value("lockscope_missing_paths"), 0);
        QCOMPARE(Lockctl({"serve", "--listen", "0", "--record", folder}, server()->connectString()).code(), 65);
        QCOMPARE(Lockctl({"serve", "--record", folder, "--record-size", "big"}, server()->connectString()).code(),
                 64);
    }

    void aSearchThatMayReadNothingIsNotServedAsNoLocks()
    {
        auto options = direct();
        options.digest = "ops:secret";
        options.acl = {zk::Acl::creatorOnly()};
        zk::BlockingSession owner(options);
        const auto chroot = create(freshPath(), {}, zk::CreateMode::Persistent, owner);
        create(chroot + "/lock/h-W-", {}, zk::CreateMode::EphemeralSequential, owner);
        Lockctl service({"serve", "--listen", "0"}, server()->connectString() + chroot);
        QCOMPARE(service.code(), 77);
        QVERIFY(service.errors().contains("Use --user"));
    }

    void survivesOutagesAndExpiry()
    {
        const auto path = freshPath();
        join(path);
        const auto route = routeTo();
        route->cut();
        const Service service({text(path), "--session-timeout", "4s", "--connect-timeout", "1s"},
                              route->connectString());
        EVENTUALLY(fetchPage(service.url, "/locks").body.contains("answer"));
        QCOMPARE(service.value("lockscope_up"), 0);
        route->heal();
        EVENTUALLY(service.value(series("lock_holders", path)) == 1);

        const auto expired = [] {
            return contentOf(server()->dataFolder(0) + "/version-2/log.1").count(QByteArray("\xff\xff\xff\xf5"));
        };
        const auto endedBefore = expired();
        route->cut();
        EVENTUALLY(service.value("lockscope_up") == 0);
        QVERIFY(!service.metrics().contains("lockscope_lock_"));
        QCOMPARE(fetchPage(service.url, "/locks").status, 503);
        join(path);
        EVENTUALLY(expired() > endedBefore);
        route->heal();
        EVENTUALLY(service.value(series("lock_waiters", path)) == 1);
    }

    void theRulesPassTheirUnitTests()
    {
        QCOMPARE(objectionsOfPromtool({"check", "rules", shipped("lockscope.rules.yml")}), "");
        QCOMPARE(objectionsOfPromtool({"test", "rules", testFile("lockctl/alerts.test.yml")}), "");
    }

    void prometheusPagesForAStuckLockAndALostEnsembleOnly()
    {
        const auto root = text(freshPath());
        const auto kazoo = Peer::kazoo(server()->connectString());
        kazoo->send("leader acquire mutex " + root + "/election");
        kazoo->expect("leader holding");
        kazoo->send("standby acquire mutex " + root + "/election");
        kazoo->send("busy bench " + root + "/busy 3 10");
        const auto route = routeTo();
        const Service service({root, "--long-hold", "5s"}, route->connectString());
        const auto configuration = scratchFile(
            "prometheus.yml", "{global: {scrape_interval: 1s, evaluation_interval: 250ms}, rule_files: ['" +
                                  shipped("lockscope.rules.yml").toUtf8() +
                                  "'], scrape_configs: [{job_name: lockscope, static_configs: [{targets: ['" +
                                  service.url.mid(7) + "']}]}]}");
        const QByteArray address = "127.0.0.1:" + QByteArray::number(portOf(listenOnLoopback()));
        const ChildProcess prometheus(R"(exec prometheus "$@")",
                                      {"--config.file=" + configuration, "--web.listen-address=" + address,
                                       "--storage.tsdb.path=" + scratchFile("series")});
        const auto query = [&](const QString& expression) {
            return QJsonDocument::fromJson(
                fetchPage("http://" + address, "/api/v1/query?query=" + QUrl::toPercentEncoding(expression)).body);
        };
        const auto firing = [&] {
            QStringList alerts;
            for (const QJsonValue& alert :
                 query("last_over_time(ALERTS{alertstate='firing'}[10m])")["data"]["result"].toArray())
                alerts << (alert["metric"]["alertname"].toString() + ' ' + alert["metric"]["owner"].toString())
                              .trimmed();
            alerts.sort();
            return alerts;
        };
        EVENTUALLY(!query("lockscope_up == 1")["data"]["result"].toArray().isEmpty());
        kazoo->send("sleeper acquire mutex " + root + "/stuck");
        kazoo->expect("sleeper holding");
        kazoo->send("victim acquire mutex " + root + "/stuck");
        EVENTUALLY(!firing().isEmpty());
        // No more than one scrape finds the hold past its threshold without the finding.
        const auto late =
            query(QString("count_over_time((lockscope_lock_hold_seconds{path='%1/stuck'} >= 5 unless on (path) "
                          "lockscope_findings)[1m:1s])")
                      .arg(root));
        QVERIFY(late["status"] == "success" && late["data"]["result"][0]["value"][1].toString().toInt() <= 1);

        const auto dashboard = QJsonDocument::fromJson(contentOf(shipped("lockscope-dashboard.json")));
        QVERIFY(!dashboard["panels"].toArray().isEmpty());
        for (const QJsonValue& panel : dashboard["panels"].toArray()) {
            const auto expression = panel["targets"][0]["expr"]
                                        .toString()
                                        .replace("$path", ".*")
                                        .replace("$instance", ".*")
                                        .replace("$__rate_interval", "1m");
            QVERIFY2(!query(expression)["data"]["result"].toArray().isEmpty(), qPrintable(expression));
        }
        kazoo->expect("busy rate");
        QCOMPARE(firing(), QStringList{"LockStuck sleeper"});
        route->cut();
        EVENTUALLY(firing().size() > 1);
        QCOMPARE(firing(), (QStringList{"LockStuck", "LockStuck sleeper"}));
    }
};

LOCKSCOPE_SUITE(ServeTest)
#include "serve_test.moc"

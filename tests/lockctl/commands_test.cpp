#include "lockscope/admin/audit_log.h"
#include "lockscope/admin/profiles.h"
#include "lockscope/history/replay.h"
#include "lockscope/model/schedule_file.h"
#include "support/party.h"
#include "support/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>

using namespace lockscope;
using namespace lockscope::testing;

using zk::CreateMode;

class CommandsTest : public QObject {
    Q_OBJECT

    const std::string m_server = server()->connectString();

private Q_SLOTS:
    void everySubcommandHasAnExample()
    {
        for (const auto* name :
             {"status", "top", "watch", "find", "release", "run", "simulate", "explore", "sandbox"}) {
            Lockctl help({name, "--help"});
            QCOMPARE(help.code(), 0);
            QVERIFY(help.output().contains(QByteArray("Example:\n  lockctl ") + name));
        }
    }

    void exitCodeAndMessageNameTheCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("code");
        const auto row = [](const char* cause, const QString& line, int code) {
            QTest::newRow(cause) << line.split(' ') << code;
        };
        row("No server is named", "status", 64);
        row("not expected", "status --bogus", 64);
        row("port", "status --server 127.0.0.1:99999", 64);
        row("must start with /", "status jobs --server " + text(m_server), 64);
        row("no dialect", "status --dialect x --server " + text(m_server), 64);
        row("not a duration", "simulate --hold soon", 64);
        row("no recipe", "explore --recipe mutx", 64);
        row("no such file", "simulate missing.json", 65);
        row("chroot", "status --server " + text(m_server) + "/missing", 69);
        row("No ZooKeeper server answered",
            QString("status --connect-timeout 300ms --server 127.0.0.1:%1").arg(portOf(m_silent)), 69);
    }
    void exitCodeAndMessageNameTheCause()
    {
        QFETCH(QStringList, arguments);
        Lockctl command(arguments << "--json");
        QTEST(command.code(), "code");
        QVERIFY2(command.errors().contains(QTest::currentDataTag()), command.errors());
        QCOMPARE(command.output(), "");
    }

    void statusKeepsItsContract()
    {
        zk::BlockingSession other(direct());
        const auto reader = create("/shared_lock/web-1-R-", {}, CreateMode::EphemeralSequential);
        const auto writer = create("/shared_lock/etl-7-W-", {}, CreateMode::EphemeralSequential, other);
        Lockctl status({"status", "--json", "--check"}, m_server);
        QCOMPARE(status.code(), 0);
        const auto lock = status.json()["locks"].toArray().at(0);
        QCOMPARE(lock["path"], "/shared_lock");
        QCOMPARE(lock["dialect"], "shared");
        QCOMPARE(lock["findings"], QJsonArray());
        QCOMPARE(lock["contenders"][0]["state"], "holding");
        QCOMPARE(lock["contenders"][0]["mode"], "shared");
        QVERIFY(lock["contenders"][0]["waitsFor"].isNull());
        const QJsonObject expected{
            {"node", text(writer)},
            {"state", "waiting"},
            {"mode", "exclusive"},
            {"owner", "etl-7"},
            {"waitsFor", text(reader)},
            {"session", text(zk::hex(other.status().id))},
            {"czxid", text(zk::hex(static_cast<std::uint64_t>(nodesBelow("/shared_lock").back().stat.czxid)))}};
        for (const auto& field : expected.keys())
            QCOMPARE(lock["contenders"][1][field], expected[field]);

        Lockctl strict({"status", "--check", "--long-hold", "0"}, m_server);
        QCOMPARE(strict.code(), 1);
        QVERIFY(strict.output().contains("web-1 has held this lock for at least"));
        QCOMPARE(Lockctl({"status", "--json", "--filter", "nobody"}, m_server).json()["locks"],
                 QJsonValue(QJsonArray()));
        QCOMPARE(Lockctl({"find", "/shared_lock", "--json"}, m_server).json()["roots"].toArray().at(0)["path"],
                 "/shared_lock");
    }

    void nodesCannotDriveTheTerminal()
    {
        const auto path = freshPath();
        const auto node = create(path + "/lock", "\x1b]0;owned\x07\xc2\x9b\xff", CreateMode::Ephemeral);
        for (const auto& arguments : {QStringList{"status", text(path), "--raw"},
                                      {"status", text(path), "--raw", "--json"},
                                      {"release", text(node), "--dry-run"},
                                      {"watch", text(path), "--duration", "100ms"}}) {
            const auto output = Lockctl(arguments, m_server).output();
            QVERIFY2(output.contains("owned") && !output.contains('\x1b') && !output.contains('\x07') &&
                         !output.contains("\xc2\x9b"),
                     output);
        }
    }

    void watchPrintsAndRecordsEachChange()
    {
        const auto path = freshPath();
        const auto first = create(path + "/a-W-", {}, CreateMode::EphemeralSequential);
        Lockctl watch({"watch", text(path), "--json", "--record", scratchFile("watch.lockrec")}, m_server);
        const auto next = [&] { return QJsonDocument::fromJson(watch.line())["event"].toString(); };
        QCOMPARE(next(), "acquired");
        zk::BlockingSession other(direct());
        create(path + "/b-W-", {}, CreateMode::EphemeralSequential, other);
        QCOMPARE(next(), "queued");
        arranger().call(zk::Request::remove(first));
        QCOMPARE(next(), "released");
        QCOMPARE(next(), "acquired");
        watch.signal(SIGINT);
        QCOMPARE(watch.code(), 0);
        history::Replay replay(scratchFile("watch.lockrec"));
        QCOMPARE(replay.snapshotAt(replay.end())->lockAt(path)->firstHolder()->displayName(), "b");
    }

    void releaseDeletesOnlyWhenAllIsRight()
    {
        Party holder({Recipe::Exclusive, freshPath()});
        const auto lease = holder.lock->acquire();
        const auto node = text(lease.node());
        admin::saveProfiles(admin::defaultProfilesFile(),
                            {{.name = "Prod", .servers = m_server, .readOnly = true}});
        QCOMPARE(Lockctl({"release", node}, m_server).code(), 64);
        QCOMPARE(Lockctl({"release", node, "--dry-run", "--yes"}, m_server).code(), 0);
        QCOMPARE(Lockctl({"release", node, "--yes", "--czxid", "0x1"}, m_server).code(), 1);
        QCOMPARE(Lockctl({"release", text(holder.path), "--yes"}, m_server).code(), 1);
        QCOMPARE(Lockctl({"release", node, "--yes", "--profile", "prod"}).code(), 77);
        QCOMPARE(Lockctl({"simulate", "--profile", "prod"}).code(), 77);
        QCOMPARE(Lockctl({"run", "/x", "--profile", "prod", "--", "true"}).code(), 77);
        QVERIFY(exists(lease.node()));

        Lockctl release({"release", node, "--yes", "--czxid", QString::number(lease.fencingToken()), "--reason",
                         "stuck since noon"},
                        m_server);
        QCOMPARE(release.code(), 0);
        QVERIFY(release.output().contains("The lock is free now."));
        QVERIFY(contentOf(admin::defaultAuditFile()).contains("stuck since noon"));
        QCOMPARE(Lockctl({"release", node, "--yes"}, m_server).code(), 1);
    }

    void simulateReportsItsFigures()
    {
        Lockctl stock({"simulate", "stock", "--hold", "10ms", "--json", "--csv", scratchFile("f.csv"), "--trace",
                       scratchFile("t.json")});
        QCOMPARE(stock.code(), 0);
        QCOMPARE(stock.json()["acquisitions"], 10);
        QCOMPARE(stock.json()["stock"], 0);
        QCOMPARE(stock.json()["violations"], 0);
        QVERIFY(stock.json()["perSecond"].toDouble() > 0);
        QVERIFY(contentOf(scratchFile("f.csv")).startsWith("scenario,"));
        QVERIFY(QJsonDocument::fromJson(contentOf(scratchFile("t.json")))["traceEvents"].toArray().size() > 20);
        QCOMPARE(Lockctl({"simulate", "fifty-threads", "--hold", "0", "--json"}, m_server).json()["acquisitions"],
                 50);
        QCOMPARE(Lockctl({"simulate", "--no-lock", "--rounds", "1", "--hold", "500ms"}, m_server).code(), 1);
    }

    void exploreReportsACounterexampleOrNone()
    {
        Lockctl sound({"explore", "--recipe", " Mutex ", "--clients", "2", "--json"});
        QCOMPARE(sound.code(), 0);
        QCOMPARE(sound.json()["exhausted"], true);
        QVERIFY(sound.json()["counterexample"].isNull() && sound.json()["states"].toInt() > 0);
        Lockctl flawed({"explore", "--recipe", "mutex", "--flaw", "blind-retry", "--json", "--save",
                        scratchFile("line.json")});
        QCOMPARE(flawed.code(), 1);
        QCOMPARE(model::loadSchedule(scratchFile("line.json")).history.length(),
                 static_cast<std::size_t>(flawed.json()["counterexample"].toArray().size()));
    }

private:
    const Descriptor m_silent = listenOnLoopback();
};

LOCKSCOPE_SUITE(CommandsTest)
#include "commands_test.moc"

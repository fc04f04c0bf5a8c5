#include "lockscope/analysis/contention/ledger.h"
#include "lockscope/analysis/contention/wording.h"
#include "lockscope/history/replay.h"
#include "lockscope/monitor/serve/metrics.h"
#include "lockscope/sim/scenario_file.h"
#include "support/log_writer.h"
#include "support/program.h"

#include <QJsonArray>

using namespace lockscope;
using namespace lockscope::testing;

/// On written logs, whose figures are known exactly.
class ContentionTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t start = 1'798'228'800'000;

    /// A log whose entries take no time.
    struct Script : LogWriter {
        explicit Script(const QString& name) : LogWriter(scratchFile(name))
        {
            millisecondsPerEntry = 0;
            openSession(1, 30'000);
        }
        Script& at(double seconds)
        {
            time = start + qRound64(seconds * 1000);
            return *this;
        }
        std::string writer(const std::string& lock, const std::string& owner)
        {
            return create(1, lock + '/' + owner + "-W-");
        }
        /// The second owner waits for as long as the first one holds.
        void block(const std::string& lock, const std::string& holder, const std::string& waiter, double from,
                   double to)
        {
            const auto held = at(from).writer(lock, holder);
            const auto waiting = writer(lock, waiter);
            at(to).remove(1, held);
            remove(1, waiting);
        }
    };

    static QString timeAt(int seconds) { return isoText(std::chrono::milliseconds(start + seconds * 1000)); }
    static QJsonObject profile(const QStringList& arguments)
    {
        return Lockctl(QStringList{"contention", "--json"} + arguments).json();
    }
    /// "name=figure" for each entry of a list.
    static QString listed(const QJsonValue& list, const QString& name, const QString& figure)
    {
        QStringList entries;
        for (const QJsonValue entry : list.toArray())
            entries << entry[name].toString() + '=' +
                           (entry[figure].isNull() ? "null" : QString::number(entry[figure].toDouble()));
        return entries.join(' ');
    }

    QString m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        Script log("known");
        const auto leader = log.create(1, "/election/n_", "one");
        log.create(1, "/election/n_", "two");
        log.writer("/alone", "hermit");
        log.create(1, "/exclusive_lock/lock", "single");

        const auto slow = log.at(0).writer("/ledger", "slow");
        const auto fast = log.at(10).writer("/ledger", "fast");
        const auto impatient = log.at(20).writer("/ledger", "impatient");
        log.at(25).remove(1, impatient);
        const auto first = log.at(30).create(1, "/ledger/left-R-");
        const auto second = log.create(1, "/ledger/right-R-");
        log.at(40).remove(1, slow);
        const auto last = log.writer("/ledger", "fast");
        log.at(50).remove(1, fast);
        log.at(60).remove(1, first);
        log.at(64).remove(1, second);
        log.at(70).remove(1, last);

        log.at(90).writer("/stuck", "sleeper");
        log.at(93).writer("/stuck", "victim");
        log.at(100).remove(1, leader);
        m_folder = log.close();
    }

    void chargesEachMomentOfWaitingToTheHolders()
    {
        const auto json = profile({m_folder});
        QCOMPARE(json["exact"], true);
        QCOMPARE(listed(json["locks"], "path", "waitSeconds"),
                 "/ledger=99 /stuck=7 /alone=0 /exclusive_lock=null");
        const auto ledger = json["locks"][0];
        QCOMPARE(listed(ledger["blame"], "owner", "waitSeconds"), "slow=55 fast=30 right=9 left=5");
        QCOMPARE(ledger["holdSeconds"], 80);
        QCOMPARE(ledger["utilisation"], 0.7);
        QCOMPARE(ledger["grants"], 5);
        QCOMPARE(ledger["gaveUp"], 1);
        QCOMPARE(ledger["waitP99Ms"], 30'000);
        QCOMPARE(json["locks"][1]["waitP99Ms"], 7000);
        QCOMPARE(ledger["worstAt"].toInteger(), start + 39'999);
        QCOMPARE(listed(json["owners"], "owner", "causedWaitSeconds"),
                 "slow=55 fast=30 right=9 sleeper=7 left=5 hermit=0 single=0 impatient=0 victim=0");
        QCOMPARE(json["owners"][1]["waitSeconds"], 54);
        QCOMPARE(json["owners"][1]["holdSeconds"], 16);
    }

    void countsOnlyWhatLiesInThePeriod()
    {
        const auto json = profile({m_folder, "/ledger", "--from", timeAt(35), "--to", timeAt(55)});
        QCOMPARE(listed(json["locks"], "path", "waitSeconds"), "/ledger=50");
        QCOMPARE(listed(json["locks"][0]["blame"], "owner", "waitSeconds"), "fast=30 slow=15 left=2.5 right=2.5");
        QCOMPARE(json["locks"][0]["utilisation"], 1);
        QCOMPARE(json["locks"][0]["grants"], 3);
        QCOMPARE(json["locks"][0]["gaveUp"], 0);
    }

    void printsSentencesAndWritesCsv()
    {
        const auto csv = scratchFile("locks.csv");
        const auto text = Lockctl({"contention", m_folder, "--csv", csv}).output();
        QVERIFY2(text.contains("/stuck: One hold by sleeper, of 10 s"), text);
        QVERIFY2(text.contains("The waiters of 1 lock cannot be seen."), text);
        QVERIFY(contentOf(csv).split('\n')[1].startsWith("\"/ledger\",,99,80,0.7,5,1,"));
        QVERIFY(Lockctl({"contention", m_folder, "--by-owner"}).output().split('\n')[3].startsWith("slow "));
    }

    void sumsAFamilyUpButShowsItsHotKey()
    {
        Script log("family");
        for (int key = 0; key < 40; ++key)
            log.block("/accounts/" + std::to_string(key), "web", "api", key, key + 1);
        log.block("/accounts/7", "batch", "api", 40, 70);
        for (char name = 'a'; name < 'z'; ++name)
            log.block(std::string("/jobs/") + name, "cron", "api", 70 + name, 70.5 + name);
        const auto folder = log.close();
        const auto json = profile({folder, "/accounts/*"});
        QCOMPARE(json["locks"].toArray().size(), 40);
        QVERIFY(json["locks"][0]["path"] == "/accounts/7" && json["locks"][0]["family"] == "/accounts/*");
        QCOMPARE(listed(json["families"], "path", "waitSeconds"), "/accounts/*=70");
        QCOMPARE(listed(json["families"][0]["blame"], "owner", "waitSeconds"), "web=40 batch=30");
        const auto lines = Lockctl({"contention", folder}).output().split('\n');
        QVERIFY(lines.size() <= 24);
        QVERIFY(lines[3].simplified().startsWith("/accounts/* (39 locks) 39.0 s"));
        QVERIFY(lines[4].simplified().startsWith("/accounts/7 31.0 s"));

        // The hot key has a row of its own only in the later period.
        const history::Replay replay(folder);
        const auto between = [&](int from, int to) {
            return withFamiliesSummed(
                profileOf(replay.contention(), {replay.begin() + from * 1s, replay.begin() + to * 1s}));
        };
        const auto changes = compareLocks(between(0, 40), between(40, 70));
        QCOMPARE(changes[0].name, "/accounts/7");
        QCOMPARE(changes[0].before, 1.0 / 40);
        QCOMPARE(changes[0].after, 1.0);
        QCOMPARE(changes[1].name, "/accounts/*");
        QCOMPARE(changes[1].before, 39.0 / 40);
    }

    void aSemaphoresGateIsNoLockOfItsOwn()
    {
        Script log("semaphore");
        const auto enter = [&](zk::SessionId session) {
            const auto prefix = "_c_6fb485ac-83b1-4009-b9eb-dc42bb89451" + std::to_string(session);
            const auto owner = "client" + std::to_string(session);
            const auto gate = log.create(session, "/pool/locks/" + prefix + "-lock-", owner);
            return std::pair(gate, log.create(session, "/pool/leases/" + prefix + "-lease-", owner));
        };
        const auto one = enter(1);
        log.remove(1, one.first);
        const auto two = enter(2);
        log.remove(2, two.first);
        const auto three = enter(3);
        log.at(10).remove(1, one.second);
        log.remove(3, three.first);
        const auto json = profile({log.close()});
        QCOMPARE(listed(json["locks"], "path", "waitSeconds"), "/pool=10");
        QCOMPARE(listed(json["locks"][0]["blame"], "owner", "waitSeconds"), "client1=5 client2=5");
        QCOMPARE(json["locks"][0]["grants"], 3);
        QCOMPARE(json["locks"][0]["gaveUp"], 0);
    }

    void aWaiterThatGoesInAGapHasNotGivenUp()
    {
        using namespace analysis::contention;
        Script log("unseen");
        log.writer("/lock", "holder");
        const auto impatient = log.writer("/lock", "impatient");
        const auto unseen = log.writer("/lock", "unseen");
        log.at(10).remove(1, impatient);
        Ledger ledger({});
        history::Playback playback({.listener = ledger.listening({})});
        history::play({log.close()}, playback);
        playback.beginGap({});
        QVERIFY(playback.reach(playback.present() + 20s));
        playback.tree.remove(playback.tree.find("/lock"), zk::nodeName(unseen));
        playback.commit(false);
        playback.endGap();
        const auto cost = profileOf(ledger.book(playback.present() + 5s), {}).locks.at(0);
        QCOMPARE(cost.gaveUp, 1);
        QCOMPARE(cost.waited.count(), 20);
    }

    void aGapCostsNothing()
    {
        using namespace analysis::contention;
        Book book;
        book.locks = {{"/lock"}};
        book.owners = {"owner"};
        book.accounts = {Book::Account()};
        book.end = 100s;
        book.append({0s, Entry::Kind::Move, 0, Standing::Away, Standing::Holding});
        book.append({0s, Entry::Kind::Move, 0, Standing::Away, Standing::Waiting});
        book.append({10s, Entry::Kind::GapBegins});
        book.append({70s, Entry::Kind::GapEnds});
        const auto whole = profileOf(book, {}, {}, 10);
        QCOMPARE(whole.waited.count(), 40);
        QCOMPARE(whole.utilisation(whole.locks[0]), 1);
        QCOMPARE(whole.locks[0].overTime, (std::vector<double>{10, 0, 0, 0, 0, 0, 0, 10, 10, 10}));
        QCOMPARE(profileOf(book, {60s, 80s}).unseen, 10s);
        const auto blind = profileOf(book, {20s, 30s});
        QVERIFY(blind.locks.empty() && whyNoLocks(blind).contains("lies in a gap"));
    }

    void aFullLedgerForgetsThePastButNotWhoStillWaits()
    {
        using namespace analysis::contention;
        Script log("long");
        log.writer("/stuck", "sleeper");
        log.writer("/stuck", "victim");
        for (int turn = 0; turn < 2000; ++turn)
            log.block("/once/" + std::to_string(turn), "owner" + std::to_string(turn), "api", turn, turn + 1);
        Ledger ledger({.begin = std::chrono::milliseconds(start), .maxBytes = 50'000});
        history::Playback playback({.listener = ledger.listening({})});
        history::play({log.close()}, playback);

        const auto book = ledger.book(playback.present());
        QVERIFY(book.locks.size() > 20 && book.locks.size() < 200 && book.owners.size() < 200);
        const auto kept = profileOf(book, {});
        QVERIFY(qFuzzyCompare(kept.perSecond(kept.waited), 2));
        QCOMPARE(kept.owners[0].name, "sleeper");
        QCOMPARE(kept.perSecond(kept.owners[0].caused), 1);
    }

    void theCountersOfServeStayExactWhilePathsAreForgotten()
    {
        using analysis::contention::Ledger;
        Script log("counted");
        for (int key = 0; key < 300; ++key) {
            log.writer("/keys/" + std::to_string(key), "sleeper");
            log.writer("/keys/" + std::to_string(key), "victim");
        }
        for (int turn = 0; turn < 2000; ++turn)
            log.block("/keys/" + std::to_string(1000 + turn), "batch", "api", turn, turn + 1);
        // Each gate looks like a lock of its own until its lease comes.
        for (int key = 0; key < 30; ++key) {
            const auto semaphore = "/keys/pool" + std::to_string(key);
            const std::string id = "/_c_00000000-0000-4000-8000-000000000000";
            const auto gate = log.create(1, semaphore + "/locks" + id + "-lock-");
            const auto lease = log.create(1, semaphore + "/leases" + id + "-lease-");
            log.remove(1, gate);
            log.remove(1, lease);
        }
        monitor::SeriesKeeper series({"/keys"}, 10);
        Ledger ledger({.maxBytes = 5000, .onEntry = std::bind_front(&monitor::SeriesKeeper::count, &series)});
        history::Playback playback({.listener = ledger.listening({})});
        history::play({log.close()}, playback);
        QVERIFY(ledger.book({}).locks.size() < 700);

        auto snapshot = playback.picture(playback.present());
        snapshot.link = analysis::Link::Live;
        series.forgetGoneLocks(snapshot);
        const auto scrape = text(monitor::metricsText(snapshot, series, playback.present()));
        const auto valueOf = [&](const QString& name) {
            return scrape.section(name + "{path=\"/keys/*\"} ", 1).section('\n', 0, 0);
        };
        QCOMPARE(valueOf("wait_seconds_total"), "602000");
        QCOMPARE(valueOf("held_seconds_total"), "602000");
        QCOMPARE(valueOf("turns_total"), "4000");
        QCOMPARE(valueOf("gave_up_total"), "0");
        QVERIFY2(scrape.contains("turns_total{path=\"/keys/pool*\"} 30\n"), qPrintable(scrape));
        QVERIFY2(!scrape.contains("/locks"), qPrintable(scrape));
    }

    void makesAScenarioThatSpeedsASlowLockUp()
    {
        Script log("slow");
        for (int round = 0; round < 20; ++round) {
            const auto batch = log.at(round * 100).writer("/nightly", "batch");
            const auto web = log.at(round * 100 + 10).create(1, "/nightly/web-R-");
            log.at(round * 100 + 60).remove(1, batch);
            log.at(round * 100 + (round % 2 == 0 ? 65 : 75)).remove(1, web);
        }
        const auto file = scratchFile("nightly.json");
        QCOMPARE(Lockctl({"contention", log.close(), "/nightly", "--scenario", file}).code(), 0);
        const auto scenario = sim::loadScenario(file);
        QCOMPARE(scenario.groups.size(), 2);
        const auto& batch = scenario.groups[0];
        QVERIFY(batch.label == "batch" && batch.clients == 1 && batch.readers == 0 &&
                batch.recipe == Recipe::Shared);
        QVERIFY(batch.hold.least == 60s && batch.think.least == 40s);
        const auto& web = scenario.groups[1];
        QVERIFY(web.clients == 1 && web.readers == 100 && web.hold.least == 10s);
        QVERIFY(web.holdFactors.front() == 0.5 && web.holdFactors.back() == 1.5);
        QVERIFY(scenario.speed > 500 && scenario.duration <= 20s);

        const auto run =
            Lockctl({"simulate", file, "--duration", "2s", "--json"}, server()->connectString()).json();
        QVERIFY(!exists("/nightly"));
        QVERIFY(run["acquisitions"].toInt() > 5 && run["holdP99Ms"].toDouble() > 55'000);
        QCOMPARE(run["fidelity"]["measured"]["perSecond"], 0.0203);

        const auto sweep = Lockctl({"experiment", "--scenario", file, "--sweep", "shards=1,2", "--repeats", "1",
                                    "--duration", "1s", "--json"})
                               .json();
        QVERIFY(sweep["fidelity"]["close"].isBool() && sweep["points"].toArray().size() == 2);
        // The two clients then have a shard each.
        QVERIFY(sweep["points"][0]["waitP99Ms"]["median"].toDouble() > 20'000);
        QCOMPARE(sweep["points"][1]["waitP50Ms"]["median"], 0);
    }

    void saysWhyItCannot()
    {
        const auto refusal = [](const QStringList& arguments) {
            Lockctl run(QStringList{"contention"} + arguments);
            return run.code() == 64 ? run.errors() : QByteArray();
        };
        const auto file = scratchFile("refused.json");
        QVERIFY(refusal({}).contains("--duration"));
        QVERIFY(refusal({m_folder, "--to", "1999-01-01"}).contains("These files cover"));
        QVERIFY(refusal({m_folder, "--scenario", file}).contains("such as /ledger"));
        QVERIFY(refusal({m_folder, "/stuck", "--scenario", file}).contains("too few turns"));
        QVERIFY(refusal({m_folder, "--csv", m_folder + "/version-2/log.1"}).contains("among the files"));
        QVERIFY(!QFile::exists(file));
    }

    void aRegistrationNamesItsSessionsTurns()
    {
        Script log("registered");
        const auto contender = [&](zk::SessionId session) {
            return log.create(
                session,
                QString("/jobs/_c_0000000%1-0000-4000-8000-000000000000-lock-").arg(session).toStdString(),
                "127.0.0.1");
        };
        log.create(2, "/services/billing/a", "billing-7.prod:80");
        const auto first = contender(2);
        const auto second = contender(3);
        const auto third = contender(4);
        // This one registers only while it waits.
        log.at(1).create(3, "/services/billing/b", "billing-8.prod:80");
        log.at(10).remove(2, first);
        log.at(14).remove(3, second);
        log.remove(4, third);
        QCOMPARE(listed(profile({log.close()})["locks"].toArray().at(0)["blame"], "owner", "waitSeconds"),
                 "billing-7.prod:80=20 billing-8.prod:80=4");
    }
};

LOCKSCOPE_SUITE(ContentionTest)
#include "contention_test.moc"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/analysis/problems/wait_graph.h"
#include "lockscope/analysis/turns/tracker.h"
#include "lockscope/base/text.h"
#include "lockscope/locks/owner_record.h"
#include "support/party.h"
#include "support/watching.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::analysis;
using namespace lockscope::monitor;
using zk::CreateMode;

class ReadingTest : public QObject {
    Q_OBJECT

    /// Ephemeral nodes, each of a session of its own.
    LockPointer lockOf(const QStringList& names, const Dialect* dialect = nullptr, const std::string& data = {})
    {
        const auto path = freshPath();
        for (qsizetype i = 0; i < names.size(); ++i)
            create(path + '/' + names[i].toStdString(), data, CreateMode::Ephemeral, session(QString::number(i)));
        MonitorOptions options{.session = direct(), .roots = {path}};
        if (dialect)
            options.rules.setDialect(path, dialect);
        return awaitLive(Monitor(options))->lockAt(path);
    }

    zk::BlockingSession& session(const QString& name)
    {
        return m_sessions.try_emplace(name, direct()).first->second;
    }

    std::map<QString, zk::BlockingSession> m_sessions;

private Q_SLOTS:
    void readsSampleTrees_data()
    {
        QTest::addColumn<QJsonObject>("tree");
        for (const auto tree :
             QJsonDocument::fromJson(contentOf(testFile("analysis/lock-trees.json")))["cases"].toArray())
            QTest::newRow(qPrintable(tree.toObject()["name"].toString())) << tree.toObject();
    }
    void readsSampleTrees()
    {
        QFETCH(const QJsonObject, tree);
        const auto root = freshPath();
        const auto path = root + "/deep/below/test_lock";
        for (const auto entry : tree["nodes"].toArray()) {
            const auto node = entry.toArray();
            create(path + '/' + node[0].toString().toStdString(), {},
                   node[1].isNull() ? CreateMode::Persistent : CreateMode::Ephemeral, session(node[1].toString()));
        }
        const auto snapshot = readOnce(root);
        const auto lock = snapshot->lockAt(path);
        QVERIFY(lock);
        for (const auto entry : tree["nodes"].toArray()) {
            const auto node = entry.toArray();
            const auto* contender = lock->find(path + '/' + node[0].toString().toStdString());
            if (node[2].toString() != "any")
                QCOMPARE(contender ? contender->stateText().toLower() : QString(), node[2].toString());
        }
        for (const auto kind : tree["findings"].toArray())
            QVERIFY2(findingsAfter(1min, *snapshot).contains(kind.toString()), qPrintable(kind.toString()));
    }

    void readsEachDialect_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("states");
        const auto row = [](const char* dialect, const QStringList& names, const char* states) {
            QTest::newRow(dialect) << names << states;
        };
        const QString go = "_c_" + QString(32, 'a');
        row("go", {go + "-lock-0000000007", go + "-lock-0000000010"}, "Hw");
        row("apache", {"x-99-0000000001", "x-11-0000000002"}, "Hw");
        row("hive", {"LOCK-SHARED-0000000001", "LOCK-SHARED-0000000002"}, "HH");
        row("recipes-lock", {"z-lock-0000000001", "a-lock-0000000002"}, "Hw");
        row("recipes-read-write", {"read-0000000001", "read-0000000002", "write-0000000003", "read-0000000004"},
            "HHww");
        row("recipes-election", {"n_0000000001", "n_0000000002"}, "Hw");
        row("shared", {"a-W-b-R-0000000001", "c-R-d-R-0000000002", "e-R-f-W-0000000003"}, "HHw");
        row("queue", {"job0000000001", "job0000000002"}, "Hw");
        row("zk-ruby", {"sh0000000001", "sh0000000002", "ex0000000003"}, "HHw");
    }
    void readsEachDialect()
    {
        QFETCH(QStringList, names);
        const auto lock = lockOf(names);
        QCOMPARE(text(lock->dialect->id), QTest::currentDataTag());
        QTEST(statesOf(lock), "states");
        QCOMPARE(lock->isAssumed(), lock->dialect->id == "queue");
    }

    void takesTheUsersWordForADialect()
    {
        const auto lock = lockOf({"job0000000001", "task0000000002"}, &dialectNamed(" Queue "));
        QCOMPARE(statesOf(lock), "Hw");
        QVERIFY(!lock->isAssumed());
    }

    /// Programs that were built with the first release of the library still create these.
    void passesOverThePinOfARelease()
    {
        const auto path = freshPath();
        const auto node = create(path + "/h-W-", {}, CreateMode::EphemeralSequential);
        create(path + "/0123456789abcdef-lockscope-pin", {}, CreateMode::Ephemeral);
        QCOMPARE(statesOf(readOnce(path)->lockAt(path)), "H");
        arranger().call(zk::Request::remove(node));
        QCOMPARE(readOnce(path)->contenders, 0U);
    }

    void agreesWithOurOwnRecipes_data() { addRecipeRows(); }
    void agreesWithOurOwnRecipes()
    {
        const auto spec = rowSpec();
        Party holder(spec);
        Party waiter(spec);
        const auto lease = holder.lock->acquireWith({.label = "holder"});
        auto waiting = waiter.enqueue({.label = "waiter"});
        const auto snapshot = readOnce(spec.path);
        const auto lock = snapshot->lockAt(spec.path);
        QCOMPARE(lock->holding, 1);
        QCOMPARE(lock->waiting, spec.recipe == Recipe::Exclusive ? 0 : 1);
        QCOMPARE(lock->summary().contains("not visible"), spec.recipe == Recipe::Exclusive);
        QCOMPARE(lock->firstHolder()->displayName(), "holder");
        QCOMPARE(lock->firstHolder()->node->stat.czxid, lease->fencingToken());
        QCOMPARE(findingsOf(*snapshot), QStringList());
        QVERIFY(matchesFilter(*lock, " HOLDER "));
        QVERIFY(matchesFilter(*lock, text(zk::hex(holder.session()))));
        QVERIFY(!matchesFilter(*lock, "stranger"));
    }

    void findsACycleAndTheChainToIt()
    {
        const auto root = freshPath();
        const auto join = [&](const char* lock, const char* who) {
            return create(root + lock + '/' + who + "-W-", {}, CreateMode::EphemeralSequential, session(who));
        };
        join("/a", "ann");
        join("/b", "bob");
        join("/c", "cy");
        join("/b", "ann");
        join("/c", "bob");
        join("/a", "dee");
        auto snapshot = readOnce(root);
        QCOMPARE(findingsOf(*snapshot), QStringList());
        const auto first = snapshot->lockAt(root + "/a");
        QVERIFY(snapshot->waits->chainFrom({first, &first->contenders.back()}).empty());
        const auto chain = judgedAfter(1h, *snapshot)->waits->chainFrom({first, &first->contenders.back()});
        QCOMPARE(chain.size(), 3U);
        QCOMPARE(chain.back().holder.contender->displayName(), "cy");

        join("/a", "cy");
        snapshot = judgedAfter(6s, *readOnce(root));
        QCOMPARE(findingsOf(*snapshot), QStringList());
        QCOMPARE(std::ranges::count(snapshot->hints, FindingKind::PossibleDeadlock, &Finding::kind), 3);
        snapshot = judgedAfter(1min, *snapshot);
        QCOMPARE(findingsOf(*snapshot).count("possible-deadlock"), 3);
        QCOMPARE(snapshot->findings.front().cycle.size(), 3U);
        QCOMPARE(snapshot->problems.size(), 1U);
        QCOMPARE(snapshot->problems.front().kind, Problem::Kind::Deadlock);
        QCOMPARE(snapshot->problems.front().blocked, 4);
    }

    void findsEachOfManySessionsWhereItHoldsAndWaits()
    {
        // More sessions than a sieve has bits, so that some must share one.
        constexpr int count = 70;
        const auto root = freshPath();
        const auto lockPath = [&](int number) { return root + '/' + std::to_string(100 + number); };
        for (const int ahead : {0, 1})
            for (int i = 0; i < count; ++i)
                create(lockPath(i + ahead) + "/h-W-", {}, CreateMode::EphemeralSequential,
                       session(QString::number(i)));
        const auto snapshot = judgedAfter(1h, *readOnce(root));
        for (int i = 0; i < count - 1; ++i) {
            const auto positions = snapshot->positionsOf(snapshot->lockAt(lockPath(i))->firstHolder()->session());
            QCOMPARE(positions.size(), 2U);
            QCOMPARE(positions[0].lock->path, lockPath(i));
            QCOMPARE(positions[1].lock->path, lockPath(i + 1));
            QCOMPARE(snapshot->waits->chainFrom(positions[0]).at(0).waiter.contender, positions[1].contender);
        }
    }

    void theLockWithTheMostWaitingComesFirst()
    {
        const auto root = freshPath();
        for (const auto* name : {"/a/ann-W-", "/c/cy-W-", "/d/dee-W-"})
            create(root + name, {}, CreateMode::EphemeralSequential);
        zk::BlockingSession other(direct());
        create(root + "/d/eve-W-", {}, CreateMode::EphemeralSequential, other);
        create(root + "/b/bob-W-", {}, CreateMode::PersistentSequential);
        auto snapshot = *readOnce(root);
        QCOMPARE(snapshot.hasFinding, (std::vector{false, true, false, false}));

        snapshot.takenAt += 1h;
        assess(snapshot, defaultLongHold);
        QCOMPARE(snapshot.findings.front().lock->path, root + "/d");
        QCOMPARE(snapshot.hasFinding, std::vector(4, true));
    }

    void threadsOfOneSessionDoNotWaitForThemselves()
    {
        for (const std::string secondThread : {"1", "2"}) {
            const auto path = freshPath();
            for (const auto& thread : {std::string("1"), secondThread})
                create(path + "/h-W-", OwnerRecord{"id", "h", 7, thread}.encode(),
                       CreateMode::EphemeralSequential);
            QCOMPARE(findingsAfter(6s, *readOnce(path)), QStringList());
            QCOMPARE(findingsAfter(1min, *readOnce(path)).contains("self-wait"), secondThread == "1");
        }
    }

    void claimsOnlyTheHoldThatItKnows()
    {
        Party first({Recipe::Queue, freshPath()});
        Party second({Recipe::Queue, first.path});
        auto lease = first.lock->acquire();
        auto waiting = second.enqueue();
        Monitor monitor({.session = direct(), .roots = {first.path}});
        auto snapshot = awaitLive(monitor);
        const auto atFirst = snapshot->heldFor(*snapshot->locks.front()->firstHolder());
        QVERIFY(atFirst.least <= atFirst.most);

        const auto handOver = now();
        lease.release();
        snapshot = awaitLive(monitor, [](const Snapshot& next) { return next.contenders == 1; });
        const auto held = snapshot->heldFor(*snapshot->locks.front()->firstHolder());
        QVERIFY(held.isExact());
        QVERIFY(held.least <= now() - handOver);
        QCOMPARE(findingsOf(*snapshot), QStringList());
        monitor.setLongHold(1ms);
        EVENTUALLY(findingsOf(*monitor.snapshot()) == QStringList{"long-hold"});
    }

    void agesFollowTheServersClockOnceItIsKnown()
    {
        const Time seen = 1'000'000s;
        for (const auto skew : {-3h, 0h, 3h}) {
            const auto serverTime = [&](Time ours) { return (ours + skew) / 1ms; };
            const zk::Stat stat{
                .czxid = 5, .ctime = serverTime(seen - 10s), .mtime = serverTime(seen - 10s), .ephemeralOwner = 1};
            Tracker tracker;
            const auto node = std::make_shared<Node>("/p/lock", "", stat);
            tracker.tree.put(tracker.tree.open("/p"), node);
            tracker.commit(seen, false);
            const auto heldAfter = [&](Micros more) {
                const auto snapshot = tracker.snapshot(seen + more);
                return snapshot.heldFor(*snapshot.locks.front()->firstHolder(), seen + more).least;
            };
            // This machine's clock stands in, but no node can come from the server's future.
            QCOMPARE(heldAfter(2s), skew > 0h ? 2s : 12s - skew);
            QVERIFY(!clockNote(tracker.snapshot(seen)).isEmpty());
            tracker.clock.observe(serverTime(seen), seen, true);
            QCOMPARE(heldAfter(2s), 12s);
            QVERIFY(clockNote(tracker.snapshot(seen)).isEmpty());
        }
    }

    void agesSurviveAStepOfTheServersClock()
    {
        const Time start = 1'000'000s;
        for (const auto step : {-1h, 1h}) {
            ServerClock clock;
            const auto before = start / 1ms;
            const auto after = (start + 3s + step) / 1ms;
            clock.observe(before, start, true);
            clock.observe(after, start + 3s, true);
            QCOMPARE(clock.since(before, start + 2s), 2s);
            QCOMPARE(clock.since(before, start + 4s), 4s);
            QCOMPARE(clock.since(after, start + 4s), 1s);
        }
    }

    void learnsAddressesOnlyWhereTheServerTells()
    {
        auto options = quickSandbox();
        options.settings << "4lw.commands.whitelist=srvr";
        const sandbox::Sandbox secretive(options);
        for (const auto& servers : {server()->connectString(), secretive.connectString()}) {
            zk::BlockingSession holder({servers});
            create("/addressed/lock", {}, CreateMode::Ephemeral, holder);
            Monitor monitor({.session = {servers}, .roots = {"/addressed"}});
            awaitLive(monitor);
            monitor.lookUpConnections();
            const auto snapshot =
                awaitLive(monitor, [](const Snapshot& next) { return next.connections != nullptr; });
            QCOMPARE(snapshot->addressOf(holder.status().id).startsWith("127.0.0.1:"),
                     servers == server()->connectString());
            QCOMPARE(snapshot->contenders, 1U);
        }
    }

    void showsAnyDataAsPlainText()
    {
        QCOMPARE(escapeForDisplay(std::string("\x1b[2J\0\n\u202e<b>", 12)), "\\x1b[2J\\x00\\x0a\\u202e<b>");
        const auto lock = lockOf({"lock"}, nullptr, std::string(900'000, '\xff'));
        QCOMPARE(lock->firstHolder()->node->stat.dataLength, 900'000);
        QCOMPARE(lock->firstHolder()->node->data.size(), Node::maxKeptBytes);
        QCOMPARE(lock->firstHolder()->displayName().size(), 61);
    }
};

LOCKSCOPE_SUITE(ReadingTest)
#include "reading_test.moc"

#include "lockscope/history/recording/recorder.h"
#include "lockscope/history/replay.h"
#include "support/churn.h"
#include "support/log_writer.h"
#include "support/past.h"
#include "support/watching.h"

#include <QJsonDocument>

#include <random>

using namespace lockscope;
using namespace lockscope::analysis;
using namespace lockscope::testing;

/// The tracker takes short cuts, so it is held to the full reading of the tree after every step.
class TurnsTest : public QObject {
    Q_OBJECT

    static QString freshFolder() { return scratchFile("logs" + text(freshPath()).replace('/', '-')); }

    /// Notes the first step after which the turns and the full reading disagree on who holds.
    struct Comparison final : Journal {
        void write(Tracker& tracker, const Step& step) override
        {
            const auto picture = tracker.snapshot(step.at);
            for (const auto& lock : picture.locks) {
                for (const auto& contender : lock->contenders) {
                    const auto* entry = tracker.turns.find(*contender.node);
                    if (contender.state == State::Unknown || contender.part == Contender::Part::Standby)
                        continue;
                    if (disagreement.isEmpty() &&
                        (!entry || entry->turn.grantedAt.has_value() != (contender.state == State::Holding)))
                        disagreement = text(contender.node->path) + (entry ? " in " : " has no turn in ") +
                                       linesOf(picture).join('\n');
                }
            }
        }

        QString disagreement;
    };

    static QString firstDisagreement(const QString& folder)
    {
        const auto comparison = std::make_shared<Comparison>();
        history::Playback playback({});
        playback.tracker.setJournal(comparison, {});
        play({folder}, playback);
        return comparison->disagreement;
    }

    static std::string uuid(std::mt19937& random)
    {
        return QString::asprintf("_c_%08x-0000-4000-8000-000000000000-", static_cast<unsigned>(random()))
            .toStdString();
    }

    static QString writeRandomLog(unsigned seed, int steps)
    {
        LogWriter log(freshFolder());
        std::mt19937 random(seed);
        std::vector<std::pair<zk::SessionId, std::string>> nodes;
        log.create(1, "/sem/leases", {}, false);
        for (int step = 0; step < steps; ++step) {
            const zk::SessionId session = 1 + random() % 50;
            const std::array<std::string, 7> names{"/mutex/" + uuid(random) + "lock-",
                                                   "/rw/" + uuid(random) + "__READ__",
                                                   "/rw/" + uuid(random) + "__WRIT__",
                                                   "/shared/h-R-",
                                                   "/shared/h-W-",
                                                   random() % 2 ? "/named/order_lock_" : "/named/stock_lock_",
                                                   "/locks/key" + std::to_string(step)};
            if (random() % 40 >= nodes.size()) {
                nodes.emplace_back(session, log.create(session, names[random() % names.size()], "owner"));
            } else if (const auto victim = nodes.begin() + random() % nodes.size(); random() % 10 == 0) {
                const auto ended = victim->first;
                log.endSession(ended, true);
                std::erase_if(nodes, [&](const auto& node) { return node.first == ended; });
            } else {
                log.remove(victim->first, victim->second);
                nodes.erase(victim);
            }
        }
        return log.close();
    }

private Q_SLOTS:
    void agreesOnRandomQueues()
    {
        for (unsigned seed = 1; seed <= 3; ++seed)
            QCOMPARE(firstDisagreement(writeRandomLog(seed, 400)), "");
    }

    void agreesOnTheTreesOfRealSystems_data()
    {
        QTest::addColumn<QJsonObject>("tree");
        for (const auto* file : {"analysis/real-systems.json", "analysis/more-systems.json"})
            for (const auto tree : QJsonDocument::fromJson(contentOf(testFile(file)))["cases"].toArray())
                QTest::newRow(qPrintable(tree.toObject()["id"].toString())) << tree.toObject();
    }

    void agreesOnTheTreesOfRealSystems()
    {
        QFETCH(QJsonObject, tree);
        LogWriter log(freshFolder());
        std::vector<std::string> ephemerals;
        for (const auto entry : tree["nodes"].toArray()) {
            const auto node = entry.toArray();
            const auto data = node.at(3).isObject() ? QByteArray::fromHex(node.at(3)["hex"].toString().toUtf8())
                                                    : node.at(3).toString().toUtf8();
            const auto path =
                log.create(1 + qHash(node[1].toString()) % 1000,
                           zk::childPath(tree["path"].toString().toStdString(), node[0].toString().toStdString()),
                           data.toStdString(), !node[1].isNull());
            if (!node[1].isNull())
                ephemerals.push_back(path);
        }
        for (const auto& path : ephemerals)
            log.remove(1, path);
        QCOMPARE(firstDisagreement(log.close()), "");
    }

    void endsAHoldAtItsDeadline()
    {
        LogWriter log(freshFolder());
        const auto until = [&](int milliseconds) {
            return isoText(std::chrono::milliseconds(log.time + milliseconds)).toStdString();
        };
        log.create(1, "/shedlock", {}, false);
        log.create(1, "/shedlock/report", until(5000), false);
        log.time += 60'000;
        log.setData(2, "/shedlock/report", until(5000));
        log.setData(2, "/shedlock/report", until(0));
        const History history({log.close()});
        QCOMPARE(history.endings("/shedlock/report"), QStringList(2, "held released"));
        QCOMPARE(history.lock("/shedlock/report")["holdMaxMs"], 5000);
    }

    void twoThreadsOfOneSessionAreNoDowngrade()
    {
        LogWriter log(freshFolder());
        std::mt19937 random(1);
        const auto join = [&](zk::SessionId session, const char* kind) {
            return log.create(session, "/rw/" + uuid(random) + kind);
        };
        for (const auto& reader : {join(1, "__READ__"), join(1, "__READ__")})
            log.remove(1, reader);
        const std::array nodes{join(1, "__WRIT__"), join(2, "__WRIT__"), join(1, "__READ__")};
        for (const auto& node : nodes)
            log.remove(node == nodes[1] ? 2 : 1, node);
        QCOMPARE(History({log.close()}).incidents("/rw"), QStringList());
    }

    void aSemaphoresGrantIsOneTurnInWhicheverOrderItsNodesAreSeen_data()
    {
        // A capital is the gate node or the lease being seen, and a small letter is its going.
        QTest::addColumn<QString>("order");
        for (const auto* order : {"GLgl", "GgLl", "LGgl", "GLlg"})
            QTest::newRow(order) << order;
    }

    void aSemaphoresGrantIsOneTurnInWhicheverOrderItsNodesAreSeen()
    {
        QFETCH(QString, order);
        Chronicle chronicle({});
        Tracker tracker(chronicle.listener());
        auto& tree = tracker.tree;
        std::mt19937 random(1);
        Time at = 1000s;
        for (int grant = 0; grant < 10; ++grant) {
            const auto number = "000000000" + std::to_string(grant);
            const auto gate = "/sem/locks/" + uuid(random) + "lock-" + number;
            const auto lease = "/sem/leases/" + uuid(random) + "lease-" + number;
            for (const auto letter : order) {
                const bool isGate = letter.toLower() == 'g';
                const auto& path = isGate ? gate : lease;
                const auto folder = tree.open(zk::parentPath(path));
                const zk::Stat stat{.czxid = 2 * grant + (isGate ? 1 : 2), .ephemeralOwner = 1U + grant % 3U};
                if (letter.isUpper())
                    tree.put(folder, std::make_shared<const Node>(path, "", stat));
                else
                    tree.remove(folder, zk::nodeName(path));
                tracker.commit(at += 20ms, true);
            }
        }
        chronicle.finish(tracker.turns, at);
        QCOMPARE(chronicle.locks().size(), 1);
        QCOMPARE(chronicle.locks().front().identity->path, "/sem");
        QCOMPARE(chronicle.locks().front().turnCount, 10);
        QCOMPARE(tracker.snapshot(at).locks.size(), 1);
    }

    void aLeaseAfterAGapDoesNotContinueAnAttemptThatEndedInIt()
    {
        Tracker tracker(TurnTracker::Listener{});
        auto& tree = tracker.tree;
        std::mt19937 random(1);
        std::int64_t zxid = 0;
        const auto create = [&](const std::string& path, Time at) {
            auto node = std::make_shared<const Node>(path, "", zk::Stat{.czxid = ++zxid, .ephemeralOwner = 1});
            tree.put(tree.open(zk::parentPath(path)), node);
            tracker.commit(at, true, Step::Cause::Request, 1);
            return node;
        };
        tree.open("/sem/leases");
        const auto abandoned = create("/sem/locks/" + uuid(random) + "lock-0000000000", 1000s);
        tree.remove(tree.open("/sem/locks"), abandoned->name());
        tracker.commit(1005s, true, Step::Cause::Unknown);
        create("/sem/locks/" + uuid(random) + "lock-0000000001", 1005100ms);
        const auto lease = create("/sem/leases/" + uuid(random) + "lease-0000000000", 1005200ms);
        QCOMPARE(tracker.turns.find(*lease)->turn.queuedAt, Time(1005100ms));
    }

    void aSecondLeaseOfAnUnreadGateIsNotTakenForTheNextWaiters()
    {
        Tracker tracker(TurnTracker::Listener{});
        auto& tree = tracker.tree;
        std::mt19937 random(1);
        Time at = 1000s;
        const auto create = [&](const std::string& folder, const std::string& suffix) {
            auto node = std::make_shared<Node>(folder + uuid(random) + suffix, "", zk::Stat{});
            node->readable = false;
            node->isSkipped = true;
            tree.put(tree.open(zk::parentPath(node->path)), node);
            tracker.commit(at += 1ms, true, Step::Cause::Watched);
            return node;
        };
        const auto remove = [&](const Node& node) {
            tree.remove(tree.open(zk::parentPath(node.path)), node.name());
            tracker.commit(at += 1ms, true, Step::Cause::Watched);
        };
        tree.open("/sem/leases");
        const auto gate = create("/sem/locks/", "lock-0000000000");
        create("/sem/locks/", "lock-0000000001");
        remove(*create("/sem/leases/", "lease-0000000000"));
        const auto lease = create("/sem/leases/", "lease-0000000001");
        remove(*gate);
        const auto* entry = tracker.turns.find(*lease);
        QVERIFY(entry && entry->turn.grantedAt);
    }

    /// Ranking the whole queue at each change would make this test run into its limit.
    void followsALongReadWriteQueueOfOneSession()
    {
        constexpr int readers = 20'000;
        LogWriter log(freshFolder());
        log.millisecondsPerEntry = 1;
        std::mt19937 random(1);
        std::vector nodes{log.create(1, "/rw/" + uuid(random) + "__WRIT__")};
        while (nodes.size() <= readers)
            nodes.push_back(log.create(1, "/rw/" + uuid(random) + "__READ__"));
        nodes.push_back(log.create(1, "/rw/" + uuid(random) + "__WRIT__"));
        for (const auto& node : nodes)
            log.remove(1, node);
        const auto lock = Lockctl({"history", "--json", log.close()}).json()["locks"].toArray().at(0);
        QCOMPARE(lock["grants"], readers + 2);
        QCOMPARE(lock["incidentCount"], 0);
    }

    void aSimulationsRecordingHasTheTimelinesOfOtherLocksToo()
    {
        const auto file = scratchFile("simulated.lockrec");
        {
            history::Recorder recorder(file, {});
            Churn churn(1, now());
            churn.begin(recorder);
            recorder.write({churn.time(), Activity::Kind::Write, "/simulated", "client"});
            churn.run(1s, 5);
        }
        const history::Replay replay(file);
        const auto hasLanes = [&](const std::string& lock) {
            return replay.timeline(lock)->read([&](const auto& all) { return all.lanesByLock.contains(lock); });
        };
        QVERIFY(hasLanes("/simulated") && replay.timeline("/simulated")->isExact());
        QVERIFY(hasLanes(Churn::pathOf(0)) && !replay.timeline(Churn::pathOf(0))->isExact());
    }

    void aReplayShowsEveryMomentAsPlayingUpToItDoes()
    {
        const auto folder = writeRandomLog(7, 10'000);
        history::Replay replay(folder);
        const auto describe = [](const Snapshot& snapshot) {
            auto lines = linesOf(snapshot);
            for (const auto& lock : snapshot.locks)
                if (const auto* holder = lock->firstHolder())
                    lines << snapshot.heldFor(*holder).brief() + QString::number(holder->holdingSince.count());
            return lines;
        };
        std::mt19937 random(1);
        for (int sample = 0; sample < 12; ++sample) {
            const auto before = replay.begin() + (replay.end() - replay.begin()) * (random() % 999) / 1000;
            const auto moment = replay.changeAfter(before).value();
            history::Playback direct({.until = moment});
            play({folder}, direct);
            QCOMPARE(describe(*replay.snapshotAt(moment)), describe(direct.picture(moment)));
            QCOMPARE(replay.changesUpTo(moment).back().at, moment);
            QVERIFY(replay.changeBefore(moment).value_or(before) <= before);
        }
    }

    void readsTimesAsPeopleTypeThem()
    {
        const auto local = [](int day, int hour) {
            return Time(std::chrono::milliseconds(QDateTime({2026, 3, day}, {hour, 0}).toMSecsSinceEpoch()));
        };
        const auto noon = local(2, 12);
        for (const auto* typed :
             {"03:00", " 3:00 ", "03:00:00", "-9h", "2026-03-02T03:00", "2026-03-02 3:00:00.000"})
            QCOMPARE(parseTime(typed, noon), local(2, 3));
        QCOMPARE(parseTime("23:00", noon), local(1, 23));
        QCOMPARE(parseTime("-1d", noon), local(1, 12));
        for (const auto* typed : {"2026-03-02t01:00:00z", "2026-03-02 03:00:00 +02:00", "2026-03-01T20:00-05:00"})
            QCOMPARE(isoText(parseTime(typed, noon)), "2026-03-02T01:00:00.000Z");
        for (const auto* typed : {"", "25:00", "2026-13-01", "yesterday", "-soon"})
            QCOMPARE(causeOf([&] { parseTime(typed, noon); }), Cause::BadArgument);
    }
};

LOCKSCOPE_SUITE(TurnsTest)
#include "turns_test.moc"

#include "lockscope/analysis/problems/normal_rules.h"
#include "lockscope/analysis/problems/problem_text.h"
#include "lockscope/analysis/reports/overview.h"
#include "lockscope/analysis/reports/report.h"
#include "lockscope/history/source.h"
#include "support/log_writer.h"
#include "support/watching.h"

#include <QTemporaryDir>
#include <deque>

using namespace lockscope;
using namespace lockscope::analysis;
using namespace lockscope::testing;

/// Each story is written as a server's log, in which minutes pass at no cost.
class ProblemsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<LogWriter> m_log;
    Rules m_rules;
    int m_names = 0;

    std::string join(zk::SessionId session, const std::string& lock, const std::string& owner,
                     const char* kind = "__lock__")
    {
        return m_log->create(session, lock + QString::asprintf("/%032x%s", ++m_names, kind).toStdString(), owner);
    }
    std::string joinAsCurator(zk::SessionId session, const std::string& lock)
    {
        return m_log->create(
            session,
            lock + QString::asprintf("/_c_%08x-0000-4000-8000-000000000000-lock-", ++m_names).toStdString(),
            "127.0.0.1");
    }
    void wait(std::chrono::seconds time) { m_log->time += time.count() * 1000; }

    /// How things stand at the end of the story.
    SnapshotPointer picture()
    {
        history::Playback playback({.rules = m_rules});
        play({m_log->close()}, playback);
        return history::assessed(playback.picture(std::chrono::milliseconds(m_log->time)), defaultLongHold);
    }

    /// A line for each problem of the whole story.
    QStringList story()
    {
        m_log->create(99, "/end", {}, false);
        ProblemLog log({});
        history::Playback playback({.rules = m_rules, .problems = &log});
        play({m_log->close()}, playback);
        QStringList lines;
        for (const auto& past : log.finish(playback.tracker, playback.present()))
            lines << QString("%1 %2 %3%4")
                         .arg(problemId(past.problem.kind), text(past.problem.owner),
                              past.problem.isUrgent ? "urgent" : "calm", past.endedAt ? "" : " lasting")
                         .simplified();
        return lines;
    }

private Q_SLOTS:
    void init()
    {
        m_log.reset();
        m_log.emplace(m_folder.emplace().path());
        m_rules = {};
    }

    void aHistoryWithTooManyProblemsKeepsTheWorstAndSaysSo()
    {
        const auto start = std::chrono::milliseconds(m_log->time);
        for (int job = 0; job < 40; ++job) {
            const auto holder = join(1, "/jobs/slow", job == 25 ? "hung" : "slow");
            wait(job == 25 ? 1000s : 97s);
            m_log->remove(1, holder);
            wait(40s);
        }
        const auto folder = m_log->close();
        QStringList notes;
        const auto problemsWith = [&](const ProblemLog::Options& options) {
            ProblemLog log(options);
            history::Playback playback({.problems = &log});
            play({folder}, playback);
            auto problems = log.finish(playback.tracker, playback.present());
            notes = log.notes();
            return problems;
        };
        const auto all = problemsWith({});
        QCOMPARE(all.size(), 40);
        QCOMPARE(notes, QStringList());

        const auto few = problemsWith({.mostProblems = 4});
        QCOMPARE(few.size(), 4);
        QVERIFY(std::ranges::any_of(few, [](const PastProblem& past) { return past.problem.owner == "hung"; }));
        QCOMPARE(notes.first(), "36 shorter or less urgent problems were left out.");

        const auto coarse = problemsWith({.spareWork = 2000});
        QCOMPARE(coarse.size(), 40);
        QVERIFY2(notes.first().contains("can be late by 30 s"), qPrintable(notes.first()));
        for (std::size_t i = 0; i + 1 < all.size(); ++i)
            QVERIFY(*coarse[i].endedAt - *all[i].endedAt <= 30s && coarse[i].raisedAt - all[i].raisedAt <= 30s);

        // A shorter period is followed to the second again.
        const auto from = start + 20 * 137s;
        const auto period = problemsWith({.period = {from, from + 120s}, .spareWork = 2000});
        QCOMPARE(period.size(), 1);
        QCOMPARE(notes, QStringList());
        QCOMPARE(period.front().endedAt, all[20].endedAt);
    }

    void aHungHostIsOneProblemThoughItWaitsInARegistryAndAnElection()
    {
        join(2, "/db/primary", "web-1");
        m_log->create(2, "/services/web/instance-");
        m_log->create(1, "/services/web/instance-");
        join(1, "/db/primary", "batch-7");
        join(2, "/jobs/report", "web-1");
        for (int key = 0; key < 27; ++key)
            join(1, "/locks/order-" + std::to_string(key), "batch-7");
        join(2, "/locks/order-3", "web-1");
        join(3, "/jobs/report", "web-2");
        wait(14min);
        const auto snapshot = picture();
        QCOMPARE(snapshot->problems.size(), 1U);
        const auto& problem = snapshot->problems.front();
        QCOMPARE(problemMessage(problem, *snapshot), "batch-7 has held 27 locks for 14 min and blocks 2 clients.");
        QCOMPARE(problem.locks.back()->path, "/jobs/report");
        QCOMPARE(problem.sessions, std::vector<zk::SessionId>{1});
        QVERIFY(problem.isUrgent);

        const auto rows = overviewRows(*snapshot, {.folder = "/locks"});
        QCOMPARE(rows.size(), 6U);
        QCOMPARE(overviewCell(*snapshot, rows.back(), OverviewColumn::Path), "/locks/order-*  (22 locks)");
        QCOMPARE(overviewRows(*snapshot, {.family = rows.back().path}).size(), 27U);
        const auto ticket = reportAsMarkdown("zk1", *snapshot, {"/locks/order-3"}, {});
        QVERIFY2(ticket.split('\n').mid(0, 15).join(' ').contains("batch-7 has held 27 locks"),
                 qPrintable(ticket));

        // So many locks are no election.
        const auto rules = rulesToMakeNormal(problem, *snapshot);
        QCOMPARE(rules.size(), 1U);
        QCOMPARE(rules.front().paths, std::vector<std::string>{"/locks/order-*"});
        m_rules.setRule(rules.front().paths.front(), rules.front().settings);
        QCOMPARE(std::ranges::count(picture()->problems, "batch-7", &Problem::owner), 0);
    }

    void oneLockThatIsCalledAnElectionLeavesItsFamilyAlone()
    {
        for (int key = 1; key < 30; ++key)
            m_log->remove(2, join(2, "/locks/job-" + std::to_string(key), "web-1"));
        join(1, "/locks/job-0", "boss");
        wait(5min);
        const auto snapshot = picture();
        const auto rule = rulesToMakeNormal(snapshot->problems.at(0), *snapshot).at(0);
        QCOMPARE(rule.paths, std::vector<std::string>{"/locks/job-0"});
        m_rules.setRule(rule.paths.front(), rule.settings);
        QVERIFY(picture()->problems.empty());
    }

    void anOlderWaitDoesNotExplainAHold()
    {
        join(1, "/scheduler", "leader");
        join(2, "/scheduler", "hung");
        wait(5s);
        join(2, "/dock", "hung");
        join(3, "/dock", "web-1");
        wait(5min);
        auto problems = story();
        problems.sort();
        QCOMPARE(problems,
                 (QStringList{"stuck-holder hung urgent lasting", "stuck-holder leader urgent lasting"}));
    }

    void aClientThatTakesManyLocksInOneGoCanBeAVictim_data()
    {
        QTest::addColumn<bool>("inOneGo");
        QTest::newRow("in one go") << true;
        QTest::newRow("another thread, later") << false;
    }
    void aClientThatTakesManyLocksInOneGoCanBeAVictim()
    {
        QFETCH(bool, inOneGo);
        join(1, "/gate", "hung");
        for (int crate = 0; crate < 9; ++crate)
            join(2, "/crate-" + std::to_string(crate), "packer");
        wait(inOneGo ? 0s : 8s);
        join(2, "/gate", "packer");
        join(3, "/crate-0", "web-4");
        wait(5min);
        const auto snapshot = picture();
        QCOMPARE(snapshot->problems.size(), inOneGo ? 1U : 2U);
        QCOMPARE(std::ranges::count(snapshot->problems, "hung", &Problem::owner), 1);
        QCOMPARE(std::ranges::count(snapshot->findings, true, &Finding::isVictim), inOneGo ? 9 : 0);
    }

    void aLongQueueThatMovesIsOverloadedAndNotStuck_data()
    {
        QTest::addColumn<bool>("mayWait");
        QTest::newRow("by default") << false;
        QTest::newRow("with a limit for waits") << true;
    }
    void aLongQueueThatMovesIsOverloadedAndNotStuck()
    {
        QFETCH(bool, mayWait);
        if (mayWait)
            m_rules.setRule("/hot", {.waitThreshold = 10min});
        std::deque<std::string> queue;
        for (int turn = 0; turn < 200; ++turn) {
            while (queue.size() < 50)
                queue.push_back(join(1, "/hot", "web-1"));
            wait(2s);
            m_log->remove(1, queue.front());
            queue.pop_front();
        }
        QCOMPARE(story(), mayWait ? QStringList() : QStringList{"overloaded calm lasting"});
        QCOMPARE(findingsOf(*picture()), QStringList());
    }

    void theQueueThatAStuckHolderLeavesIsNoOverload_data()
    {
        QTest::addColumn<int>("waiters");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("it soon empties") << 10 << QStringList{"stuck-holder hung urgent"};
        QTest::newRow("it takes minutes") << 60 << QStringList{"stuck-holder hung urgent", "overloaded calm"};
    }
    void theQueueThatAStuckHolderLeavesIsNoOverload()
    {
        QFETCH(int, waiters);
        QFETCH(QStringList, expected);
        std::deque<std::string> queue{join(1, "/hot", "hung")};
        wait(1s);
        while (std::ssize(queue) <= waiters)
            queue.push_back(join(2, "/hot", "web-1"));
        wait(5min);
        m_log->endSession(1, true);
        for (queue.pop_front(); !queue.empty(); queue.pop_front()) {
            wait(4s);
            m_log->remove(2, queue.front());
        }
        QCOMPARE(story(), expected);
    }

    void aWaiterThatCameBeforeTheStuckHoldBeganIsNoOverload()
    {
        const auto first = join(1, "/hot", "quick");
        join(2, "/hot", "hung");
        join(3, "/hot", "web-1");
        wait(10s);
        m_log->remove(1, first);
        for (int second = 0; second < 120; ++second) {
            wait(1s);
            m_log->remove(4, join(4, "/other", "busy"));
        }
        QCOMPARE(story(), QStringList{"stuck-holder hung urgent lasting"});
    }

    void theBlameDoesNotPassToVictimsOrSuccessors()
    {
        const auto second = join(3, "/c", "second-victim");
        const auto first = join(2, "/b", "first-victim");
        wait(10s);
        join(1, "/a", "hung");
        const auto firstWaits = join(2, "/a", "first-victim");
        const auto secondWaits = join(3, "/b", "second-victim");
        wait(5min);
        m_log->endSession(1, true);
        wait(20s);
        m_log->remove(2, firstWaits);
        m_log->remove(2, first);
        wait(20s);
        m_log->remove(3, secondWaits);
        m_log->remove(3, second);
        wait(5min);
        QCOMPARE(story(), QStringList{"stuck-holder hung urgent"});
    }

    void aVictimThatStaysStuckIsReportedInTheEnd()
    {
        join(2, "/b", "victim");
        join(3, "/b", "other");
        join(1, "/a", "hung");
        const auto waits = join(2, "/a", "victim");
        wait(5min);
        m_log->endSession(1, true);
        m_log->remove(2, waits);
        wait(2min);
        QCOMPARE(story(), (QStringList{"stuck-holder victim urgent lasting", "stuck-holder hung urgent"}));
    }

    void aDeadlockTellsItsNamelessClientsApart()
    {
        joinAsCurator(0x1001, "/a");
        wait(15s);
        joinAsCurator(0x1002, "/b");
        joinAsCurator(0x1001, "/b");
        joinAsCurator(0x1002, "/a");
        wait(3min);
        QCOMPARE(story(), QStringList{"deadlock urgent lasting"});
        const auto snapshot = picture();
        const auto evidence = problemEvidence(snapshot->problems.at(0), *snapshot);
        QVERIFY2(evidence.contains("127.0.0.1 …1001 waits for /b, held by 127.0.0.1 …1002"),
                 qPrintable(evidence.join('\n')));
    }

    void aDeadlockIsOneProblemHoweverItsThreadsQueue()
    {
        for (const auto* lock : {"/a1", "/a2"})
            join(1, lock, "ann");
        join(2, "/b", "bob");
        for (const auto* lock : {"/a1", "/a2", "/b"}) {
            join(1, lock, "ann");
            join(2, lock, "bob");
        }
        wait(3min);
        QCOMPARE(story(), QStringList{"deadlock urgent lasting"});
    }

    void aDeadlockLastsThoughItsMembersTimeOutAndTryAgain()
    {
        join(1, "/a", "ann");
        join(2, "/b", "bob");
        auto ann = join(1, "/b", "ann");
        auto bob = join(2, "/a", "bob");
        for (int attempt = 0; attempt < 30; ++attempt) {
            wait(7s);
            m_log->remove(1, ann);
            m_log->remove(2, bob);
            wait(std::chrono::seconds(attempt < 12 ? 0 : 2));
            ann = join(1, "/b", "ann");
            bob = join(2, "/a", "bob");
        }
        QCOMPARE(story(), QStringList{"deadlock urgent lasting"});
    }

    void aNewWaitDoesNotExcuseAnOldHold()
    {
        wait(8h);
        m_log->create(9, "/quiet", {}, false);
        wait(8h);
        join(1, "/a", "hung");
        join(3, "/a", "other");
        wait(1h);
        for (int turn = 0; turn < 5; ++turn) {
            const auto slow = join(2, "/b", "slow");
            const auto healthy = join(1, "/b", "hung");
            wait(50s);
            m_log->remove(2, slow);
            m_log->remove(1, healthy);
        }
        m_log->endSession(1, true);
        m_log->endSession(3, false);
        wait(1min);
        QCOMPARE(story(), QStringList{"stuck-holder hung urgent"});
    }

    void aJobThatLosesOnceAnHourDoesNotStarve()
    {
        for (int hour = 0; hour < 6; ++hour) {
            const auto winner = join(1, "/cron", "first");
            m_log->remove(2, join(2, "/cron", "second"));
            wait(40s);
            m_log->remove(1, winner);
            wait(1h);
        }
        QCOMPARE(story(), QStringList());
    }

    void aSessionHasItsNameEverywhere()
    {
        joinAsCurator(1, "/a");
        joinAsCurator(2, "/b");
        m_log->create(1, "/services/api/one", "api-3.prod:8080");
        for (const zk::SessionId session : {2, 3})
            m_log->create(session, "/states/s" + std::to_string(session), "shard-1");
        m_log->create(2, "/assignments/shard-3");
        wait(3min);
        QCOMPARE(story(), (QStringList{"stuck-holder api-3.prod:8080 calm lasting",
                                       "stuck-holder 127.0.0.1 calm lasting"}));
        QCOMPARE(picture()->lockAt("/a")->firstHolder()->owner, "api-3.prod:8080");
    }

    void aWriterThatKeepsGivingUpStarvesUntilItHolds()
    {
        auto reader = join(1, "/rw", "reader", "__rlock__");
        for (int attempt = 0; attempt < 106; ++attempt) {
            const auto writer = join(2, "/rw", "importer");
            wait(1s);
            m_log->remove(2, writer);
            m_log->remove(1, std::exchange(reader, join(1, "/rw", "reader", "__rlock__")));
        }
        m_log->remove(1, reader);
        m_log->remove(2, join(2, "/rw", "importer"));
        wait(2min);
        QCOMPARE(story(), QStringList{"starved importer urgent"});
    }

    void clientsThatAStuckHolderTurnsAwayMakeItUrgentAndDoNotStarve()
    {
        join(1, "/job", "hung");
        for (int attempt = 0; attempt < 40; ++attempt) {
            wait(5s);
            m_log->remove(2, join(2, "/job", "cron"));
        }
        m_log->endSession(1, true);
        const auto next = join(3, "/job", "other");
        m_log->remove(2, join(2, "/job", "cron"));
        wait(3s);
        m_log->remove(3, next);
        QCOMPARE(story(), QStringList{"stuck-holder hung urgent"});
    }

    void anOutageIsHeldAgainstNobody()
    {
        for (int turn = 0; turn < 30; ++turn)
            m_log->remove(1, join(1, "/a", "web-1"));
        const auto holder = join(1, "/a", "web-1");
        const auto waiter = join(2, "/a", "web-2");
        wait(3min);
        m_log->roll(true);
        m_log->remove(1, holder);
        m_log->remove(2, waiter);
        QCOMPARE(story(), QStringList{"ensemble urgent"});
    }

    void aNewLeaderOfAnIdleEnsembleExcusesNobody()
    {
        join(1, "/a", "hung");
        join(2, "/a", "web-2");
        wait(3min);
        m_log->roll(true);
        QCOMPARE(story(), QStringList{"stuck-holder hung urgent lasting"});
    }

    void twoLibrariesThatBothHoldAreUnsafe()
    {
        join(1, "/a", "web-1");
        joinAsCurator(2, "/a");
        const auto snapshot = picture();
        QCOMPARE(snapshot->problems.size(), 1U);
        QCOMPARE(snapshot->problems.front().kind, Problem::Kind::Unsafe);
        QVERIFY(snapshot->problems.front().isUrgent);
    }
};

LOCKSCOPE_SUITE(ProblemsTest)
#include "problems_test.moc"

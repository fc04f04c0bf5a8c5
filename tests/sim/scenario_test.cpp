#include "lockscope/sim/checker.h"
#include "lockscope/sim/experiments/figures.h"
#include "lockscope/sim/experiments/what_if.h"
#include "lockscope/sim/scenario_file.h"
#include "support/testing.h"

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::sim;

class ScenarioTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsVersionOneHoweverSaved()
    {
        const TimeRange hold{10ms, 2s};
        const Scenario expected{"every-field",
                                "Uses every field of version 1.",
                                {{"web", Recipe::ReadWrite, {"/a", "/b"}, "queue-", 1, 6, 2, 50, 1, 4, hold},
                                 {"pool", Recipe::Semaphore, {"/c"}, "p-", 3, 10, 0, 0, 0, 0, hold, {1s, 1min}}},
                                {{Fault::Cut, {}, 5s, 1s}, {Fault::KillLeader, 20s}},
                                90s,
                                3s,
                                20,
                                30,
                                3,
                                7,
                                false,
                                false};
        const auto clean = contentOf(testFile("fixtures/scenario-v1.json"));
        for (const auto& content : {clean, "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n"),
                                    QByteArray(clean)
                                        .replace("read-write", " Read-Write ")
                                        .replace("holdUpTo", "HOLDUPTO")
                                        .replace("\"/c\"", "\"/c/ \"")})
            QVERIFY(loadScenario(scratchFile("scenario.json", content)) == expected);
    }

    void readsAMeasuredLoad()
    {
        const auto scenario = loadScenario(testFile("fixtures/scenario-v3.json"));
        QVERIFY(scenario.speed == 2.5 && scenario.measured == (Measurement{12.5, Micros(80'250)}));
        QVERIFY(scenario.paths() == (std::vector<std::string>{"/accounts/N-0", "/accounts/N-1", "/accounts/N-2"}));
        QVERIFY(scenario.groups[0].holdFactors == (std::vector{0.5, 1.0, 1.5}));
        const auto& web = scenario.groups[1];
        QVERIFY(web.mixed && web.shardBy == Group::ShardBy::Turn && web.thinkFactors == (std::vector{0.0, 2.0}));
    }

    void aMatchIsPoorIfEitherFigureIsOff()
    {
        const auto isClose = [](int grants, Micros wait) {
            Figures run;
            run.elapsed = 10s;
            for (int grant = 0; grant < grants; ++grant)
                run.waits.add(wait);
            return Fidelity({.measured = Measurement{10, 100ms}}, run).isClose;
        };
        QVERIFY(isClose(100, 100ms) && isClose(80, 120ms) && isClose(120, 80ms));
        QVERIFY(!isClose(70, 100ms) && !isClose(130, 100ms));
        QVERIFY(!isClose(100, 70ms) && !isClose(100, 130ms));
    }

    void savesWhatItLoads()
    {
        for (const auto& name : builtInScenarios() + QStringList{testFile("fixtures/scenario-v1.json"),
                                                                 testFile("fixtures/scenario-v3.json")}) {
            saveScenario(scratchFile("saved.json"), loadScenario(name));
            QVERIFY2(loadScenario(scratchFile("saved.json")) == loadScenario(name), qPrintable(name));
        }
    }

    void namesFileFieldAndCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char* expected, const QByteArray& content) {
            QTest::newRow(expected) << content;
        };
        row("field \"clients\": expected a whole number from 0 to 1000", R"({"clients": 1001})");
        row("field \"groups[0].recipe\": There is no recipe", R"({"groups": [{"recipe": "mutx"}]})");
        row("field \"hold\": \"soon\" is not a duration", R"({"hold": "soon"})");
        row("field \"cleints\": there is no such field", R"({"cleints": 5})");
        row("field \"faults[0].every\": give either", R"({"faults": [{"kind": "cut"}]})");
        row("field \"version\": the file is from a newer", R"({"version": 4})");
        row("field \"holdFactors\": expected a number from 0", R"({"holdFactors": [1, -1]})");
        row("field \"shards\": Only a client that takes one lock", R"({"path": ["/a", "/b"], "shards": 2})");
        row("line 2: not JSON", "{\n\"clients\" 5}");
        row("the file is larger than the limit", QByteArray(2 << 20, ' '));
    }
    void namesFileFieldAndCause()
    {
        QFETCH(QByteArray, content);
        const auto message = messageOf([&] { loadScenario(scratchFile("bad.json", content)); });
        QVERIFY2(message.contains(QString("bad.json: ") + QTest::currentDataTag()), qPrintable(message));
    }

    void checkerTellsThreeThingsApart()
    {
        for (const bool excused : {false, true}) {
            for (const bool fencing : {false, true}) {
                Checker checker(fencing);
                checker.enter("/l", 1, false, 1, 10);
                checker.enter("/l", 2, false, 1, 11);
                checker.write("/l", 2);
                checker.leave("/l", 2, false);
                checker.write("/l", 1);
                checker.leave("/l", 1, excused);
                const auto verdicts = checker.verdicts();
                QCOMPARE(verdicts.violations, !excused);
                QCOMPARE(verdicts.staleHolders, excused);
                QCOMPARE(verdicts.staleWrites, fencing);
                QCOMPARE(verdicts.lostUpdates, !fencing);
            }
        }
    }

    void checkerAdmitsReadersAndPermitsButNoMore()
    {
        const auto violations = [](const QString& visitors, int capacity) {
            Checker checker(true);
            for (int i = 0; i < visitors.size(); ++i)
                checker.enter("/l", i, visitors[i] == 'r', capacity, i);
            for (int i = 0; i < visitors.size(); ++i)
                checker.leave("/l", i, false);
            return checker.verdicts().violations;
        };
        QCOMPARE(violations("rrr", 1), 0);
        QCOMPARE(violations("rrw", 1), 1);
        QCOMPARE(violations("wr", 1), 1);
        QCOMPARE(violations("ww", 2), 0);
        QCOMPARE(violations("www", 2), 1);
    }

    void percentilesAreWithinABucket()
    {
        Histogram histogram;
        for (int i = 1; i <= 1000; ++i)
            histogram.add(i * 1ms);
        QVERIFY(abs(histogram.percentile(0.5) - 500ms) < 25ms);
        QVERIFY(abs(histogram.percentile(0.99) - 990ms) < 45ms);
        QCOMPARE(histogram.percentile(1), 1s);
    }

    void csvHoldsNoFormula()
    {
        Figures figures;
        figures.scenario = "=cmd(\"x\"),1";
        QVERIFY(toCsv({figures}).split('\n').at(1).startsWith("\"'=cmd(\"\"x\"\"),1\","));
    }
};

LOCKSCOPE_SUITE(ScenarioTest)
#include "scenario_test.moc"

#include "lockscope/model/actors/listing.h"
#include "lockscope/model/narrator.h"
#include "lockscope/model/schedule_file.h"
#include "lockscope/model/verdicts.h"
#include "support/party.h"

#include <random>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::model;

class SchedulesTest : public QObject {
    Q_OBJECT

    static History load(const QString& file) { return std::get<History>(loadSchedule(file).history); }

private Q_SLOTS:
    void anotherMoveReplacesWhatCameAfter()
    {
        History history({});
        history.playAndSettle(Move::parse("acquire A"));
        const auto fork = history.position();
        history.playAndSettle(Move::parse("acquire B"));
        history.seek(fork);
        QVERIFY(!history.world().actor(1).waiting());
        QVERIFY(!history.play(Move::parse("release B")));
        QVERIFY(history.length() > fork + 1);
        QVERIFY(history.play(Move::parse("release A")));
        QCOMPARE(history.length(), fork + 1);
    }

    void randomPlayIsSoundAndCanBeTold_data() { addRecipeRows(); }
    void randomPlayIsSoundAndCanBeTold()
    {
        QFETCH(Recipe, recipe);
        for (unsigned seed = 1; seed <= 15; ++seed) {
            std::mt19937 random(seed);
            History history({.recipe = recipe, .clients = 4});
            for (int step = 0; step < 150 && !history.world().moves().empty(); ++step) {
                const auto moves = history.world().moves();
                const auto move = moves[random() % moves.size()];
                if (random() % 4 != 0 && history.step())
                    continue;
                QVERIFY(!moveTitle(history.world(), move).contains('%'));
                history.play(move);
                const auto& world = history.world();
                const auto told = narrateTurn(history);
                QVERIFY2(!told.isEmpty() && !told.contains('%'), qPrintable(told));
                const auto view = viewOf(world, 0);
                for (const auto& contender : view->contenders)
                    QVERIFY(!conditionOf(world, contender).isEmpty());
                QVERIFY2(!findClash(world) && !findOrphan(world),
                         qPrintable(QString("Seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }

    void opensAScheduleOfVersionOne()
    {
        const auto history = load(testFile("fixtures/schedule-v1.json"));
        QCOMPARE(history.world().setup().flaw, Flaw::NoRecheck);
        QCOMPARE(findAnyBreach(history.world()).value().property, Property::Order);
        QVERIFY(messageOf([] {
                    loadSchedule(scratchFile("bad.json", R"({"recipe": "mutex", "moves": ["release A"]})"));
                }).contains("move 1"));
    }

    void anOlderScheduleIsAdapted_data()
    {
        QTest::addColumn<bool>("mustBeAdapted");
        QTest::newRow("schedule-v1-hand-over") << true;
        QTest::newRow("schedule-v2") << false;
        QTest::newRow("schedule-v2-exclusive") << true;
        QTest::newRow("schedule-v3") << true;
        QTest::newRow("schedule-v4") << false;
    }
    void anOlderScheduleIsAdapted()
    {
        QFETCH(bool, mustBeAdapted);
        const auto older = loadSchedule(testFile(QString("fixtures/%1.json").arg(QTest::currentDataTag())));
        QVERIFY(older.isAdapted || !mustBeAdapted);
        const auto copy = scratchFile("copy.json", "");
        saveSchedule(copy, std::get<History>(older.history));
        QVERIFY(!loadSchedule(copy).isAdapted);
        const auto history = load(copy);
        QCOMPARE(history.world().tally().grants, 2);
        QCOMPARE(history.world().tally().writes, 1);
        QVERIFY(history.world().actor(1).holding());
    }

    void aScheduleOfTodayMustFitAsItIs()
    {
        QVERIFY(messageOf([] {
                    loadSchedule(
                        scratchFile("bad.json", R"({"version": 5, "recipe": "mutex", "moves": ["apply A"]})"));
                }).contains("move 1"));
    }
};

LOCKSCOPE_SUITE(SchedulesTest)
#include "schedules_test.moc"

#include "lockscope/model/narrator.h"
#include "lockscope/model/picture.h"
#include "lockscope/model/properties.h"
#include "lockscope/model/schedule_file.h"
#include "support/party.h"

#include <random>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::model;

class SchedulesTest : public QObject {
    Q_OBJECT

    static History load(const QString& file) { return std::get<History>(loadSchedule(file)); }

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
        QVERIFY(findAnyBreach(history.world()));
        QVERIFY(messageOf([] {
                    loadSchedule(scratchFile("bad.json", R"({"recipe": "mutex", "moves": ["release A"]})"));
                }).contains("move 1"));
    }

    void aScheduleKeepsTheHandOverOfItsVersion_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("reasonToEnter");
        QTest::addColumn<QString>("listedRule");
        QTest::newRow("1") << "schedule-v1-hand-over"
                           << "older schedule"
                           << "When it goes: to 2, or to 6 if it was the only one";
        QTest::newRow("2") << "schedule-v2"
                           << "No earlier node"
                           << "When it goes, go to 2";
        QTest::newRow("2, exclusive") << "schedule-v2-exclusive"
                                      << "The node is B's"
                                      << "Inside: work, watching its own node";
        QTest::newRow("4") << "schedule-v4"
                           << "No earlier node"
                           << "When it goes, go to 2";
        QTest::newRow("3") << "schedule-v3"
                           << "No earlier node"
                           << "When it goes, go to 2";
    }
    void aScheduleKeepsTheHandOverOfItsVersion()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, reasonToEnter);
        QFETCH(QString, listedRule);
        const auto copy = scratchFile("copy.json", "");
        saveSchedule(copy, load(testFile("fixtures/" + fixture + ".json")));
        const auto history = load(copy);
        QCOMPARE(history.world().tally().writes, 1);
        const auto entry = history.length() - 2;
        QVERIFY(narrate(history.worldAt(entry), history.moveAt(entry), history.worldAt(entry + 1))
                    .contains(reasonToEnter));
        QCOMPARE(recipeListing(history.world()).at(4).text, listedRule);
    }
};

LOCKSCOPE_SUITE(SchedulesTest)
#include "schedules_test.moc"

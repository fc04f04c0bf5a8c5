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

    static History load(const QString& file) { return loadSchedule(file).history; }

    static void playAtRandom(const Setup& setup, unsigned seeds)
    {
        for (unsigned seed = 1; seed <= seeds; ++seed) {
            std::mt19937 random(seed);
            History history(setup);
            for (int step = 0; step < 1000; ++step) {
                Move move{static_cast<Move::Kind>(random() % moveNames().size()),
                          static_cast<std::uint8_t>(random() % 4)};
                if (random() % 3 == 0)
                    move = history.nextMove().value_or(move);
                QVERIFY(!moveTitle(history.world(), move).contains('%'));
                const bool nests = move.kind <= Move::Kind::Try && history.world().actor(move.client).isInside();
                const bool isSpared =
                    move.isFault() && (random() % 8 != 0 || (setup.script && move.kind == Move::Kind::Remove));
                if (nests || isSpared || !history.play(move))
                    continue;
                const auto told = narrate(history.worldAt(history.length() - 1), move, history.world());
                QVERIFY2(!told.isEmpty() && !told.contains('%'), qPrintable(told));
                QVERIFY(!conditionOf(history.world().actor(move.client)).isEmpty());
                QVERIFY2(findBreaches(history.world(), {}).empty(),
                         qPrintable(QString("Seed %1: %2").arg(seed).arg(told)));
            }
            QCOMPARE(conversationOf(history).entries.size(), history.length());
        }
    }

private Q_SLOTS:
    void anotherMoveReplacesWhatCameAfter()
    {
        History history{Setup()};
        history.playAndSettle(Move::parse("acquire A"));
        const auto fork = history.position();
        history.playAndSettle(Move::parse("acquire B"));
        history.seek(fork);
        QVERIFY(!history.world().actor(1).isBusy());
        QVERIFY(!history.play(Move::parse("release B")));
        QVERIFY(history.length() > fork + 1);
        QVERIFY(history.play(Move::parse("release A")));
        QCOMPARE(history.length(), fork + 1);
    }

    void randomPlayOfTheLibraryIsSoundAndCanBeTold_data() { addRecipeRows(); }
    void randomPlayOfTheLibraryIsSoundAndCanBeTold()
    {
        QFETCH(Recipe, recipe);
        playAtRandom({.clients = 4, .recipe = recipe}, 8);
    }

    void randomPlayOfAScriptIsSoundAndCanBeTold()
    {
        playAtRandom({script::Script::load("retrying-queue"), 4}, 20);
    }

    void aConversationHasTheMessagesAndWhoWasInside()
    {
        using Kind = Conversation::Kind;
        using Presence = Conversation::Presence;
        History history({script::Script::load("single-node"), 2});
        for (const auto* move : {"acquire A", "acquire B", "crash A"})
            history.playAndSettle(Move::parse(move));
        const auto entries = conversationOf(history).entries;
        QCOMPARE(entries.size(), history.length());
        QVERIFY(entries[1].kind == Kind::Request && entries[1].text == "create(lock)");
        QVERIFY(entries[2].kind == Kind::Reply &&
                entries[2].after == std::vector({Presence::Writing, Presence::Idle}));
        QCOMPARE(std::ranges::count(entries, Kind::Event, &Conversation::Entry::kind), 1);
        QVERIFY(entries.back().after == std::vector({Presence::Crashed, Presence::Writing}));
    }

    void opensAScheduleOfVersionOne()
    {
        const auto history = load(testFile("fixtures/schedule-v1.json"));
        QCOMPARE(history.world().setup().flaw, Flaw::NoRecheck);
        QCOMPARE(findBreaches(history.world(), {.fair = true}).at(0).property, Property::Order);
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
        saveSchedule(copy, older.history);
        QVERIFY(!loadSchedule(copy).isAdapted);
        const auto history = load(copy);
        QCOMPARE(history.world().tally().grants, 2);
        QCOMPARE(history.world().database().sales, 1);
        QVERIFY(history.world().actor(1).isInside());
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

#include "lockscope/model/history.h"
#include "lockscope/model/search/explorer.h"
#include "support/party.h"

#include <stop_token>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::model;

class ExplorerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exhaustsEveryRecipe_data() { addRecipeRows(); }
    void exhaustsEveryRecipe()
    {
        QFETCH(Recipe, recipe);
        for (const auto& bound : {std::pair(3, 1), std::pair(2, 2)}) {
            const auto result = explore({.clients = bound.first, .recipe = recipe, .leases = bound.first - 1},
                                        {.faults = bound.second});
            QVERIFY2(!result.breach, qPrintable(result.breach ? result.breach->text() : ""));
            QVERIFY(result.exhausted);
        }
    }

    void exhaustsTheHandOverSignal()
    {
        const auto signalled = explore({.longQueue = 1}, {});
        QVERIFY(signalled.exhausted);
        QVERIFY(signalled.states > explore({}, {}).states);
    }

    void findsEachFlawWithOrWithoutItsReductions()
    {
        for (const auto flaw : {Flaw::NoRecheck, Flaw::SortByName, Flaw::BlindRetry}) {
            for (const bool reduce : {true, false}) {
                const Setup setup{.flaw = flaw};
                const auto result = explore(setup, {.reduce = reduce});
                QVERIFY(result.breach);
                History history(setup);
                for (const auto& move : result.counterexample)
                    QVERIFY(history.play(move));
                QCOMPARE(findBreaches(history.world(), {.fair = true}).at(0).id(), result.breach->id());
            }
        }
    }

    void reductionsOnlyMergeStates()
    {
        const auto verdictOf = [](const Exploration& result) {
            return result.breach ? std::optional(result.breach->property) : std::nullopt;
        };
        for (const auto recipe : allRecipes) {
            const auto full = explore({.clients = 2, .recipe = recipe}, {.reduce = false});
            const auto reduced = explore({.clients = 2, .recipe = recipe}, {});
            QVERIFY(full.exhausted && reduced.exhausted && reduced.states < full.states);
        }
        // Each property is searched for alone, so that the order of the search cannot decide the verdict.
        for (const auto flaw : {Flaw::NoRecheck, Flaw::SortByName, Flaw::BlindRetry})
            for (const auto only : {Property::Exclusion, Property::Progress})
                QCOMPARE(verdictOf(explore({.clients = 2, .flaw = flaw}, {.only = only})),
                         verdictOf(explore({.clients = 2, .flaw = flaw}, {.only = only, .reduce = false})));
    }

    void judgesTheLibraryAsItJudgesAScript()
    {
        const auto propertiesAfter = [](const Setup& setup, const QStringList& moves, const Demands& demands) {
            History history(setup);
            for (const auto& move : moves)
                history.playAndSettle(Move::parse(move));
            QStringList ids;
            for (const auto& breach : findBreaches(history.world(), demands))
                ids << breach.id();
            return ids;
        };
        for (const auto& setup :
             {Setup{.recipe = Recipe::Exclusive}, Setup{script::Script::load("single-node")}}) {
            QCOMPARE(propertiesAfter(setup, {"acquire A", "acquire A"}, {}), QStringList{"stuck"});
            QCOMPARE(
                propertiesAfter(setup, {"acquire A", "acquire B", "acquire C", "release A"}, {.noHerd = true}),
                QStringList{"herd"});
            QCOMPARE(propertiesAfter(setup, {"acquire A", "acquire B", "freeze A", "resume A"}, {}),
                     QStringList());
        }
    }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        const auto result =
            explore({.clients = 6}, {.faults = 3}, stop.get_token(), [&](std::size_t) { stop.request_stop(); });
        QVERIFY(result.states > 0 && !result.exhausted && !result.breach);
        QVERIFY(!explore({}, {.maxStates = 100}).exhausted);
    }
};

LOCKSCOPE_SUITE(ExplorerTest)
#include "explorer_test.moc"

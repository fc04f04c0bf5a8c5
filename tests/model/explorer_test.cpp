#include "lockscope/model/explorer.h"
#include "lockscope/model/history.h"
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
            const auto result = explore({.recipe = recipe, .clients = bound.first, .leases = bound.first - 1},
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
                QVERIFY(findAnyBreach(history.world()));
            }
        }
    }

    void reductionsOnlyMergeStates()
    {
        const auto verdictOf = [](const Exploration& result) {
            return result.breach ? std::optional(result.breach->property) : std::nullopt;
        };
        for (const auto recipe : allRecipes) {
            const auto full = explore({.recipe = recipe, .clients = 2}, {.reduce = false});
            const auto reduced = explore({.recipe = recipe, .clients = 2}, {});
            QVERIFY(full.exhausted && reduced.exhausted && reduced.states < full.states);
        }
        // Each property is searched for alone, so that the order of the search cannot decide the verdict.
        for (const auto flaw : {Flaw::NoRecheck, Flaw::SortByName, Flaw::BlindRetry})
            for (const auto only : {Property::Exclusion, Property::Progress})
                QCOMPARE(verdictOf(explore({.flaw = flaw, .clients = 2}, {.only = only})),
                         verdictOf(explore({.flaw = flaw, .clients = 2}, {.only = only, .reduce = false})));
    }

    void findsADeadlockAcrossTwoLocks()
    {
        QCOMPARE(explore({.clients = 2, .paths = {"/a", "/b"}}, {.faults = 0}).breach.value().property,
                 Property::Progress);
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

#include "lockscope/sim/experiments/experiment.h"
#include "lockscope/sim/scenario_file.h"
#include "support/status.h"

using namespace lockscope;
using namespace lockscope::sim;
using namespace lockscope::testing;
using State = ClientStatus::State;

class ExperimentsTest : public QObject {
    Q_OBJECT

    static Stage stage() { return {{direct(), true}, server(), true}; }
    static Scenario scenarioWith(const QString& recipe, Group group)
    {
        group.paths = {freshPath()};
        group.setRecipe(recipe);
        return {.groups = {group}};
    }

private Q_SLOTS:
    void writtenRecipesRunOnRealThreads_data()
    {
        QTest::addColumn<QString>("recipe");
        for (const auto& name : script::builtInScripts())
            if (!name.startsWith("flawed-"))
                QTest::newRow(qPrintable(name)) << name;
    }
    void writtenRecipesRunOnRealThreads()
    {
        QFETCH(QString, recipe);
        Simulation run(scenarioWith(recipe, {.clients = 5, .readers = 40, .rounds = 8, .hold = {1ms}}), stage());
        QVERIFY(run.wait(60s) && !run.failure());
        QCOMPARE(run.figures().acquisitions(), 40);
        QCOMPARE(run.figures().verdicts.violations, 0);
        QVERIFY(nodesBelow(run.scenario().paths().front()).empty());
    }

    void aScenarioKeepsItsScript()
    {
        const auto scenario = loadScenario(testFile("fixtures/scenario-v2.json"));
        QCOMPARE(scenario.groups[0].recipeTitle(), "mine.lua");
        saveScenario(scratchFile("again.json"), scenario);
        QCOMPARE(loadScenario(scratchFile("again.json")).groups[0].script->text, scenario.groups[0].script->text);
        QVERIFY(loadScenario(scratchFile("named.json", "{\"recipe\": \" Plain-Queue\"}")).groups[0].script);
    }

    void aClientCanBeDrivenByHandAndCrashedWhileFrozen()
    {
        auto scenario = scenarioWith("mutex", {.clients = 0, .stuck = 1});
        scenario.sessionTimeout = shortSession;
        Simulation run(scenario, stage());
        run.addClient(Behaviour::ByHand);
        const auto isIn = [&](std::size_t client, State state) {
            return run.clients().size() > client && run.clients()[client].state == state;
        };
        EVENTUALLY(isIn(0, State::Holding) && isIn(1, State::Thinking));
        for (const bool wants : {true, false, true}) {
            run.setWantsLock(1, wants);
            EVENTUALLY(isIn(1, wants ? State::Waiting : State::Thinking) &&
                       nodesBelow(scenario.paths()[0]).size() == 1U + wants);
        }
        run.inject(Fault::Freeze, 0, 1h);
        EVENTUALLY(run.clients()[0].fault == Fault::Freeze);
        run.inject(Fault::Crash, 0);
        EVENTUALLY(!run.clients()[0].fault && !isIn(0, State::Holding) && isIn(1, State::Holding));
        run.setWantsLock(1, false);
        EVENTUALLY(nodesBelow(scenario.paths()[0]).empty());
    }

    void aRequestByHandThatComesDuringTheReleaseIsKept()
    {
        Simulation run(scenarioWith("mutex", {.clients = 1, .hold = {1ms}}), stage());
        run.addClient(Behaviour::ByHand);
        EVENTUALLY(run.clients().size() == 2);
        for (int grants = 1; grants <= 10; ++grants) {
            run.setWantsLock(1, true);
            EVENTUALLY(run.clients()[1].grants == grants && run.clients()[1].state == State::Holding);
            run.setWantsLock(1, false);
        }
    }

    void aScriptThatGivesUpWhileCutOffLeavesNoNode()
    {
        auto scenario = scenarioWith("plain-queue", {.clients = 0, .stuck = 1});
        scenario.sessionTimeout = shortSession;
        Simulation run(scenario, stage());
        run.addClient(Behaviour::ByHand);
        // On a busy machine the holder's short session can expire too, so the nodes are not counted.
        const auto newestNode = [&] {
            const auto nodes = nodesBelow(scenario.paths()[0]);
            return nodes.empty() ? 0 : nodes.back().stat.czxid;
        };
        EVENTUALLY(run.clients().size() == 2 && run.clients()[0].state == State::Holding &&
                   run.clients()[1].state == State::Thinking);
        const auto holders = newestNode();
        run.setWantsLock(1, true);
        EVENTUALLY(newestNode() > holders);
        const auto abandoned = newestNode();
        run.inject(Fault::Cut, 1);
        EVENTUALLY(run.clients()[1].fault == Fault::Cut);
        run.setWantsLock(1, false);
        EVENTUALLY(run.clients()[1].state != State::Waiting);
        run.inject(Fault::Heal, 1);
        EVENTUALLY(newestNode() < abandoned);
        // An attempt fails if it comes before the new session has connected.
        QVERIFY(eventually([&] {
            run.setWantsLock(1, true);
            return newestNode() > abandoned;
        }));
    }

    void aFaultThatFallsDueInAPauseComesAfterIt()
    {
        auto scenario = scenarioWith("mutex", {.clients = 2, .hold = {5ms}});
        scenario.faults = {{.kind = Fault::Latency, .at = 1s}};
        Simulation run(scenario, stage());
        EVENTUALLY(run.figures().acquisitions() > 0);
        run.setSpeed(0);
        const auto faults = run.figures().faults;
        awaitAge(create(freshPath()), 1200ms);
        QCOMPARE(run.figures().faults, faults);
        run.setSpeed(1);
        EVENTUALLY(run.figures().faults == 1);
    }

    void aPauseStopsTheClientsAndTheRunsClock()
    {
        Simulation run(scenarioWith("mutex", {.clients = 3, .hold = {5ms}}), stage());
        EVENTUALLY(run.figures().acquisitions() > 3);
        run.setSpeed(0);
        const auto paused = run.figures();
        const auto path = run.scenario().paths().front();
        EVENTUALLY(!nodesBelow(path).empty());
        awaitAge(nodesBelow(path).back().path, 500ms);
        QVERIFY(run.figures().acquisitions() <= paused.acquisitions() + 1);
        QCOMPARE(run.figures().elapsed, paused.elapsed);
        run.setSpeed(0.5);
        EVENTUALLY(run.figures().acquisitions() > paused.acquisitions() + 5);
    }

    void aSteadyRateIsFlatAndFallsWhenGrantsStop()
    {
        Figures figures;
        for (auto at = 500ms; at <= 20s; at += 500ms) {
            if (at % 1s == 0ms)
                figures.waits.add(1ms);
            figures.addSample(at, std::chrono::floor<std::chrono::seconds>(at) - 200ms, 0);
            if (at >= 2s)
                QCOMPARE(figures.samples.back().perSecond, 1.0);
        }
        figures.addSample(60s, 19800ms, 0);
        QVERIFY(figures.samples.back().perSecond < 0.1);
    }

    void aQueueIsFairInMidRunAndSaysThatItsWaitsAreStillRising()
    {
        Simulation run(scenarioWith("queue", {.clients = 30, .rounds = 1, .hold = {100ms}}), stage());
        EVENTUALLY(!run.figures().samples.empty() && run.figures().acquisitions() > 2);
        run.setSpeed(0);
        const auto early = run.figures();
        QCOMPARE(early.fairness, 1.0);
        QVERIFY(!early.waitsHaveSettled() && !toJson(early)["waitsSettled"].toBool());
        run.setSpeed(1);
        QVERIFY(run.wait(60s) && run.figures().waitsHaveSettled());
        const auto lanes =
            run.timeline()->read([](const auto& content) { return content.lanesByLock.begin()->second; });
        QVERIFY(
            std::ranges::is_sorted(lanes, {}, [](const analysis::Lane& lane) { return lane.spans.at(1).token; }));
    }

    void labelsRunsByWhatDiffers()
    {
        const auto runOf = [](Recipe recipe, int clients) {
            Figures figures;
            figures.traits = [=] { return Scenario{.groups = {{.recipe = recipe, .clients = clients}}}.traits(); };
            return figures;
        };
        QCOMPARE(labelsOf({runOf(Recipe::Queue, 5), runOf(Recipe::Mutex, 5)}), (QStringList{"queue", "mutex"}));
        QCOMPARE(labelsOf({runOf(Recipe::Queue, 5), runOf(Recipe::Queue, 50)}),
                 (QStringList{"5 clients", "50 clients"}));
        QCOMPARE(labelsOf({runOf(Recipe::Queue, 5), runOf(Recipe::Queue, 5)}),
                 (QStringList{"queue, run 1", "queue, run 2"}));
    }
};

LOCKSCOPE_SUITE(ExperimentsTest)
#include "experiments_test.moc"

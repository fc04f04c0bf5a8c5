#include "lockscope/sim/scenario_file.h"
#include "lockscope/sim/simulation.h"
#include "support/party.h"
#include "support/watching.h"

#include <QDir>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::sim;
using State = ClientStatus::State;

class SimulationTest : public QObject {
    Q_OBJECT

    static Stage stage() { return {{direct(), true}, server(), true}; }

    static Figures run(const Scenario& scenario, const Stage& where = stage())
    {
        Simulation simulation(scenario, where);
        if (!simulation.wait(4min) || simulation.failure())
            throw std::runtime_error(simulation.failure() ? simulation.failure()->what() : "The run did not end.");
        return simulation.figures();
    }

    static int count(const Simulation& simulation, State state)
    {
        return static_cast<int>(std::ranges::count(simulation.clients(), state, &ClientStatus::state));
    }

    static int holder(const Simulation& simulation)
    {
        const auto clients = simulation.clients();
        const auto found = std::ranges::find(clients, State::Holding, &ClientStatus::state);
        return found == clients.end() ? -1 : found->id;
    }

private Q_SLOTS:
    void everyRecipeRunsClean_data() { addRecipeRows(); }
    void everyRecipeRunsClean()
    {
        const auto spec = rowSpec();
        const auto figures = run({.groups = {{.recipe = spec.recipe,
                                              .paths = {spec.path},
                                              .leases = 2,
                                              .clients = 8,
                                              .sessions = 4,
                                              .readers = 50,
                                              .rounds = 5,
                                              .hold = {2ms}}}});
        QCOMPARE(figures.acquisitions(), 40);
        QCOMPARE(figures.verdicts.violations, 0);
        QCOMPARE(figures.verdicts.lostUpdates, 0);
        QCOMPARE(figures.fairness, 1);
        QVERIFY(nodesBelow(spec.path).empty());
    }

    void stockEndsAtZeroOnlyWithTheLock()
    {
        auto scenario = loadScenario("stock");
        scenario.groups.front().hold = {20ms, 40ms};
        QCOMPARE(run(scenario).stock, 0);
        scenario.locking = false;
        scenario.groups.front().hold = {500ms};
        const auto unlocked = run(scenario);
        QVERIFY(unlocked.verdicts.violations > 0);
        QVERIFY(unlocked.stock > 0);
    }

    void herdWakesManyWhereAQueueWakesOne()
    {
        auto scenario = loadScenario("herd");
        scenario.duration = {};
        scenario.groups.front().rounds = 1;
        scenario.groups.front().hold = {30ms};
        const auto herd = run(scenario);
        scenario.groups.front().recipe = Recipe::Mutex;
        const auto queue = run(scenario);
        QVERIFY(queue.perGrant(queue.wakeUps) <= 2);
        QVERIFY(herd.perGrant(herd.wakeUps) > 5);
    }

    void frozenHolderIsStaleAndFencingStopsItsWrite()
    {
        for (const bool fencing : {true, false}) {
            Simulation simulation({.groups = {{.paths = {freshPath()}, .clients = 1, .stuck = 1, .rounds = 1}},
                                   .sessionTimeout = shortSession,
                                   .fencing = fencing},
                                  stage());
            EVENTUALLY(holder(simulation) == 0 && count(simulation, State::Waiting) == 1);
            simulation.inject(Fault::Freeze, 0, 1h);
            EVENTUALLY(count(simulation, State::Done) == 1);
            simulation.inject(Fault::Heal, 0);
            QVERIFY(simulation.wait(1min));
            const auto verdicts = simulation.figures().verdicts;
            QCOMPARE(verdicts.violations, 0);
            QCOMPARE(verdicts.staleHolders, 1);
            QCOMPARE(verdicts.staleWrites, fencing);
            QCOMPARE(verdicts.lostUpdates, !fencing);
        }
    }

    void waiterGetsPastAHolderThatFails_data()
    {
        QTest::addColumn<int>("fault");
        for (const auto fault : {Fault::Crash, Fault::Cut, Fault::ForceRelease})
            QTest::newRow(qPrintable(faultTitle(fault))) << static_cast<int>(fault);
    }
    void waiterGetsPastAHolderThatFails()
    {
        QFETCH(int, fault);
        const auto path = freshPath();
        Simulation simulation({.groups = {{.paths = {path}, .clients = 1, .stuck = 1, .hold = {1h}}},
                               .sessionTimeout = shortSession},
                              stage());
        EVENTUALLY(holder(simulation) == 0 && count(simulation, State::Waiting) == 1);
        simulation.inject(static_cast<Fault>(fault), 0);
        EVENTUALLY(holder(simulation) == 1);
        simulation.stop();
        QVERIFY(simulation.wait(1min));
        QCOMPARE(simulation.figures().verdicts.violations, 0);
        QCOMPARE(simulation.figures().faults, 1);
        QVERIFY(simulation.timeline()->read([](const auto& content) { return !content.marks.empty(); }));
        QVERIFY(nodesBelow(path).empty());
    }

    void faultStrikesAHolderDuringItsHeadStart()
    {
        // The second stuck client never gets the lock, so the head start lasts as long as it can.
        Simulation simulation({.groups = {{.paths = {freshPath()}, .clients = 1, .stuck = 2}}}, stage());
        EVENTUALLY(holder(simulation) >= 0);
        simulation.inject(Fault::Hang, holder(simulation));
        EVENTUALLY(simulation.figures().faults == 1);
    }

    void faultStrikesWhileClientsAreConnecting()
    {
        const auto ensemble = std::make_shared<sandbox::Sandbox>(sandbox::SandboxOptions{.nodes = 3});
        Simulation simulation({},
                              {{{.servers = ensemble->connectString(), .connectTimeout = 20s}, true}, ensemble});
        simulation.inject(Fault::KillFollower);
        EVENTUALLY(ensemble->find(sandbox::Role::Stopped) >= 0);
        simulation.stop();
        QVERIFY(simulation.wait(1min));
        QCOMPARE(simulation.figures().faults, 1);
        QCOMPARE(ensemble->find(sandbox::Role::Stopped), -1);
    }

    void deadlockIsFound()
    {
        const Simulation simulation(loadScenario("deadlock"), stage());
        const monitor::Monitor monitor({.session = direct(), .roots = {"/accounts"}, .longHold = 2s});
        EVENTUALLY(findingsOf(*monitor.snapshot()).contains("possible-deadlock"));
    }

    void aThousandClientsStopAndLeaveNothing()
    {
        const auto threads = [] { return QDir("/proc/self/task").count(); };
        const auto path = create(freshPath());
        EVENTUALLY(serverFigure("zk_global_sessions") == 1);
        const auto threadsBefore = threads();
        // The thread sanitizer cannot keep up with five threads for each of a thousand sessions.
        const int sessions = qEnvironmentVariableIsSet("TSAN_OPTIONS") ? 20 : 0;
        Simulation simulation(
            {.groups =
                 {{.recipe = Recipe::Shared, .paths = {path}, .clients = 998, .sessions = sessions, .hold = {1h}}},
             .sessionTimeout = 60s},
            stage());
        simulation.addClient(Behaviour::Reader);
        simulation.addClient(Behaviour::Stuck);
        QVERIFY(
            eventually([&] { return arranger().call(zk::Request::exists(path)).stat.numChildren == 1000; }, 4min));
        simulation.stop();
        QVERIFY(simulation.wait(2min));
        QVERIFY(!simulation.failure());
        QVERIFY(nodesBelow(path).empty());
        QVERIFY(eventually([] { return serverFigure("zk_global_sessions") == 1; }, 20s));
        EVENTUALLY(threads() <= threadsBefore);
    }

    void obeysReadOnly()
    {
        QCOMPARE(causeOf([] { const Simulation simulation({}, {{direct(), false}}); }), Cause::NotPermitted);
    }

    void suspectsMaxClientCnxns_data()
    {
        QTest::addColumn<int>("limit");
        QTest::addColumn<QString>("complaint");
        // The run takes one connection for itself, and its four clients one each.
        QTest::newRow("no client gets in") << 1 << "no longer accepts connections";
        QTest::newRow("a newcomer is refused") << 5 << "took 4 of this run's connections";
    }
    void suspectsMaxClientCnxns()
    {
        QFETCH(int, limit);
        QFETCH(QString, complaint);
        auto options = quickSandbox();
        options.settings << QString("maxClientCnxns=%1").arg(limit);
        const sandbox::Sandbox stingy(options);
        Simulation simulation({.groups = {{.clients = 4, .hold = {1h}}}, .sessionTimeout = 30s},
                              {{{stingy.connectString()}, true}});
        // The server counts a connection some time after accepting it, so a burst can get past the limit.
        // The newcomer dials only when the limit is known to be reached.
        EVENTUALLY(simulation.failure() || count(simulation, State::Waiting) == 3);
        simulation.addClient(Behaviour::Writer);
        QVERIFY(simulation.wait(1min) && simulation.failure());
        const QString message = simulation.failure()->what();
        QVERIFY2(message.contains(complaint) && message.contains("maxClientCnxns"), qPrintable(message));
    }

    void chaosGivesNoViolationAndNoOrphan()
    {
        auto scenario = loadScenario("chaos");
        scenario.duration = 40s;
        const auto ensemble = std::make_shared<sandbox::Sandbox>(sandbox::SandboxOptions{.nodes = 3});
        const auto figures = run(scenario, {{{ensemble->connectString()}, true}, ensemble});
        QVERIFY(figures.faults > 20 && figures.acquisitions() > 50);
        QCOMPARE(figures.verdicts.violations, 0);
        QCOMPARE(figures.verdicts.lostUpdates, 0);
        QCOMPARE(figures.orphans, 0);
    }
};

LOCKSCOPE_SUITE(SimulationTest)
#include "simulation_test.moc"

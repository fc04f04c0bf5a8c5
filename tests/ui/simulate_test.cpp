#include "lockscope/history/replay.h"
#include "lockscope/sim/scenario_file.h"
#include "ui/look/picture_export.h"
#include "ui/views/queue_view.h"
#include "window.h"

#include <QImage>
#include <QTabBar>

using namespace lockscope;
using namespace lockscope::testing;

class SimulateTest : public QObject {
    Q_OBJECT

    static void prepare(Window& window, const QString& scenario)
    {
        window.watch("/nothing");
        window.click("allowChanges");
        window.showPage(Window::Simulate);
        window.choose("scenario", scenario);
    }

    static void start(Window& window)
    {
        window.click("start");
        window.click("confirm");
    }

private Q_SLOTS:
    void asksBeforeItRunsOnAnOutsideServer()
    {
        Window window;
        prepare(window, "fifty-threads");
        QVERIFY(window.textOf("outsideServer").contains(text(server()->connectString())));
        window.click("start");
        QVERIFY(window.textOf("question").contains(text(server()->connectString())));
        window.click("cancel");
        QVERIFY(!window.textOf("runStatus").startsWith("Running") && !exists("/lock"));
    }

    void refusesBadInputAndAReadOnlyConnection()
    {
        Window window;
        window.watch("/nothing");
        window.showPage(Window::Simulate);
        window.type("hold", "soon");
        window.click("start");
        QVERIFY(window.textOf("runFailure").startsWith("Hold time: \"soon\" is not a duration"));
        window.type("hold", " 1S - 2 s");
        window.click("start");
        QVERIFY(window.textOf("runFailure").contains("nothing was changed"));
        QVERIFY(!exists("/shared_lock"));
    }

    void aFieldThatWasHiddenComesBack()
    {
        Window window;
        window.showPage(Window::Simulate);
        window.choose("scenario", "stock");
        QCoreApplication::processEvents();
        QVERIFY(!window.find("sessions"));
        window.choose("scenario", "deadlock");
        EVENTUALLY(window.get("sessions").height() == window.get("clients").height());
    }

    void addsClientsAndBringsFaultsByAClick()
    {
        Window window;
        prepare(window, "readers-writers");
        window.type("clients", "1");
        start(window);
        window.click("addStuck");
        EVENTUALLY(window.columnOf("clientTable", 1).value(1) == "● Holding");
        window.click("addReader");
        window.click("addWriter");
        EVENTUALLY(window.columnOf("clientTable", 1).count("○ Waiting") == 3);
        window.clickRow("clientTable", 1);
        window.click("crash");
        EVENTUALLY(window.columnOf("clientTable", 2).value(3).toInt() > 0);
        window.click("stop");
        EVENTUALLY(window.textOf("runStatus").startsWith("Ended"));
        QVERIFY(window.textOf("verdicts").contains("Violations: 0"));
        QVERIFY(nodesBelow("/shared_lock").empty());
    }

    void theQueueAndTheListNameOneHolder_data()
    {
        QTest::addColumn<QString>("recipe");
        QTest::newRow("a queue of nodes") << "mutex";
        QTest::newRow("a single node") << "exclusive";
    }
    void theQueueAndTheListNameOneHolder()
    {
        QFETCH(QString, recipe);
        Window window;
        window.startDemo();
        window.showPage(Window::Simulate);
        window.choose("scenario", "herd");
        window.choose("recipe", recipe);
        window.type("clients", "5");
        window.type("hold", "5ms");
        window.click("start");
        window.get<QTabBar>("viewTabs").setCurrentIndex(1);
        const auto& queue = window.get<ui::QueueView>("queue");
        EVENTUALLY(window.columnOf("clientTable", 0).size() == 5);
        for (int handOvers = 0; handOvers < 30; ++handOvers) {
            const auto before = queue.lock();
            EVENTUALLY(queue.lock() != before && queue.lock() && queue.lock()->holding == 1 &&
                       window.columnOf("clientTable", 0).contains(queue.lock()->contenders.front().displayName()));
            const auto states = window.columnOf("clientTable", 1);
            QCOMPARE(states.count("● Holding"), 1);
            QCOMPARE(window.columnOf("clientTable", 0)[states.indexOf("● Holding")],
                     queue.lock()->contenders.front().displayName());
        }
    }

    void theFocusStaysOnTheButtonsOfAClientByHand()
    {
        Window window;
        prepare(window, "readers-writers");
        window.type("clients", "1");
        start(window);
        window.click("addByHand");
        window.click("acquireByHand");
        EVENTUALLY(window.focusWidget() == &window.get("releaseByHand"));
        window.click("releaseByHand");
        EVENTUALLY(window.focusWidget() == &window.get("acquireByHand"));
    }

    void comparesRecordsAndExportsRuns()
    {
        Window window;
        prepare(window, "herd");
        window.type("rounds", "1");
        window.type("duration", "");
        window.click("record");
        window.pickFile(scratchFile("runs.lockrec"));
        for (const auto* recipe : {"exclusive", "mutex"}) {
            window.choose("recipe", recipe);
            start(window);
            EVENTUALLY(window.textOf("runStatus").startsWith("Ended"));
        }
        window.click("record");
        const history::Replay replay(scratchFile("runs.lockrec"));
        QCOMPARE(replay.timeline()->read([](const auto& content) { return content.spans; }), 200U);
        ui::exportPicture(window.get<QWidget>("timeline"), scratchFile("timeline.png"));
        QVERIFY(!QImage(scratchFile("timeline.png")).isNull());

        window.get<QTabBar>("runTabs").setCurrentIndex(1);
        const auto wakeUps = window.columnOf("comparison", 0).indexOf("Wake-ups per grant");
        QVERIFY(window.columnOf("comparison", 1).at(wakeUps).toDouble() >
                window.columnOf("comparison", 2).at(wakeUps).toDouble());
        QVERIFY2(window.textOf("runsKey").endsWith("#2 mutex"), qPrintable(window.textOf("runsKey")));
        window.click("exportCsv");
        window.pickFile(scratchFile("figures.csv"));
        QCOMPARE(contentOf(scratchFile("figures.csv")).count("\r\n"), 3);
    }

    void aRunsLabelCountsTheClientsThatWereAdded()
    {
        Window window;
        prepare(window, "readers-writers");
        window.type("clients", "2");
        start(window);
        EVENTUALLY(window.lab().runs().size() == 1);
        start(window);
        EVENTUALLY(window.lab().runs().size() == 2);
        window.click("addWriter");
        window.get<QTabBar>("runTabs").setCurrentIndex(1);
        EVENTUALLY(window.textOf("runsKey") == "#1 2 clients  ·  #2 3 clients");
    }

    void savesAScenarioThatTheCommandLineCanRun()
    {
        Window window;
        window.showPage(Window::Simulate);
        window.choose("scenario", "chaos");
        window.choose("group", "queue");
        window.type("clients", "7");
        window.click("saveScenario");
        window.pickFile(scratchFile("mine.json"));
        auto expected = sim::loadScenario("chaos");
        expected.name = "mine";
        expected.groups[2].clients = 7;
        QVERIFY(sim::loadScenario(scratchFile("mine.json")) == expected);
    }

    void theMonitorTurnsToTheLockOfARunThatStartsLater()
    {
        Window window;
        prepare(window, "herd");
        start(window);
        window.choose("scenario", "fifty-threads");
        start(window);
        window.showPage(Window::Monitor);
        EVENTUALLY(window.textOf("lockTitle") == "/lock");
    }

    void startsThreeServersAndKillsTheLeader()
    {
        Window window;
        window.showPage(Window::Simulate);
        window.choose("servers", "3 servers");
        window.click("start");
        EVENTUALLY(window.textOf("roles").count("follower") == 2);
        window.click("kill-leader");
        EVENTUALLY(window.textOf("roles").contains("stopped") && window.textOf("roles").contains("leader"));
        window.click("restart-servers");
        EVENTUALLY(window.textOf("roles").count("follower") == 2);
    }
};

LOCKSCOPE_SUITE(SimulateTest)
#include "simulate_test.moc"

#include "window.h"

#include "ui/look/picture_export.h"
#include "ui/simulate/plots.h"
#include "ui/views/queue_view.h"
#include "ui/views/timeline_view.h"

#include <QAction>
#include <QLineEdit>
#include <QTabBar>

using namespace lockscope;
using namespace lockscope::testing;

class ExperimentWindowTest : public QObject {
    Q_OBJECT

    static void prepare(Window& window, const QString& scenario)
    {
        window.showPage(Window::Simulate);
        window.choose("scenario", scenario);
    }

private Q_SLOTS:
    void aStoppedExperimentSaysThatItIsUnfinished()
    {
        Window window;
        window.showPage(Window::Simulate);
        window.get<QTabBar>("runTabs").setCurrentIndex(2);
        window.click("runExperiment");
        window.click("runExperiment");
        EVENTUALLY(window.textOf("experimentNote").contains("unfinished, after 0 of"));
    }

    void runsAnExperimentAndExportsIt()
    {
        Window window;
        window.showPage(Window::Simulate);
        window.get<QTabBar>("runTabs").setCurrentIndex(2);
        window.type("sweepValues", "2, many");
        window.click("runExperiment");
        QVERIFY(window.textOf("experimentNote").contains("\"many\" is not a value"));
        window.type("sweepValues", "2, 6");
        window.type("repeats", "2");
        window.type("runLength", "200ms");
        window.click("runExperiment");
        EVENTUALLY(window.textOf("runExperiment") == "Run");

        auto& plot = window.get<ui::Plot>("wakeUpsPerGrantPlot");
        const auto hover = plot.describeAt(plot.chart()->plotArea().topRight() + QPointF(-2, 2));
        QVERIFY2(hover.contains("exclusive: ") && hover.contains("queue: ") && hover.endsWith("Clients: 6"),
                 qPrintable(hover));
        ui::exportPicture(plot, scratchFile("plot.svg"));
        QVERIFY(contentOf(scratchFile("plot.svg")).contains("Wake-ups per grant"));
        window.findChild<QAction*>("experiment.csv")->trigger();
        window.pickFile(scratchFile("points.csv"));
        QCOMPARE(contentOf(scratchFile("points.csv")).count('\n'), 5);
    }

    void aChangeOfLanguageKeepsTheExperimentAndTheScenario()
    {
        Window window;
        const auto switchTo = [&](const QString& code, const QString& title) {
            window.findChild<QAction*>("language-" + code)->trigger();
            return eventually([&] { return window.get<QTabBar>("pages").tabText(1) == title; });
        };
        prepare(window, "stock");
        window.type("hold", "77ms");
        window.get<QTabBar>("runTabs").setCurrentIndex(2);
        window.type("sweepValues", "2");
        window.type("repeats", "1");
        window.type("runLength", "200ms");
        window.click("runExperiment");
        window.type("runLength", "not yet a time");
        QVERIFY(switchTo("es", "Simular"));
        EVENTUALLY(!window.lab().experimentRun().isRunning());
        QVERIFY(switchTo("en", "Simulate"));

        QCOMPARE(window.get<QLineEdit>("hold").text(), "77ms");
        window.get<QTabBar>("runTabs").setCurrentIndex(2);
        QCOMPARE(window.get<QLineEdit>("sweepValues").text(), "2");
        QCOMPARE(window.get<QLineEdit>("runLength").text(), "not yet a time");
        window.findChild<QAction*>("experiment.csv")->trigger();
        window.pickFile(scratchFile("kept.csv"));
        QCOMPARE(contentOf(scratchFile("kept.csv")).count('\n'), 3);
    }

    void showsTheHerdsWaitersAndNoFiguresUnderAReplay()
    {
        Window window;
        prepare(window, "herd");
        window.click("start");
        window.get<QTabBar>("viewTabs").setCurrentIndex(1);
        EVENTUALLY(window.lab().isRunning() && window.lab().runs().back().acquisitions() > 2);
        window.click("pauseRun");
        QVERIFY(window.textOf("runStatus").startsWith("Paused"));
        auto* queue = window.get("viewTabs").parentWidget()->findChild<ui::QueueView*>();
        EVENTUALLY(queue->lock() && queue->lock()->waiting >= 48 && queue->lock()->holding == 1);

        window.openFile(testFile("fixtures/recording-v1.jsonl"));
        EVENTUALLY(window.workspace().replay());
        window.showPage(Window::Simulate);
        QCOMPARE(window.textOf("perSecond"), "–");
        QVERIFY(window.textOf("runFailure").contains("A history is open"));
    }

    void countsTheStockDownMarksLostUpdatesAndFitsTheRun()
    {
        Window window;
        prepare(window, "stock");
        window.type("hold", "50ms");
        window.click("start");
        EVENTUALLY(window.textOf("runStatus").startsWith("Ended"));
        QCOMPARE(window.textOf("stockTrail"), "Stock: 10 → 9 → 8 → 7 → 6 → 5 → 4 → 3 → 2 → 1 → 0");
        auto& timeline = window.get<ui::TimelineView>("timeline");
        QCOMPARE(timeline.scale().span,
                 timeline.timeline()->read([](const auto& all) { return all.last - all.first; }));
        window.click("locking");
        window.click("start");
        EVENTUALLY(window.textOf("stockTrail").contains("✕ lost"));
    }

    void drivesAClientByHandBesideAWrittenRecipe()
    {
        Window window;
        prepare(window, "herd");
        window.choose("recipe", "plain-queue");
        window.type("clients", "1");
        window.click("start");
        window.click("addByHand");
        window.click("acquireByHand");
        EVENTUALLY(window.columnOf("clientTable", 1) == QStringList{"○ Waiting", "● Holding"});
        window.click("releaseByHand");
        EVENTUALLY(window.columnOf("clientTable", 1).last() == "Idle");
    }
};

LOCKSCOPE_SUITE(ExperimentWindowTest)
#include "experiment_test.moc"

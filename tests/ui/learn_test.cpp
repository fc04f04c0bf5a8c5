#include "window.h"

#include "lockscope/model/lesson.h"

#include <QAction>
#include <QCoreApplication>
#include <QTabBar>

using namespace lockscope;
using namespace lockscope::testing;

class LearnTest : public QObject {
    Q_OBJECT

    static void play(Window& window, const model::Move& move)
    {
        if (window.find(move.text()))
            return window.click(move.text());
        // A fault is in a menu. Those of earlier turns have yet to be deleted.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* action = window.findChild<QAction*>(move.text());
        QVERIFY2(action, qPrintable(move.text()));
        action->trigger();
    }

private Q_SLOTS:
    void everyLessonCanBeSolvedByClicks()
    {
        Window window;
        window.showPage(Window::Learn);
        int row = 0;
        for (const auto& lesson : model::builtInLessons()) {
            window.clickRow("lessons", row);
            QVERIFY(!window.find("goal"));
            for (const auto& move : lesson.solution)
                play(window, move);
            for (int steps = 0; steps < 50 && !window.find("goal"); ++steps)
                window.click("step");
            QVERIFY2(window.textOf("goal").endsWith(lesson.conclusion), qPrintable(lesson.id));
            QVERIFY(window.columnOf("lessons", 0)[row++].endsWith("✓"));
            if (lesson.remedy) {
                window.click("remedy");
                QCOMPARE(window.textOf("goal"), lesson.remedyConclusion);
            }
        }
    }

    void searchOpensItsCounterexampleWhichCanBeRewound()
    {
        Window window;
        window.showPage(Window::Learn);
        window.clickRow("lessons", 6);
        window.click("findFailure");
        EVENTUALLY(window.textOf("breach").startsWith("Mutual exclusion broken"));
        window.click("back");
        QVERIFY(!window.textOf("breach").startsWith("Mutual exclusion broken"));
        QTest::keyClick(&window.get("position"), Qt::Key_Home);
        window.click("acquire B");
        QVERIFY(window.textOf("narration").contains("B is inside"));
        QVERIFY(!window.get("acquire B").isEnabled());
        window.click("acquire A");
        QVERIFY(window.textOf("narration").endsWith("A now sleeps until an event comes."));
        window.click("back");
        QVERIFY(window.get("acquire A").isEnabled() && window.get("release B").isEnabled());
    }

    void searchCanBeStopped()
    {
        Window window;
        window.showPage(Window::Learn);
        window.clickRow("lessons", 11);
        window.choose("freeRecipe", "semaphore");
        window.click("findFailure");
        window.click("findFailure");
        QCOMPARE(window.textOf("searchReport"), "The search was stopped.");
    }

    void opensAScheduleFromTheCommandLine()
    {
        Window window;
        window.openFile(testFile("fixtures/schedule-v1.json"));
        QVERIFY(window.textOf("breach").startsWith("Out of turn"));
    }

    void tabsAreWholeWhenAScheduleIsOpenedBeforeTheWindowShows()
    {
        ui::MainWindow window;
        window.openFile(testFile("fixtures/schedule-v2.json"));
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const auto* tabs = window.findChild<QTabBar*>("pages");
        QCOMPARE(tabs->currentIndex(), ui::MainWindow::Learn);
        QVERIFY(tabs->rect().contains(tabs->tabRect(tabs->currentIndex())));
    }
};

LOCKSCOPE_SUITE(LearnTest)
#include "learn_test.moc"

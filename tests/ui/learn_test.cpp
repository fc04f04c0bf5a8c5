#include "window.h"

#include "lockscope/model/lesson.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/script_editor.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QTabBar>

using namespace lockscope;
using namespace lockscope::testing;

class LearnTest : public QObject {
    Q_OBJECT

    static void open(Window& window, int lesson, int stage)
    {
        window.showPage(Window::Learn);
        window.clickRow("lessons", lesson);
        if (stage > 0)
            window.get<QTabBar>("stages").setCurrentIndex(stage);
    }
    static void trigger(Window& window, const char* name) { window.findChild<QAction*>(name)->trigger(); }
    static bool isTicked(Window& window, int lesson)
    {
        return window.columnOf("lessons", 0)[lesson].endsWith("✓");
    }
    static ui::ScriptEditor& editor(Window& window) { return window.get<ui::ScriptEditor>("script"); }

private Q_SLOTS:
    void init()
    {
        QSettings().clear();
        QSettings().setValue("learn/messageMs", 0);
    }

    void theWholeCourseCanBeTakenByClicks()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The longer Checks take minutes under the sanitizer.");
#endif
        Window window;
        window.showPage(Window::Learn);
        int row = 0;
        for (const auto& lesson : model::builtInLessons()) {
            if (lesson.isFreePlay())
                break;
            QCOMPARE(window.textOf("briefing"), lesson.idea.text);
            for (const auto& step : lesson.idea.scenes) {
                window.click("next");
                QCOMPARE(window.textOf("briefing"), step.caption);
            }
            window.click("next");
            if (lesson.breaking) {
                QVERIFY(editor(window).isReadOnly());
                for (const auto& move : lesson.breaking->solution)
                    window.click(move.text());
                for (int steps = 0; steps < 50 && !window.find("next"); ++steps)
                    window.click("step");
                QVERIFY2(window.textOf("briefing").startsWith(lesson.breaking->conclusion.section('{', 0, 0)),
                         qPrintable(lesson.id));
                window.click("next");
            }
            QVERIFY(!isTicked(window, row));
            editor(window).setPlainText(lesson.mending->solution);
            window.click("check");
            EVENTUALLY(window.textOf("briefing") == lesson.mending->conclusion);
            QVERIFY(window.textOf("report").startsWith("Proved for every schedule of 3 clients"));
            QVERIFY(isTicked(window, row++));
            if (lesson.breaking) {
                window.click("replayBreak");
                QVERIFY2(window.get("narration").property("role") != "danger", qPrintable(lesson.id));
            }
            window.click("next");
        }
        QVERIFY(window.textOf("lessonTitle").endsWith("Free play"));
    }

    void beingShownAFailureEarnsNoTick()
    {
        Window window;
        open(window, 0, 1);
        window.click("check");
        EVENTUALLY(window.textOf("narration").startsWith("Mutual exclusion broken"));
        window.click("back");
        window.click("acquire B");
        QVERIFY(window.textOf("narration").startsWith("Mutual exclusion broken"));
        QVERIFY(!window.find("next") && QSettings().value("learn/broken").isNull());
        window.click("startOver");
        window.click("acquire A");
        window.click("acquire B");
        QVERIFY(window.find("next"));
    }

    void showMeReachesTheGoalOfEveryLesson()
    {
        Window window;
        const auto lessons = model::builtInLessons();
        for (int row = 0; lessons.at(static_cast<std::size_t>(row)).breaking; ++row) {
            open(window, row, 1);
            window.click("check");
            QVERIFY2(window.findChild<ui::LearnPage*>()->classroom().run().wasShownTheGoal(),
                     qPrintable(window.textOf("lessonTitle")));
        }
        QVERIFY(QSettings().value("learn/broken").isNull());
    }

    void aBreakCanBeReplayedAfterALookAtAnotherLesson()
    {
        Window window;
        open(window, 0, 1);
        window.click("acquire A");
        window.click("acquire B");
        open(window, 1, 2);
        QVERIFY(!window.find("replayBreak"));
        open(window, 0, 2);
        window.click("replayBreak");
        QCOMPARE(window.textOf("report"), "Your moves still break this script.");
    }

    void showsEachClientsLineAndVariablesAndKeepsTheFocusOnAMove()
    {
        Window window;
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        open(window, 2, 1);
        window.get("acquire A").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QCOMPARE(QApplication::focusWidget()->objectName(), "release A");
        window.get("acquire B").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        QCOMPARE(editor(window).marks().value(9), "B");
        QCOMPARE(window.columnOf("variables", 2).value(window.columnOf("variables", 1).lastIndexOf("created")),
                 "nil");
        QVERIFY(window.get("diagram").accessibleDescription().contains("B watches /exclusive_lock/lock"));

        for (const QString name : {"diagram.svg", "diagram.png"}) {
            trigger(window, "exportDiagram");
            window.pickFile(scratchFile(name));
        }
        QVERIFY(contentOf(scratchFile("diagram.svg")).contains(">ZooKeeper</text>"));
        QVERIFY(!QImage(scratchFile("diagram.png")).isNull());
    }

    void messagesTravelAndASessionCountsDown()
    {
        QSettings().setValue("learn/messageMs", 250);
        Window window;
        open(window, 2, 1);
        window.click("acquire A");
        QVERIFY(!window.get("release A").isEnabled());
        EVENTUALLY(window.get("release A").isEnabled());
        window.click("crash A");
        EVENTUALLY(window.textOf("narration").contains("s left"));
        EVENTUALLY(window.textOf("narration").contains("session expires"));
    }

    void aMendedRecipeIsShownBesideJavaAndPython()
    {
        Window window;
        open(window, 2, 2);
        QVERIFY(!window.find("equivalents"));
        editor(window).setPlainText(model::lessonNamed("3").mending->solution);
        window.click("check");
        window.click("equivalents");
        QCOMPARE(window.get<QPlainTextEdit>("luaVersion").toPlainText(), script::scriptText("single-node"));
        const auto& other = window.get<QPlainTextEdit>("otherVersion");
        QVERIFY(other.toPlainText().contains("record SingleNode"));
        window.get<QTabBar>("languages").setCurrentIndex(1);
        window.choose("finishedRecipe", "shared-lock");
        QVERIFY(other.toPlainText().contains("def number("));
    }

    void anErrorIsShownAtItsLine()
    {
        Window window;
        open(window, 0, 2);
        editor(window).setPlainText("function acquire()\n  while true do end\nend\nfunction release() end");
        window.click("check");
        EVENTUALLY(window.textOf("report").startsWith("Line 2: the script was stopped"));
        window.click("acquire A");
        QVERIFY(window.textOf("report").startsWith("Line 2"));
        editor(window).setPlainText("function acquire()\nend\nfunction (");
        EVENTUALLY(window.textOf("report").startsWith("Line 3"));
        QVERIFY(!window.find("acquire A"));
    }

    void scriptsAndProgressAreKeptExportedAndReset()
    {
        // This is how the first release kept its ticks.
        QSettings().setValue("learn/done", QStringList{"one-node", "herd"});
        {
            Window window;
            open(window, 1, 2);
            editor(window).setPlainText("-- mine, é");
        }
        Window window;
        open(window, 1, 2);
        QVERIFY(isTicked(window, 0) && isTicked(window, 4));
        QCOMPARE(editor(window).toPlainText(), "-- mine, é");
        const auto folder = scratchFile("hand-in");
        QDir().mkpath(folder);
        trigger(window, "exportProgress");
        window.pickFile(folder);
        QCOMPARE(contentOf(folder + "/stock.lua"), "-- mine, é");
        QVERIFY(contentOf(folder + "/progress.json").contains("\"done\": true"));
        trigger(window, "resetProgress");
        window.click("confirm");
        open(window, 1, 2);
        QVERIFY(!isTicked(window, 0) && editor(window).toPlainText().contains("useLock"));
    }

    void twoWindowsKeepEachOthersScriptsAndTicks()
    {
        const auto write = [](Window& window, const QString& text) {
            editor(window).setPlainText(text);
            window.click("check");
        };
        {
            Window first;
            Window second;
            open(first, 0, 1);
            open(second, 2, 1);
            for (const auto* move : {"acquire A", "acquire B"}) {
                first.click(move);
                second.click(move);
            }
            second.click("crash A");
            QCOMPARE(QSettings().value("learn/broken").toStringList().size(), 2);
            open(first, 1, 2);
            open(second, 1, 2);
            write(first, "-- first");
            QVERIFY(!first.find("showOtherScript"));
            write(second, "-- second");
            write(first, "-- first, again");
            // This one is saved only as its window closes, when nobody can be asked.
            editor(second).setPlainText("-- second, again");
        }
        Window window;
        open(window, 1, 2);
        QCOMPARE(editor(window).toPlainText(), "-- second, again");
        window.click("showOtherScript");
        QCOMPARE(editor(window).toPlainText(), "-- first, again");
        window.click("showOtherScript");
        QCOMPARE(editor(window).toPlainText(), "-- second, again");
        window.click("discardOtherScript");
        QVERIFY(!window.find("showOtherScript"));
        QCOMPARE(QSettings().value("learn/scripts/stock"), "-- second, again");
    }

    void opensATeachersLessonAndRemembersIt()
    {
        {
            Window window;
            window.openFile(testFile("fixtures/lesson-v1.json"));
            QCOMPARE(window.textOf("lessonTitle"), "16. The forgetful holder");
        }
        Window window;
        window.showPage(Window::Learn);
        QCOMPARE(window.columnOf("lessons", 0).last(), "16. The forgetful holder");
    }

    void aPresentationFitsASmallScreen()
    {
        Window window;
        const auto usual = QApplication::font().pointSizeF();
        open(window, 0, 0);
        trigger(window, "presentPage");
        auto& presentation = window.get("presentation");
        QVERIFY(presentation.isFullScreen() && QApplication::font().pointSizeF() > usual);
        presentation.activateWindow();
        EVENTUALLY(QApplication::activeWindow() == &presentation);
        const auto& classroom = window.findChild<ui::LearnPage*>()->classroom();
        QTest::keyClick(&presentation, Qt::Key_PageDown);
        EVENTUALLY(classroom.scenesBegun() == 1 && !classroom.isPlaying());
        QTest::keyClick(&presentation, Qt::Key_PageUp);
        QCOMPARE(classroom.scenesBegun(), 0);
        // 1280×720 at 150%, with the font that such a screen gets.
        const double shrink = usual * 1.12 / QApplication::font().pointSizeF();
        presentation.showNormal();
        presentation.resize(QSize(853, 480) / shrink);
        for (int lesson = 0; lesson < 15; ++lesson) {
            open(window, lesson, lesson < 13 ? 1 : lesson == 13 ? 2 : 0);
            QCoreApplication::processEvents();
            const auto needed = presentation.minimumSizeHint() * shrink;
            QVERIFY2(
                needed.width() <= 853 && needed.height() <= 480,
                qPrintable(QString("Lesson %1: %2×%3").arg(lesson + 1).arg(needed.width()).arg(needed.height())));
        }
        window.click("leavePresentation");
        EVENTUALLY(QApplication::font().pointSizeF() == usual);
    }

    void freePlayHasTheLibrarysMachinesWhoseSearchCanBeStopped()
    {
        Window window;
        open(window, 14, 0);
        window.click("showLibrary");
        window.choose("libraryFlaw", "no-recheck");
        window.click("check");
        EVENTUALLY(window.get("narration").property("role") == "danger");
        window.choose("libraryRecipe", "semaphore");
        window.click("check");
        window.click("check");
        QCOMPARE(window.textOf("report"), "The search was stopped.");
        window.click("acquire B");
        QVERIFY(window.get("diagram").accessibleDescription().contains("B: inside"));
        QVERIFY(editor(window).isReadOnly());
        QCOMPARE(editor(window).marks().value(5), "B");
        window.click("showLibrary");
        QCOMPARE(editor(window).toPlainText(), script::scriptText("plain-queue"));
        QVERIFY(QSettings().value("learn/scripts/free-play").isNull());
    }

    void aLessonHasAMessageChart()
    {
        Window window;
        open(window, 2, 1);
        window.get<QTabBar>("viewTabs").setCurrentIndex(1);
        window.click("acquire A");
        trigger(window, "exportDiagram");
        window.pickFile(scratchFile("chart.svg"));
        QVERIFY(contentOf(scratchFile("chart.svg")).contains(">create(lock)</text>"));
        const int row = window.fontMetrics().height() + 6;
        QTest::mouseClick(window.get<QAbstractScrollArea>("chart").viewport(), Qt::LeftButton, {},
                          {50, row * 3 / 2 + 4});
        QCOMPARE(window.textOf("narration"), "A calls acquire.");
    }

    void opensSchedulesFromTheCommandLine()
    {
        Window window;
        window.openFile(testFile("fixtures/schedule-v1.json"));
        QVERIFY(window.textOf("narration").startsWith("Out of turn"));
        window.openFile(testFile("fixtures/schedule-v3.json"));
        QVERIFY(window.textOf("report").contains("adapted"));
        window.openFile(testFile("fixtures/schedule-v5.json"));
        QVERIFY(window.textOf("narration").startsWith("Mutual exclusion broken"));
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

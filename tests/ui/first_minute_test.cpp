#include "window.h"

#include <QAction>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

using namespace lockscope;
using namespace lockscope::testing;

class FirstMinuteTest : public QObject {
    Q_OBJECT

    static void finishWalk(Window& window)
    {
        while (window.find("nextStep"))
            window.click("nextStep");
    }

private Q_SLOTS:
    void everyKeyInTheManualHasItsAction()
    {
        Window window;
        QStringList keys;
        for (const auto* action : window.findChildren<QAction*>())
            keys << action->shortcut().toString();
        for (const auto* button : window.findChildren<QAbstractButton*>())
            keys << button->shortcut().toString();
        static const QRegularExpression key(R"((?:Ctrl|Shift)\+(?:Shift\+)?(?:F\d+|\w)\b|\bF\d+\b)");
        const auto table = QString(contentOf(testFile("../docs/window.md"))).section("## Keys", 1);
        QVERIFY(table.count(key) > 15);
        for (const auto& match : key.globalMatch(table))
            QVERIFY2(keys.contains(match.captured()), qPrintable(match.captured()));
    }

    void eachWalkWorksOnTheLiveWindow()
    {
        Window window;
        window.startDemo();
        QVERIFY(window.textOf("welcomeText").contains("simulated"));
        window.click("walkTwoLocks");
        EVENTUALLY(window.textOf("lockTitle") == "/shared_lock" &&
                   window.textOf("lockSummary").contains("waiting"));
        window.click("nextStep");
        QCOMPARE(window.textOf("lockTitle"), "/exclusive_lock");
        finishWalk(window);

        window.click("walkFiftyThreads");
        window.click("nextStep");
        EVENTUALLY(window.columnOf("contenders", 0).size() > 30);
        finishWalk(window);

        window.click("walkStuckLock");
        EVENTUALLY(!window.workspace().snapshot()->problems.empty());
        window.click("nextStep");
        EVENTUALLY(window.find("releaseProblem"));
        QCOMPARE(window.workspace().snapshot()->problems.size(), 1);
        finishWalk(window);

        window.click("walkCourse");
        QCOMPARE(window.textOf("lessonTitle"), "1. One node, one holder");
        finishWalk(window);

        window.click("walkConnect");
        window.click("nextStep");
        window.type("servers", text(server()->connectString()));
        window.click("connect");
        EVENTUALLY(!window.find("welcome"));
    }

    void itCanBeDismissedForGood()
    {
        Window window;
        window.startDemo();
        window.findChild<QAction*>("hideForGood")->trigger();
        window.startDemo();
        QVERIFY(!window.find("welcome"));
        window.findChild<QAction*>("guidedWalks")->trigger();
        QVERIFY(window.find("welcome"));
    }

    void anyPageCanBePresented()
    {
        Window window;
        window.showPage(Window::Simulate);
        const auto usual = window.get("start").font().pointSizeF();
        window.findChild<QAction*>("presentPage")->trigger();
        EVENTUALLY(window.isFullScreen() && window.get("start").font().pointSizeF() > usual);
        window.findChild<QAction*>("presentPage")->trigger();
        EVENTUALLY(!window.isFullScreen() && window.get("start").font().pointSizeF() == usual);
    }

    void theManualsLinksLeadToTheirHeadings()
    {
        Window window;
        window.findChild<QAction*>("showManual")->trigger();
        auto& pages = window.get<QTextBrowser>("manual");
        Q_EMIT pages.anchorClicked(QUrl("docs/trial.md#put-it-on-trial"));
        QCOMPARE(pages.textCursor().block().text(), "Put it on trial");
        Q_EMIT pages.anchorClicked(QUrl("https://example.org/page.md"));
        QCOMPARE(pages.source().fileName(), "trial.md");
        window.click("manualBack");
        QCOMPARE(pages.source().fileName(), "README.md");
    }
};

LOCKSCOPE_SUITE(FirstMinuteTest)
#include "first_minute_test.moc"

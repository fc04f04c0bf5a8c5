#include "support/peer.h"
#include "ui/learn/learn_page.h"
#include "ui/views/message_chart.h"
#include "ui/views/queue_view.h"
#include "window.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>

using namespace lockscope;
using namespace lockscope::testing;

class OwnProgramTest : public QObject {
    Q_OBJECT

    static std::string startSandbox(Window& window)
    {
        window.findChild<QAction*>("connectProgram")->trigger();
        window.click("startSandbox");
        window.click("copyAddress");
        window.click("closeProgram");
        return QGuiApplication::clipboard()->text().toStdString();
    }

    static QString chartText(const Window& window, const QString& name)
    {
        QStringList lines;
        for (const auto& entry : window.get<ui::MessageChart>(name).conversation().entries)
            lines << entry.text;
        return lines.join('\n');
    }

private Q_SLOTS:
    void fiftyCuratorThreadsAppearWithTheirWatchesAndCalls()
    {
        Window window;
        const auto curator = Peer::curator(startSandbox(window));
        curator->send("app work 50 mutex /orders/stock 200 1");
        EVENTUALLY(window.textOf("lockTitle") == "/orders/stock");
        const auto& queue = window.get<ui::QueueView>("queue");
        EVENTUALLY(queue.lock()->waiting > 40 && queue.watchingOf(20).target == 19);
        QSet<QString> chips;
        for (const auto& contender : queue.lock()->contenders)
            chips << queue.chipText(contender, queue.fontMetrics(), 60);
        QCOMPARE(chips.size(), std::ssize(queue.lock()->contenders));

        window.get<QTabBar>("historyTabs").setCurrentIndex(3);
        window.click("onlyThisLock");
        EVENTUALLY(chartText(window, "liveChart").contains("NodeDeleted(_c_"));
        window.click("pauseMessages");
        const auto paused = chartText(window, "liveChart");
        const auto& wiretap = *window.workspace().ensemble().wiretap();
        const auto later = wiretap.latestNumber() + 50;
        EVENTUALLY(wiretap.latestNumber() > later);
        QCOMPARE(chartText(window, "liveChart"), paused);
        window.get("exportMessages").findChild<QAction*>("exportMessagesTable")->trigger();
        window.pickFile(scratchFile("messages.csv"));
        const auto table = contentOf(scratchFile("messages.csv"));
        QVERIFY2(table.contains(R"x(,"request","getChildren(/orders/stock)")x"), table.left(900));
        QVERIFY(window.columnOf("findings", 0).isEmpty());
    }

    void waitersThatWatchNothingAreNotCalledHealthy()
    {
        Window window;
        zk::BlockingSession program({.servers = startSandbox(window)});
        for (int thread = 0; thread < 5; ++thread)
            create("/locks/lock-", {}, zk::CreateMode::EphemeralSequential, program);
        EVENTUALLY(window.textOf("lockFindings").contains("4 waiters have set no watch"));
        EVENTUALLY(window.columnOf("findings", 0).contains("? Odd watches"));
        QCOMPARE(window.columnOf("contenders", 6).count("⚠ no watch"), 4);
    }

    void theDemosSingleNodeShowsItsWaiters()
    {
        Window window;
        window.startDemo();
        EVENTUALLY(window.workspace().snapshot()->lockAt("/exclusive_lock"));
        window.workspace().navigation().select("/exclusive_lock");
        const auto& queue = window.get<ui::QueueView>("queue");
        EVENTUALLY(queue.lock() && queue.lock()->holding == 1 && queue.lock()->waiting >= 2 &&
                   queue.watchingOf(1).target == 0);
        QVERIFY(!window.textOf("lockSummary").contains("not visible") &&
                !window.textOf("details").contains("not visible"));
        window.workspace().navigation().select("/shared_lock");
        EVENTUALLY(
            window.columnOf("contenders", 3).join(' ').contains(QRegularExpression("\\bweb-\\d-R-\\d{10}")));
        EVENTUALLY(window.columnOf("tree", 2).value(0).toInt() > 0);
    }

    void theFaultButtonsWorkOnAnOutsideSession()
    {
        Window window;
        zk::BlockingSession program({.servers = startSandbox(window)});
        create("/locks/lock-", "billing", zk::CreateMode::EphemeralSequential, program);
        window.showPage(Window::Simulate);
        EVENTUALLY(window.columnOf("clientTable", 0) == QStringList{"billing"});
        window.clickRow("clientTable", 0);
        QVERIFY(!window.get("crash").isEnabled());
        for (const auto& fault : {std::pair("cut", "◆ Cut off"), std::pair("latency", "◆ Slowed")}) {
            window.click(fault.first);
            EVENTUALLY(window.columnOf("clientTable", 1).value(0) == fault.second);
            window.click("heal");
        }
        window.click("lose-reply");
        QCOMPARE(program.call(zk::Request::create("/lost")).code, zk::Code::ConnectionLoss);
        EVENTUALLY(window.columnOf("clientTable", 1).value(0) == "● Holding");
        window.click("endSession");
        EVENTUALLY(window.workspace().snapshot()->contenders == 0);
    }

    void aCutCanBeHealedAfterTheSessionHasExpired()
    {
        Window window;
        zk::BlockingSession program({.servers = startSandbox(window), .sessionTimeout = 1s});
        const auto session = program.status().id;
        window.showPage(Window::Simulate);
        EVENTUALLY(window.columnOf("clientTable", 0).size() == 1);
        window.clickRow("clientTable", 0);
        window.click("cut");
        const auto& ensemble = window.workspace().ensemble();
        EVENTUALLY(ensemble.wiretap()->read(
            [&](const auto& speakers) { return !speakers.at(session).isAlive(now() - 1s); }));
        window.click("heal");
        QVERIFY(!ensemble.door()->conditions(session).cut);
    }

    void theChosenPortIsRemembered()
    {
        auto taken = listenOnLoopback();
        const auto port = portOf(taken);
        {
            Window window;
            const auto first = startSandbox(window);
            window.findChild<QAction*>("connectProgram")->trigger();
            window.get<QSpinBox>("sandboxPort").setValue(port);
            window.click("usePort");
            QVERIFY(window.textOf("portRefusal").contains("in use"));
            QCOMPARE(window.get<QLineEdit>("sandboxAddress").text(), text(first));
            taken = {};
            window.click("usePort");
        }
        Window window;
        QCOMPARE(startSandbox(window), "127.0.0.1:" + std::to_string(port));
        Window second;
        QVERIFY(startSandbox(second) != "127.0.0.1:" + std::to_string(port));
        QVERIFY(second.textOf("notice").contains("another port"));
        QSettings().remove("sandboxPort");
    }

    void aTrialRunsInTheWindowAndLeadsToALesson()
    {
        Window window;
        window.findChild<QAction*>("putOnTrial")->trigger();
        window.type("trialCommand", "echo oops; exit 4");
        window.click("startTrial");
        EVENTUALLY(window.textOf("trialSummary").contains("code 4") &&
                   window.textOf("trialSummary").contains("oops"));
        window.type("trialCommand", "echo ready; read -r line; echo failed; cat");
        window.click("startTrial");
        EVENTUALLY(window.textOf("trialStory").contains("although no fault has struck"));
        window.click("closeTrial");

        window.openFile(testFile("fixtures/verdict-v1.json"));
        EVENTUALLY(window.columnOf("trials", 0).count("✕ Failed") == 1);
        QVERIFY(chartText(window, "trialChart").contains("is lost"));
        window.click("openLesson");
        QCOMPARE(window.findChild<ui::LearnPage*>()->classroom().lessonIndex(), 10);
    }
};

LOCKSCOPE_SUITE(OwnProgramTest)
#include "own_program_test.moc"

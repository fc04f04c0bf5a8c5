#include "support/log_writer.h"
#include "ui/monitor/contention/waiting_plot.h"
#include "ui/views/timeline_view.h"
#include "ui/window.h"

#include <QAction>
#include <QTabBar>

using namespace lockscope;
using namespace lockscope::testing;

class ContentionViewTest : public QObject {
    Q_OBJECT

    QString m_folder;
    Time m_start{};

    void open(Window& window) const
    {
        window.openFile(m_folder);
        EVENTUALLY(window.workspace().replay());
        window.workspace().navigation().show(ui::View::Contention);
        EVENTUALLY(window.columnOf("contention", 0) == QStringList({"/orders", "/mail"}));
    }

    void drag(Window& window, Micros from, Micros to) const
    {
        auto& plot = window.get<ui::WaitingPlot>("waitingPlot");
        QCoreApplication::processEvents();
        const auto pointAt = [&](Micros time) {
            return QPoint(qRound(plot.xOf(m_start + time)), plot.height() / 2);
        };
        QTest::mousePress(plot.viewport(), Qt::LeftButton, {}, pointAt(from));
        QTest::mouseRelease(plot.viewport(), Qt::LeftButton, {}, pointAt(to));
    }

private Q_SLOTS:
    /// For 100 s only /mail has waiters. Then a deployment moves the waiting to /orders.
    void initTestCase()
    {
        LogWriter log(scratchFile("server"));
        log.millisecondsPerEntry = 0;
        m_start = std::chrono::milliseconds(log.time);
        for (int second = 0; second < 200; ++second) {
            const bool isDeployed = second >= 100;
            const std::string lock = isDeployed ? "/orders/" : "/mail/";
            const auto holder = log.create(1, lock + (isDeployed ? "<b>api-3" : "cron") + "-W-");
            const auto waiter = log.create(2, lock + "web-W-");
            const int held = second == 150 ? 890 : isDeployed ? 800 : 200;
            log.time += held;
            log.remove(1, holder);
            log.time += 100;
            log.remove(2, waiter);
            log.time += 900 - held;
        }
        m_folder = log.close();
    }

    void ranksLocksAndOwnersAndLeadsToTheWorstMoment()
    {
        Window window;
        open(window);
        QCOMPARE(window.columnOf("contention", 1), QStringList({"80.1 s", "20.0 s"}));
        QCOMPARE(window.columnOf("contentionParts", 0), QStringList({"<b>api-3", "web"}));
        QVERIFY(window.textOf("contentionExplanation").contains("<b>api-3 holds it 40% of the time"));
        window.get<QTabBar>("contentionRanking").setCurrentIndex(1);
        QCOMPARE(window.columnOf("contention", 0), QStringList({"<b>api-3", "cron", "web"}));
        QCOMPARE(window.columnOf("contentionParts", 0), QStringList{"/orders"});

        window.click("worstMoment");
        QCOMPARE(window.workspace().navigation().selectedPath(), "/orders");
        QCOMPARE(window.workspace().snapshot()->takenAt, m_start + 150'889ms);
        QCOMPARE(window.columnOf("contenders", 0).size(), 2);
        const auto timelines = window.findChildren<ui::TimelineView*>();
        const auto& scale = (*std::ranges::find_if(timelines, &QWidget::isVisible))->scale();
        QVERIFY(scale.start() < m_start + 150s && scale.end > m_start + 151s && scale.span < 5s);
    }

    void narrowsToAPeriodComparesTwoAndExports()
    {
        Window window;
        open(window);
        drag(window, 90s, 10s);
        EVENTUALLY(window.columnOf("contention", 0) == QStringList{"/mail"});
        window.click("contentionCompare");
        drag(window, 110s, 190s);
        EVENTUALLY(window.columnOf("contention", 3) == QStringList({"▲ new", "▼ 100%"}));
        QCOMPARE(window.columnOf("contention", 2).first(), "0.80");

        window.findChild<QAction*>("contentionMarkdown")->trigger();
        window.pickFile(scratchFile("report.md"));
        const auto report = contentOf(scratchFile("report.md"));
        QVERIFY2(report.contains("| `/mail` | 0.20 | 0 | ▼ 100% |") && report.contains("\\<b\\>api-3 holds it"),
                 report);
        window.findChild<QAction*>("contentionPicture")->trigger();
        window.pickFile(scratchFile("picture.svg"));
        QVERIFY(contentOf(scratchFile("picture.svg")).contains("/orders"));

        window.click("contentionAll");
        window.click("contentionPeriod");
        window.type("answer", "1999-01-01 to 1999-01-02");
        window.click("ok");
        QVERIFY(window.textOf("refusal").contains("Choose a period between"));
        window.type("answer", " -30s");
        window.click("ok");
        EVENTUALLY(window.columnOf("contention", 0) == QStringList{"/orders"});
    }

    void followsALiveEnsemble()
    {
        const auto path = freshPath();
        create(path + "/jobs/holder-W-", {}, zk::CreateMode::EphemeralSequential);
        create(path + "/jobs/waiter-W-", {}, zk::CreateMode::EphemeralSequential);
        Window window;
        window.watch(path);
        window.workspace().navigation().show(ui::View::Contention);
        EVENTUALLY(window.textOf("contentionExplanation").contains("One hold by holder"));
        const auto waited = window.columnOf("contention", 1);
        EVENTUALLY(window.columnOf("contention", 1) != waited);
        window.click("simulateLock");
        EVENTUALLY(window.textOf("notice").contains("too few turns"));
    }

    void simulatesALockAndFirstSaysHowWell()
    {
        Window window;
        open(window);
        window.click("simulateLock");
        EVENTUALLY(window.textOf("fidelity").contains("Measured were 2 and"));
        auto& run = window.lab().experimentRun();
        const auto scenarios = run.experiment()->scenarios();
        QCOMPARE(scenarios.size(), 5);
        QCOMPARE(scenarios[1].paths().size(), 4);
        QCOMPARE(scenarios[2].groups[0].holdFactors[0] * 2, scenarios[0].groups[0].holdFactors[0]);
        QCOMPARE(scenarios[3].groups[0].readers, 80);
        QVERIFY(scenarios[4].groups.size() == 1 && scenarios[4].groups[0].label == "web");
        window.click("runExperiment");
        EVENTUALLY(!run.isRunning());
    }

    void aGapIsNotPlottedAsNoWaiting()
    {
        using namespace analysis::contention;
        Book book;
        book.locks = {{"/lock"}};
        book.owners = {"owner"};
        book.accounts = {Book::Account()};
        book.end = 1200s;
        book.append({0s, Entry::Kind::Move, 0, Standing::Away, Standing::Waiting});
        book.append({307s, Entry::Kind::GapBegins});
        book.append({700s, Entry::Kind::GapEnds});
        ui::WaitingPlot plot;
        plot.resize(1200, 300);
        plot.show();
        plot.showProfile(profileOf(book, {}, {}, ui::WaitingPlot::parts));
        EVENTUALLY(plot.describeAt({plot.xOf(500s), 120}) == "gap: nothing seen");
        for (const auto time : {100s, 303s, 705s})
            QCOMPARE(plot.describeAt({plot.xOf(time), 120}).section(": ", 1).section('\n', 0, 0).toDouble(), 1);
    }
};

LOCKSCOPE_SUITE(ContentionViewTest)
#include "contention_view_test.moc"

#include "lockscope/history/recording/recorder.h"
#include "support/churn.h"
#include "support/log_writer.h"
#include "ui/monitor/history/activity_strip.h"
#include "ui/monitor/history/history_panel.h"
#include "ui/state/contention_study.h"
#include "ui/views/timeline_view.h"
#include "ui/window.h"

#include <QAction>
#include <QDir>
#include <QPointer>
#include <QPushButton>
#include <QTableView>
#include <unistd.h>

using namespace lockscope;
using namespace lockscope::testing;

class HistoryWindowTest : public QObject {
    Q_OBJECT

    QString m_folder;
    Time m_stuckAt{};

private Q_SLOTS:
    void initTestCase()
    {
        LogWriter log(scratchFile("server"));
        for (int turn = 0; turn < 2000; ++turn)
            log.remove(5, log.create(5, "/jobs/busy/web-W-"));
        m_stuckAt = std::chrono::milliseconds(log.time);
        const auto stuck = log.create(1, "/jobs/billing/batch-W-");
        const auto next = log.create(2, "/jobs/billing/web-W-");
        log.time += 3'600'000;
        log.remove(0x31, stuck);
        log.remove(2, next);
        m_folder = log.close();
    }

    void theTableHasRoomOnASmallScreen()
    {
        Window window;
        window.resize(1366, 708);
        window.findChild<QAction*>("openFolder")->trigger();
        window.pickFile(m_folder);
        EVENTUALLY(window.textOf("connectionState").endsWith("Exact history"));
        window.workspace().seek(m_stuckAt + 10min);
        window.workspace().navigation().select("/jobs/billing");
        window.workspace().navigation().show(ui::View::Lock);
        window.get("lockFindings");
        const auto& table = window.get<QTableView>("contenders");
        EVENTUALLY(table.viewport()->height() >= 4 * table.rowHeight(0));
        QCOMPARE(window.size(), QSize(1366, 708));
    }

    void theTimelineHasTheWholeHistoryAfterAChangeOfLanguage()
    {
        Window window;
        window.workspace().historyLoader().open({m_folder});
        EVENTUALLY(window.textOf("connectionState").endsWith("Exact history"));
        window.workspace().navigation().select("/jobs/billing");
        const QPointer<QWidget> before = &window.get("timeline");
        window.findChild<QAction*>("language-en")->trigger();
        EVENTUALLY(before.isNull());
        QVERIFY(window.get<ui::TimelineView>("timeline").scale().span >= 1h);
    }

    void opensAServersFolderAndGoesToATime()
    {
        Window window;
        window.findChild<QAction*>("openFolder")->trigger();
        window.pickFile(m_folder);
        EVENTUALLY(window.textOf("connectionState").endsWith("Exact history"));
        QVERIFY(!window.find("cancelLoading"));

        window.click("goToTime");
        window.type("answer", "1999-01-01");
        window.click("ok");
        QVERIFY(window.textOf("refusal").contains("This history runs from"));
        window.type("answer", timeOfDay(m_stuckAt + 30min));
        window.click("ok");
        QCOMPARE(window.workspace().navigation().selectedPath(), "/jobs/billing");
        QCOMPARE(window.workspace().snapshot()->findings.size(), 1);
        QCOMPARE(window.columnOf("contenders", 0).size(), 2);
        QVERIFY(window.workspace().timeline()->isExact());

        window.click("nextEvent");
        QCOMPARE(window.columnOf("contenders", 0).size(), 1);
        QVERIFY(window.workspace().events()[1].change.text().endsWith("deleted by session 0x31"));
        window.click("previousEvent");
        QCOMPARE(window.columnOf("contenders", 0).size(), 2);
    }

    void marksIncidentsAndGoesToThem()
    {
        Window window;
        window.openFile(m_folder);
        auto& strip = window.get<ui::ActivityStrip>("moment");
        const auto x = strip.xOf(m_stuckAt + 1h);
        QVERIFY(strip.describeAt(x).contains("The session 0x31 deleted the node of batch"));
        QTest::mouseClick(&strip, Qt::LeftButton, {}, {qRound(x), 5});
        QCOMPARE(window.workspace().navigation().selection().contender->owner, "batch");
        window.click("incidents");
        QCOMPARE(window.columnOf("incidentList", 1), QStringList(2, "/jobs/billing"));
        window.clickRow("incidentList", 0);
        QVERIFY(window.textOf("notice").contains("Stuck holder: batch has held /jobs/billing"));
    }

    void showsExcerptsOfALongRecordingUntilTheWholeIsRead()
    {
        const history::Source source{scratchFile("rolling"), {}, history::Excerpt{.bytes = 10'000, .leadIn = 1s}};
        const auto start = now();
        {
            history::Recorder recorder(source.path, "a test", {.age = 125s});
            Churn churn(5, start);
            churn.begin(recorder);
            for (int second = 0; second < 120; ++second)
                churn.run(1s, 15);
        }
        Window window;
        auto& workspace = window.workspace();
        auto& loader = workspace.historyLoader();
        // The whole would follow within a frame.
        const auto cancelling = connect(&loader, &ui::HistoryLoader::opened, &window, [&] { loader.cancel(); });
        loader.open(source);
        EVENTUALLY(workspace.replay());
        disconnect(cancelling);
        QVERIFY(window.textOf("notice").contains("Only a part"));
        QVERIFY(workspace.replay()->begin() > start + 60s);
        QCOMPARE(workspace.snapshot()->takenAt, workspace.replay()->end());

        workspace.navigation().select(Churn::pathOf(3));
        const auto* strip = window.findChild<ui::ActivityStrip*>();
        QVERIFY(strip->describeAt(strip->xOf(start + 5s)).contains("Not read yet"));
        workspace.seek(start + 5s);
        QVERIFY(window.textOf("momentText").startsWith("Going to"));
        QVERIFY(workspace.isStale());
        // At the end, Play would otherwise start from the beginning.
        window.click("playRecording");
        window.click("playRecording");
        EVENTUALLY(workspace.snapshot()->takenAt == start + 5s);
        QCOMPARE(window.textOf("momentText"), dateAndTime(start + 5s));
        QVERIFY(!workspace.isStale());
        // Stepping goes on past the end of an excerpt.
        const auto endOfExcerpt = workspace.replay()->end();
        QVERIFY(endOfExcerpt < start + 60s);
        workspace.seek(endOfExcerpt);
        window.click("nextEvent");
        const history::Replay whole(source.path);
        EVENTUALLY(workspace.moment() == whole.changeAfter(endOfExcerpt, Churn::pathOf(3)));
        // A step during a jump starts from where the jump lands.
        workspace.seek(start + 80s);
        window.click("previousEvent");
        EVENTUALLY(workspace.moment() == whole.changeBefore(start + 80s, Churn::pathOf(3)));
        // A moment that can be shown at once replaces one that is still awaited.
        const auto chosen = workspace.replay()->begin() + 1s;
        workspace.seek(start + 119s);
        workspace.seek(chosen);
        QVERIFY(!loader.awaitedMoment());

        ui::ContentionStudy study(workspace, 10);
        study.refresh();
        QVERIFY(messageOf([&] { study.chooseTyped(dateAndTime(start + 5s)); }).contains("has been read"));
        study.choose({{chosen, chosen + 1s}});
        window.click("goToTime");
        window.get<QPushButton>("readRest").click();
        EVENTUALLY(!workspace.replay()->coverage().isExcerpt());
        QVERIFY(workspace.replay()->begin() < start + 2s);
        QCOMPARE(workspace.snapshot()->takenAt, chosen);
        QCOMPARE(workspace.navigation().selectedPath(), Churn::pathOf(3));
        QVERIFY(!window.find("loadingProgress") && !window.find("notice") && !window.find("readRest"));
        const auto* timeline = window.findChild<ui::HistoryPanel*>()->findChild<ui::TimelineView*>();
        QCOMPARE(timeline->scale().span, workspace.replay()->end() - workspace.replay()->begin());
        EVENTUALLY(study.whole()->period.from ==
                   std::chrono::floor<std::chrono::milliseconds>(workspace.replay()->begin()));
        QCOMPARE(study.profile()->period.from, chosen);
        window.type("answer", dateAndTime(start + 10s));
        window.click("ok");
        QVERIFY(workspace.snapshot()->takenAt < start + 11s);

        window.click("closeRecording");
        loader.open(source);
        EVENTUALLY(workspace.replay() && !workspace.replay()->coverage().isExcerpt());
    }

    void aFailingTemporaryFileClosesTheHistory()
    {
        Window window;
        window.workspace().historyLoader().open({m_folder});
        EVENTUALLY(window.workspace().replay());
        // The file may have no name, so it is found by its descriptor.
        for (const auto& descriptor : QDir("/proc/self/fd").entryInfoList(QDir::Files | QDir::System)) {
            const QFileInfo target(descriptor.symLinkTarget());
            if (target.path() == QDir::tempPath() &&
                target.fileName().contains(QRegularExpression("^(#|lockscope-)")))
                QCOMPARE(ftruncate(descriptor.fileName().toInt(), 0), 0);
        }
        window.workspace().seek(window.workspace().replay()->begin());
        EVENTUALLY(!window.workspace().replay());
        QVERIFY(window.textOf("notice").contains("Input/output error"));
    }

    void canBeCancelledAndSaysWhyAFolderIsNone()
    {
        Window window;
        window.workspace().historyLoader().open({m_folder});
        QVERIFY(window.find("loadingProgress"));
        window.find<QAbstractButton>("cancelLoading")->click();
        QVERIFY(!window.find("loadingProgress"));
        QDir().mkpath(scratchFile("empty"));
        window.openFile(scratchFile("empty"));
        EVENTUALLY(window.textOf("notice").contains("no logs, snapshots or recordings"));
        QVERIFY(!window.workspace().replay());
    }
};

LOCKSCOPE_SUITE(HistoryWindowTest)
#include "history_test.moc"

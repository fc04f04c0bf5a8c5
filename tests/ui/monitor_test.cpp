#include "lockscope/admin/audit_log.h"
#include "support/party.h"
#include "ui/views/queue_view.h"
#include "window.h"

#include <QMenu>
#include <QPushButton>

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QMap>
#include <QSettings>
#include <QSlider>
#include <QSplitter>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QWidget>

using namespace lockscope;
using namespace lockscope::testing;

using zk::CreateMode;

class MonitorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fiftyThreadsQueueUpAndAForcedReleaseMovesTheLine()
    {
        Window window;
        window.startDemo();
        EVENTUALLY(window.columnOf("tree", 0) == QStringList{"/exclusive_lock", "/shared_lock"} &&
                   window.workspace().snapshot()->contenders > 2);
        window.showPage(Window::Simulate);
        window.choose("scenario", "fifty-threads");
        window.type("hold", "10m");
        window.click("start");
        window.showPage(Window::Monitor);
        EVENTUALLY(window.columnOf("tree", 0).contains("/lock"));
        window.clickRow("tree", static_cast<int>(window.columnOf("tree", 0).indexOf("/lock")));

        const auto line = [](int waiters) { return QStringList("● Holding") + QStringList(waiters, "○ Waiting"); };
        EVENTUALLY(window.columnOf("contenders", 0) == line(49));
        const auto owners = window.columnOf("contenders", 2);
        const auto nodes = window.columnOf("contenders", 3);
        for (int i = 1; i < 50; ++i) {
            QCOMPARE(nodes[i].right(10).toInt(), nodes[i - 1].right(10).toInt() + 1);
            QVERIFY(window.columnOf("contenders", 6)[i].startsWith(owners[i - 1] + " #"));
        }

        window.click("force");
        QVERIFY(window.textOf("question").contains(owners[0] + " #"));
        QVERIFY(window.textOf("consequence").startsWith(owners[1] + " #"));
        QTest::keyClick(&window.get("reason"), Qt::Key_Return);
        QTest::keyClick(&window.get("confirm"), Qt::Key_Return);
        EVENTUALLY(window.columnOf("contenders", 0) == line(48));
        QCOMPARE(window.columnOf("contenders", 2), owners.mid(1));
        EVENTUALLY(window.textOf("notice").contains(owners[1] + " #1 holds now."));
        EVENTUALLY(std::ranges::any_of(window.lab().simulation()->clients(), [&](const auto& client) {
            return client.name == owners[1] && client.state == sim::ClientStatus::State::Holding;
        }));
    }

    void stuckLockIsOnTheFirstScreenAndFreedInThreeClicks()
    {
        const auto root = freshPath();
        zk::BlockingSession other(direct());
        const auto stuck = create(root + "/z/old-W-", {}, CreateMode::PersistentSequential);
        create(root + "/z/patient-W-", {}, CreateMode::EphemeralSequential);
        for (const auto* name : {"/a/one-R-", "/a/two-R-", "/a/three-R-"})
            create(root + name, {}, CreateMode::EphemeralSequential, other);
        Window window;
        window.watch(root);
        QCOMPARE(window.textOf("lockTitle"), text(root + "/z"));
        QVERIFY(window.textOf("lockFindings").contains("1 client waits behind it"));
        QCOMPARE(window.textOf("contenderName"), "old");

        window.click("force");
        QVERIFY(!window.get("confirm").isEnabled());
        QVERIFY(window.textOf("vitalWarning").contains("will not be told"));
        window.click("allow");
        window.click("confirm");
        EVENTUALLY(window.textOf("notice") == "Removed old #0. patient #1 holds now.");
        QVERIFY(contentOf(admin::defaultAuditFile()).contains(stuck.c_str()));
        // The permission that was given in the dialog covered only that release.
        QVERIFY(!window.workspace().ensemble().access().changesAllowed);
    }

    void confirmationDoesNotPassToASuccessor()
    {
        const auto node = create(freshPath() + "/lock", "first", CreateMode::Ephemeral);
        Window window;
        window.watch(std::string(zk::parentPath(node)));
        window.click("allowChanges");
        window.click("force");
        QVERIFY(window.get("confirm").isEnabled());
        arranger().callAll(
            {zk::Request::remove(node), zk::Request::create(node, "second", CreateMode::Ephemeral)});
        EVENTUALLY(window.textOf("contenderName") == "second");
        QVERIFY(!window.get("confirm").isEnabled());
        QVERIFY(window.textOf("question").contains("first"));
    }

    void selectionIsSharedAndSurvivesTheLineMoving()
    {
        const auto path = freshPath();
        const auto join = [&](int number) {
            return create(path + "/c" + std::to_string(number) + "-R-", {}, CreateMode::EphemeralSequential);
        };
        const auto first = join(0);
        for (int i = 1; i < 1000; ++i)
            join(i);
        Window window;
        window.watch(path);
        auto& queue = window.get<ui::QueueView>("queue");
        QTest::mouseClick(queue.viewport(), Qt::LeftButton, {}, queue.cardRect(2).center().toPoint());
        QCOMPARE(window.textOf("contenderName"), "c2");
        QTest::keyClick(&queue, Qt::Key_End);
        QCOMPARE(window.textOf("contenderName"), "c999");
        window.clickRow("contenders", 500);
        QVERIFY(queue.viewport()->rect().contains(queue.cardRect(500).center().toPoint()));
        arranger().call(zk::Request::remove(first));
        EVENTUALLY(window.columnOf("contenders", 0).size() == 999);
        QCOMPARE(window.textOf("contenderName"), "c500");
        QCOMPARE(window.get<QAbstractItemView>("contenders").currentIndex().row(), 499);
    }

    void namesABadAddressAndADeadServer()
    {
        Window window;
        window.click("openConnection");
        window.type("servers", "127.0.0.1:abc");
        window.click("connect");
        QVERIFY(window.textOf("connectMessage").contains("port \"abc\""));
        const auto silent = listenOnLoopback();
        window.type("servers", QString(" zk://127.0.0.1:%1/ ").arg(portOf(silent)));
        window.click("connect");
        QVERIFY(window.textOf("connectionState").endsWith("Connecting"));
        EVENTUALLY(window.textOf("connectionTrouble").contains("No ZooKeeper server answered"));
    }

    void marksAStalePictureAndOffersNoReleaseOnIt()
    {
        const auto path = freshPath();
        create(path + "/lock", {}, CreateMode::Ephemeral);
        const auto route = routeTo();
        Window window;
        window.watch(path, route->connectString());
        route->refuse();
        EVENTUALLY(window.textOf("connectionTrouble").startsWith("Stale"));
        QVERIFY(!window.get("force").isEnabled());
        route->heal();
        EVENTUALLY(window.get("force").isEnabled() && !window.find("connectionTrouble"));
        window.findChild<QAction*>("pause")->trigger();
        EVENTUALLY(window.textOf("connectionState").endsWith("Paused"));
    }

    void savesAProfileWithoutItsPassword()
    {
        Window window;
        window.click("openConnection");
        for (const auto& field : QMap<QString, QString>{
                 {"servers", text(server()->connectString())},
                 {"roots", "/a, /b c"},
                 {"user", "ops"},
                 {"password", "hunter2"},
                 {"name", "Prod"}}.toStdMap())
            window.type(field.first, field.second);
        window.click("readOnly");
        window.click("save");
        window.click("connect");
        QCOMPARE(admin::profileNamed("prod").roots, (std::vector<std::string>{"/a", "/b c"}));
        QVERIFY(!contentOf(admin::defaultProfilesFile()).contains("hunter2"));
        window.workspace().ensemble().allowChanges(true);
        QVERIFY(!window.workspace().ensemble().access().changesAllowed);
    }

    void asksBeforeANewConnectionReplacesAProfile()
    {
        admin::Profile production{"Production", "zk1:2181", {"/jobs"}, {}, true};
        production.rules.setRule("/jobs", {.threshold = 3h});
        admin::saveProfiles(admin::defaultProfilesFile(), {production});
        Window window;
        window.click("openConnection");
        window.type("servers", "other:2181");
        window.type("name", "production");
        window.click("save");
        QVERIFY(window.textOf("question").contains("There is a profile Production already"));
        QVERIFY(admin::profileNamed("Production") == production);
        window.click("confirm");
        QCOMPARE(admin::profileNamed("Production").servers, std::string("other:2181"));
    }

    void savingKeepsWhatWasAddedToTheFileMeanwhile()
    {
        const auto root = freshPath();
        admin::Profile profile{"Shared", server()->connectString(), {root}};
        admin::saveProfiles(admin::defaultProfilesFile(), {profile});
        Window window;
        window.workspace().ensemble().connectTo(profile, {}, profile);
        window.workspace().ensemble().watch("/mine");
        profile.rules.setRule("/jobs", {.threshold = 3h});
        profile.roots.emplace_back("/theirs");
        profile.readOnly = true;
        admin::saveProfiles(admin::defaultProfilesFile(), {profile});

        window.click("openConnection");
        window.type("user", "ops");
        profile.user = "ops";
        profile.roots.emplace_back("/mine");
        for (int saves = 0; saves < 2; ++saves) {
            window.click("save");
            QVERIFY(admin::profileNamed("Shared") == profile);
        }
    }

    void aRuleFromTheMenuTakesEffectAndIsSavedInTheProfile()
    {
        const auto root = freshPath();
        create(root + "/boss/h-W-", {}, CreateMode::EphemeralSequential);
        const admin::Profile profile{"Ruled", server()->connectString(), {root}};
        admin::saveProfiles(admin::defaultProfilesFile(), {profile});
        Window window;
        window.workspace().ensemble().setLongHold(1s);
        window.workspace().ensemble().connectTo(profile, {}, profile);
        EVENTUALLY(window.columnOf("findings", 0) == QStringList("Long hold"));
        // On a slow machine the problem is there from the start, and the window opens on it.
        window.workspace().navigation().show(ui::View::Lock);
        auto* menu = window.get<QPushButton>("rules").menu();
        Q_EMIT menu->aboutToShow();
        for (auto* action : menu->findChildren<QAction*>())
            if (action->text().startsWith("&Election"))
                action->trigger();
        EVENTUALLY(window.textOf("lockFindings").isEmpty());
        EVENTUALLY(admin::profileNamed("Ruled").rules.at(root + "/boss").role == analysis::Role::Election);
    }

    void findsFiltersAndDrawsADeadlock()
    {
        const auto root = freshPath();
        zk::BlockingSession ann(direct());
        zk::BlockingSession other(direct());
        for (const auto* name : {"/a/ann-W-", "/b/bob-W-", "/b/ann-W-", "/a/bob-W-"})
            create(root + name, {}, CreateMode::EphemeralSequential, name[3] == 'a' ? ann : other);
        Window window;
        window.workspace().ensemble().setLongHold(1s);
        window.watch("/nothing");
        window.click("findLocks");
        EVENTUALLY(window.columnOf("results", 0).contains(text(root)));
        window.click("watch");
        window.type("filter", text(zk::hex(other.status().id)));
        EVENTUALLY(window.columnOf("tree", 0) == QStringList("⚠ " + text(root)) &&
                   window.columnOf("findings", 0).contains("Possible deadlock"));
        window.clickRow("findings", static_cast<int>(window.columnOf("findings", 1).indexOf(text(root + "/a"))));
        QVERIFY(window.get("chain").accessibleDescription().contains("bob waits for " + text(root) +
                                                                     "/a, held by ann"));
        QVERIFY(window.textOf("details").contains("Its session also waits for\n" + text(root) + "/b"));
    }

    void aHoldGrowsLongWithNoEvent()
    {
        const auto path = freshPath();
        create(path + "/lock", "ann", CreateMode::Ephemeral);
        Window window;
        window.workspace().ensemble().setLongHold(3s);
        window.watch(path);
        EVENTUALLY(window.columnOf("findings", 0) == QStringList("Long hold"));
        window.workspace().navigation().show(ui::View::Lock);
        const auto finding = window.textOf("lockFindings");
        const auto age = window.textOf("contenderAge");
        QVERIFY(finding.startsWith("ann has held this lock for at least "));
        QVERIFY(age.startsWith("Held for "));
        EVENTUALLY(window.textOf("lockFindings") != finding && window.textOf("contenderAge") != age);
    }

    void theTreeIsMarkedForAsLongAsAnyLockBelowHasAFinding()
    {
        const auto root = freshPath();
        const auto first = create(root + "/a/lock", "ann", CreateMode::Ephemeral);
        const auto second = create(root + "/b/lock", "bob", CreateMode::Ephemeral);
        Window window;
        window.watch(root);
        const auto shows = [&](int findings, const QString& mark) {
            return window.columnOf("findings", 0).size() == findings &&
                   window.columnOf("tree", 0) == QStringList(mark + text(root));
        };
        EVENTUALLY(window.workspace().snapshot()->contenders == 2 && shows(0, ""));
        for (const auto threshold : {1ms, 3'600'000ms, 1ms}) {
            window.workspace().ensemble().setLongHold(threshold);
            EVENTUALLY(threshold == 1ms ? shows(2, "⚠ ") : shows(0, ""));
        }
        window.type("filter", "nobody");
        EVENTUALLY(window.columnOf("tree", 0).isEmpty());
        window.type("filter", "bob");
        EVENTUALLY(shows(2, "⚠ "));
        window.get<QLineEdit>("filter").clear();
        QVERIFY(arranger().call(zk::Request::remove(first)).ok());
        EVENTUALLY(shows(1, "⚠ "));
        QVERIFY(arranger().call(zk::Request::remove(second)).ok());
        EVENTUALLY(shows(0, ""));
    }

    void showsMarkupAsText()
    {
        const auto path = freshPath();
        const QString markup = "<b>x</b><img src=y>&amp;";
        create(path + "/lock", markup.toStdString(), CreateMode::Ephemeral);
        Window window;
        window.watch(path);
        QVERIFY(!window.textOf("details").contains("Fencing token"));
        Q_EMIT window.get<QTextBrowser>("details").anchorClicked(QUrl("fold"));
        QVERIFY(window.textOf("details").contains("Fencing token") && window.textOf("details").contains(markup));
        const auto tip =
            window.get<QAbstractItemView>("contenders").model()->index(0, 2).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), markup);
        window.click("force");
        for (const auto* label : window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains(markup) || label->textFormat() == Qt::PlainText);
    }

    void replaysARecordingWithNoServer()
    {
        Window window;
        window.openFile(testFile("fixtures/recording-v1.jsonl"));
        auto& moment = window.get<QSlider>("moment");
        QCOMPARE(window.columnOf("contenders", 0).size(), 3);
        QVERIFY(!window.get("force").isEnabled());
        QTest::keyClick(&moment, Qt::Key_Home);
        QCOMPARE(window.columnOf("contenders", 0).size(), 0);
        window.click("playRecording");
        EVENTUALLY(moment.value() == moment.maximum());
        window.click("closeRecording");
        QVERIFY(window.textOf("connectionState").endsWith("Not connected"));
    }

    void fitsASmallScreenNamesItsControlsAndRemembersItsLayout()
    {
        QList<int> sizes;
        {
            Window window;
            QVERIFY(window.minimumSizeHint().width() <= 1280 && window.minimumSizeHint().height() <= 680);
            for (auto* widget : window.findChildren<QWidget*>()) {
                const bool isPart = widget->parent()->inherits("QAbstractSpinBox") ||
                                    widget->parent()->inherits("QGraphicsView") || widget->window() != &window;
                if (widget->focusPolicy() & Qt::TabFocus && !isPart)
                    QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                             qPrintable(widget->metaObject()->className() + (' ' + widget->objectName())));
            }
            window.get<QSplitter>("lockParts").setSizes({1, 1000});
            sizes = window.get<QSplitter>("lockParts").sizes();
            window.close();
        }
        const Window window;
        QCOMPARE(window.get<QSplitter>("lockParts").sizes().first(), sizes.first());
        QSettings().clear();
    }
};

LOCKSCOPE_SUITE(MonitorTest)
#include "monitor_test.moc"

#include "lockscope/admin/profiles.h"
#include "ui/views/queue_view.h"
#include "ui/views/row_view.h"
#include "window.h"

#include "support/status.h"
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QScreen>
#include <QTabBar>
#include <QTreeView>

using namespace lockscope;
using namespace lockscope::testing;
using ui::View;
using zk::CreateMode;

/// The jobs of someone who looks after a whole ensemble.
class OverviewPageTest : public QObject {
    Q_OBJECT

    static std::string lockAt(const std::string& root, int number)
    {
        return root + "/tenant-" + std::to_string(1000 + number);
    }

    /// 300 locks that are held by "web".
    static std::string manyLocks()
    {
        const auto root = create(freshPath());
        std::vector<zk::Request> creates;
        for (int i = 0; i < 300; ++i)
            creates.insert(creates.end(), {zk::Request::create(lockAt(root, i)),
                                           zk::Request::create(lockAt(root, i) + "/web-W-", {},
                                                               CreateMode::EphemeralSequential)});
        arranger().callAll(creates);
        return root;
    }

    static void showView(Window& window, View view)
    {
        window.get<QTabBar>("views").setCurrentIndex(static_cast<int>(view));
    }

    static void sendToViewport(Window& window, const QString& table, QEvent::Type type)
    {
        QEvent event(type);
        QApplication::sendEvent(window.get<QAbstractItemView>(table).viewport(), &event);
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void twoStuckLocksOfManyAreOnTopAndOneIsFreedAndReportedInFiveActions()
    {
        const auto root = manyLocks();
        for (const int stuck : {310, 320})
            create(lockAt(root, stuck) + "/old-W-", {}, CreateMode::PersistentSequential);
        create(lockAt(root, 320) + "/patient-W-", {}, CreateMode::EphemeralSequential);
        Window window;
        window.watch(root);
        EVENTUALLY(window.columnOf("overview", 0).mid(0, 2) ==
                   QStringList{text(lockAt(root, 320)), text(lockAt(root, 310))});
        // The 300 healthy ones are one family.
        QCOMPARE(window.columnOf("overview", 0).size(), 3);

        window.clickRow("overview", 0);
        window.click("releaseSelected");
        window.click("allow");
        window.click("confirm");
        EVENTUALLY(window.textOf("notice").startsWith("Removed old") &&
                   window.columnOf("overview", 2).contains("patient"));
        window.click("reportSelected");
        const auto report = QApplication::clipboard()->text();
        for (const auto& fact :
             {text(server()->connectString()), text(lockAt(root, 320)), QString("| Holding | `old`"),
              QString("| Waiting | `patient`"), QString("**No session:**"), QString("- Removed old #0"),
              QString("| Holding | `patient`")})
            QVERIFY2(report.contains(fact), qPrintable(fact + '\n' + report));

        window.findChild<QAction*>("showAuditLog")->trigger();
        EVENTUALLY(window.columnOf("auditLog", 3) == QStringList{"deleted"});
    }

    void aDeadHostIsClearedInFiveActions()
    {
        const auto root = manyLocks();
        zk::BlockingSession first(direct());
        zk::BlockingSession second(direct());
        for (int i = 400; i < 405; ++i) {
            create(lockAt(root, i) + "/batch-7:1-W-", {}, CreateMode::EphemeralSequential, first);
            create(lockAt(root, i) + "/batch-7:2-W-", {}, CreateMode::EphemeralSequential, second);
            create(lockAt(root, i) + "/web-W-", {}, CreateMode::EphemeralSequential);
        }
        Window window;
        window.watch(root);
        showView(window, View::Owners);
        EVENTUALLY(window.columnOf("owners", 0).value(0) == "batch-7");
        window.clickRow("owners", 0);
        window.click("releaseOwners");
        QCOMPARE(window.textOf("question"), "Remove 5 holders and 5 waiters from 5 locks?");
        QCOMPARE(window.columnOf("effects", 2), QStringList(5, "web #2 holds afterwards."));
        window.click("allow");
        window.click("confirm");
        EVENTUALLY(window.textOf("notice") == "Removed 10 of 10 nodes.");
        EVENTUALLY(window.columnOf("owners", 0).value(0) == "web");
        QCOMPARE(nodesBelow(root).size(), 305U);
        QVERIFY(!window.workspace().ensemble().access().changesAllowed);
    }

    void clearingAHostSaysWhatCouldNotBeRead()
    {
        const auto root = freshPath();
        create(root + "/open/batch-7:1-W-", {}, CreateMode::EphemeralSequential);
        auto unreadable = direct();
        unreadable.acl = {{zk::Acl::Create}};
        QVERIFY(zk::BlockingSession(unreadable).call(zk::Request::create(root + "/hidden_lock")).ok());
        Window window;
        window.watch(root);
        showView(window, View::Owners);
        EVENTUALLY(!window.columnOf("owners", 0).isEmpty());
        window.clickRow("owners", 0);
        window.click("releaseOwners");
        QVERIFY(window.textOf("warnings").contains("may have more nodes"));
        window.click("allow");
        window.click("confirm");
        EVENTUALLY(window.textOf("notice").startsWith("Removed") &&
                   window.textOf("notice").contains("may have more nodes"));
    }

    void rowsStayInPlaceUnderThePointer()
    {
        const auto root = manyLocks();
        Window window;
        window.watch(root);
        EVENTUALLY(window.columnOf("overview", 0).size() == 1);
        window.clickRow("overview", 0);
        QTest::keyClick(&window.get("overview"), Qt::Key_Return);
        EVENTUALLY(window.columnOf("overview", 0).size() == 300);
        window.get<ui::RowView>("overview").horizontalHeader()->setSortIndicator(4, Qt::AscendingOrder);
        create(lockAt(root, 5) + "/a-W-", {}, CreateMode::EphemeralSequential);
        EVENTUALLY(window.columnOf("overview", 0).value(0) == text(lockAt(root, 5)));
        window.clickRow("overview", 0);
        sendToViewport(window, "overview", QEvent::Enter);
        const auto before = window.columnOf("overview", 0);
        for (const int lock : {200, 200, 999})
            create(lockAt(root, lock) + "/b-W-", {}, CreateMode::EphemeralSequential);
        EVENTUALLY(window.columnOf("overview", 0).size() == 301);
        QCOMPARE(window.columnOf("overview", 0).first(300), before);
        QVERIFY(window.columnOf("overview", 4).contains("2"));

        sendToViewport(window, "overview", QEvent::Leave);
        EVENTUALLY(window.columnOf("overview", 0).value(0) == text(lockAt(root, 200)));
        QCOMPARE(window.get<ui::RowView>("overview").selectedRows(), std::vector{1});
    }

    void aFolderShowsItsPartAndTheFilterLeadsToItsResults()
    {
        const auto root = manyLocks();
        for (const auto* lock : {"/eu/a", "/eu/b"})
            create(root + lock + "/eve-W-", {}, CreateMode::EphemeralSequential);
        Window window;
        window.watch(root);
        window.workspace().navigation().select(root + "/eu");
        EVENTUALLY(window.columnOf("overview", 0).size() == 2);
        window.click("showAll");
        window.type("filter", "tenant-1123");
        EVENTUALLY(window.columnOf("overview", 0) == QStringList{text(lockAt(root, 123))});
        QTest::keyClick(&window.get("filter"), Qt::Key_Down);
        QTest::keyClick(window.focusWidget(), Qt::Key_Return);
        QCOMPARE(window.textOf("lockTitle"), text(lockAt(root, 123)));
        window.type("filter", "eve");
        QTest::keyClick(&window.get("filter"), Qt::Key_Return);
        QCOMPARE(window.textOf("lockTitle"), text(root + "/eu/a"));
    }

    void watchesTheWholeEnsembleIfNoPathIsNamed()
    {
        const auto chroot = freshPath();
        create(chroot + "/far/away/ann-W-", {}, CreateMode::EphemeralSequential);
        Window window;
        window.workspace().ensemble().connectTo({.servers = server()->connectString() + chroot});
        EVENTUALLY(window.textOf("lockTitle") == "/far/away");
        create(chroot + "/shared_lock");
        const auto& tree = *window.get<QTreeView>("tree").model();
        EVENTUALLY(tree.rowCount() == 2);
        QCOMPARE(tree.index(0, 0).data(), "/shared_lock");
        auto closed = zk::Request::create(chroot + "/closed");
        closed.acl = {{zk::Acl::Create}};
        arranger().call(closed);
        EVENTUALLY(window.find("blindSpots") && window.textOf("blindSpots").contains("/closed"));
        QVERIFY(window.workspace().snapshot()->findings.empty());
    }

    void opensOnAProblemThatCanBeCalledNormalOrReleased()
    {
        const auto root = freshPath();
        zk::BlockingSession hung(direct());
        const auto first = create(root + "/a/batch-W-", {}, CreateMode::EphemeralSequential, hung);
        const auto second = create(root + "/b/batch-W-", {}, CreateMode::EphemeralSequential, hung);
        awaitAge(create(root + "/a/web-W-", {}, CreateMode::EphemeralSequential), 100ms);
        Window window;
        auto& ensemble = window.workspace().ensemble();
        ensemble.setLongHold(50ms);
        ensemble.connectTo({.servers = server()->connectString(), .roots = {root}});
        EVENTUALLY(window.find("problemMessage") &&
                   window.textOf("problemMessage").startsWith("batch has held 2 locks"));
        window.click("reportProblem");
        QVERIFY(QGuiApplication::clipboard()->text().contains("**Stuck holder:** batch has held 2 locks"));

        window.click("secondNormalRule");
        EVENTUALLY(window.workspace().snapshot()->problems.empty());
        QCOMPARE(ensemble.profile().rules.at(root + "/b").threshold, 5min);
        ensemble.changeRules({root + "/a", root + "/b"}, [](analysis::PathSettings& settings) { settings = {}; });
        EVENTUALLY(window.find("releaseProblem"));
        window.click("releaseProblem");
        window.click("allow");
        window.click("confirm");
        EVENTUALLY(!exists(first) && !exists(second));
    }

    void aReadOnlyProfileGuardsItsServerEvenWhenItIsTypedByHand()
    {
        const auto node = create(freshPath() + "/lock", {}, CreateMode::Ephemeral);
        const auto port = std::to_string(server()->endpoint(0).port);
        admin::saveProfiles(admin::defaultProfilesFile(),
                            {{.name = "Prod", .servers = "zk9,LOCALHOST:" + port + "/app", .readOnly = true}});
        const auto forget = qScopeGuard([] { QFile::remove(admin::defaultProfilesFile()); });
        Window window;
        window.watch(node);
        window.click("allowChanges");
        QVERIFY(window.textOf("question").contains("profile Prod"));
        window.click("cancel");
        QVERIFY(!window.workspace().ensemble().access().changesAllowed);

        window.click("force");
        auto& release = window.get("confirm");
        window.click("allow");
        QVERIFY(!release.isEnabled());
        release.window()->findChild<QDialog*>()->accept();
        QVERIFY(release.isEnabled());
    }

    void aSecondWindowHasItsOwnEnsembleAndTitle()
    {
        Window window;
        window.watch("/nothing");
        window.findChild<QAction*>("newWindow")->trigger();
        QPointer<ui::MainWindow> second;
        for (auto* widget : QApplication::topLevelWidgets())
            if (auto* other = qobject_cast<ui::MainWindow*>(widget); other && other != &window)
                second = other;
        QVERIFY(second && second->screen()->availableGeometry().width() >= second->width());
        second->workspace().ensemble().connectTo(
            {.name = "Staging", .servers = server()->connectString(), .roots = {"/x"}, .colour = "red"});
        QCOMPARE(second->windowTitle(), "Staging – Lockscope");
        QVERIFY(second->findChild<QWidget*>("profileColour")->isVisible() && !window.find("profileColour"));
        QCOMPARE(window.windowTitle(), text(server()->connectString()) + " – Lockscope");
        second->close();
        EVENTUALLY(!second);
        QVERIFY(window.workspace().isLive());
    }

    void fiftyContendersAreVisibleAtOnceInSmallWindows()
    {
        const auto path = freshPath();
        for (int i = 0; i < 50; ++i)
            create(path + "/worker-" + std::to_string(i) + ".prod:4100-W-", {}, CreateMode::EphemeralSequential);
        Window window;
        window.workspace().ensemble().setLongHold(1ms);
        window.watch(path);
        EVENTUALLY(!window.workspace().snapshot()->problems.empty());
        showView(window, View::Lock);
        EVENTUALLY(!window.textOf("lockFindings").isEmpty());
        for (const QSize size : {QSize(1280, 720), QSize(720, 720)}) {
            window.resize(size);
            auto& queue = window.get<ui::QueueView>("queue");
            EVENTUALLY(window.size() == size && QRectF(queue.viewport()->rect()).contains(queue.cardRect(49)));
            for (const auto* name : {"force", "rules", "openConnection"})
                EVENTUALLY(window.rect().contains(
                    window.get(name).mapTo(&window, window.get(name).rect().bottomRight())));
        }
        window.showPage(Window::Simulate);
        auto& tabs = window.get<QTabBar>("runTabs");
        EVENTUALLY(tabs.count() == 4 && tabs.rect().contains(tabs.tabRect(3)));
    }
};

LOCKSCOPE_SUITE(OverviewPageTest)
#include "overview_page_test.moc"

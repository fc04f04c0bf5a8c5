#include "window.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace lockscope;
using namespace lockscope::testing;
using zk::CreateMode;

/// Browsing, the servers, lasting releases and cleaning up, in the window.
class OnCallWindowTest : public QObject {
    Q_OBJECT

    static void trigger(const Window& window, const QString& title)
    {
        for (auto* action : window.findChildren<QAction*>())
            if (action->text().remove('&').startsWith(title))
                return action->trigger();
        throw std::runtime_error("No such action: " + title.toStdString());
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void browsesAnyNodeAsItChanges()
    {
        const auto root = freshPath();
        const auto config = create(root + "/config/payments", R"({"limit":5})");
        create(root + "/jobs/ann-W-", {}, CreateMode::EphemeralSequential);
        const auto item =
            zk::Request::create(create(root + "/big") + "/item-", {}, CreateMode::PersistentSequential);
        QVERIFY(arranger().call(zk::Request::multi(std::vector(1000, item))).ok());
        Window window;
        window.watch(root);
        trigger(window, "Browse Nodes");
        const auto& tree = window.get<QTreeWidget>("allNodes");
        const auto shows = [&](const QString& part, int column = 0) {
            return !tree.findItems(part, Qt::MatchContains | Qt::MatchRecursive, column).isEmpty();
        };
        window.type("browsePath", text(config));
        QTest::keyClick(&window.get("browsePath"), Qt::Key_Return);
        const auto& data = window.get<QPlainTextEdit>("nodeData");
        EVENTUALLY(data.toPlainText().contains("\"limit\": 5") &&
                   window.textOf("nodeFacts").contains("world:anyone:cdrwa"));
        QVERIFY(arranger().call(zk::Request::setData(config, "off")).ok());
        EVENTUALLY(data.toPlainText() == "off");

        window.type("browsePath", text(root) + "/jobs");
        EVENTUALLY(shows("Holding: ann", 1));
        create(root + "/jobs/bob-W-", {}, CreateMode::EphemeralSequential);
        EVENTUALLY(shows("Waiting: bob", 1));

        window.type("browsePath", text(root) + "/big");
        EVENTUALLY(shows("700 left") && !shows("item-0000000999"));
        window.type("browsePath", text(root) + "/big/999");
        EVENTUALLY(shows("item-0000000999") && !shows("item-0000000001"));
    }

    void saysWhenTheQuorumIsAtRisk()
    {
        sandbox::Sandbox three({.nodes = 3, .defaultSettings = true});
        const int follower = three.find(sandbox::Role::Follower);
        three.kill(follower);
        Window window;
        window.watch("/jobs", three.connectString());
        EVENTUALLY(window.textOf("showServers").contains("Quorum at risk"));
        window.click("showServers");
        EVENTUALLY(window.columnOf("serverTable", 1).value(follower) == "no answer" &&
                   window.columnOf("serverTable", 1).contains("leader"));
        three.restart(follower);
        EVENTUALLY(window.textOf("quorum").startsWith("3 of 3"));
    }

    void aReleaseLeavesUntickedRowsSaysWhatCameBackAndKeepsOut()
    {
        const auto root = freshPath();
        zk::BlockingSession zombie(direct());
        const auto queue = [&](const char* lock) {
            return create(root + lock + "/zombie-W-", {}, CreateMode::EphemeralSequential, zombie);
        };
        const auto first = queue("/a");
        const auto unticked = queue("/b");
        const auto registration = create(root + "/members/zombie:80", {}, CreateMode::Ephemeral, zombie);
        Window window;
        window.watch(root);
        window.workspace().navigation().show(ui::View::Owners);
        EVENTUALLY(window.columnOf("owners", 5).value(0) == "1");
        window.clickRow("owners", 0);
        QCOMPARE(window.columnOf("ownedNodes", 0), (QStringList{text(registration), text(first), text(unticked)}));
        EVENTUALLY(window.textOf("addressAdvice").contains("4lw.commands.whitelist"));
        const auto release = [&](int keepOutChoice) {
            window.clickRow("owners", 0);
            window.click("releaseOwners");
            window.clickRow("effects", 1);
            QCOMPARE(window.textOf("question"), "Remove 1 holder and 0 waiters from 1 lock?");
            QVERIFY(window.textOf("vitalWarning").contains("will not be told") &&
                    window.textOf("warnings").contains(text(registration)));
            window.get<QComboBox>("keepOut").setCurrentIndex(keepOutChoice);
            window.click("allow");
            window.click("confirm");
        };
        release(0);
        EVENTUALLY(!exists(first) && window.textOf("notice").startsWith("Removed"));
        const auto second = queue("/a");
        EVENTUALLY(window.textOf("notice").contains("must be stopped"));

        release(2);
        EVENTUALLY(!exists(second) && window.textOf("tasks").contains("Keeping out"));
        const auto spared = queue("/b");
        const auto third = queue("/a");
        EVENTUALLY(!exists(third) && window.textOf("tasks").contains("removed: 1"));
        window.click("cancelTasks");
        EVENTUALLY(window.textOf("tasks").isEmpty());
        QVERIFY(exists(unticked) && exists(spared) && exists(registration));
    }

    void releasesByOwner()
    {
        const auto root = freshPath();
        const auto query = create(root + "/t/q7-R-", {}, CreateMode::EphemeralSequential);
        const auto other = create(root + "/t/q8-R-", {}, CreateMode::EphemeralSequential);
        Window window;
        window.watch(root);
        trigger(window, "Release by Owner");
        window.type("answer", "*7");
        window.click("ok");
        window.click("allow");
        window.click("confirm");
        EVENTUALLY(!exists(query));
        QVERIFY(exists(other));
    }

    void cleansUpAfterACountAndAPermission()
    {
        const auto root = freshPath();
        for (const auto* key : {"/1", "/2"})
            arranger().call(zk::Request::remove(create(root + key + "/lock")));
        Window window;
        window.watch(root);
        trigger(window, "Clean Up");
        window.type("cleanPath", text(root));
        window.type("idle", "0");
        window.click("count");
        EVENTUALLY(window.textOf("vitalWarning").contains("kazoo") &&
                   window.textOf("cleanSummary").contains(": 2."));
        QVERIFY(!window.get("confirm").isEnabled());
        window.click("allow");
        window.click("confirm");
        EVENTUALLY(window.textOf("notice") == "Empty parents removed: 2.");
        QVERIFY(!exists(root + "/1") && exists(root));
    }
};

LOCKSCOPE_SUITE(OnCallWindowTest)
#include "on_call_window_test.moc"

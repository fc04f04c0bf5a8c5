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
};

LOCKSCOPE_SUITE(OnCallWindowTest)
#include "on_call_window_test.moc"

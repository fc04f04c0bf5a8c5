#include "support/status.h"

#include <QJsonDocument>

using namespace lockscope;
using namespace lockscope::testing;
using zk::CreateMode;

/// Builds the trees that real systems leave, each in a chroot of its own, and reads them as a user would.
class SystemsTest : public QObject {
    Q_OBJECT

    static std::string pathOf(const QJsonObject& tree, const QJsonArray& node)
    {
        return zk::childPath(tree["path"].toString().toStdString(), node[0].toString().toStdString());
    }

    static std::string dataOf(const QJsonValue& data)
    {
        return (data.isObject() ? QByteArray::fromHex(data["hex"].toString().toUtf8()) : data.toString().toUtf8())
            .toStdString();
    }

    static QStringList sorted(const QJsonValue& list)
    {
        auto texts = list.toVariant().toStringList();
        texts.sort();
        return texts;
    }

    /// Returns the connect string with the chroot.
    std::string build(const QJsonObject& tree)
    {
        const auto chroot = create(freshPath());
        std::string last;
        for (const auto entry : tree["nodes"].toArray()) {
            const auto node = entry.toArray();
            auto& session = m_sessions.try_emplace(node[1].toString(), direct()).first->second;
            last = create(chroot + pathOf(tree, node), dataOf(node.at(3)),
                          node[1].isNull() ? CreateMode::Persistent : CreateMode::Ephemeral, session);
        }
        awaitAge(last, 60ms);
        return server()->connectString() + chroot;
    }

    std::map<QString, zk::BlockingSession> m_sessions;

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void readsTheTree_data()
    {
        QTest::addColumn<QJsonObject>("tree");
        for (const auto* file :
             {"analysis/real-systems.json", "analysis/more-systems.json", "analysis/reported-trees.json"}) {
            const auto cases = QJsonDocument::fromJson(contentOf(testFile(file)))["cases"].toArray();
            QVERIFY(!cases.isEmpty());
            for (const auto tree : cases)
                QTest::newRow(qPrintable(tree.toObject()["id"].toString())) << tree.toObject();
        }
    }
    void readsTheTree()
    {
        QFETCH(const QJsonObject, tree);
        const auto servers = build(tree);
        const Status status({tree["path"].toString(), "--long-hold", tree["young"].toBool() ? "1h" : "50ms"},
                            servers);
        QStringList holders;
        for (const auto entry : tree["nodes"].toArray()) {
            const auto node = entry.toArray();
            const auto contender = status.contender(pathOf(tree, node));
            const auto state = contender["state"].toString();
            const auto owner = contender["owner"].toString();
            const auto said = (node[0].toString() + ": " + state + ", " + owner).toUtf8();
            QVERIFY2(node[2] == "any" || node[2].toString().split('|').contains(state), said);
            QVERIFY2(owner.left(60).contains(node.at(4).toString()), said);
            if (state == "holding")
                holders << text(pathOf(tree, node));
        }
        const auto findings = status.findings().replaceInStrings("long-wait", "long-hold");
        QCOMPARE(findings, sorted(tree["findings"]));
        QCOMPARE(status.hints(), sorted(tree["hints"]));
        QCOMPARE(status.code, findings.isEmpty() ? 0 : 1);
        if (tree.contains("locks"))
            QCOMPARE(status.locks.size(), tree["locks"].toInt());
        else if (holders.isEmpty() && findings.isEmpty())
            QCOMPARE(status.locks, QJsonArray());
        for (const auto& holder : holders) {
            Lockctl preview({"release", holder, "--dry-run"}, servers);
            const auto said = preview.output() + preview.errors();
            QVERIFY2(preview.code() == (tree["refused"].toBool() ? 1 : 0) &&
                         said.contains(tree["preview"].toString().toUtf8()),
                     said);
        }
    }

    void nothingThatIsNotALockIsDeleted_data() { readsTheTree_data(); }
    void nothingThatIsNotALockIsDeleted()
    {
        QFETCH(const QJsonObject, tree);
        const auto servers = build(tree);
        for (const auto entry : tree["nodes"].toArray()) {
            const auto node = entry.toArray();
            if (!node[2].isNull())
                continue;
            Lockctl release({"release", text(pathOf(tree, node)), "--yes", "--json"}, servers);
            QVERIFY2(release.json()["outcome"] == "not-a-lock-node", release.output());
            QVERIFY2(!node[1].isNull() || !release.output().contains("exclusive."), release.output());
        }
    }
};

LOCKSCOPE_SUITE(SystemsTest)
#include "systems_test.moc"

#include "lockscope/analysis/dialects/rules.h"
#include "support/status.h"

#include <QRegularExpression>

using namespace lockscope;
using namespace lockscope::testing;
using namespace lockscope::analysis;
using zk::CreateMode;

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void theNamesOfTheFirstReleaseStillWork()
    {
        for (const auto* name :
             {"exclusive", "shared", "queue", "mutex", "read-write", "semaphore", "latch", "kazoo",
              "kazoo-semaphore", "go", "apache", "hive", "recipes-lock", "recipes-read-write", "recipes-election"})
            QCOMPARE(dialectNamed(name).reportedId, std::string(name));
    }

    void theManualsNewSystemIsReadHoweverItIsSaved()
    {
        const auto manual = QString::fromUtf8(contentOf(testFile("../docs/dialects.md")));
        const auto example = QRegularExpression("```json\\w*\n([^`]*)```").match(manual).captured(1).toUtf8();
        const auto holder = create("/acme/jobs/export/ticket.", R"({"worker": {"host": "etl-4"}})",
                                   CreateMode::EphemeralSequential);
        create("/acme/jobs/export/ticket.", {}, CreateMode::EphemeralSequential);
        for (const auto& content :
             {example,
              "\xef\xbb\xbf" + QByteArray(example).replace("\n", " \r\n").replace("\"names\"", "\"Names\"")}) {
            const auto file = scratchFile("acme.json", content);
            const Status status({"/acme", "--rules", file});
            QCOMPARE(status.lock("/acme/jobs/export")["system"], "Acme");
            QCOMPARE(status.contender(holder)["owner"], "etl-4");
            QVERIFY(Lockctl({"release", text(holder), "--dry-run", "--rules", file}, server()->connectString())
                        .output()
                        .contains("restarts"));
        }
    }

    void rulesChangeWhatIsAFinding()
    {
        const auto root = freshPath();
        for (const auto* lock : {"/slow/a", "/boss", "/x/scratch", "/slow/strict"})
            awaitAge(create(root + lock + "/h-W-", {}, CreateMode::EphemeralSequential), 20ms);
        const auto file = scratchFile("rules.json", QByteArray(R"({"rules": [
            {"path": "ROOT/slow/strict", "threshold": "1ms"}, /* The deeper path wins. */
            {"path": "ROOT/slow", "threshold": "2h"},
            {"path": "ROOT/boss", "role": "election"},
            {"path": "/**/scratch", "ignore": true}]})")
                                                        .replace("ROOT", root.c_str()));
        const Status status({text(root), "--rules", file, "--long-hold", "1ms"});
        QCOMPARE(status.locks.size(), 3);
        QCOMPARE(status.locks.at(0)["path"], text(root + "/slow/strict"));
        QCOMPARE(status.locks.at(0)["findings"].toArray().size(), 1);
        QCOMPARE(status.locks.at(1)["findings"], QJsonArray());
        QCOMPARE(status.locks.at(2)["findings"], QJsonArray());
    }

    void aMistakeNamesTheFileTheFieldAndTheCause_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("field");
        const auto row = [](const char* cause, const QString& content, const QString& field) {
            QTest::newRow(cause) << QString(content).replace('\'', '"') << field;
        };
        row("no dialect", "{'rules': [{'path': '/a', 'dialect': 'nope'}]}", "rules[0].dialect");
        row("not a duration", "{'rules': [{'path': '/a', 'threshold': 'soon'}]}", "rules[0].threshold");
        row("no such field", "{'rules': [{'path': '/a', 'ignroe': true}]}", "rules[0].ignroe");
        row("election", "{'rules': [{'path': '/a', 'role': 'boss'}]}", "rules[0].role");
        row("{colour}", "{'dialects': [{'id': 'a', 'names': 'x{colour}'}]}", "dialects[0].names");
        row("regular expression", "{'dialects': [{'id': 'a', 'names': 'x{sequence}', 'owner': {'match': '('}}]}",
            "match");
        row("newer", "{'version': 4}", "version");
        row("line 2", "{'rules':\n [}", "");
    }
    void aMistakeNamesTheFileTheFieldAndTheCause()
    {
        QFETCH(QString, content);
        QFETCH(QString, field);
        const auto message = messageOf([&] { Rules::load(scratchFile("bad.json", content.toUtf8())); });
        QVERIFY2(message.contains("bad.json") && message.contains(field) &&
                     message.contains(QTest::currentDataTag()),
                 qPrintable(message));
    }

    void opensARulesFileOfVersionOne()
    {
        const auto newest = Rules::load(testFile("fixtures/rules-v3.json"));
        QVERIFY(newest.ruleFor("/acme/jobs").dialect->names.front().pattern.match("BUSY"));
        const auto newer = Rules::load(testFile("fixtures/rules-v2.json"));
        QCOMPARE(newer.ruleFor("/acme/jobs").dialect->sharesWith, std::string("kazoo"));
        const auto rules = Rules::load(testFile("fixtures/rules-v1.json"));
        QCOMPARE(rules.at("/acme/jobs/export").threshold, 2h);
        QCOMPARE(dialectNamed("acme", rules.dialects()).system, "Acme");
    }
};

LOCKSCOPE_SUITE(RulesTest)
#include "rules_test.moc"

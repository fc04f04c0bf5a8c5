#include "lockscope/model/lesson.h"
#include "lockscope/script/equivalents.h"
#include "support/peer.h"
#include "support/testing.h"

#include <QDir>
#include <QProcess>

using namespace lockscope;
using namespace lockscope::testing;

/// Runs the Java and Python versions of the course's recipes against a real server.
class EquivalentsTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Peer> java(const std::string& servers)
    {
        const auto classes = scratchFile("classes");
        const auto classPath = classes + ":/usr/share/java/slf4j-nop.jar:/usr/share/java/zookeeper.jar";
        QStringList arguments{
            "-nowarn", "-proc:none", "-cp", classPath, "-d", classes, testFile("interop/EquivalentsPeer.java")};
        for (const auto& name : script::finishedRecipes())
            arguments << testFile("../resources/equivalents/" + name + ".java");
        if (QProcess::execute("javac", arguments) != 0)
            throw std::runtime_error("javac failed");
        return std::make_unique<Peer>(
            "java", QStringList{"-XX:-UsePerfData", "-cp", classPath, "EquivalentsPeer", text(servers)});
    }

    static std::unique_ptr<Peer> python(const std::string& servers)
    {
        return std::make_unique<Peer>("/usr/bin/python3",
                                      QStringList{testFile("interop/equivalents_peer.py"), text(servers)});
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void everyLessonsSolutionHasThem()
    {
        for (const auto& lesson : model::builtInLessons()) {
            if (!lesson.mending)
                continue;
            const auto name = script::finishedRecipeLike(lesson.mending->solution);
            QVERIFY2(script::equivalentText(name, script::Language::Java).contains("acquire("),
                     qPrintable(lesson.id));
            QVERIFY(script::equivalentText(name, script::Language::Python).contains("def acquire("));
        }
        QCOMPARE(script::finishedRecipeLike(model::lessonNamed("2").mending->solution), "single-node");
        QCOMPARE(script::finishedRecipeLike(model::lessonNamed("11").mending->solution), "retrying-queue");
        QCOMPARE(script::finishedRecipeLike("function acquire() end"), "");
    }

    void eachKeepsItsClientsApart_data()
    {
        QTest::addColumn<bool>("isJava");
        QTest::newRow("Java") << true;
        QTest::newRow("Python") << false;
    }
    void eachKeepsItsClientsApart()
    {
        QFETCH(bool, isJava);
        const auto route = routeTo();
        const auto peer = isJava ? java(route->connectString()) : python(route->connectString());
        for (const auto& name : script::finishedRecipes()) {
            const auto path = create(freshPath());
            if (name == "retrying-queue")
                route->loseReply({.ops = {zk::Op::Create}});
            peer->send(name + ' ' + text(path));
            QCOMPARE(name + ' ' + peer->expect("done "), name + " 40 0");
            QVERIFY(nodesBelow(path).empty());
        }
        QCOMPARE(route->conditions().lostReplies, 1);
    }

    /// ZooKeeper's own client refuses every call after an expiry, so only kazoo can get this wrong.
    void aLateReleaseInPythonSparesTheSuccessor()
    {
        const auto peer = python(server()->connectString());
        for (const QString name : {"single-node", "reentrant-mutex", "fenced-node", "two-locks"}) {
            peer->send(name + ' ' + text(create(freshPath())) + " late");
            QCOMPARE(name + ' ' + peer->expect("left "), name + (name == "two-locks" ? " 2" : " 1"));
        }
    }
};

LOCKSCOPE_SUITE(EquivalentsTest)
#include "equivalents_test.moc"

#include "support/verdicts.h"

#include <QDir>

using namespace lockscope;
using namespace lockscope::testing;

/// Puts the starter programs in examples/trial on trial.
class StartersTest : public QObject {
    Q_OBJECT

    static QString example(const QString& name) { return testFile("../examples/trial/" + name); }

    /// Compiles the source, and returns the command that runs it.
    static QStringList java(const QString& className, const QByteArray& source, const QString& folderName)
    {
        const auto folder = scratchFile(folderName);
        QDir().mkpath(folder);
        QStringList classPath{folder};
        for (const auto* jar :
             {"slf4j-nop", "zookeeper", "curator-client", "curator-framework", "curator-recipes", "guava"})
            classPath << QString("/usr/share/java/%1.jar").arg(jar);
        const auto file = scratchFile(folderName + '/' + className + ".java", source);
        if (QProcess::execute("javac", {"-nowarn", "-proc:none", "-cp", classPath.join(':'), file}) != 0)
            throw std::runtime_error("javac failed");
        return {"java",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                classPath.join(':'),
                className};
    }

private Q_SLOTS:
    void curatorsLocksPass()
    {
        const auto command = java("CuratorLock", contentOf(example("CuratorLock.java")), "curator");
        Trials trials;
        trials.start("mutex", {"--fair"}, command);
        trials.start("semaphore-mutex", {}, command + QStringList{"semaphore-mutex"});
        trials.start("read-write", {"--fair", "--readers"}, command + QStringList{"read-write"});
        for (const auto* name : {"mutex", "semaphore-mutex", "read-write"})
            QCOMPARE(trials.outcomeOf(name), QStringList());
    }

    void kazoosLockAndOursPass()
    {
        Trials trials;
        trials.start("kazoo", {"--fair"}, {"/usr/bin/python3", example("kazoo_lock.py")});
        trials.start("mutex", {"--fair"}, {program("library_lock")});
        trials.start("read-write", {"--fair", "--readers"}, {program("library_lock"), "read-write"});
        trials.start("exclusive", {}, {program("library_lock"), "exclusive"});
        for (const auto* name : {"kazoo", "mutex", "read-write"})
            QCOMPARE(trials.outcomeOf(name), QStringList());
        QCOMPARE(trials.outcomeOf("exclusive"), QStringList{"note: herd"});
    }

    void eachMistakeOfTheHandWrittenLockIsFound()
    {
        const QMap<QString, std::pair<QByteArray, QByteArray>> mends{
            {"sorting",
             {"Collections.sort(names);",
              "names.sort(java.util.Comparator.comparing(name -> name.substring(name.length() - 10)));"}},
            {"wake-up",
             {"zk.exists(path + \"/\" + names.get(place - 1), event -> gone.countDown());",
              "if (zk.exists(path + \"/\" + names.get(place - 1), event -> gone.countDown()) == null) "
              "gone.countDown();"}},
            {"second-look", {"gone.await();", "gone.await(); awaitTurn();"}}};
        Trials trials;
        for (const auto& unmended : mends.keys() + QStringList{"none"}) {
            auto source = contentOf(example("QueueLock.java"));
            for (const auto& mistake : mends.keys()) {
                QVERIFY(source.contains(mends[mistake].first));
                if (mistake != unmended)
                    source.replace(mends[mistake].first, mends[mistake].second);
            }
            trials.start(unmended, {}, java("QueueLock", source, unmended));
        }
        QCOMPARE(trials.outcomeOf("none"), QStringList{"note: stale-holder"});
        QCOMPARE(trials.outcomeOf("sorting").first(), "contention: exclusion");
        QVERIFY(trials.outcomeOf("wake-up").contains("request-held-back: stuck"));
        QCOMPARE(trials.outcomeOf("second-look").first(), "waiter-crashes: exclusion");
    }
};

LOCKSCOPE_SUITE(StartersTest)
#include "starters_test.moc"

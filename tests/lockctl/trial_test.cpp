#include "lockscope/base/json_file.h"
#include "lockscope/sim/trial/verdict.h"
#include "support/verdicts.h"

#include <QJsonArray>
#include <csignal>

using namespace lockscope;
using namespace lockscope::testing;

class TrialTest : public QObject {
    Q_OBJECT

    static QStringList lock(const QString& kind)
    {
        return {"/usr/bin/python3", testFile("lockctl/tried_locks.py"), kind};
    }

    /// Without the note that all these locks earn, because none of them says "lost".
    static QStringList outcome(Trials& trials, const QString& name)
    {
        auto found = trials.outcomeOf(name);
        found.removeAll("note: stale-holder");
        return found;
    }

    static void expectAllEnded(const QString& idsFile)
    {
        const auto ids = contentOf(idsFile).trimmed().split('\n');
        QVERIFY(ids.first().toInt() > 0);
        for (const auto& id : ids)
            EVENTUALLY(!isAlive(id.toInt()));
    }

private Q_SLOTS:
    void soundLocksPassWithTheirNotes()
    {
        Trials trials;
        trials.start("queue", {"--fair", "--readers"}, lock("queue"));
        trials.start("herd", {}, lock("herd"));
        trials.start("polling", {}, lock("polling"));
        trials.start("unfair", {"--fair"}, lock("herd"));
        QCOMPARE(trials.outcomeOf("queue"), QStringList{"note: stale-holder"});
        QVERIFY(trials.verdictOf("queue")["summary"].toString().contains("no proof"));
        QVERIFY(trials.process("queue").errors().contains("your own rights"));
        QCOMPARE(outcome(trials, "herd"), QStringList{"note: herd"});
        QCOMPARE(outcome(trials, "polling"), QStringList{"note: polling"});
        QVERIFY(outcome(trials, "unfair").contains("request-held-back: order"));
    }

    void eachFlawOfAQueueFailsItsTrial()
    {
        Trials trials;
        for (const auto* kind : {"unpadded", "blind-create", "leaves-node", "enters-if-gone", "ignores-timeout"})
            trials.start(kind, {}, lock(kind));
        trials.start("readers", {"--readers"}, lock("writer-ignores-readers"));
        QCOMPARE(outcome(trials, "unpadded"), QStringList{"contention: exclusion"});
        QCOMPARE(outcome(trials, "blind-create"), QStringList{"reply-lost: stuck"});
        QCOMPARE(outcome(trials, "leaves-node"), QStringList{"reply-lost: orphan"});
        QVERIFY(outcome(trials, "enters-if-gone").contains("waiter-crashes: exclusion"));
        QVERIFY(outcome(trials, "ignores-timeout").contains("long-hold: exclusion"));
        QCOMPARE(outcome(trials, "readers").first(), "readers: exclusion");
    }

    void eachFlawOfASingleNodeFailsItsTrial()
    {
        Trials trials;
        for (const auto* kind : {"check-then-act", "blind-delete", "persistent"})
            trials.start(kind, {}, lock(kind));
        QVERIFY(outcome(trials, "check-then-act").contains("request-held-back: exclusion"));
        QCOMPARE(outcome(trials, "blind-delete"),
                 (QStringList{"session-expires: exclusion", "reply-lost: exclusion", "note: herd"}));
        QVERIFY(trials.process("blind-delete").output().contains("A deletes lock, which is B's node."));
        QVERIFY(outcome(trials, "persistent").contains("holder-crashes: stuck"));
    }

    void aProgramThatMisbehavesGetsAClearResultAndLeavesNothing()
    {
        const auto daemons = scratchFile("daemons");
        const auto saved = scratchFile("verdict.json");
        Trials trials;
        trials.start("hangs", {}, lock("hangs"));
        trials.start("floods", {}, lock("floods"));
        Lockctl forks(QStringList{"trial", "--save", saved, "--"} + lock("forks") << daemons);
        QCOMPARE(forks.code(), 1);
        QVERIFY2(forks.output().contains("ends with the code 1, although no fault has struck"), forks.output());
        QVERIFY(forks.output().contains("lesson 1") && forks.output().contains("=boom") &&
                !forks.output().contains('\x1b'));
        expectAllEnded(daemons);
        const auto verdict = sim::trial::Verdict::load(saved);
        QCOMPARE(verdict.clearestFailure()->property, sim::trial::Property::NoError);
        QCOMPARE(toJsonLine(verdict.toJson()) + '\n', contentOf(saved));
        QCOMPARE(outcome(trials, "hangs"), QStringList{"alone: stuck"});
        QCOMPARE(outcome(trials, "floods"), QStringList{"alone: stuck"});
        QVERIFY(trials.process("floods").output().size() < 50'000);
    }

    void aProgramThatIsNeverReadyIsRefused()
    {
        const QHash<QString, QString> secrets{{"LOCKSCOPE_PASSWORD", "secret"}};
        Lockctl ends({"trial", "--", "sh", "-c", "echo \"<$LOCKSCOPE_PASSWORD> $LOCKSCOPE_PATH\" >&2; exit 3"}, {},
                     secrets);
        Lockctl missing({"trial", "--", "/no/such=program"});
        Lockctl silent({"trial", "--", "cat"});
        QCOMPARE(ends.code(), 65);
        QVERIFY2(ends.errors().contains("code 3") && ends.errors().contains("<> /trial/lock"), ends.errors());
        QCOMPARE(missing.code(), 65);
        QVERIFY(missing.errors().contains("/no/such=program: not found"));
        silent.waitForFinished(200'000);
        QCOMPARE(silent.code(), 65);
        QVERIFY(silent.errors().contains("flush"));
        QCOMPARE(Lockctl({"trial"}).code(), 64);
    }

    void noProcessOutlivesAnEndedTrial_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGKILL") << SIGKILL;
    }
    void noProcessOutlivesAnEndedTrial()
    {
        QFETCH(int, signal);
        const auto ids = scratchFile(QString("ids-%1").arg(signal));
        Lockctl trial({"trial", "--", "sh", "-c",
                       R"(trap '' TERM; setsid --fork sh -c 'echo $$ >>"$0"; exec sleep 600' "$0"; cat)", ids});
        EVENTUALLY(contentOf(ids).count('\n') >= 4);
        trial.signal(signal);
        QVERIFY(trial.waitForFinished(60'000));
        expectAllEnded(ids);
    }

    void aStoredVerdictOpens()
    {
        const auto verdict = sim::trial::Verdict::load(testFile("fixtures/verdict-v1.json"));
        QCOMPARE(verdict.trials.size(), 6);
        const auto* failure = verdict.clearestFailure();
        QCOMPARE(failure->name, "reply-lost");
        QCOMPARE(failure->lesson, sim::trial::Lesson::LostReply);
        QVERIFY(failure->story.join(' ').contains("more than one node"));
        QCOMPARE(failure->chart.entries.front().text, "is told: acquire write");
        QVERIFY(!sim::trial::Verdict::isIn(testFile("fixtures/lesson-v1.json")));
    }
};

LOCKSCOPE_SUITE(TrialTest)
#include "trial_test.moc"

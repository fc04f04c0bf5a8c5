#include "lockscope/sim/experiments/experiment.h"
#include "support/status.h"

#include <QDir>

#include <csignal>

using namespace lockscope;
using namespace lockscope::sim;
using namespace lockscope::testing;

/// Written recipes and experiments through lockctl. These stay out of tests/sim, whose suites also run under the
/// thread sanitizer, because it ends a program that starts a thread after a QProcess.
class WorkloadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMonitorShowsAScriptsNodesAndTheRunLeavesNone()
    {
        const auto path = freshPath();
        Group group{.clients = 3, .stuck = 1};
        group.paths = {path};
        group.setRecipe("shared-lock");
        Simulation run({.groups = {group}}, {{direct(), true}, server(), true});
        EVENTUALLY(nodesBelow(path).size() == 4);
        const auto lock = Status({text(path)}).lock(path);
        QVERIFY(lock["holders"] == 1 && lock["waiters"] == 3);
        QCOMPARE(lock["contenders"][0]["owner"], "stuck-1");
        run.stop();
        QVERIFY(run.wait(60s) && !run.failure() && nodesBelow(path).empty());
    }

    void aFlawedScriptFailsAndABrokenOneNamesItsLine()
    {
        const auto simulate = [](const QString& script) {
            return std::make_unique<Lockctl>(
                QStringList{"simulate", "--script", script, "--path", text(freshPath()), "--rounds", "5"},
                server()->connectString());
        };
        QCOMPARE(simulate("flawed-exists")->code(), 1);
        const auto broken =
            simulate(scratchFile("spin.lua", "function acquire()\nwhile true do end\nend function release() end"));
        QVERIFY(broken->code() == 65 && broken->errors().contains("spin.lua:2:"));
    }

    void aSearchThatIsCutShortIsNoSuccess()
    {
        for (const auto& what : {QStringList{"--recipe", "mutex"}, {"--script", "plain-queue", "--json"}}) {
            Lockctl limited(QStringList{"explore", "--max-states", "20"} + what);
            QVERIFY(limited.code() == 1 && limited.errors().contains("unfinished"));
        }
        Lockctl endless({"explore", "--recipe", "semaphore", "--clients", "6", "--faults", "3"});
        // Its second thread is the one that waits for signals.
        EVENTUALLY(QDir(QString("/proc/%1/task").arg(endless.processId()))
                       .entryList(QDir::Dirs | QDir::NoDotAndDotDot)
                       .size() > 1);
        endless.signal(SIGTERM);
        QVERIFY(endless.code() == 1 && endless.errors().contains("unfinished"));
    }

    void aRunThatIsCutShortIsNoSuccess()
    {
        const std::string path = "/lockscope-experiment/kazoo";
        for (const auto& what : {QStringList{"experiment", "--recipes", "kazoo"},
                                 {"simulate", "--recipe", "kazoo", "--path", text(path)}}) {
            Lockctl run(what + QStringList{"--clients", "2", "--hold", "1m", "--duration", "10m"},
                        server()->connectString());
            EVENTUALLY(exists(path) && !nodesBelow(path).empty());
            run.signal(SIGINT);
            QVERIFY(run.code() == 1 && run.errors().contains("unfinished"));
        }
    }

    void sweepsAndReportsEachPoint()
    {
        const auto csv = scratchFile("sweep.csv");
        Lockctl command({"experiment", "--recipes", "exclusive, plain-queue", "--sweep", "Clients = 12, 2",
                         "--repeats", "2", "--duration", "400ms", "--json", "--csv", csv},
                        server()->connectString());
        QCOMPARE(command.code(), 0);
        const auto points = command.json()["points"].toArray();
        QCOMPARE(points.size(), 4);
        QVERIFY(points[1]["recipe"] == "exclusive" && points[1]["value"] == 12 &&
                points[1]["runs"].toArray().size() == 2);
        QVERIFY(points[1]["wakeUpsPerGrant"]["least"].toDouble() >
                2 * points[3]["wakeUpsPerGrant"]["most"].toDouble());
        QCOMPARE(contentOf(csv).count('\n'), 5);
        for (const auto* sweep : {"clients=0", "colour=1", "hold=soon", "readers="})
            QCOMPARE(Lockctl({"experiment", "--recipes", "mutex", "--sweep", sweep}).code(), 64);
        for (const auto& experiment : builtInExperiments())
            QVERIFY(!experiment.scenarios().empty());
    }
};

LOCKSCOPE_SUITE(WorkloadsTest)
#include "workloads_test.moc"

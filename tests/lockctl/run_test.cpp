#include "support/party.h"
#include "support/program.h"

#include <atomic>
#include <csignal>

using namespace lockscope;
using namespace lockscope::testing;

class RunTest : public QObject {
    Q_OBJECT

    static QStringList script(const std::string& path, const QString& body, const QStringList& flags = {})
    {
        return QStringList{"run", text(path)} + flags + QStringList{"--", "sh", "-c", body};
    }

    const std::string m_server = server()->connectString();
    /// Prints the id of a grandchild that ignores SIGTERM.
    const QString m_stubborn = "trap '' TERM; sleep 600 & echo $!; wait";

private Q_SLOTS:
    void runsUnderTheLockAndReturnsItsCode()
    {
        const auto path = freshPath();
        Lockctl run(script(path, "echo $LOCKSCOPE_NODE $LOCKSCOPE_FENCING_TOKEN; read -r _; exit 7"), m_server);
        const auto said = run.line();
        const auto node = nodesBelow(path).at(0);
        QCOMPARE(said.toStdString(), node.path + ' ' + std::to_string(node.stat.czxid));
        run.write("\n");
        QCOMPARE(run.code(), 7);
        QVERIFY(nodesBelow(path).empty());
        QCOMPARE(Lockctl({"run", text(path), "--", "printf", "%s|", "--help", "a b", "$HOME"}, m_server).output(),
                 "--help|a b|$HOME|");
        QCOMPARE(Lockctl({"run", text(path), "--", "/no/such/command"}, m_server).code(), 127);
    }

    void keepsThePasswordsFromTheCommand()
    {
        const QHash<QString, QString> secrets{{"LOCKSCOPE_PASSWORD", "one"}, {"LOCKSCOPE_STORE_PASSWORD", "two"}};
        const QString show = "echo \"[$LOCKSCOPE_PASSWORD$LOCKSCOPE_STORE_PASSWORD]\"";
        QCOMPARE(Lockctl(script(freshPath(), show, {"--user", "ops"}), m_server, secrets).output(), "[]\n");
        QCOMPARE(Lockctl(script(freshPath(), show, {"--pass-secrets"}), m_server, secrets).output(), "[onetwo]\n");
        QCOMPARE(
            Lockctl(script(freshPath(), "grep -c PASSWORD=one /proc/$PPID/environ"), m_server, secrets).output(),
            "0\n");
    }

    void givesUpAsFlockDoes()
    {
        Party reader({Recipe::ReadWrite, freshPath()});
        const auto lease = reader.lock->acquire(Mode::Shared);
        QCOMPARE(Lockctl(script(reader.path, "exit 9", {"--recipe", "read-write", "-n"}), m_server).code(), 1);
        QCOMPARE(
            Lockctl(script(reader.path, "exit 9", {"--recipe", "read-write", "-w", "100ms", "-E", "42"}), m_server)
                .code(),
            42);
        QCOMPARE(Lockctl(script(reader.path, "exit 9", {"-s", "-n"}), m_server).code(), 9);
        QCOMPARE(nodesBelow(reader.path).size(), 1U);
    }

    void aReaderAndAPlainRunKeepEachOtherOut()
    {
        const auto path = freshPath();
        for (const auto& [first, second] : {std::pair("--shared", "-x"), std::pair("--exclusive", "-s")}) {
            Lockctl holder({"run", first, "--verbose", text(path), "-c", "echo ready; read -r _"}, m_server);
            QCOMPARE(holder.line(), "ready");
            QCOMPARE(Lockctl(script(path, "exit 9", {second, "--nb"}), m_server).code(), 1);
            QCOMPARE(Lockctl(script(path, "exit 9", {second, "--timeout", "0.1"}), m_server).code(), 1);
            Lockctl unordered(script(path, "exit 9", {"--recipe", "exclusive"}), m_server);
            QCOMPARE(unordered.code(), 64);
            QVERIFY2(unordered.errors().contains("recipe"), unordered.errors());
            holder.write("\n");
            QCOMPARE(holder.code(), 0);
        }
    }

    void stopsEveryDescendantWhateverItsGroup_data()
    {
        QTest::addColumn<QString>("wrapper");
        QTest::addColumn<bool>("killed");
        for (const auto* wrapper : {"timeout 600", "setsid", "setsid -f"})
            for (const bool killed : {false, true})
                QTest::addRow("%s, %s", wrapper, killed ? "lockctl is killed" : "the lock is lost")
                    << wrapper << killed;
    }
    void stopsEveryDescendantWhateverItsGroup()
    {
        QFETCH(QString, wrapper);
        QFETCH(bool, killed);
        const auto path = freshPath();
        Lockctl run(script(path, wrapper + " sh -c 'echo $$; exec sleep 600'; sleep 600"), m_server);
        const auto job = run.line().toLongLong();
        QVERIFY(isAlive(job));
        if (killed) {
            run.signal(SIGKILL);
            EVENTUALLY(!isAlive(job));
            return;
        }
        arranger().call(zk::Request::remove(nodesBelow(path).at(0).path));
        QCOMPARE(run.code(), 75);
        QVERIFY(!isAlive(job));
    }

    void locksThroughClickHouseKeeper()
    {
        const auto route = routeTo();
        route->imitate(sandbox::ServerKind::Keeper);
        const auto path = freshPath() + "/job";
        Lockctl holder(script(path, "echo ready; read -r _"), route->connectString());
        QCOMPARE(holder.line(), "ready");
        QCOMPARE(Lockctl(script(path, "exit 9", {"-w", "100ms"}), route->connectString()).code(), 1);
        QVERIFY(Lockctl({"status", text(path)}, route->connectString()).output().contains("1 holding"));
        // Keeper never resumes a session.
        route->reset();
        QCOMPARE(holder.code(), 75);
    }

    void interruptLeavesTheQueue()
    {
        Party holder({Recipe::Mutex, freshPath()});
        const auto lease = holder.lock->acquire();
        Lockctl run(script(holder.path, "echo ran", {"--session-timeout", "5m"}), m_server);
        EVENTUALLY(nodesBelow(holder.path).size() == 2);
        run.signal(SIGINT);
        QCOMPARE(run.code(), 130);
        QCOMPARE(run.output(), "");
        QCOMPARE(nodesBelow(holder.path).size(), 1U);
    }

    void passesSignalsOn()
    {
        for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGUSR1}) {
            Lockctl run(script(freshPath(), QString("trap 'exit 33' %1; echo ready; read -r _").arg(number)),
                        m_server);
            QCOMPARE(run.line(), "ready");
            run.signal(number);
            QCOMPARE(run.code(), 33);
        }
    }

    void endsTheWholeGroupBeforeASuccessorIsGranted()
    {
        const auto route = routeTo();
        Party successor({Recipe::Mutex, freshPath()});
        Lockctl run(script(successor.path, m_stubborn, {"--session-timeout", "4s"}), route->connectString());
        const auto grandchild = run.line().toLongLong();
        QVERIFY(isAlive(grandchild));
        std::atomic<bool> overlapped = true;
        auto waiting = successor.enqueue({}, [&] { overlapped = isAlive(grandchild); });
        route->cut();
        QVERIFY(waiting.lease());
        QVERIFY(!overlapped);
        QCOMPARE(run.code(), 75);
    }

    void aFrozenLockctlsCommandEndsBeforeASuccessorIsGranted()
    {
        Party successor({Recipe::Mutex, freshPath()});
        Lockctl run(script(successor.path, m_stubborn, {"--session-timeout", "4s"}), m_server);
        const auto grandchild = run.line().toLongLong();
        std::atomic<bool> overlapped = true;
        auto waiting = successor.enqueue({}, [&] { overlapped = isAlive(grandchild); });
        QVERIFY(isAlive(grandchild));
        run.signal(SIGSTOP);
        QVERIFY(waiting.lease());
        run.signal(SIGCONT);
        QVERIFY(!overlapped);
        QCOMPARE(run.code(), 75);
    }

    void survivesAStallOfFourteenSecondsByDefault()
    {
        const auto route = routeTo();
        Lockctl run(script(freshPath(), "echo ready; read -r _"), route->connectString());
        QCOMPARE(run.line(), "ready");
        // At first the lease rests on the handshake. After a quarter of the timeout it rests on its renewals.
        const auto requests = route->conditions().requests;
        EVENTUALLY(route->conditions().requests >= requests + 10);
        route->cut();
        QVERIFY(!run.waitForFinished(14'000));
        route->heal();
        const auto afterStall = route->conditions().requests;
        EVENTUALLY(route->conditions().requests >= afterStall + 4 || run.state() == QProcess::NotRunning);
        run.write("\n");
        QCOMPARE(run.code(), 0);
        QCOMPARE(run.errors(), "");
    }

    void saysWhenTheServerShortensItsSession()
    {
        Lockctl run(script(freshPath(), "true", {"--session-timeout", "1h"}), m_server);
        QCOMPARE(run.code(), 0);
        QVERIFY2(run.errors().contains("600 s instead of 3600 s"), run.errors());
    }

    void stopsWhenItsNodeIsDeleted()
    {
        const auto path = freshPath();
        Lockctl run(script(path, m_stubborn), m_server);
        const auto grandchild = run.line().toLongLong();
        arranger().call(zk::Request::remove(nodesBelow(path).at(0).path));
        QCOMPARE(run.code(), 75);
        EVENTUALLY(!isAlive(grandchild));
    }

    void keepsTheLockForWhatTheCommandLeavesRunning()
    {
        const auto path = freshPath();
        Lockctl run(script(path, "trap '' TERM; sleep 600 & echo $!; exit 7"), m_server);
        const auto grandchild = run.line().toLongLong();
        run.setReadChannel(QProcess::StandardError);
        QVERIFY(run.line().contains("The lock is kept"));
        QCOMPARE(nodesBelow(path).size(), 1U);
        run.signal(SIGTERM);
        EVENTUALLY(nodesBelow(path).empty());
        QVERIFY(!isAlive(grandchild));
        QCOMPARE(run.code(), 7);
    }

    void keepsTheLockForABackgroundJobThatForksAndExits()
    {
        const auto done = scratchFile("done");
        for (int round = 0; round < 5; ++round) {
            QFile::remove(done);
            const auto job = QString("(/bin/true; (sleep 0.2; touch %1) &) >/dev/null 2>&1 &").arg(done);
            QCOMPARE(Lockctl(script(freshPath(), job), m_server).code(), 0);
            QVERIFY(QFile::exists(done));
        }
    }

    void commandDoesNotOutliveLockctlWhenItIsKilledByName()
    {
        Lockctl run(script(freshPath(), "echo $PPID $$; exec sleep 600"), m_server);
        const auto ids = run.line().split(' ');
        // The supervisor has the same command line, so pkill would find it too.
        run.signal(SIGSTOP);
        kill(ids.at(0).toInt(), SIGKILL);
        run.signal(SIGKILL);
        EVENTUALLY(!isAlive(ids.at(1).toLongLong()));
    }

    void neitherAStopSignalNorAStoppedCommandKeepsItFromEnding()
    {
        Lockctl run(script(freshPath(), "echo $$; kill -TTIN $$; sleep 600"), m_server);
        const auto status = "/proc/" + run.line() + "/status";
        EVENTUALLY(contentOf(status).contains("(stopped)"));
        for (const int number : {SIGTSTP, SIGTTIN, SIGTTOU, SIGTERM})
            run.signal(number);
        QCOMPARE(run.code(), 128 + SIGTERM);
    }

    void commandDoesNotOutliveAKilledLockctl()
    {
        Lockctl run(script(freshPath(), m_stubborn), m_server);
        const auto grandchild = run.line().toLongLong();
        QVERIFY(isAlive(grandchild));
        run.signal(SIGKILL);
        EVENTUALLY(!isAlive(grandchild));
    }
};

LOCKSCOPE_SUITE(RunTest)
#include "run_test.moc"

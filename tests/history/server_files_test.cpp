#include "support/party.h"
#include "support/past.h"
#include "support/peer.h"
#include "support/status.h"

#include "lockscope/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

using namespace lockscope;
using namespace lockscope::testing;

/// Reads the files that real servers wrote while real clients used them.
class ServerFilesTest : public QObject {
    Q_OBJECT

    static QString folder() { return server()->dataFolder(0); }
    static void awaitNodes(const std::string& path, std::size_t count)
    {
        EVENTUALLY(nodesBelow(path).size() == count);
    }

    std::unique_ptr<Peer> m_kazoo;
    std::unique_ptr<Peer> m_curator;

private Q_SLOTS:
    void initTestCase()
    {
        useDefaultSettings();
        m_kazoo = Peer::kazoo(server()->connectString());
        m_curator = Peer::curator(server()->connectString());
    }

    void cleanupTestCase()
    {
        m_kazoo.reset();
        m_curator.reset();
    }

    void tellsHowEachTurnEnded()
    {
        const auto path = freshPath();
        m_kazoo->send("batch-7 acquire mutex " + text(path));
        m_kazoo->expect("batch-7 holding");
        m_kazoo->send("impatient try " + text(path));
        m_kazoo->expect("impatient gave up");
        m_kazoo->send("next acquire mutex " + text(path));
        awaitNodes(path, 2);
        const auto stuck = nodesBelow(path).front();
        arranger().call(zk::Request::remove(stuck.path));
        m_kazoo->expect("next holding");
        m_kazoo->send("next release");
        m_kazoo->expect("next released");
        {
            zk::BlockingSession closing(direct());
            create(path + "/0123456789abcdef0123456789abcdef__lock__", "closer",
                   zk::CreateMode::EphemeralSequential, closing);
        }
        Party frozen({Recipe::Kazoo, path}, 4s);
        const auto lease = frozen.lock->acquire();
        frozen.route->cut();
        awaitNodes(path, 0);

        const History history({folder(), text(path)});
        QVERIFY(history.json["exact"].toBool());
        QCOMPARE(history.gaps(), "");
        QCOMPARE(history.endings(path), (QStringList{"held deleted", "waited gave-up", "held released",
                                                     "held session-closed", "held session-expired"}));
        QCOMPARE(history.incidents(path), (QStringList{"hold-deleted", "hold-expired"}));
        const auto turns = history.turns(path);
        QCOMPARE(turns[0]["owner"], "batch-7");
        QCOMPARE(turns[0]["queuedAt"].toInteger(), stuck.stat.ctime);
        QCOMPARE(turns[0]["deletedBy"], hexText(arranger().status().id));
        QCOMPARE(turns[2]["grantedAt"], turns[0]["endedAt"]);
        const auto lock = history.lock(path);
        QCOMPARE(lock["dialect"], "kazoo");
        QCOMPARE(lock["grants"], 4);
        QCOMPARE(lock["holdMaxMs"].toInteger(),
                 turns[4]["endedAt"].toInteger() - turns[4]["grantedAt"].toInteger());

        const auto during = isoText(std::chrono::milliseconds(turns[1]["queuedAt"].toInteger() + 50));
        const Status then({"--open", folder(), "--at", during, "--long-hold", "40ms", text(path)}, {});
        QCOMPARE(then.contender(stuck.path)["state"], "holding");
        QCOMPARE(then.contender(stuck.path)["heldAtLeastMs"], then.contender(stuck.path)["heldAtMostMs"]);
        QCOMPARE(then.lock(path)["waiters"], 1);
        QCOMPARE(then.findings(), QStringList{"long-hold"});
        QCOMPARE(Status({"--open", folder(), text(path)}, {}).lock(path)["holders"].toInt(), 0);
        QVERIFY(Lockctl({"history", folder(), text(path), "--turns"}).output().contains("deleted by session 0x"));
    }

    void countsEveryGrantOfOtherLibrariesAndRaisesNothing_data()
    {
        QTest::addColumn<bool>("isCurator");
        QTest::addColumn<QString>("kind");
        for (const auto* kind : {"mutex", "write", "semaphore", "semaphore-mutex"})
            QTest::addRow("Curator %s", kind) << true << kind;
        for (const auto* kind : {"mutex", "write", "semaphore"})
            QTest::addRow("kazoo %s", kind) << false << kind;
    }

    void countsEveryGrantOfOtherLibrariesAndRaisesNothing()
    {
        QFETCH(bool, isCurator);
        QFETCH(QString, kind);
        auto& peer = isCurator ? *m_curator : *m_kazoo;
        const auto root = freshPath();
        const auto counter = create(root + "/counter", "0");
        for (const auto* name : {"a", "b", "c"})
            peer.send(QString("%1 count %2 %3/job %4 10").arg(name, kind, text(root), text(counter)));
        for (const auto* name : {"a", "b", "c"})
            peer.expect(QString(name) + " counted");
        awaitNodes(root, 0);

        const History history({folder(), text(root)});
        QCOMPARE(history.json["locks"].toArray().size(), 1);
        QCOMPARE(history.endings(root + "/job"), QStringList(30, "held released"));
        QCOMPARE(history.incidents(root + "/job"), QStringList());
    }

    void pointsOutCuratorsDowngrade()
    {
        const auto path = freshPath();
        m_curator->send("first acquire downgradable " + text(path));
        m_curator->expect("first holding");
        m_curator->send("second acquire write " + text(path));
        awaitNodes(path, 2);
        m_curator->send("first downgrade");
        m_curator->expect("first reading");
        m_curator->expect("second holding");
        for (const QString name : {"first", "second"}) {
            m_curator->send(name + " release");
            m_curator->expect(name + " released");
        }
        QCOMPARE(History({folder(), text(path)}).incidents(path), QStringList{"downgrade-overlap"});
    }

    void pointsOutAKazooClientThatHeldBesideCurator()
    {
        const auto path = freshPath();
        m_curator->send("java acquire mutex " + text(path));
        m_curator->expect("java holding");
        m_kazoo->send("python acquire mutex " + text(path));
        m_kazoo->expect("python holding");
        m_kazoo->send("python release");
        m_kazoo->expect("python released");
        m_curator->send("java release");
        m_curator->expect("java released");
        const History history({folder(), text(path)});
        QCOMPARE(history.endings(path), QStringList(2, "held released"));
        QCOMPARE(history.incidents(path), QStringList{"mixed-overlap"});
        QVERIFY(history.turns(path).at(1)["estimated"].toBool());
    }

    void writesCsvAndATraceButNeverIntoTheServersFolder()
    {
        const auto path = freshPath();
        arranger().call(zk::Request::remove(create(path + "/=cmd-W-", {}, zk::CreateMode::EphemeralSequential)));
        const auto copy = copyOfServerFiles(folder());
        const auto listing = [&] {
            QStringList lines;
            for (const auto& file : QDir(copy + "/version-2").entryInfoList())
                lines << file.fileName() + file.lastModified().toString(Qt::ISODateWithMs);
            return lines;
        };
        const auto before = listing();
        const auto csv = scratchFile("turns.csv");
        const auto trace = scratchFile("trace.json");
        QCOMPARE(Lockctl({"history", copy + "/version-2", text(path), "--turns", "--csv", csv, "--trace", trace})
                     .code(),
                 0);
        QVERIFY(contentOf(csv).split('\n').at(1).contains("\"'=cmd\""));
        QCOMPARE(QJsonDocument::fromJson(contentOf(trace))["traceEvents"].toArray().last()["name"], "write");
        QCOMPARE(Lockctl({"history", copy, "--csv", copy + "/version-2/log.1"}).code(), 64);
        QCOMPARE(listing(), before);
    }

    void readsPurgedCompressedAndSeparateFiles_data()
    {
        QTest::addColumn<QString>("method");
        for (const auto* method : {"", "gz", "snappy"})
            QTest::addRow("compression '%s'", method) << method;
    }

    void readsPurgedCompressedAndSeparateFiles()
    {
        QFETCH(QString, method);
        const auto logs = scratchFile("logs-" + method);
        const sandbox::Sandbox busy(
            {.defaultSettings = true,
             .settings = {"snapCount=100", "preAllocSize=64", "forceSync=no", "dataLogDir=" + logs},
             .javaOptions = {"-XX:TieredStopAtLevel=1", "-Djava.library.path=" JNI_DIR,
                             "-Dzookeeper.snapshot.compression.method=" + method},
             .moreJars = {"/usr/share/java/snappy-java.jar"}});
        zk::BlockingSession session({busy.connectString(), 30s});
        const auto join = [&](const std::string& path) {
            return create(path, "owner", zk::CreateMode::EphemeralSequential, session);
        };
        create("/config/large", std::string(100'000, 'x') + "end", zk::CreateMode::Persistent, session);
        join("/stuck/old-W-");
        for (auto holder = join("/busy/h-W-"); !holder.ends_with("400");)
            session.call(zk::Request::remove(std::exchange(holder, join("/busy/h-W-"))));
        join("/stuck/late-W-");
        const auto served = servedTreeOf(busy);

        const auto data = copyOfServerFiles(busy.dataFolder(0));
        const auto logCopy = copyOfServerFiles(logs);
        QCOMPARE(finalTreeOf({data, logCopy}), served);
        const History whole({data, "--logs", logCopy});
        QCOMPARE(whole.gaps(), "");
        QCOMPARE(whole.lock("/busy")["grants"], 401);
        QVERIFY(History({data}).gaps().contains("dataLogDir"));

        const auto removeOldest = [](const QString& from, const QString& kind, int kept) {
            std::map<qint64, QString> files;
            for (const auto& file : QDir(from + "/version-2").entryInfoList({kind + ".*"}))
                files[file.fileName().section('.', 1, 1).toLongLong(nullptr, 16)] = file.filePath();
            for (; std::ssize(files) > kept; files.erase(files.begin()))
                QFile::remove(files.begin()->second);
            return files.begin()->second;
        };
        const auto oldestSnapshot = removeOldest(data, "snapshot", 3);
        removeOldest(logCopy, "log", 5);
        QVERIFY(oldestSnapshot.endsWith(method));
        // The next snapshot serves when one is damaged.
        for (const bool isDamaged : {false, true}) {
            if (isDamaged)
                QFile::resize(oldestSnapshot, QFileInfo(oldestSnapshot).size() / 2);
            QCOMPARE(finalTreeOf({data, logCopy}), served);
            const History purged({data, "--logs", logCopy});
            QVERIFY(purged.json["exact"].toBool() && purged.gaps().contains("purged"));
            QCOMPARE(purged.gaps().contains(QFileInfo(oldestSnapshot).fileName()), isDamaged);
            QCOMPARE(purged.endings("/stuck"), (QStringList{"held on", "waited on"}));
            const auto all = whole.turns("/busy");
            const auto kept = purged.turns("/busy");
            QVERIFY(kept.size() > 50 && kept.size() < all.size());
            for (qsizetype back = 1; back < kept.size() - 2; ++back)
                QCOMPARE(kept[kept.size() - back], all[all.size() - back]);
        }
        const History alone({logCopy});
        QVERIFY(!alone.json["exact"].toBool() && alone.gaps().contains("estimates"));
    }

    void refusesWhatIsNoHistory()
    {
        const auto empty = scratchFile("empty");
        QDir().mkpath(empty);
        Lockctl noFiles({"history", empty});
        QVERIFY(noFiles.code() == 65 && noFiles.errors().contains("dataDir"));
        QCOMPARE(Lockctl({"history", scratchFile("nowhere")}).code(), 65);
        QCOMPARE(Lockctl({"history", folder(), "--from", "teatime"}).code(), 64);
        QCOMPARE(Lockctl({"history", folder(), "--from", "-1h", "--to", "-2h"}).code(), 64);
        QCOMPARE(Lockctl({"history", folder(), "--to", "2001-01-01"}).code(), 64);
        QCOMPARE(Lockctl({"status", "--open", folder(), "--at", "2001-01-01"}).code(), 64);
        QCOMPARE(Lockctl({"status", "--at", "-1h"}, server()->connectString()).code(), 64);
    }
};

LOCKSCOPE_SUITE(ServerFilesTest)
#include "server_files_test.moc"

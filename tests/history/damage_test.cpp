#include "lockscope/base/save_file.h"
#include "lockscope/history/replay.h"
#include "lockscope/history/server/log_reader.h"
#include "support/log_writer.h"
#include "support/past.h"

#include <QDir>
#include <QtEndian>

#include <random>
#include <zlib.h>

using namespace lockscope;
using namespace lockscope::testing;

/// Logs of older servers, and files that are torn, damaged or missing.
class DamageTest : public QObject {
    Q_OBJECT

    static QString freshFolder() { return scratchFile("logs" + text(freshPath()).replace('/', '-')); }

    static void takeTurns(LogWriter& log, int count)
    {
        for (int turn = 0; turn < count; ++turn)
            log.remove(5, log.create(5, "/busy/h-W-"));
    }

    static void overwrite(const QString& file, qint64 offset, const QByteArray& bytes)
    {
        saveFile(file, contentOf(file).replace(offset, bytes.size(), bytes));
    }

    /// So that damage reaches the decoder, instead of being caught by the checksum.
    static void mendChecksums(QByteArray& log)
    {
        for (qsizetype at = 16; at + 12 < log.size();) {
            const auto length = qFromBigEndian<quint32>(log.data() + at + 8);
            if (length == 0 || at + 12 + length > log.size())
                return;
            qToBigEndian<quint64>(adler32(1, reinterpret_cast<const Bytef*>(log.data() + at + 12), length),
                                  log.data() + at);
            at += 13 + length;
        }
    }

private Q_SLOTS:
    void anEntryThatIsWrittenDuringTheReadingIsNoDamage()
    {
        LogWriter log(freshFolder());
        takeTurns(log, 3);
        const auto written = log.offset();
        const auto lastWritten = log.zxid;
        takeTurns(log, 1);
        const auto path = log.currentFile();
        log.close();
        const auto whole = contentOf(path);
        saveFile(path, whole.left(written) + QByteArray(2'000'000, '\0'));

        history::LogReader reader({{1, path}});
        history::Transaction transaction;
        while (transaction.zxid < lastWritten)
            QVERIFY(reader.next(transaction));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.write(whole) == whole.size() && file.flush());
        QVERIFY(reader.next(transaction));
        QCOMPARE(reader.damage(), "");
        QCOMPARE(transaction.zxid, lastWritten + 1);
    }

    void readsOldAndNewFormatsAcrossLeaders()
    {
        for (const auto format : {LogWriter::Format::Old, LogWriter::Format::New}) {
            LogWriter log(freshFolder(), format);
            const auto first = log.create(1, "/job/a-W-");
            log.create(2, "/job/b-W-");
            log.create(3, "/job/c-W-");
            log.failToRemove(9, first);
            log.endSession(1, true);
            log.roll(true);
            log.time -= 5000;
            log.endSession(2, false);
            const History history({log.close()});
            QCOMPARE(history.gaps(), "");
            QCOMPARE(history.endings("/job"),
                     (QStringList{"held session-expired", "held session-closed", "held on"}));
            // The new leader's clock is behind, and no hold may come out negative.
            QCOMPARE(history.turns("/job").at(1)["endedAt"], history.turns("/job").at(1)["grantedAt"]);
        }
    }

    void holdsKeepTheirLengthWhenTheLeadersClockStepsBack()
    {
        LogWriter log(freshFolder());
        takeTurns(log, 2);
        log.time -= 3'600'000;
        takeTurns(log, 2);
        log.roll(true);
        const auto byTheNextLeader = log.time += 7'200'000;
        takeTurns(log, 1);
        const History history({log.close()});
        const auto turns = history.turns("/busy");
        QCOMPARE(turns.size(), 5);
        for (const QJsonValue& turn : turns)
            QCOMPARE(turn["endedAt"].toInteger() - turn["grantedAt"].toInteger(), log.millisecondsPerEntry);
        QCOMPARE(turns.last()["queuedAt"].toInteger(), byTheNextLeader);
        QVERIFY(history.json["notes"][0].toString().contains("stepped back"));
    }

    void aCloseWithTheRequestNumberZeroIsNoExpiry()
    {
        LogWriter log(freshFolder());
        for (const int held : {2000, 10'000}) {
            log.openSession(1, 10'000);
            log.create(1, "/job/rust-W-");
            log.time += held;
            log.endSession(1, true);
        }
        const History history({log.close()});
        QCOMPARE(history.endings("/job"), (QStringList{"held session-closed", "held session-expired"}));
        QCOMPARE(history.incidents("/job"), QStringList{"hold-expired"});
    }

    void marksTheEndOfAnEnsemblesLogAsUnconfirmed_data()
    {
        QTest::addColumn<int>("leaders");
        QTest::addColumn<QString>("marks");
        QTest::addRow("a server alone") << 0 << "---";
        QTest::addRow("one leader") << 1 << "-??";
        QTest::addRow("a later leader confirms what came before") << 2 << "--?";
    }

    void marksTheEndOfAnEnsemblesLogAsUnconfirmed()
    {
        QFETCH(int, leaders);
        QFETCH(QString, marks);
        LogWriter log(freshFolder());
        if (leaders > 0)
            log.zxid = zk::Zxid{1} << 32;
        takeTurns(log, 1);
        const auto secondTurn = isoText(std::chrono::milliseconds(log.time += 11'000));
        takeTurns(log, 1);
        log.roll(leaders > 1);
        takeTurns(log, 1);
        const auto folder = log.close();
        QString found;
        for (const auto turn : History({folder}).turns("/busy"))
            found += turn.toObject()["unconfirmed"].toBool() ? '?' : '-';
        QCOMPARE(found, marks);
        QCOMPARE(Lockctl({"status", "--open", folder, "--at", secondTurn, "--json"}).json()["unconfirmed"],
                 marks[1] == '?');
    }

    void keepsToThePeriodAndPutsTheWorstFirst()
    {
        LogWriter log(freshFolder());
        log.create(1, "/a/election/n_");
        takeTurns(log, 5);
        const auto stuck = log.create(2, "/z/slow-W-");
        const auto from = isoText(std::chrono::milliseconds(log.time += 600'000));
        log.remove(2, stuck);
        takeTurns(log, 3);
        const History history({log.close(), "--from", from});
        QStringList paths;
        for (const auto lock : history.json["locks"].toArray())
            paths << lock.toObject()["path"].toString();
        QCOMPARE(paths, (QStringList{"/z", "/busy", "/a/election"}));
        QCOMPARE(history.lock("/z")["longestHold"].toObject()["owner"], "slow");
        QCOMPARE(history.lock("/busy")["grants"], 3);
        QCOMPARE(history.incidents("/z"), QStringList{"long-hold"});
        QCOMPARE(history.incidents("/a/election"), QStringList());
    }

    void readsUpToATornEnd()
    {
        LogWriter log(freshFolder());
        takeTurns(log, 10);
        const auto file = log.currentFile();
        const auto end = log.offset();
        const auto folder = log.close();
        for (const bool isPadded : {true, false}) {
            if (isPadded)
                overwrite(file, end - 20, QByteArray(20, 0));
            else
                QFile::resize(file, end - 20);
            const History history({folder});
            QCOMPARE(history.endings("/busy").mid(8), (QStringList{"held released", "held on"}));
            QVERIFY(history.gaps().contains("log.1 is damaged or cut off"));
        }
    }

    void goesOnAfterDamageInTheMiddle_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addRow("a wrong byte") << 50 << QByteArray("?");
        QTest::addRow("a huge length") << 8 << QByteArray("\x7f\xff\xff\xff");
        QTest::addRow("a long length") << 8 << QByteArray("\x03\xff\xff\xff");
        QTest::addRow("zeros") << 0 << QByteArray(40, 0);
    }

    void goesOnAfterDamageInTheMiddle()
    {
        QFETCH(int, offset);
        QFETCH(QByteArray, bytes);
        LogWriter log(freshFolder());
        log.create(1, "/stuck/a-W-");
        takeTurns(log, 10);
        const auto holder = log.create(5, "/busy/h-W-");
        const auto lostEntry = log.offset();
        log.remove(5, holder);
        takeTurns(log, 10);
        log.create(2, "/stuck/b-W-");
        const auto file = log.currentFile();
        const auto folder = log.close();
        overwrite(file, lostEntry + offset, bytes);

        const History history({folder});
        QVERIFY(!history.json["exact"].toBool());
        QCOMPARE(history.json["gaps"].toArray().size(), 1);
        QVERIFY(history.gaps().contains(QString("at byte %1").arg(lostEntry)));
        const QStringList ten(10, "held released");
        QCOMPARE(history.endings("/busy"), ten + QStringList{"held unknown"} + ten);
        QCOMPARE(history.endings("/stuck"), (QStringList{"held on", "waited on"}));
        const auto turns = history.turns("/busy");
        QVERIFY(turns.at(10)["estimated"].toBool() && !turns.at(9)["estimated"].toBool());
        QVERIFY(turns.at(11)["grantedAt"].toInteger() >= turns.at(10)["endedAt"].toInteger());
        QVERIFY(Lockctl({"status", "--open", folder, "/other"}).errors().contains("they have gaps"));
    }

    void namesAMissingFileAndFindsWhoHeldAcrossIt()
    {
        LogWriter log(freshFolder());
        takeTurns(log, 3);
        log.roll();
        const auto unseen = log.create(1, "/busy/a-W-");
        const auto missing = log.currentFile();
        log.roll();
        log.create(2, "/busy/b-W-");
        const auto handOver = log.time += 1000;
        log.remove(1, unseen);
        const auto folder = log.close();
        QFile::remove(missing);

        const History history({folder});
        QVERIFY(history.gaps().contains("between 0x7 and 0x9 are missing"));
        QCOMPARE(history.turns("/busy").last()["grantedAt"].toInteger(), handOver);
        QVERIFY(history.turns("/busy").at(3)["estimated"].toBool());
    }

    void namesKeepersFilesAsUnsupported()
    {
        const auto folder = freshFolder();
        QDir(folder).mkpath("coordination/log");
        const auto file = folder + "/coordination/log/changelog_1_100000.bin.zstd";
        saveFile(file, "\x28\xb5\x2f\xfd");
        for (const auto& source : {folder, folder + "/coordination/log", file}) {
            Lockctl history({"history", source});
            QVERIFY(history.code() == 65 && history.errors().contains("ClickHouse Keeper"));
        }
        QVERIFY(Lockctl({"status", "--open", folder}).errors().contains("ClickHouse Keeper"));
    }

    void passesOverAStrayLog()
    {
        LogWriter stranger(freshFolder());
        stranger.zxid = 0x200000001;
        takeTurns(stranger, 1);
        stranger.close();
        LogWriter log(freshFolder());
        takeTurns(log, 5);
        log.roll();
        takeTurns(log, 5);
        const auto folder = log.close();
        QFile::copy(stranger.currentFile(), folder + "/version-2/log.4");

        const History history({folder});
        QCOMPARE(history.endings("/busy"), QStringList(10, "held released"));
        QCOMPARE(history.gaps(), "");
        QVERIFY(history.json["notes"][0].toString().contains("log.4 is passed over"));
    }

    void readsNamesWithAnyCharacter_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addRow("a line feed") << "a\nb";
        QTest::addRow("a carriage return") << "a\rb";
        // Patterns read names as Latin-1, in which this letter's second byte, 0x85, is a line break.
        QTest::addRow("a Chinese letter") << "全";
    }

    void readsNamesWithAnyCharacter()
    {
        QFETCH(QString, name);
        const auto single = "/locks/" + name.toStdString();
        LogWriter log(freshFolder());
        log.remove(1, log.create(1, single));
        log.remove(2, log.create(2, "/queue/" + name.toStdString() + "-lock-"));
        const History history({log.close()});
        QCOMPARE(history.endings(single), QStringList{"held released"});
        QCOMPARE(history.endings("/queue"), QStringList{"held released"});
    }

    /// LOCKSCOPE_FUZZ_ROUNDS makes this a longer run, which is best done under the address sanitizer.
    void survivesRandomDamage()
    {
        const QDir originals(testFile("fixtures/server-files"));
        const auto names = originals.entryList(QDir::Files);
        QVERIFY(names.size() >= 4);
        const auto rounds = std::max(400, qEnvironmentVariableIntValue("LOCKSCOPE_FUZZ_ROUNDS"));
        const QDir folder(freshFolder());
        folder.mkpath(".");
        int opened = 0;
        for (int round = 0; round < rounds; ++round) {
            std::mt19937 random(static_cast<unsigned>(round));
            for (const auto& name : names) {
                auto bytes = contentOf(originals.filePath(name));
                for (auto edits = random() % 6; edits > 0 && bytes.size() > 8; --edits) {
                    const auto at = static_cast<qsizetype>(random() % static_cast<unsigned>(bytes.size() - 4));
                    constexpr std::array<quint32, 6> extremes{0,          1,          0x2f2f2f2f,
                                                              0x7fffffff, 0x80000000, 0xffffffff};
                    switch (random() % 8) {
                    case 0: bytes.truncate(at); break;
                    case 1: bytes.remove(at, random() % 200); break;
                    case 2:
                    case 3: qToBigEndian(extremes[random() % extremes.size()], bytes.data() + at); break;
                    default: bytes[at] = static_cast<char>(random());
                    }
                }
                if (name.startsWith("log") && random() % 3 != 0)
                    mendChecksums(bytes);
                QFile file(folder.filePath(name));
                if (random() % 6 == 0)
                    file.remove();
                else if (file.open(QIODevice::WriteOnly))
                    file.write(bytes);
            }
            try {
                history::Replay replay(folder.path());
                QVERIFY(replay.begin() <= replay.end());
                for (const auto moment : {replay.begin() + (replay.end() - replay.begin()) / 2, replay.end()}) {
                    const auto snapshot = replay.snapshotAt(moment);
                    if (snapshot->link == analysis::Link::Stale)
                        QVERIFY(snapshot->takenAt <= moment);
                    else
                        QCOMPARE(snapshot->takenAt, moment);
                }
                QVERIFY(replay.timeline());
                ++opened;
            } catch (const FileError& refusal) {
                QVERIFY2(QString(refusal.what()).contains(folder.path()), refusal.what());
            }
        }
        QVERIFY(opened > rounds / 2);
    }
};

LOCKSCOPE_SUITE(DamageTest)
#include "damage_test.moc"

#include "lockscope/base/save_file.h"
#include "lockscope/base/shelf.h"
#include "lockscope/base/text.h"
#include "lockscope/base/times.h"
#include "support/testing.h"

#include <QDir>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace lockscope;
using namespace lockscope::testing;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSaveThatDoesNotFitLeavesTheOldFile()
    {
        const auto file = scratchFile("kept.json", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        // The small content stays in Qt's buffer, so only the flush can fail.
        for (const qsizetype size : {100, 100'000}) {
            const rlimit tight{10, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto message = messageOf([&] { saveFile(file, QByteArray(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY2(message.contains("kept.json") && message.contains("too large"), qPrintable(message));
            QCOMPARE(contentOf(file), "old");
        }
        QCOMPARE(QFileInfo(file).dir().entryList({"kept*"}), QStringList{"kept.json"});
    }

    void pipesAndDevicesAreWrittenToAndNotReplaced()
    {
        const auto pipe = scratchFile("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        const Descriptor reader(open(qPrintable(pipe), O_RDONLY | O_NONBLOCK));
        saveFile(pipe, "through");
        std::string received(7, ' ');
        QCOMPARE(read(reader.get(), received.data(), received.size()), 7);
        QCOMPARE(received, std::string("through"));
        QVERIFY(isStream(pipe));
        QVERIFY(messageOf([] { saveFile("/dev/full", "x"); }).contains("No space left"));
    }

    void logsThatShareAShelfGiveBackTheirOwnRecords()
    {
        const auto shelf = std::make_shared<Shelf>();
        std::array logs{ByteLog(shelf), ByteLog(shelf), ByteLog()};
        std::array<QByteArray, 3> expected;
        const auto contentOfLog = [](const ByteLog& log) {
            QByteArray all;
            log.forEachBlock([&](QByteArrayView block) {
                QVERIFY(block.isEmpty() || block.endsWith(';'));
                all.append(block);
            });
            return all;
        };
        for (std::size_t number = 0; number < 30'000; ++number) {
            const QByteArray record = QByteArray::number(qulonglong{number}) + ';';
            logs.at(number % 3).append(record);
            expected.at(number % 3) += record;
            if (number % 7001 == 0)
                QCOMPARE(contentOfLog(logs[0]), expected[0]);
        }
        const auto copy = logs[1];
        logs[1].append(QByteArray(5000, ';'));
        QCOMPARE(contentOfLog(logs[0]), expected[0]);
        QCOMPARE(contentOfLog(copy), expected[1]);
        QCOMPARE(contentOfLog(logs[2]), expected[2]);
        QVERIFY(copy.bytesInMemory() < expected[1].size() / 3);
    }

    void readsDurationsAsTyped()
    {
        QCOMPARE(parseDuration(" 250MS "), 250ms);
        QCOMPARE(parseDuration("1.5"), 1500ms);
        QCOMPARE(parseDuration("2 m"), 2min);
        for (const auto* typed : {"", "-1s", "5x", "1e9", "999999h"})
            QCOMPARE(causeOf([&] { parseDuration(typed); }), Cause::BadArgument);
    }
};

LOCKSCOPE_SUITE(FilesTest)
#include "files_test.moc"

#include "lockscope/base/number_log.h"
#include "lockscope/base/save_file.h"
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

    void logsThatShareAShelfGiveBackTheirOwnRows()
    {
        using Row = NumberLog::Row;
        const auto shelf = std::make_shared<Shelf>();
        std::array logs{NumberLog(2, shelf), NumberLog(0, shelf), NumberLog(2)};
        std::array<std::vector<Row>, 3> expected;
        const auto rowsOf = [](const NumberLog& log, const NumberLog::Filter& mayMatter = {}) {
            std::vector<Row> rows;
            log.forEach([&](const Row& row) { rows.push_back(row); }, mayMatter);
            return rows;
        };
        for (std::size_t number = 0; number < 9000; ++number) {
            const auto value = static_cast<std::int64_t>(number);
            const Row row{value, number % 2 == 0 ? INT64_MAX : INT64_MIN, -value, 0, value * value};
            logs.at(number % 3).append(row);
            expected.at(number % 3).push_back(row);
        }
        const auto copy = logs[1];
        for (int i = 0; i < 5000; ++i)
            logs[1].append({});
        QVERIFY(rowsOf(logs[0]) == expected[0]);
        QVERIFY(rowsOf(copy) == expected[1]);
        QVERIFY(rowsOf(logs[2]) == expected[2]);
        QVERIFY(logs[0].bytesInMemory() < logs[2].bytesInMemory() / 3);

        const auto near = rowsOf(logs[0], [](const Row& least, const Row& greatest) {
            return least[0] <= 3000 && greatest[0] >= 3000;
        });
        QCOMPARE(std::ranges::count(near, expected[0][1000]), 1);
        QVERIFY(near.size() < expected[0].size() / 2);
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

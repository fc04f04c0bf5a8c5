#include "lockscope/analysis/contention/profile.h"
#include "lockscope/base/save_file.h"
#include "lockscope/history/recording/recorder.h"
#include "lockscope/history/replay.h"
#include "support/churn.h"
#include "support/past.h"
#include "support/watching.h"

#include <csignal>
#include <sys/resource.h>

using namespace lockscope;
using namespace lockscope::history;
using namespace lockscope::testing;

class RollingTest : public QObject {
    Q_OBJECT

    static QString freshFolder() { return scratchFile("rolling" + text(freshPath()).replace('/', '-')); }
    static QFileInfoList filesIn(const QString& folder) { return QDir(folder).entryInfoList({"*.lockrec"}); }
    static qint64 bytesIn(const QString& folder)
    {
        qint64 bytes = 0;
        for (const auto& file : filesIn(folder))
            bytes += file.size();
        return bytes;
    }

private Q_SLOTS:
    void staysWithinItsSizeAndOpensAsOne()
    {
        const auto folder = freshFolder();
        QDir().mkpath(folder);
        const auto notOurs = scratchFile(QDir(folder).dirName() + "/notes.txt", "keep me");
        Churn churn(20, now());
        {
            Recorder recorder(folder, "a test", {.bytes = 100'000});
            QVERIFY(messageOf([&] { const Recorder second(folder, {}, {}); }).contains("another recorder"));
            churn.begin(recorder);
            for (int second = 0; second < 400; ++second) {
                churn.run(1s, 15);
                QVERIFY(bytesIn(folder) <= 100'000);
            }
        }
        QVERIFY(filesIn(folder).size() >= 8);
        QCOMPARE(contentOf(notOurs), "keep me");
        Replay replay(folder);
        QCOMPARE(replay.coverage().notes(), QStringList());
        QCOMPARE(linesOf(*replay.snapshotAt(replay.end())), linesOf(churn.snapshot()));
        // A turn that spans two files is one turn.
        const History history({folder});
        QVERIFY(!history.json["exact"].toBool());
        QSet<QString> nodes;
        const auto turns = history.turns(Churn::pathOf(0));
        for (const auto turn : turns)
            nodes << turn.toObject()["node"].toString();
        QVERIFY(turns.size() > 20);
        QCOMPARE(nodes.size(), turns.size());

        const auto newest = filesIn(folder).back();
        saveFile(newest.filePath(), QByteArray(30'000, 'x'));
        for (const auto& source :
             {history::Source{folder}, history::Source{folder, {}, Excerpt{.bytes = 10'000, .leadIn = 1s}}}) {
            const auto coverage = Replay(source, {}).coverage();
            QCOMPARE(coverage.isExcerpt(), source.excerpt.has_value());
            QVERIFY(coverage.notes().join(' ').contains(newest.fileName() + " is damaged at its beginning"));
        }
    }

    void anExcerptShowsAMomentAsTheWholeDoes_data()
    {
        QTest::addColumn<bool>("isOneFile");
        QTest::newRow("a folder") << false;
        QTest::newRow("one file") << true;
    }

    void anExcerptShowsAMomentAsTheWholeDoes()
    {
        QFETCH(bool, isOneFile);
        const auto path = freshFolder();
        {
            const auto recorder = isOneFile ? std::make_unique<Recorder>(path, "a test")
                                            : std::make_unique<Recorder>(path, "a test", Rotation{.age = 1000s});
            Churn churn(60, now());
            churn.begin(*recorder);
            for (int second = 0; second < 900; second += 10)
                churn.run(10s, 200);
        }
        Replay whole(path);
        const auto threshold = 2s;
        for (const int percent : {0, 3, 40, 71, 100}) {
            const auto moment = whole.begin() + (whole.end() - whole.begin()) * percent / 100;
            Replay excerpt({path, {}, Excerpt{moment, 60'000, 10s}}, {.longHold = threshold});
            QCOMPARE(excerpt.coverage().beginOfWhole, whole.begin());
            QVERIFY(excerpt.begin() <= moment && moment <= excerpt.end());
            QVERIFY(excerpt.coverage().gaps.empty());
            QVERIFY(excerpt.incidents().at(0).at >= excerpt.begin());
            const auto expected = whole.snapshotAt(moment, threshold);
            const auto shown = excerpt.snapshotAt(moment, threshold);
            QVERIFY(percent == 0 || !expected->problems.empty());
            QCOMPARE(linesOf(*shown), linesOf(*expected));
            QCOMPARE(findingsOf(*shown), findingsOf(*expected));
            const auto grantsIn = [&](const Replay& replay) {
                const auto profile = profileOf(replay.contention(), {excerpt.begin(), excerpt.end()});
                return withFamiliesSummed(profile).locks.at(0).grants;
            };
            QCOMPARE(grantsIn(excerpt), grantsIn(whole));
        }
    }

    void holdsAreJudgedAlikeWhenEarlierFilesAreGone()
    {
        const auto folder = freshFolder();
        {
            Recorder recorder(folder, "a test", {.age = 320s});
            Churn churn(60, now());
            churn.begin(recorder);
            for (int second = 0; second < 300; second += 10)
                churn.run(10s, 200);
        }
        Replay whole(folder);
        const auto files = filesIn(folder);
        QVERIFY(files.size() > 5);
        for (const int gone : {0, 3}) {
            QVERIFY(QFile::remove(files[gone].filePath()));
            const auto moment = Replay(files[gone + 1].filePath()).begin() + 100ms;
            const auto expected = whole.snapshotAt(moment, 2s);
            const auto shown = Replay(folder).snapshotAt(moment, 2s);
            QVERIFY(!expected->problems.empty());
            QCOMPARE(findingsOf(*shown), findingsOf(*expected));
        }

        // Inside a gap no hold grows older, and a step leads out of it.
        Replay replay(folder);
        const auto gap = replay.coverage().gaps.at(0);
        const auto inside = gap.from.value() + 1s;
        QCOMPARE(replay.snapshotAt(inside)->takenAt, gap.from);
        QCOMPARE(replay.changeAfter(inside), gap.to);
        QCOMPARE(replay.changeBefore(gap.to.value()), gap.from);
        QCOMPARE(replay.snapshotAt(gap.to.value())->link, analysis::Link::Recorded);
    }

    void filesThatOverlapInTimeAreReadWhole()
    {
        const auto folder = freshFolder();
        QDir().mkpath(folder);
        const auto start = now() + 1min;
        for (const auto delay : {0s, 10s}) {
            Recorder recorder(folder + '/' + QString::number(delay.count()) + ".lockrec", "a test");
            Churn churn(5, start + delay);
            churn.begin(recorder);
            for (int second = 0; second < 600; second += 10)
                churn.run(10s, 300);
        }
        const Replay replay({folder, {}, Excerpt{start + 500s, 60'000, 10s}}, {});
        QVERIFY(!replay.coverage().isExcerpt());
        QVERIFY(replay.begin() <= start && replay.end() >= start + 600s);
    }

    void aReportTellsOnlyItsOwnPeriodAndGaps()
    {
        const auto folder = freshFolder();
        const auto start = now() + 1h;
        const auto startOfRun = [&](int run) { return start + run * 1h; };
        for (int run = 0; run < 14; ++run) {
            Recorder recorder(folder, "a test", {});
            Churn churn(2, startOfRun(run));
            churn.begin(recorder);
            churn.run(60s, 10);
        }
        const auto from = startOfRun(12) + 30s;
        const auto to = startOfRun(13) + 30s;
        for (const QString command : {"history", "contention"}) {
            const QString said = Lockctl({command, folder, "--from", isoText(from), "--to", isoText(to)}).output();
            QVERIFY2(said.contains(dateAndTime(from).chopped(4)) && said.contains(dateAndTime(to).chopped(4)),
                     qPrintable(said));
            QCOMPARE(said.count("Gap from"), 1);
            QVERIFY2(said.contains(dateAndTime(startOfRun(13)) + ": nothing was recording"), qPrintable(said));
        }
        Lockctl inAGap({"status", "--open", folder, "--at", isoText(startOfRun(0) + 30min)});
        const QString said = inAGap.output();
        QVERIFY2(said.contains("Gap from " + dateAndTime(startOfRun(0) + 60s) + " on"), qPrintable(said));
    }

    void aLongHistorysTimelineHasOnlyTheChosenLock()
    {
        const auto file = freshFolder() + ".lockrec";
        {
            Recorder recorder(file, "a test");
            Churn churn(20, now());
            churn.begin(recorder);
            churn.run(20s, 500);
        }
        const Replay replay({file}, {.maxTurnsForOneTimeline = 500});
        const auto locksIn = [](const analysis::Timeline::Content& content) { return content.lanesByLock.size(); };
        QCOMPARE(replay.timeline(Churn::pathOf(7))->read(locksIn), 1);
        QCOMPARE(replay.timeline()->read(locksIn), 0);
        QCOMPARE(Replay(file).timeline()->read(locksIn), 20);
    }

    void stepsThroughEveryEventOfALongHistory()
    {
        const auto file = freshFolder() + ".lockrec";
        const auto start = now() + 1min;
        {
            Recorder recorder(file, "a test");
            Churn churn(2, start);
            churn.begin(recorder);
            churn.run(20s, 1200);
        }
        const Replay replay(file);
        std::vector<Time> forwards;
        for (auto next = replay.changeAfter(start); next; next = replay.changeAfter(*next))
            forwards.push_back(*next);
        QCOMPARE(forwards.size(), 2400);
        for (std::size_t i = 1; i < forwards.size(); i += 7)
            QVERIFY(replay.changeBefore(forwards[i]) == forwards[i - 1]);
    }

    void goesOnAcrossRestartsAndForgetsWhatIsTooOld()
    {
        const auto folder = freshFolder();
        Churn churn(3, now());
        const auto record = [&] {
            Recorder recorder(folder, "a test", {.age = 1h});
            churn.begin(recorder);
            churn.run(1s, 10);
        };
        record();
        record();
        const auto gaps = Replay(folder).coverage().gaps;
        QCOMPARE(gaps.size(), 1);
        QVERIFY(gaps[0].text().contains("nothing was recording"));

        QFile oldest(filesIn(folder).front().filePath());
        QVERIFY(oldest.open(QIODevice::ReadWrite) &&
                oldest.setFileTime(QDateTime::currentDateTime().addSecs(-4000), QFile::FileModificationTime));
        record();
        QVERIFY(!oldest.exists());
        QCOMPARE(filesIn(folder).size(), 2);
    }

    void outlivesAStepOfTheClock()
    {
        const auto folder = freshFolder();
        for (const auto start : {now(), now() + std::chrono::days(8), now() + std::chrono::days(8) + 1h}) {
            Recorder recorder(folder, "a test", {});
            Churn churn(3, start);
            churn.begin(recorder);
        }
        QCOMPARE(filesIn(folder).size(), 3);
    }

    void takesLittleRoom()
    {
        const auto folder = freshFolder();
        {
            Recorder recorder(folder, {}, {});
            Churn churn(300, now());
            churn.begin(recorder);
            for (int second = 0; second < 300; ++second) {
                churn.run(1s, 12);
            }
        }
        constexpr int bytesForATurn = 85;
        QVERIFY2(bytesIn(folder) <= 300 * 12 * bytesForATurn, QByteArray::number(bytesIn(folder)));
    }

    void damageInASingleFileCostsOnlyItsPart()
    {
        const auto file = scratchFile("single.lockrec");
        Churn churn(20, now());
        {
            Recorder recorder(file, {});
            churn.begin(recorder);
            for (int second = 0; second < 40; ++second) {
                churn.run(1s, 100);
            }
        }
        QCOMPARE(Replay(file).coverage().notes(), QStringList());
        Replay replay(
            scratchFile("damaged.lockrec", contentOf(file).replace(20'000, 5000, QByteArray(5000, '?'))));
        QCOMPARE(replay.coverage().gaps.size(), 1);
        QVERIFY(!replay.wasCutShort());
        QCOMPARE(linesOf(*replay.snapshotAt(replay.end())), linesOf(churn.snapshot()));
    }

    void damageAnywhereIsNamed()
    {
        const auto file = scratchFile("short.lockrec");
        Churn churn(2, now());
        {
            Recorder recorder(file, {});
            churn.begin(recorder);
            for (int second = 0; second < 6; ++second)
                churn.run(1s, 1);
        }
        const auto whole = contentOf(file);
        // The letter X is also the tag of the field that marks a part's proper end.
        for (qsizetype at = 8; at < whole.size() - 4; at += 5) {
            const auto damaged = scratchFile("spoilt.lockrec", QByteArray(whole).replace(at, 4, "XXXX"));
            QString said;
            const auto refusal = messageOf([&] { said = Replay(damaged).coverage().notes().join(' '); });
            QVERIFY2((said + refusal).contains("damaged"), qPrintable(QString::number(at) + said + refusal));
        }

        const auto folder = freshFolder();
        QDir().mkpath(folder);
        saveFile(folder + "/1.lockrec", whole);
        saveFile(folder + "/2.lockrec", whole.first(8));
        QVERIFY(Replay(folder).coverage().notes().join(' ').contains("2.lockrec is damaged"));
    }

    void saysThatTheDiskIsFullAndThenGoesOn()
    {
        const auto folder = freshFolder();
        Recorder recorder(folder, {}, {});
        Churn churn(3, now());
        churn.begin(recorder);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit tight{2000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        churn.run(1s, 200);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(recorder.failure().contains("has stopped"));
        churn.run(20s, 5);
        QCOMPARE(recorder.failure(), "");
        Replay replay(folder);
        QVERIFY(replay.coverage().gaps.front().text().contains("cut short"));
        QCOMPARE(linesOf(*replay.snapshotAt(replay.end())), linesOf(churn.snapshot()));
    }

    void opensARecordingOfVersionThree()
    {
        const auto file = testFile("fixtures/recording-v3.lockrec");
        const Replay replay(file);
        QVERIFY(!replay.wasCutShort() && replay.timeline("/lock")->isExact());
        QCOMPARE(replay.timeline()->read([](const auto& content) { return content.spans; }), 8U);
        QCOMPARE(History({file}).lock("/lock")["longestHold"].toObject()["owner"], "client-2");
    }

    void opensARecordingOfVersionTwoWhereverItIsCut()
    {
        const auto file = testFile("fixtures/recording-v2.lockrec");
        Replay replay(file);
        QVERIFY(!replay.wasCutShort());
        QCOMPARE(statesOf(replay.snapshotAt(replay.end())->lockAt("/exclusive_lock/stuck")), "Hww");
        const auto whole = contentOf(file);
        for (auto size = whole.size() - 5; size > whole.size() / 2; size -= 53)
            QVERIFY(Replay(scratchFile("cut.lockrec", whole.left(size))).end() <= replay.end());
    }
};

LOCKSCOPE_SUITE(RollingTest)
#include "rolling_test.moc"

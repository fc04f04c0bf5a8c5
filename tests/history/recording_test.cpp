#include "lockscope/base/save_file.h"
#include "lockscope/history/recording/recorder.h"
#include "lockscope/history/replay.h"
#include "lockscope/history/trace_export.h"
#include "support/past.h"
#include "support/watching.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <deque>
#include <random>
#include <sys/resource.h>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::analysis;
using namespace lockscope::history;
using namespace lockscope::monitor;
using Kind = Activity::Kind;

class RecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replayShowsEveryMomentAsItWas()
    {
        const auto root = freshPath();
        const auto file = scratchFile("live.lockrec");
        std::vector<std::pair<Time, QStringList>> moments;
        {
            std::deque nodes{create(root + "/first-W-", {}, zk::CreateMode::EphemeralSequential)};
            Monitor monitor({.session = direct(), .roots = {root}});
            awaitLive(monitor);
            monitor.setJournal(std::make_shared<Recorder>(file, "a test"));
            // Enough steps for several keyframes.
            for (std::mt19937 random(1); moments.size() < 250;) {
                if (nodes.size() > 1 && random() % 2 == 0) {
                    arranger().call(zk::Request::remove(nodes.front()));
                    nodes.pop_front();
                } else {
                    nodes.push_back(create(root + (random() % 2 ? "/h-R-" : "/h-W-"), "\xff\n",
                                           zk::CreateMode::EphemeralSequential));
                }
                const auto snapshot =
                    awaitLive(monitor, [&](const Snapshot& next) { return next.contenders == nodes.size(); });
                moments.emplace_back(now(), linesOf(*snapshot));
            }
        }
        Replay replay(file);
        QVERIFY(!replay.wasCutShort());
        std::shuffle(moments.begin(), moments.end(), std::mt19937(2));
        for (const auto& moment : moments)
            QCOMPARE(linesOf(*replay.snapshotAt(moment.first)), moment.second);
    }

    void aRecordingIsJudgedByItsRecordersThreshold()
    {
        const auto path = freshPath();
        const auto file = scratchFile("impatient.lockrec");
        {
            Monitor monitor({.session = direct(), .roots = {path}, .longHold = 300ms});
            awaitLive(monitor);
            monitor.setJournal(std::make_shared<Recorder>(file, "a test"));
            for (const auto* name : {"/holder-W-", "/waiter-W-"})
                create(path + name, {}, zk::CreateMode::EphemeralSequential);
            EVENTUALLY(!monitor.snapshot()->problems.empty());
        }
        const History recorded({file});
        QCOMPARE(recorded.json["problems"][0]["kind"], "stuck-holder");
        QCOMPARE(recorded.incidents(path).size(), 1);
        QVERIFY(History({file, "--long-hold", "1m"}).json["problems"].toArray().isEmpty());
        QCOMPARE(Lockctl({"status", "--open", file, "--check"}).code(), 1);

        Replay replay(file);
        QVERIFY(replay.coverage().notes().join(' ').contains("threshold of 300 ms"));
        QCOMPARE(replay.incidents().size(), 1);
        QCOMPARE(replay.snapshotAt(replay.end())->problems.size(), 1);
        QVERIFY(replay.snapshotAt(replay.end(), 1h)->problems.empty());
    }

    void aStepOfThisMachinesClockDoesNotLengthenAHold()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot run beside libfaketime.");
#endif
        const auto path = create(freshPath());
        const auto file = scratchFile("stepped.lockrec");
        const auto setting = scratchFile("faketime", "+0");
        QVERIFY(QFile::exists(FAKETIME_LIBRARY));
        Lockctl watch({"watch", text(path), "--long-hold", "30m", "--record", file}, server()->connectString(),
                      {{"LD_PRELOAD", FAKETIME_LIBRARY},
                       {"FAKETIME_TIMESTAMP_FILE", setting},
                       {"FAKETIME_NO_CACHE", "1"},
                       {"FAKETIME_DONT_FAKE_MONOTONIC", "1"}});
        const auto holder = create(path + "/h-W-", {}, zk::CreateMode::EphemeralSequential);
        QVERIFY(watch.line().contains("the lock"));
        EVENTUALLY(QFileInfo(file).size() > 0);
        saveFile(setting, "+1h");
        create(path + "/w-W-", {}, zk::CreateMode::EphemeralSequential);
        QVERIFY(watch.line().contains("joined the queue"));
        arranger().call(zk::Request::remove(holder));
        QVERIFY(watch.line().contains("no longer holds"));
        watch.signal(SIGINT);
        QCOMPARE(watch.code(), 0);
        QVERIFY(History({file}).lock(path)["holdMaxMs"].toInteger(1h / 1ms) < 30min / 1ms);
    }

    void isPrivateAndHasOnlyTheDataThatADialectReads_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("watch") << QStringList{"watch"};
        QTest::newRow("serve") << QStringList{"serve", "--listen", "127.0.0.1:0"};
    }

    void isPrivateAndHasOnlyTheDataThatADialectReads()
    {
        QFETCH(QStringList, command);
        const auto root = freshPath();
        const auto recording = scratchFile("private-" + command[0]);
        create(root + "/config", "secret");
        create(root + "/tokens/web", "secret", zk::CreateMode::Ephemeral);
        create(root + "/job/lock", "batch-7", zk::CreateMode::Ephemeral);
        // Vault names its holder in the parent, which no dialect reads until there is a holder.
        const auto vault = create(root + "/vault/core/_lock", "vault-1");
        Lockctl recorder(command + QStringList{text(root), "--record", recording}, server()->connectString());
        const auto recordedData = [&] {
            QStringList data;
            Playback playback({});
            if (messageOf([&] { play({recording}, playback); }).isEmpty())
                for (const auto& folder : playback.tree.folders())
                    for (const auto& child : folder.second->children)
                        data << text(child.second.node->data);
            data.removeAll(QString());
            data.sort();
            return data;
        };
        EVENTUALLY(recordedData().contains("batch-7"));
        create(root + "/later", "secret");
        create(vault + "/_c_" + std::string(32, 'a') + "-lock-", {}, zk::CreateMode::EphemeralSequential);
        EVENTUALLY(recordedData().contains("vault-1"));
        QCOMPARE(recordedData(), (QStringList{"batch-7", "vault-1"}));
        for (const auto& file : QDir(recording).entryInfoList(QDir::Files) + QFileInfoList{QFileInfo(recording)})
            QVERIFY(!file.permission(QFile::ReadGroup) && !file.permission(QFile::ReadOther));
    }

    void opensARecordingOfVersionOneWhereverItIsCut()
    {
        const auto whole = contentOf(testFile("fixtures/recording-v1.jsonl"));
        Replay replay(scratchFile("whole.jsonl", "\xef\xbb\xbf" + QByteArray(whole).replace("\n", "\r\n")));
        QVERIFY(!replay.wasCutShort() && replay.timeline()->isExact());
        QCOMPARE(
            statesOf(replay.snapshotAt(replay.begin() + (replay.end() - replay.begin()) * 3 / 4)->lockAt("/lock")),
            "Hww");

        for (auto size = whole.indexOf('\n'); size < whole.size() - 1; size += 37) {
            const auto lastWhole = whole.left(whole.lastIndexOf('\n', size));
            const Replay cut(scratchFile("cut.jsonl", whole.left(size)));
            QVERIFY(cut.wasCutShort());
            QCOMPARE(cut.end(), Replay(scratchFile("lines.jsonl", lastWhole)).end());
        }
    }

    void aBadLineIsOnlyAGap()
    {
        const auto file = testFile("fixtures/recording-v1.jsonl");
        Replay whole(file);
        const auto lines = contentOf(file).trimmed().split('\n');
        for (qsizetype bad = 1; bad < lines.size() - 1; ++bad) {
            auto damaged = lines;
            damaged[bad].truncate(20);
            Replay replay(scratchFile("damaged.jsonl", damaged.join('\n') + '\n'));
            QCOMPARE(replay.end(), whole.end());
            QCOMPARE(replay.coverage().gaps.size(), 1);
            QVERIFY(replay.coverage().gaps[0].text().contains(QString("line %1:").arg(bad + 1)));
            QCOMPARE(replay.snapshotAt(replay.end())->link, Link::Recorded);
        }
    }

    void refusesWhatIsNoRecording()
    {
        const auto refusal = [](const QByteArray& content) {
            return messageOf([&] { const Replay replay(scratchFile("no.jsonl", content)); });
        };
        QVERIFY(refusal("hello\n").contains("not a Lockscope recording"));
        QVERIFY(refusal(R"({"lockscope": "recording", "version": 4})").contains("newer"));
    }

    void reportsAFullDisk()
    {
        QVERIFY(messageOf([] { const Recorder recorder("/dev/full", {}); }).contains("No space left"));
        Recorder recorder(scratchFile("limited.lockrec"), {});
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit tight{1000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        for (int i = 0; i < 2000; ++i)
            recorder.write({now(), Kind::Wait, "/lock", "client", i});
        recorder.finish();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(recorder.failure().contains("has stopped"));
        QVERIFY(Replay(scratchFile("limited.lockrec")).wasCutShort());
    }

    void timelineForgetsOnlyItsOldestPart()
    {
        Timeline timeline(true, 1000);
        timeline.add({0s, Kind::Write, "/stuck", "stuck", -1});
        for (int turn = 0; turn < 50'000; ++turn) {
            const auto client = "client-" + std::to_string(turn / 3);
            timeline.add({turn * 2s, Kind::Write, "/lock", client, turn});
            timeline.add({turn * 2s + 1s, Kind::End, "/lock", client, turn});
        }
        const auto content = timeline.read([](const auto& all) { return all; });
        QVERIFY(content.spans <= 1000 && content.lanesByLock.at("/lock").size() <= 200);
        QCOMPARE(content.lanesByLock.at("/lock").back().spans.back().end, 99'999s);
        QCOMPARE(content.lanesByLock.at("/stuck").front().spans.front().end, Span::open);
    }

    void exportsATraceInChromesFormat()
    {
        Timeline timeline(true);
        timeline.add({10s, Kind::Wait, "/lock", "a \"quoted\" name"});
        timeline.add({11s, Kind::Write, "/lock", "a \"quoted\" name", 0, 42});
        const auto events = QJsonDocument::fromJson(toTrace(timeline, 13s))["traceEvents"].toArray();
        QCOMPARE(events.size(), 4);
        QCOMPARE(events[1]["args"]["name"], "a \"quoted\" name");
        QCOMPARE(events[3]["ph"], "X");
        QCOMPARE(events[3]["ts"], 1'000'000);
        QCOMPARE(events[3]["dur"], 2'000'000);
    }

    void neverOverwritesARecording()
    {
        const auto earlier = contentOf(testFile("fixtures/recording-v1.jsonl"));
        const auto file = scratchFile("again.jsonl", earlier);
        Recorder first(file, "the first");
        QCOMPARE(contentOf(first.movedAsideTo()), earlier);
        QVERIFY(messageOf([&] { const Recorder second(file, "the second"); }).contains("recorder"));
        first.write({now(), Kind::Wait, "/lock", "client"});
        first.finish();
        QVERIFY(!Replay(file).wasCutShort());
        QCOMPARE(Replay(file).source(), "the first");
    }

    void opensARecordingThatNamesADialectWhichIsNotInstalled()
    {
        auto lines = contentOf(testFile("fixtures/recording-v1.jsonl")).split('\n');
        lines.insert(
            1, R"({"at": 0, "roots": ["/lock"], "settings": {"rules": [{"path": "/lock", "dialect": "acme"}]}})");
        Replay replay(scratchFile("foreign.jsonl", lines.join('\n')));
        QCOMPARE(replay.missingDialects(), QStringList{"acme"});
        QCOMPARE(statesOf(replay.snapshotAt(replay.end() - 500ms)->lockAt("/lock")), "Hww");
    }
};

LOCKSCOPE_SUITE(RecordingTest)
#include "recording_test.moc"

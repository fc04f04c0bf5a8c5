#include "lockscope/monitor/json_file.h"
#include "lockscope/monitor/profiles.h"
#include "lockscope/monitor/replay.h"
#include "lockscope/monitor/trace_export.h"
#include "support/watching.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>
#include <deque>
#include <random>
#include <sys/resource.h>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::monitor;
using Kind = Activity::Kind;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsProfilesOfVersionOneHoweverSaved()
    {
        const Profile expected{"Production",
                               "zk1:2181,zk2:2182/app",
                               {"/jobs", "/queues"},
                               "ops",
                               true,
                               {{"/queues", &dialectNamed("queue")}}};
        const auto clean = contentOf(testFile("fixtures/profiles-v1.json"));
        for (const auto& content :
             {clean, "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(clean).replace("readOnly", " READONLY ").replace("\"ops\"", "\" ops \"")})
            QVERIFY(loadProfiles(scratchFile("profiles.json", content)) == std::vector{expected});
        saveProfiles(scratchFile("saved.json"), {expected});
        QVERIFY(loadProfiles(scratchFile("saved.json")) == std::vector{expected});
    }

    void namesTheMistakeInAProfile()
    {
        const auto refusal = [](const QByteArray& fields) {
            return messageOf([&] {
                loadProfiles(scratchFile("bad.json", R"({"profiles": [{"name": "a", )" + fields + "}]}"));
            });
        };
        QVERIFY(refusal(R"("hosts": "zk:99999")").contains("bad.json: field \"profiles[0].hosts\": The port"));
        QVERIFY(refusal(R"("hosts": "zk", "read-only": true)").contains("no such field"));
        const auto password = refusal(R"("hosts": "zk", "password": "hunter2")");
        QVERIFY(password.contains("not stored") && !password.contains("hunter2"));
    }

    void replayShowsEveryMomentAsItWas()
    {
        const auto root = freshPath();
        const auto file = scratchFile("live.jsonl");
        std::vector<std::pair<Time, QStringList>> moments;
        {
            std::deque nodes{create(root + "/first-W-", {}, zk::CreateMode::EphemeralSequential)};
            Monitor monitor({.session = direct(), .roots = {root}});
            awaitLive(monitor);
            monitor.setRecorder(std::make_shared<Recorder>(file, "a test"));
            // Enough steps for several keyframes.
            for (std::mt19937 random(1); moments.size() < 250;) {
                if (nodes.size() > 1 && random() % 2 == 0) {
                    admin().call(zk::Request::remove(nodes.front()));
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

    void refusesWhatIsNoRecording()
    {
        const auto refusal = [](const QByteArray& content) {
            return messageOf([&] { const Replay replay(scratchFile("no.jsonl", content)); });
        };
        QVERIFY(refusal("hello\n").contains("not a Lockscope recording"));
        QVERIFY(refusal(R"({"lockscope": "recording", "version": 2})").contains("newer"));
        QVERIFY(refusal("{\"lockscope\": \"recording\"}\nrubbish\n").contains("line 2"));
    }

    void reportsAFullDisk()
    {
        QVERIFY(messageOf([] { const Recorder recorder("/dev/full", {}); }).contains("No space left"));
        Recorder recorder(scratchFile("limited.jsonl"), {});
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit tight{1000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        for (int i = 0; i < 100; ++i)
            recorder.write({now(), Kind::Wait, "/lock", "client"});
        recorder.finish();
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(recorder.failure().contains("has stopped"));
        QVERIFY(Replay(scratchFile("limited.jsonl")).wasCutShort());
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

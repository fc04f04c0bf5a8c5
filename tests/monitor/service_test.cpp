#include "lockscope/base/pause.h"
#include "lockscope/history/recording/recorder.h"
#include "lockscope/history/replay.h"
#include "lockscope/monitor/serve/service.h"
#include "support/peer.h"
#include "support/testing.h"

#include <QRegularExpression>

#include <numeric>
#include <thread>

using namespace lockscope;
using namespace lockscope::testing;

/// Runs what is behind `lockctl serve` in this process, where the thread sanitizer can see it.
class ServiceTest : public QObject {
    Q_OBJECT

    static int turnsIn(const std::string& metrics)
    {
        static const QRegularExpression turns(R"(\nlockscope_lock_turns_total\{path="/busy/ledger"\} (\d+))");
        return turns.match(text(metrics)).captured(1).toInt();
    }

private Q_SLOTS:
    void initTestCase() { useDefaultSettings(); }

    void scrapesAndTheRecordingCountTheSameTurns()
    {
        const auto folder = scratchFile("recording");
        const auto recorder = std::make_shared<history::Recorder>(folder, "a test", history::Rotation());
        const auto kazoo = Peer::kazoo(server()->connectString());
        monitor::Service service({.monitor = {.session = direct(), .roots = {"/"}},
                                  .report = [](const QString&) {},
                                  .recording = recorder,
                                  .recordingFailure = [recorder] { return recorder->failure(); }});
        const std::jthread running([&](const std::stop_token& stop) { service.run(stop); });
        const std::jthread scraping([&](const std::stop_token& stop) {
            while (pauseFor(10ms, stop))
                std::ignore = service.metrics();
        });
        const auto recordedTurns = [&] {
            try {
                const history::Replay replay(folder);
                return std::accumulate(replay.activity().begin(), replay.activity().end(), 0);
            } catch (const FileError&) {
                return -1;
            }
        };
        EVENTUALLY(recordedTurns() == 0);

        kazoo->send("web work 4 mutex /busy/ledger 5 5");
        EVENTUALLY(turnsIn(service.metrics()) > 200);
        QVERIFY(service.snapshot()->problems.empty());
        kazoo->send("web rest");
        kazoo->expect("web rested");
        EVENTUALLY(service.snapshot()->contenders == 0 && recordedTurns() == turnsIn(service.metrics()));
        QVERIFY(text(service.metrics()).contains("\nlockscope_recording_up 1"));
    }

    void countsNoTimeInWhichTheServersWereOutOfReach_data()
    {
        QTest::addColumn<bool>("isServerOld");
        QTest::newRow("watches") << false;
        QTest::newRow("listings") << true;
    }

    void countsNoTimeInWhichTheServersWereOutOfReach()
    {
        QFETCH(const bool, isServerOld);
        const auto path = freshPath();
        create(path + "/h-W-", {}, zk::CreateMode::EphemeralSequential);
        const auto route = routeTo();
        route->imitate(isServerOld ? sandbox::ServerKind::Old : sandbox::ServerKind::AsItIs);
        const auto started = now();
        const auto folder = scratchFile(isServerOld ? "listed" : "watched");
        const auto recorder = std::make_shared<history::Recorder>(folder, "a test", history::Rotation());
        monitor::Service service({.monitor = {.session = {route->connectString(), 9s}, .roots = {path}},
                                  .report = [](const QString&) {},
                                  .recording = recorder,
                                  .recordingFailure = [recorder] { return recorder->failure(); }});
        const std::jthread running([&](const std::stop_token& stop) { service.run(stop); });
        Micros held{};
        const auto scrape = [&] {
            static const QRegularExpression counter(R"(\nlockscope_lock_held_seconds_total\S+ (\S+))");
            const auto match = counter.match(text(service.metrics()));
            if (match.hasMatch())
                held = std::chrono::milliseconds(qRound(match.captured(1).toDouble() * 1000));
            return match.hasMatch();
        };
        EVENTUALLY(scrape() && held > 0s);

        route->cut();
        const auto cutAt = now();
        EVENTUALLY(!scrape());
        const auto healedAt = now();
        route->heal();
        EVENTUALLY(scrape());
        const auto heldOnReturn = held;
        EVENTUALLY(scrape() && held > heldOnReturn);
        QVERIFY(held <= (cutAt - started) + (now() - healedAt) + 500ms);
        recorder->finish();
        QVERIFY(history::Replay(folder).coverage().gaps.at(0).from <= cutAt + 500ms);
    }
};

LOCKSCOPE_SUITE(ServiceTest)
#include "service_test.moc"

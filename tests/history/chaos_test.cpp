#include "lockscope/sim/scenario_file.h"
#include "lockscope/sim/simulation.h"
#include "support/past.h"

using namespace lockscope;
using namespace lockscope::testing;

/// Holds the history in each server's files to what the clients themselves reported.
class ChaosTest : public QObject {
    Q_OBJECT

    /// Each hold that a client reported must lie within a turn with its token, its name and its mode.
    static void compare(const analysis::Timeline::Content& reported, const History& history, int& matched)
    {
        constexpr qint64 slack = 5; // Of two readings of one clock, in milliseconds.
        const auto isInGap = [&](qint64 from, qint64 to) {
            const auto gaps = history.json["gaps"].toArray();
            return std::any_of(gaps.begin(), gaps.end(), [&](const QJsonValue& gap) {
                return from <= gap["to"].toInteger(to) + slack && to >= gap["from"].toInteger(from) - slack;
            });
        };
        for (const auto& lock : reported.lanesByLock) {
            std::map<qint64, QJsonObject> turns;
            for (const auto turn : history.turns(lock.first))
                turns[turn.toObject()["czxid"].toString().toLongLong(nullptr, 16)] = turn.toObject();
            for (const auto& lane : lock.second) {
                for (std::size_t i = 1; i < lane.spans.size(); ++i) {
                    const auto& hold = lane.spans[i];
                    const auto asked = lane.spans[i - 1].start / 1ms;
                    if (hold.kind == analysis::Activity::Kind::Wait || isInGap(asked, hold.end / 1ms + 10'000))
                        continue;
                    const auto turn = turns[hold.token];
                    const QByteArray detail =
                        text(lane.client).toUtf8() + ' ' + QByteArray::number(hold.token, 16);
                    QVERIFY2(turn["owner"] == text(lane.client) && !turn["grantedAt"].isNull(), detail);
                    QVERIFY2(turn["queuedAt"].toInteger() >= asked - slack, detail);
                    QVERIFY2(turn["grantedAt"].toInteger() <= hold.start / 1ms + slack, detail);
                    // The library deletes the node of a lost lease itself, before the holder has let go.
                    const bool wasLost = std::ranges::any_of(reported.marks, [&](const analysis::Activity& mark) {
                        return mark.client == lane.client && mark.text == "lost the lock" &&
                               mark.at >= hold.start && mark.at <= hold.end;
                    });
                    if (turn["end"] == "released" && !wasLost)
                        QVERIFY2(turn["endedAt"].toInteger() >= hold.end / 1ms - slack, detail);
                    if (!lock.first.starts_with("/chaos/semaphore"))
                        QCOMPARE(turn["mode"],
                                 hold.kind == analysis::Activity::Kind::Read ? "shared" : "exclusive");
                    ++matched;
                }
            }
        }
    }

private Q_SLOTS:
    void everyServersFilesAgreeWithTheSimulator()
    {
        auto scenario = sim::loadScenario("chaos");
        scenario.duration = 25s;
        scenario.faults.push_back({.kind = sim::Fault::KillLeader, .at = 5s, .lasting = 2s});
        auto options = quickSandbox();
        options.nodes = 3;
        options.settings << "snapCount=500"
                         << "autopurge.purgeInterval=0";
        // Containers would otherwise be reaped between the copy and the comparison.
        options.javaOptions = QStringList{"-XX:TieredStopAtLevel=1", "-Dznode.container.checkIntervalMs=3600000"};
        auto ensemble = std::make_shared<sandbox::Sandbox>(options);
        sim::Simulation simulation(scenario, {{{.servers = ensemble->connectString()}, true}, ensemble});
        QVERIFY(simulation.wait(120s) && !simulation.failure());
        const auto reported = simulation.timeline()->read([](const auto& content) { return content; });
        ensemble->awaitServing();
        zk::BlockingSession last({ensemble->connectString(), 60s, 30s});
        create("/last/h-W-", {}, zk::CreateMode::EphemeralSequential, last);
        EVENTUALLY(nodesBelow("/chaos", last).empty());

        for (int node = 0; node < ensemble->size(); ++node) {
            EVENTUALLY(finalTreeOf({ensemble->dataFolder(node)}) == servedTreeOf(*ensemble));
            const auto files = copyOfServerFiles(ensemble->dataFolder(node));
            const History history({files});
            QCOMPARE(history.json["locks"].toArray().size(), 9);
            int matched = 0;
            compare(reported, history, matched);
            qInfo() << "Server" << node << "agrees on" << matched << "of" << simulation.figures().acquisitions()
                    << "holds." << history.gaps();
            QVERIFY(history.gaps().isEmpty() ? matched == simulation.figures().acquisitions() : matched > 0);

            options.nodes = 1;
            options.prepare = [&](const QString& folder) { copyOfServerFiles(files, folder); };
            QCOMPARE(finalTreeOf({files}), servedTreeOf(sandbox::Sandbox(options)));
        }
    }
};

LOCKSCOPE_SUITE(ChaosTest)
#include "chaos_test.moc"

#include "lockscope/sim/experiments/experiment.h"
#include "lockscope/sim/scenario_file.h"
#include "support/past.h"
#include "support/peer.h"

#include <csignal>
#include <map>

using namespace lockscope;
using namespace lockscope::testing;

/// Holds the profile and its scenarios against what real kazoo and Curator clients say of themselves.
class MeasuredLoadTest : public QObject {
    Q_OBJECT

    struct Client {
        Peer* peer;
        QString name;
        QString kind;
        QString path;
        int holdMs;
        int thinkMs;
    };
    /// In seconds, by the client's own clock.
    struct OwnTurn {
        QString owner;
        double asked;
        double granted;
        double released;
    };

    static void work(const std::vector<Client>& clients, double seconds, const QString& root = {})
    {
        for (const auto& client : clients)
            client.peer->send(QString("%1 time %2 %3 %4 %5 %6")
                                  .arg(client.name, client.kind, root + client.path)
                                  .arg(seconds)
                                  .arg(client.holdMs)
                                  .arg(client.thinkMs));
        for (const auto& client : clients)
            client.peer->expect(client.name + " timed");
    }

    /// Opens the sessions, and lets Java load its classes.
    static void warmUp(std::vector<Client> clients)
    {
        for (auto& client : clients)
            client.holdMs = client.thinkMs = 1;
        work(clients, 0.7, "/warm-up");
    }

    /// In the order of their grants.
    static std::vector<OwnTurn> ownTurns(const std::vector<Client>& clients, const QString& path)
    {
        std::vector<OwnTurn> turns;
        for (const auto& client : clients) {
            if (!client.path.startsWith(path))
                continue;
            client.peer->send(client.name + " turns");
            for (const auto& turn : client.peer->expect(client.name + " turns").split(' ')) {
                const auto times = turn.split(',');
                turns.push_back({client.name.section('#', 0, 0), times[0].toDouble(), times[1].toDouble(),
                                 times[2].toDouble()});
            }
        }
        std::ranges::sort(turns, {}, &OwnTurn::granted);
        return turns;
    }

    static void compareFigure(const QString& what, double ours, double theirs, double tolerance)
    {
        const auto message = QString("%1: %2, against %3").arg(what).arg(ours).arg(theirs);
        qInfo().noquote() << message;
        QVERIFY2(std::abs(ours - theirs) <= theirs * tolerance, qPrintable(message));
    }

    static void compareWithOwnRecord(const QJsonObject& profile, const QString& path,
                                     const std::vector<OwnTurn>& turns)
    {
        double waited = 0;
        double handOvers = 0;
        std::map<QString, double> caused;
        for (std::size_t i = 0; i < turns.size(); ++i) {
            waited += turns[i].granted - turns[i].asked;
            // A client has the lock from the release before it, although it hears of that a moment later.
            const double heldFrom = i > 0 ? turns[i - 1].released : turns[i].asked;
            handOvers += turns[i].granted - std::max(heldFrom, turns[i].asked);
            for (auto waiter = i + 1; waiter < turns.size(); ++waiter)
                caused[turns[i].owner] +=
                    std::max(0.0, turns[i].released - std::max(heldFrom, turns[waiter].asked));
        }
        const auto locks = profile["locks"].toArray();
        const auto lock = std::ranges::find_if(locks, [&](const QJsonValue& one) { return one["path"] == path; });
        QVERIFY(lock != locks.end());
        const QJsonValue figures = *lock;
        QCOMPARE(figures["grants"].toInteger(), std::ssize(turns));
        // The clients also count their round trips, which no node shows. Only on a stalled machine is that over
        // 2%.
        const auto compare = [&](const QString& what, const QJsonValue& ours, double theirs) {
            compareFigure(path + what, ours["waitSeconds"].toDouble(), theirs,
                          std::max(0.02, 1.5 * handOvers / theirs));
        };
        compare(" waiting", figures, waited);
        QCOMPARE(figures["blame"].toArray().size(), std::ssize(caused));
        for (const QJsonValue blame : figures["blame"].toArray())
            compare(" blame of " + blame["owner"].toString(), blame, caused[blame["owner"].toString()]);
    }

    static sim::Measurement measurementOf(const std::vector<OwnTurn>& turns)
    {
        std::vector<double> waits;
        for (const auto& turn : turns)
            waits.push_back(turn.granted - turn.asked);
        std::ranges::sort(waits);
        return {static_cast<double>(turns.size()) / (turns.back().released - turns.front().asked),
                Micros(qRound64(waits[waits.size() / 2] * 1e6))};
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

    void theTotalsAndTheBlameAgreeWithTheClients()
    {
        // The holds are long, so that a client's own delay before its node appears is a small part of each wait.
        std::vector<Client> clients;
        for (auto* peer : {m_kazoo.get(), m_curator.get()}) {
            const QString path = peer == m_kazoo.get() ? "/blame/kazoo" : "/blame/curator";
            clients.push_back({peer, "slow", "mutex", path, 2400, 20});
            for (int i = 0; i < 5; ++i)
                clients.push_back({peer, QString("web#%1").arg(i), "mutex", path, 360, 20});
        }
        create("/blame/kazoo");
        create("/blame/curator");
        create("/blame/idle/holder-W-", {}, zk::CreateMode::EphemeralSequential);
        const auto recording = scratchFile("blame.lockrec");
        Lockctl live({"contention", "/blame", "--duration", "10m", "--json"}, server()->connectString());
        Lockctl recorder({"watch", "/blame", "--record", recording}, server()->connectString());
        QVERIFY(recorder.line().contains("/blame/idle"));
        warmUp(clients);
        work(clients, 10);
        live.signal(SIGINT);
        recorder.signal(SIGINT);
        QCOMPARE(recorder.code(), 0);

        const auto fromFiles = [](const QString& source) {
            return Lockctl({"contention", source, "--json"}).json();
        };
        for (const auto& profile :
             {live.json(), fromFiles(recording), fromFiles(copyOfServerFiles(server()->dataFolder(0)))}) {
            QCOMPARE(profile["exact"], true);
            for (const auto* path : {"/blame/kazoo", "/blame/curator"})
                compareWithOwnRecord(profile, path, ownTurns(clients, path));
        }
    }

    void scenariosRepeatThreeLoadsAndPredictSharding()
    {
        std::vector<Client> clients{{m_kazoo.get(), "batch", "mutex", "/load/uneven", 150, 60},
                                    {m_curator.get(), "writer", "write", "/load/table", 120, 10}};
        for (int i = 0; i < 12; ++i) {
            clients.push_back({m_kazoo.get(), QString("one#%1").arg(i), "mutex", "/load/saturated", 60, 10});
            clients.push_back(
                {m_kazoo.get(), QString("four#%1").arg(i), "mutex", QString("/load/shard-%1").arg(i % 4), 60, 10});
        }
        for (int i = 0; i < 4; ++i) {
            clients.push_back({m_kazoo.get(), QString("api#%1").arg(i), "mutex", "/load/uneven", 25, 30});
            clients.push_back({m_curator.get(), QString("reader#%1").arg(i), "read", "/load/table", 30, 10});
        }
        warmUp(clients);
        work(clients, 8);

        const auto files = copyOfServerFiles(server()->dataFolder(0));
        std::map<QString, sim::Scenario> scenarios;
        for (const QString path : {"/load/saturated", "/load/uneven", "/load/table"}) {
            QCOMPARE(Lockctl({"contention", files, path, "--scenario", scratchFile("load.json")}).code(), 0);
            scenarios[path] = sim::loadScenario(scratchFile("load.json"));
        }
        QCOMPARE(scenarios["/load/saturated"].groups.front().clients, 12);
        auto sharding = sim::Experiment::whatIf(scenarios["/load/saturated"]);
        sharding.sweep = sim::Experiment::Sweep::Shards;
        sharding.setValues("4");
        scenarios["/load/shard-"] = sharding.scenarios().front();

        std::map<QString, sim::Measurement> ownRecords;
        for (const auto& scenario : scenarios)
            ownRecords[scenario.first] = measurementOf(ownTurns(clients, scenario.first));
        // The server takes only 60 connections from one address.
        cleanupTestCase();
        std::map<QString, sim::Simulation> runs;
        for (const auto& scenario : scenarios)
            runs.try_emplace(scenario.first, scenario.second, sim::Stage{{direct(), true}, server()});
        for (auto& run : runs) {
            QVERIFY(run.second.wait(60s) && !run.second.failure());
            const auto real = ownRecords[run.first];
            const sim::Fidelity fidelity(run.second.scenario(), run.second.figures());
            compareFigure(run.first + " grants a second", fidelity.simulated.perSecond, real.perSecond, 0.25);
            compareFigure(run.first + " median wait", fidelity.simulated.medianWait / 1.0ms,
                          real.medianWait / 1.0ms, 0.25);
            // The sharded run is not the load that was measured, and must be told from it.
            QCOMPARE(fidelity.isClose, run.first != "/load/shard-");
        }
    }

    void cleanupTestCase()
    {
        m_kazoo.reset();
        m_curator.reset();
    }
};

LOCKSCOPE_SUITE(MeasuredLoadTest)
#include "measured_load_test.moc"
